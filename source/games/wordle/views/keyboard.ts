/** The on-screen keyboard: where its keys are, and what each shows. */
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { type Key, drawKeys } from '../../../ui/text/keyboard.js';
import { BLACK, type Look, paint, tint } from '../../../ui/text/look.js';
import type { Mark } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';
import { glyph, smallTile } from './tiles.js';

/** Ten keys of three columns, with `spacing` columns between them. */
export function keyboardWidth(spacing: number): number {
  return 30 + 9 * spacing;
}

type LabelledKey = Key & { readonly label: string };

const LETTERS: Record<Language, string[]> = {
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  en: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
};

/** The letters are those of the word's language. `pitch` is the lines from one row of keys to the next. */
export function layKeys(look: Look, language: Language, pitch: number, spacing: number): LabelledKey[] {
  const text = wordleText[look.language];
  const rows = [
    ...LETTERS[language].map((row) => [...row].map((name) => ({ name, label: ` ${glyph(look, name)} ` }))),
    [
      { name: 'enter', label: `   ${text.enter}   ` },
      { name: 'backspace', label: `  ${text.erase}  ` },
    ],
  ];
  return rows.flatMap((row, index) => {
    const gap = index === rows.length - 1 ? 1 : spacing;
    const widthOf = (keys: typeof row): number => sum(keys.map(({ label }) => label.length + gap));
    const margin = (keyboardWidth(spacing) + gap - widthOf(row)) >> 1;
    return row.map((key, place) => ({
      ...key,
      x: margin + widthOf(row.slice(0, place)),
      y: index * pitch,
      width: key.label.length,
    }));
  });
}

function drawKey(look: Look, { name, label }: LabelledKey, mark: Mark | undefined): string {
  if (mark === 'absent') return tint(look, 'dim', look.color ? label.toLowerCase() : ' · ');
  return mark
    ? smallTile(look, name, mark)
    : paint(look, { color: BLACK, background: [251, 'silver'] }, label);
}

export function keyboardLines(
  look: Look,
  keys: readonly LabelledKey[],
  known: ReadonlyMap<string, Mark>,
): string[] {
  return drawKeys(keys, (key) => drawKey(look, key, known.get(key.name)));
}
