/** A text as the lines that hold something: no comments, no notes for other programs, and quoted cells whole. */
import { splitLines } from '../../../core/text.js';
import { hasContent, withoutInvisible } from './cells.js';
import { hasColumns, looseCells } from './separators.js';
import type { SourceLine } from './word-list.js';

/** `content` is `text` without its comment and its outer quotes. */
export type ListLine = SourceLine & { readonly content: string; readonly isSetApart: boolean };

/** How far down a quoted cell may close. */
const MOST_JOINED = 20;
const QUOTED_WHOLE = /^"([^"]*(?:""[^"]*)*)"$/;
/** Longer lines are not searched for quotes, which takes a step of the stack for each. */
const LONGEST_QUOTED = 10_000;

export const SEPARATOR_NOTE = /^"?sep=(.?)"?[,;\t]*$/i;

function hasOpenQuote(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/** The last line of the row that starts at `first`. A spreadsheet's cell may hold line breaks. */
function endOfRow(lines: readonly string[], first: number): number {
  const line = lines[first];
  if (!hasOpenQuote(line) || line.trimStart().startsWith('#')) return first;
  const before = line.slice(0, line.replaceAll('""', '..').lastIndexOf('"'));
  if (!/(?:^|[,;\t|]) ?$/.test(before)) return first;
  const below = lines.slice(first + 1, first + MOST_JOINED).findIndex(hasOpenQuote);
  if (below < 0) return first;
  const last = lines[first + 1 + below].replaceAll('""', '..');
  const after = last.slice(last.indexOf('"') + 1);
  const isCell = /^(?:[,;\t|]|\s*$)/.test(after) && /\p{L}/u.test(before + after);
  return isCell ? first + 1 + below : first;
}

function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A spreadsheet that took a whole row for one cell saves it in quotes. */
function unquoted(text: string): string {
  const inside = text.length > LONGEST_QUOTED ? undefined : QUOTED_WHOLE.exec(text)?.[1];
  return inside === undefined ? text : withoutEmptyEnd(inside.replaceAll('""', '"'));
}

/** After a word, any `#` starts a comment. In a clue it needs a space on each side, and no quotes around it. */
function withoutComment(text: string): string {
  const first = text.search(/(?<!&)#/);
  if (first < 0) return text;
  const before = text.slice(0, first);
  const isNumberSign = /[,;\t|:-] ?"?#\d/.test(text.slice(Math.max(0, first - 3), first + 2));
  if (!hasColumns(before) && !(isNumberSign && looseCells(before).some(hasContent))) return before;
  const spaced = text.search(/\s#\s/);
  return spaced < 0 || hasOpenQuote(text.slice(0, spaced)) ? text : text.slice(0, spaced);
}

export function readLines(text: string): ListLine[] {
  const all = splitLines(withoutInvisible(text));
  const lines: ListLine[] = [];
  for (let first = 0; first < all.length;) {
    const next = endOfRow(all, first) + 1;
    const written = all.slice(first, next).join(' ');
    const content = withoutEmptyEnd(withoutComment(unquoted(withoutEmptyEnd(written))));
    if (/[^\s,;|"]/.test(content) && !SEPARATOR_NOTE.test(written.trim()))
      lines.push({
        line: first + 1,
        text: written,
        content,
        isSetApart: withoutEmptyEnd(all[next] ?? '') === '',
      });
    first = next;
  }
  return lines;
}
