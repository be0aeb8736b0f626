/** What `--help` prints. Commander lays each item out, and the order and the words are ours. */
import type { Command as Parser, Help, Option } from 'commander';
import type { Command } from '../arcade/contract.js';
import { usageText } from '../arcade/messages/usage.js';
import type { Language } from '../core/language.js';

export const PROGRAM = 'buscaminas-ink';

/** These only undo a setting, so the manual has them and the help stays short. */
const UNLISTED_FLAGS = ['--no-screen-reader', '--color', '--mouse', '--sound', '--animations'];

type Item = readonly [term: string, description: string];
type Section = readonly [heading: string, items: readonly Item[]];

/** The program itself has no name. */
export type Described = Omit<Command, 'name'>;

function commandItem({ name, alias, arguments: operands, summary }: Command, language: Language): Item {
  const names = alias ? `${name}|${alias}` : name;
  return [operands ? `${names} ${operands}` : names, summary[language]];
}

function optionItems(options: readonly Option[]): Item[] {
  return options
    .filter(({ flags }) => !UNLISTED_FLAGS.includes(flags))
    .map(({ flags, description }) => [flags, description]);
}

/** What is played has a line for each command. The others go by name, a line for each group. */
function programSections(commands: readonly Command[], language: Language): Section[] {
  const { groups, more } = usageText[language];
  const inGroup = (group: Command['group']): Command[] => commands.filter((each) => each.group === group);
  const explained = (['play', 'improve'] as const).map((group): Section => [
    `${groups[group]}:`,
    inGroup(group).map((each) => commandItem(each, language)),
  ]);
  const named = (['results', 'data', undefined] as const).map((group): Item => {
    const names = inGroup(group).map(({ name }) => name);
    return [groups[group ?? 'tools'], names.join(', ')];
  });
  return [...explained, [more, named]];
}

function sectionsOf(
  parser: Parser,
  help: Help,
  { subcommands = [] }: Described,
  language: Language,
): Section[] {
  const text = usageText[language];
  const options: Section = [text.optionsTitle, optionItems(help.visibleOptions(parser))];
  if (!parser.parent) return [...programSections(subcommands, language), options];
  // A subcommand takes the options of its group too.
  const inherited = parser.parent.parent ? optionItems(parser.parent.options) : [];
  return [
    [text.commandsTitle, subcommands.map((each) => commandItem(each, language))],
    [text.optionsTitle, [...inherited, ...options[1]]],
  ];
}

export function formatHelp(parser: Parser, help: Help, command: Described, language: Language): string {
  const text = usageText[language];
  const sections = sectionsOf(parser, help, command, language).filter(([, items]) => items.length > 0);
  const termWidth = Math.max(...sections.flatMap(([, items]) => items.map(([term]) => term.length)));
  const examples = command.examples.map((example) => `  ${PROGRAM} ${text.example(example)}`.trimEnd());
  const paragraphs = [
    [`${text.usage} ${help.commandUsage(parser)}`],
    [help.boxWrap(command.summary[language], help.helpWidth ?? 80)],
    ...sections.map(([heading, items]) => [
      heading,
      ...items.map(([term, description]) => help.formatItem(term, termWidth, description, help)),
    ]),
    examples.length > 0 ? [text.examples, ...examples] : [],
    [parser.parent ? text.commonOptions(PROGRAM) : text.eachCommand(PROGRAM)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
