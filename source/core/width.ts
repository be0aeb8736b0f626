/** How many columns text takes on a terminal. Styles take none. */
import unicodeWidth from './unicode-width.cjs';

const ESCAPE = 0x1b;
const NARROW_SYMBOLS = new Set([...'‹›⚑✓✗✱✸★'].map((symbol) => symbol.charCodeAt(0)));
// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let segmenter: Intl.Segmenter | undefined;

/** Latin letters and the symbols that we draw with: one column each, and never part of a longer character. */
export function isNarrow(code: number): boolean {
  if (code < 0x300) return (code >= 0x20 && code < 0x7f) || (code >= 0xa0 && code !== 0xad);
  return (
    (code >= 0x2500 && code < 0x25fd) ||
    (code >= 0x2010 && code < 0x2028) ||
    (code >= 0x2190 && code < 0x2300) ||
    NARROW_SYMBOLS.has(code)
  );
}

/** The character at `index` as a reader sees it: a letter with its accents, or a whole emoji. */
export function characterAt(text: string, index: number): string {
  const next = index + 1 < text.length ? text.charCodeAt(index + 1) : 0;
  if (isNarrow(text.charCodeAt(index)) && (next < 0x300 || isNarrow(next))) return text[index];
  if (text.charCodeAt(index) < 0x20) return text[index];
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text.slice(index)).containing(0)?.segment ?? '';
}

export function characters(text: string): string[] {
  const all: string[] = [];
  for (let index = 0; index < text.length; index += all[all.length - 1].length)
    all.push(characterAt(text, index));
  return all;
}

export function characterWidth(character: string): number {
  if (character.length > 1) return unicodeWidth(character);
  const code = character.charCodeAt(0);
  return isNarrow(code) ? 1 : code < 0x20 ? 0 : unicodeWidth(character);
}

/** The longest start of `text` that fits in `most` columns: its length, and its width. */
export function fitting(text: string, most: number): { length: number; width: number } {
  let width = 0;
  for (let index = 0; index < text.length;) {
    if (text.charCodeAt(index) === ESCAPE) {
      index = Math.max(index, text.indexOf('m', index)) + 1;
      continue;
    }
    const character = characterAt(text, index);
    const columns = characterWidth(character);
    if (width + columns > most) return { length: index, width };
    width += columns;
    index += character.length;
  }
  return { length: text.length, width };
}

/** Every line of every frame is measured several times, so text that is all narrow is only counted. */
export function textWidth(text: string): number {
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === ESCAPE) index = Math.max(index, text.indexOf('m', index));
    else if (isNarrow(code)) width++;
    else return fitting(text, Infinity).width;
  }
  return width;
}
