/** A menu in line mode: its list, and what a typed line picks from it. */
import { catalogue } from '../../core/catalogue.js';
import { capital, fold } from '../../core/text.js';
import { commonText } from '../messages/common.js';
import { columns } from '../text/layout.js';
import { type Look, tint } from '../text/look.js';
import type { Choice, Menu } from '../ui.js';
import { joinParts, partsOf, rowAloud } from './aloud.js';

const menuText = catalogue(
  {
    withOption: (keys: string, example: string): string =>
      `Con el número de una opción, como «${example}»: ${keys}`,
  },
  { withOption: (keys, example) => `With an option's number, such as "${example}": ${keys}` },
);

/** The menu with line mode's own words and order. Groups do not hold together once their choices are reordered. */
export function printedMenu<Value>(menu: Menu<Value>): Menu<Value> {
  const isReordered = menu.choices.some(({ printed }) => printed?.order !== undefined);
  const choices = menu.choices
    .map((choice, index) => ({
      order: 0,
      ...choice,
      ...choice.printed,
      ...(isReordered && { heading: undefined }),
      index,
    }))
    .filter(({ isLeftOut }) => !isLeftOut)
    .sort((one, other) => one.order - other.order);
  return {
    ...menu,
    ...menu.printed,
    choices,
    initial: Math.max(
      0,
      choices.findIndex(({ index }) => index === menu.initial),
    ),
  };
}

export function keysOf<Value>({ choices }: Menu<Value>): string[] {
  return choices.map(({ key }, index) => key ?? String(index + 1));
}

function choiceAloud<Value>({ label, detail, about }: Choice<Value>, key: string, header = ''): string {
  const [headings, cells] = [header, label].map(partsOf);
  const name = headings.length === cells.length ? rowAloud(headings, cells) : joinParts(cells);
  return [`${key}: ${name}`, detail && capital(detail), about]
    .flatMap((part) => (part ? part.replace(/(?<![.!?…])$/, '.') : []))
    .join(' ');
}

function choiceLines<Value>(menu: Menu<Value>, look: Look): string[] {
  const { choices, header } = menu;
  const keys = keysOf(menu);
  if (look.screenReader) {
    return choices.flatMap((choice, index) => [
      ...(choice.heading ? [`${choice.heading}:`] : []),
      choiceAloud(choice, keys[index], header),
    ]);
  }
  const rows = choices.map(({ label, detail, about }, index) => [
    ` ${keys[index]}`,
    label,
    tint(look, 'dim', detail ?? about ?? ''),
  ]);
  return columns(header ? [['', tint(look, 'dim', header)], ...rows] : rows, 'rll');
}

function shortcutLines<Value>(menu: Menu<Value>, { language }: Look): string[] {
  const shortcuts = (menu.shortcuts ?? []).filter(({ answer }) =>
    menu.choices.some(({ value }) => answer(value) !== undefined),
  );
  if (shortcuts.length === 0) return [];
  const keys = shortcuts.map(({ key, label }) => `${key} ${label}`).join(' · ');
  const takesOption = shortcuts.some(
    ({ answer }) => new Set(menu.choices.map(({ value }) => answer(value))).size > 1,
  );
  if (!takesOption) return shortcuts.map(({ key, label }) => `${key}: ${label}`);
  return [menuText[language].withOption(keys, `${shortcuts[0].key} ${keysOf(menu)[0]}`)];
}

export function menuLines<Value>(menu: Menu<Value>, look: Look): string[] {
  const text = commonText[look.language];
  const notes = [...shortcutLines(menu, look), text.optionBack(menu.back ?? text.back)];
  return [...choiceLines(menu, look), ...notes.map((note) => tint(look, 'dim', note))];
}

/** A choice by its key or its label, or a shortcut on one, as `r 3`. A shortcut alone is on the first choice. */
export function pick<Value>(menu: Menu<Value>, line: string): { value: Value } | undefined {
  const keys = keysOf(menu);
  const choiceFor = (typed: string): Choice<Value> | undefined =>
    menu.choices.find(({ label }, index) => keys[index] === typed || fold(label) === typed);
  const typed = fold(line.trim());
  const choice = choiceFor(typed);
  if (choice) return choice;
  const shortcut = menu.shortcuts?.find(({ key }) => typed.startsWith(fold(key)));
  const rest = typed.slice(shortcut?.key.length).trim();
  const subject = rest === '' ? menu.choices[menu.initial ?? 0] : choiceFor(rest);
  const value = subject && shortcut?.answer(subject.value);
  return value === undefined ? undefined : { value };
}
