/** The command line: commander parses it, and everything that it would say in English is said here instead. */
import { Command as Parser, CommanderError } from 'commander';
import { choiceOption } from '../arcade/command-line.js';
import type { Call, Command, CommonFlags, Context } from '../arcade/contract.js';
import { commonOptions } from '../arcade/messages/commands.js';
import { usageText } from '../arcade/messages/usage.js';
import { dataFault, usageFault } from '../core/fault.js';
import { LANGUAGES, type Language } from '../core/language.js';
import { excerpt } from '../core/text.js';
import { VERSION } from '../core/version.js';
import { GAMES } from '../games/list.js';
import { THEMES } from '../ui/text/look.js';
import type { PlayerFiles } from '../world/world.js';
import { type Described, PROGRAM, formatHelp } from './help.js';
import { COMMANDS } from './list.js';

function refuse(path: string): never {
  throw dataFault({ key: 'cannotRead', path, code: 'EACCES' });
}

/** For a player who was handed none: whatever file a command names is refused. */
const NO_FILES: PlayerFiles = {
  read: refuse,
  write: refuse,
  checkWritable: refuse,
  list: refuse,
  real: refuse,
  absolute: refuse,
  typedPath: refuse,
  facts: () => undefined,
  isSame: () => false,
};

function addOptions(parser: Parser, options: Command['options'], language: Language): Parser {
  for (const [flags, help] of Object.entries(options ?? {})) parser.option(flags, help[language]);
  return parser;
}

function quietParser(writeOut = (_text: string): void => undefined): Parser {
  return new Parser(PROGRAM).exitOverride().configureOutput({ writeOut, writeErr: () => undefined });
}

/** Read ahead of the rest, since they decide the language of the help and of every error. */
export function readCommonFlags(args: readonly string[]): CommonFlags {
  const parser = addOptions(quietParser(), commonOptions, LANGUAGES[0]);
  try {
    parser.parseOptions([...args]);
  } catch {
    // The full parse meets the same mistake, and explains it.
  }
  const { lang, theme, ...flags } = parser.opts();
  return { ...flags, lang: lang?.toLowerCase(), theme: theme?.toLowerCase() };
}

function pathOf(parser: Parser): string {
  return parser.parent ? `${pathOf(parser.parent)} ${parser.name()}` : parser.name();
}

function explain(error: CommanderError, parser: Parser, language: Language): string {
  const text = usageText[language];
  const quoted = excerpt(/'(.*)'/s.exec(error.message.split('\n(Did you')[0])?.[1] ?? '');
  const similar = /\n\(Did you mean (?:one of )?(.*)\?\)$/.exec(error.message)?.[1];
  const causes: Record<string, string | undefined> = {
    'commander.unknownCommand': text.unknownCommand(quoted),
    'commander.unknownOption': text.unknownOption(quoted),
    'commander.optionMissingArgument': text.missingValue(quoted.split(' ')[0]),
    'commander.missingArgument': text.missingArgument(quoted),
    'commander.help': text.missingCommand(parser.commands.map((each) => each.name()).join(', ')),
  };
  const cause = causes[error.code] ?? text.excessArguments;
  return `${cause}${similar ? ` ${text.suggestion(similar)}` : ''}\n${text.seeHelp(pathOf(parser))}`;
}

/** Commander names a stray word as an unknown command, with its suggestion, only where nothing else takes it. */
function refuseAsCommand(parser: Parser, word: string, language: Language): void {
  const strict = quietParser().helpCommand(false);
  for (const each of parser.commands) strict.command(each.name()).aliases(each.aliases());
  try {
    strict.parse([word], { from: 'user' });
  } catch (error) {
    throw usageFault(explain(error as CommanderError, parser, language));
  }
}

function describe(parser: Parser, command: Described, language: Language): void {
  const text = usageText[language];
  parser
    .usage([command.subcommands && text.command, command.arguments, text.options].filter(Boolean).join(' '))
    .configureHelp({ formatHelp: (_, help) => formatHelp(parser, help, command, language) })
    .exitOverride((error) => {
      if (error.exitCode === 0) throw error;
      const group =
        parser.name() === COMMANDS[0].name && parser.parent?.args[0] === parser.args[0]
          ? parser.parent
          : parser;
      if (error.code === 'commander.excessArguments' && group?.commands.length)
        refuseAsCommand(group, parser.args[0], language);
      throw usageFault(explain(error, parser, language));
    });
}

function addCommand(parent: Parser, command: Command, context: Context): void {
  const language = context.language();
  const parser = parent.command(command.name, { isDefault: command === COMMANDS[0] });
  describe(addOptions(parser, command.options, language), command, language);
  if (command.alias) parser.alias(command.alias);
  if (command.arguments) parser.arguments(command.arguments);
  for (const subcommand of command.subcommands ?? []) addCommand(parser, subcommand, context);
  parser.helpCommand(false);
  const { run } = command;
  if (!run) return;
  parser.action(() => {
    const isBare = parent.args.length === 0;
    const call: Call = {
      context,
      files: context.files ?? NO_FILES,
      language,
      args: parser.args,
      options: { ...parser.optsWithGlobals(), isBare },
    };
    choiceOption(call, 'lang', LANGUAGES);
    choiceOption(call, 'theme', THEMES);
    return run(call);
  });
}

export async function runProgram(args: readonly string[], context: Context): Promise<void> {
  const language = context.language();
  const text = usageText[language];
  const program = addOptions(quietParser(context.terminal.write), commonOptions, language)
    .version(VERSION, '-V, --version', text.version)
    .helpOption('-h, --help', text.help)
    .helpCommand('help [COMMAND]', text.help);
  const examples = GAMES.slice(1, 4).map(({ command }) => command.examples[0]);
  describe(
    program,
    { summary: { es: text.about, en: text.about }, examples, subcommands: COMMANDS },
    language,
  );
  for (const command of COMMANDS) addCommand(program, command, context);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // The help or the version has been printed.
    if (!(error instanceof CommanderError)) throw error;
  }
}
