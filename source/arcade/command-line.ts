import type { Language } from '../core/language.js';
import { excerpt, parseInteger, printableJson } from '../core/text.js';
import type { Context } from './context.js';
import type { Localized } from '../core/catalogue.js';
import { usageText } from './messages/usage.js';
import { usageFault } from '../platform/fault.js';
import { clip } from '../ui/text/layout.js';
import { writeOut } from '../platform/output.js';

/** Options by their flags, such as `--width <N>`, each with its line of help. */
export type Options = Readonly<Record<string, Localized>>;

/** A command as `--help` shows it. `run` imports the code that does the work. */
export type Command = {
  readonly name: string;
  readonly alias?: string;
  /** Such as `<BOARD>` or `[ID]`. */
  readonly arguments?: string;
  readonly summary: Localized;
  readonly options?: Options;
  /** Each without the program's name. */
  readonly examples: readonly string[];
  readonly subcommands?: readonly Command[];
  readonly run?: (call: Call) => Promise<void>;
};

/** One use of a command. Option values are as they were typed: the readers below check them. */
export type Call = {
  readonly context: Context;
  readonly language: Language;
  readonly args: readonly string[];
  readonly options: Readonly<Record<string, string | boolean | undefined>>;
};

export function textOption({ options }: Call, name: string): string | undefined {
  const value = options[name];
  return typeof value === 'string' ? value : undefined;
}

export function integerOption(call: Call, name: string, least: number, most: number): number | undefined {
  const typed = textOption(call, name);
  if (typed === undefined) return undefined;
  const value = parseInteger(typed) ?? NaN;
  if (value >= least && value <= most) return value;
  throw usageFault(usageText[call.language].badNumber(name, excerpt(typed), least, most));
}

export function choiceOption<Choice extends string>(
  call: Call,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = textOption(call, name);
  const choice = choices.find((each) => each === typed?.toLowerCase());
  if (typed === undefined || choice !== undefined) return choice;
  throw usageFault(usageText[call.language].badChoice(name, excerpt(typed), choices.join(', ')));
}

/** Refuses `name` together with any of `others`. `--seed` may be among them. */
export function excludes(call: Call, name: string, others: readonly string[]): void {
  const other = others.find((each) => call.options[each] !== undefined);
  if (call.options[name] !== undefined && other)
    throw usageFault(usageText[call.language].conflict(name, other));
}

/** A table's rows, cut to the terminal rather than wrapped by it. A pipe gets them whole. */
export function unwrapped(lines: readonly string[]): string[] {
  return lines.map((line) => clip(line, process.stdout.columns || Infinity));
}

/** Prints a report: as JSON with `--json`, and otherwise as lines for people. */
export function report(call: Call, data: unknown, lines: () => readonly string[]): void {
  writeOut(`${call.options.json ? printableJson(data) : lines().join('\n')}\n`);
}
