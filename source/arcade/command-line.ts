/** Reading a command's options, and printing its report. */
import { usageFault } from '../core/fault.js';
import { excerpt, parseInteger, printableJson } from '../core/text.js';
import { linesAloud } from '../ui/line/aloud.js';
import { clip } from '../ui/text/layout.js';
import type { Call, Entry } from './contract.js';
import { usageText } from './messages/usage.js';

/** An option as it is typed: `sshPort` is `ssh-port`. */
function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function textOption({ options }: Call, name: string): string | undefined {
  const value = options[name];
  return typeof value === 'string' ? value : undefined;
}

export function integerOption(call: Call, name: string, least: number, most: number): number | undefined {
  const typed = textOption(call, name);
  if (typed === undefined) return undefined;
  const value = parseInteger(typed) ?? NaN;
  if (value >= least && value <= most) return value;
  throw usageFault(usageText[call.language].badNumber(flagOf(name), excerpt(typed), least, most));
}

export function choiceOption<Choice extends string>(
  call: Call,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = textOption(call, name);
  const choice = choices.find((each) => each === typed?.toLowerCase());
  if (typed === undefined || choice !== undefined) return choice;
  throw usageFault(usageText[call.language].badChoice(flagOf(name), excerpt(typed), choices.join(', ')));
}

/** Refuses `name` together with any of `others`. `--seed` may be among them. */
export function excludes(call: Call, name: string, others: readonly string[]): void {
  const other = others.find((each) => call.options[each] !== undefined);
  if (call.options[name] !== undefined && other)
    throw usageFault(usageText[call.language].conflict(flagOf(name), flagOf(other)));
}

/** Refuses any of `names` without `other`. */
export function onlyWith(call: Call, other: string, names: readonly string[]): void {
  const stray = names.find((each) => call.options[each] !== undefined);
  if (stray && call.options[other] === undefined)
    throw usageFault(usageText[call.language].needs(flagOf(stray), flagOf(other)));
}

/** The options that pick a list's columns or words. */
export const LIST_OPTIONS = ['wordColumn', 'clueColumn', 'categoryColumn', 'length'];

/** A table's rows, cut to the terminal rather than wrapped by it. A pipe gets them whole. */
export function unwrapped({ context }: Call, lines: readonly string[]): string[] {
  return lines.map((line) => clip(line, context.terminal.size()?.columns ?? Infinity));
}

/** A report: as JSON with `--json`, and otherwise as lines for people. */
export function reportText(call: Call, data: unknown, lines: () => readonly string[]): string {
  if (call.options.json) return `${printableJson(data)}\n`;
  return `${(call.context.look().screenReader ? linesAloud(lines(), call.language) : lines()).join('\n')}\n`;
}

export function report(call: Call, data: unknown, lines: () => readonly string[]): void {
  call.context.terminal.write(reportText(call, data, lines));
}

/** The game that `--game` names, by its name or its alias. */
export function chosenGame(call: Call): Entry | undefined {
  const { games } = call.context;
  const name = choiceOption(
    call,
    'game',
    games.flatMap(({ command }) => (command.alias ? [command.name, command.alias] : command.name)),
  );
  return name === undefined
    ? undefined
    : games.find(({ command }) => command.name === name || command.alias === name);
}
