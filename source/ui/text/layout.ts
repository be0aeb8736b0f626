/** Laying out lines of text, which may carry styles. */
import { clamp } from '../../core/lists.js';
import { fitting, textWidth } from '../../core/width.js';
import { rowAloud } from '../line/aloud.js';
import { type Look, RESET, type Tone, tint } from './look.js';

/** Kept clear at each side of the window. */
export const MARGIN = 1;

/** The width of a paragraph: easy to read, and with a margin at each side. */
export function measureIn(columns: number): number {
  return Math.min(72, columns - (columns < 40 ? 2 : 4) * MARGIN);
}

function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

export function padEnd(text: string, width: number): string {
  return text + spaces(width - textWidth(text));
}

export function padStart(text: string, width: number): string {
  return spaces(width - textWidth(text)) + text;
}

/** The margin that centres a block. */
export function marginFor(width: number, columns: number): number {
  return Math.max(0, Math.floor((columns - width) / 2));
}

export function indent(lines: readonly string[], margin: number): string[] {
  return lines.map((line) => spaces(margin) + line);
}

export function center(text: string, width: number): string {
  return spaces(marginFor(textWidth(text), width)) + text;
}

/** Centred, and padded to the whole `width`. */
export function padCenter(text: string, width: number): string {
  return padEnd(center(text, width), width);
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, textWidth(line)), 0);
}

/** Cuts a line that is too long, and shows that it was cut. */
export function clip(text: string, width: number): string {
  if (text.length * 2 <= width || textWidth(text) <= width) return text;
  const kept = text.slice(0, fitting(text, width - 1).length);
  return `${kept}…${kept.includes('\u001B') ? RESET : ''}`;
}

/** `left` and `right` at the two ends of a line. The right one is dropped if both do not fit. */
export function spread(left: string, right: string, width: number): string {
  const gap = width - textWidth(left) - textWidth(right);
  return gap > 0 && right !== '' ? left + spaces(gap) + right : left;
}

/** Breaks unstyled text at its spaces; a word longer than a line is split. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph;
    for (let end = fitting(rest, width).length; end < rest.length; end = fitting(rest, width).length) {
      const space = rest.lastIndexOf(' ', end);
      const cut = space > 0 ? space : Math.max(1, end);
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut).trimStart();
    }
    return [...lines, rest];
  });
}

/** A sentence wrapped, in one tone. */
export function tintedLines(look: Look, tone: Tone, text: string, width: number): string[] {
  return wrap(text, width).map((line) => tint(look, tone, line));
}

/** The same in the middle of `width`; no lines if there is nothing to say. */
export function centeredLines(look: Look, tone: Tone, text: string | undefined, width: number): string[] {
  return text ? tintedLines(look, tone, text, width).map((line) => center(line, width)) : [];
}

/** Two blocks side by side. */
export function beside(left: readonly string[], right: readonly string[], gap: number): string[] {
  const width = widest(left) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
    right[index] ? padEnd(left[index] ?? '', width) + right[index] : (left[index] ?? ''),
  );
}

/** Rows of cells as aligned columns. `align` has an `l` or an `r` for each column. */
export function columns(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) => widest(rows.map((row) => row[column] ?? '')));
  return rows.map((row) =>
    row
      .map((cell, column) => (align[column] === 'r' ? padStart : padEnd)(cell, widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** Aligned columns under a row of headings. */
export function table(
  look: Look,
  headings: readonly string[],
  rows: readonly string[][],
  align: string,
): string[] {
  if (look.screenReader) return rows.map((row) => rowAloud(headings, row));
  const [head, ...body] = columns([headings, ...rows], align);
  return [tint(look, 'dim', head), ...body];
}

/** The line that a table's row is on: read aloud, it has no line of headings. Nothing for a row that was not found. */
export function lineOfRow(look: Look, row: number): number | undefined {
  return row < 0 ? undefined : row + (look.screenReader ? 0 : 1);
}

/** A bar of a chart. Any value above zero shows. */
export function bar(value: number, most: number, width: number): string {
  return value <= 0 ? '' : '█'.repeat(Math.max(1, Math.round((value / most) * width)));
}

/** A line of `width` columns, of which a `share` is done. */
export function progressBar(look: Look, share: number, width: number, tone: Tone = 'accent'): string {
  const done = clamp(Math.floor(share * width), 0, width);
  const track = look.charset === 'unicode' ? ['━', '─'] : ['=', '-'];
  return (
    tint(look, tone, track[0].repeat(done)) + tint(look, 'faint', track[1].repeat(Math.max(0, width - done)))
  );
}
