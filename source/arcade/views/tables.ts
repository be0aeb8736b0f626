import { decimal } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { table } from '../../ui/text/layout.js';
import type { Look } from '../../ui/text/look.js';

/** `63 %`, or `63%` in English. */
export function percent(share: number, language: Language): string {
  return `${decimal(100 * share, 0, language)}${language === 'es' ? ' ' : ''}%`;
}

/** A row as a sentence. Its first `bare` cells speak for themselves; each of the rest is named by its heading. */
export function spokenRow(headings: readonly string[], row: readonly string[], bare: number): string {
  const parts = row.flatMap((cell, index) => {
    if (cell === '' || cell === '-') return [];
    return index < bare || !headings[index] ? cell.trim().replace(/\.$/, '') : `${headings[index]}: ${cell.trim()}`;
  });
  return `${parts.join(', ')}.`;
}

/** A table, or for a screen reader a sentence for each row, with no line of headings. */
export function readableTable(
  look: Look,
  headings: readonly string[],
  rows: readonly string[][],
  align: string,
  bare = 1,
): string[] {
  return look.screenReader ? rows.map((row) => spokenRow(headings, row, bare)) : table(look, headings, rows, align);
}
