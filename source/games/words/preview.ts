/** A list as it was understood. */
import { groupBy, range } from '../../core/lists.js';
import { capital } from '../../core/text.js';
import { clip, columns, padEnd, tintedLines, widest, wrap } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import { tidyText } from './formats/cells.js';
import { type ReadTable, columnNames } from './formats/table.js';
import { type ListWord, PARTS, type Part } from './formats/word-list.js';
import { wordFileText } from './messages/word-file.js';

type Sentences = readonly { readonly sentence: string }[];
type Preview = {
  readonly words: readonly ListWord[];
  readonly skipped: Sentences;
  readonly notes: readonly string[];
};

const LEAST_CLUE_WIDTH = 20;
const LEAST_CELL_WIDTH = 11;
const FIRST_ROWS = 4;

function wordLines(look: Look, words: readonly ListWord[], width: number): string[] {
  if (look.screenReader) return words.map(({ word, clue }) => (clue ? `${word}: ${clue}` : word));
  const indent = widest(words.map(({ word }) => word)) + 4;
  return words.flatMap(({ word, clue }) =>
    wrap(clue ?? '', Math.max(LEAST_CLUE_WIDTH, width - indent)).map((line, index) =>
      (padEnd(index === 0 ? `  ${word}` : '', indent) + tint(look, 'dim', line)).trimEnd(),
    ),
  );
}

/** The first rows of a table, under what each column is taken for. */
export function firstRowLines(look: Look, read: ReadTable, width: number): string[] {
  const { rows, headings, layout } = read;
  const { parts } = wordFileText[look.language];
  const isWhole = layout?.reading === 'lines';
  const shown = range(isWhole ? 1 : Math.min(columnNames(read).length, Math.floor(width / LEAST_CELL_WIDTH)));
  const most = Math.floor(width / shown.length) - 2;
  const header =
    layout?.header ?? (layout?.reading === 'categories' && layout.category === undefined ? 0 : undefined);
  const partOf = (column: number): Part | undefined =>
    PARTS.find((part) => layout?.[part] === column) ??
    (layout && layout.word === undefined ? 'word' : undefined);
  const cells = [
    ...(headings ? [headings] : []),
    ...rows
      .slice(layout?.header ?? 0)
      .slice(0, FIRST_ROWS)
      .map((row) => (isWhole ? [row.whole] : row.cells)),
  ].slice(0, FIRST_ROWS);
  const hasHeadings = headings !== undefined || header !== undefined;
  const body = cells.map((row, index) =>
    shown.map((column) => {
      const tone = !partOf(column) || (hasHeadings && index === 0) ? 'dim' : 'plain';
      return tint(look, tone, clip(tidyText((row[column] ?? '').slice(0, 200)), most));
    }),
  );
  const names = shown.map((column) => tint(look, 'accent', parts[partOf(column) ?? 'none']));
  return columns([names, ...body], 'l'.repeat(shown.length));
}

/** The summary comes last, where a long list leaves it in view. */
export function previewLines(look: Look, { words, skipped, notes }: Preview, width: number): string[] {
  const text = wordFileText[look.language];
  const groups = [...groupBy(words, ({ category }) => category)];
  const categories = groups.filter(([name]) => name !== null).length;
  const clues = words.filter(({ clue }) => clue !== null).length;
  return [
    ...groups.flatMap(([name, own]) => [
      ...(categories > 0 ? [tint(look, 'title', name ?? text.unnamed)] : []),
      ...wordLines(look, own, width),
      '',
    ]),
    tint(look, 'strong', text.summary(words.length, categories, clues)),
    ...notes.flatMap((note) => tintedLines(look, 'plain', capital(note), width)),
    ...(skipped.length > 0 ? [tint(look, 'warn', capital(text.skipped(skipped.length)))] : []),
    ...skipped.map((each) => `  ${each.sentence}`),
  ];
}
