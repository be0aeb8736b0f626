/** The words of a table, whether it came as text or as JSON. */
import { hasContent, tidyWord } from './cells.js';
import { type Cells, type Columns, guessLayout, namedLayout } from './layout.js';
import { roleOf } from './names.js';
import { looseCells } from './separators.js';
import type { Contents, Item, Note, SourceLine, Reading } from './word-list.js';

export type Row = SourceLine & { readonly cells: Cells };

type Options = {
  /** What the player asked for. Only `clues` still looks for headings. */
  readonly reading?: Reading;
  /** The layout, where the file leaves little doubt. */
  readonly usual?: Columns;
  /** What a clue had between its parts, if it was cut for want of quotes. */
  readonly separator?: string;
};

/** `width` is that of the headings, if there are any. */
function clueOf(
  { cells }: Row,
  layout: Columns,
  separator: string | undefined,
  width = 0,
): string | undefined {
  const { clue, word = 0, category = 0 } = layout;
  if (clue === undefined) return undefined;
  const rest = cells.slice(clue + 1);
  const isLast = clue > Math.max(word, category) && clue >= width - 1;
  const wasCut =
    isLast && /^[,;]$/.test(separator ?? '') && rest.every((cell) => width > 0 || /^ /.test(cell));
  return wasCut ? cells.slice(clue).join(separator) : cells[clue];
}

/** A spreadsheet saves merged cells as one name and then blanks. */
function categoriesOf(rows: readonly Row[], { category, word = Infinity }: Columns): (string | undefined)[] {
  if (category === undefined) return [];
  const names = rows.map(({ cells }) => cells[category]?.trim() || undefined);
  const given = names.filter(Boolean);
  if (category > word || new Set(given).size < given.length) return names;
  let above: string | undefined;
  return names.map((name) => (above = name ?? above));
}

function everyCell(row: Row, layout: Columns, categoryOf: (column: number) => string | undefined): Item[] {
  return row.cells.flatMap((cell, column) =>
    (column === layout.category ? [] : looseCells(cell).filter(hasContent)).map((word): Item => ({
      kind: 'word',
      line: row.line,
      text: word,
      word,
      category: categoryOf(column),
    })),
  );
}

function itemsOf(rows: readonly Row[], layout: Columns, separator?: string, width?: number): Item[] {
  if (layout.hasTopics) {
    const [head, ...body] = rows;
    const names = head.cells.map((cell) => tidyWord(cell).replace(/:$/, ''));
    return body.flatMap((row) => everyCell(row, layout, (column) => names[column]));
  }
  const categories = categoriesOf(rows, layout);
  return rows.flatMap((row, index): Item[] => {
    const { line, text, cells } = row;
    const filled = cells.filter(hasContent);
    const category = categories[index];
    // A word alone on its line, in a table whose words are not in the first column.
    if (cells.length === 1 && !width) return [{ kind: 'word', line, text, word: cells[0] }];
    if (layout.word === undefined) return everyCell(row, layout, () => category);
    if (filled.length === 0 && !/\d/.test(text)) return [];
    const clue = clueOf(row, layout, separator, width);
    return [{ kind: 'word', line, text, word: cells[layout.word] ?? '', category, clue }];
  });
}

/** Whatever stands above a row of known headings is the table's title. */
export function readTable(rows: readonly Row[], { reading, usual, separator }: Options): Contents {
  const cells = rows.map((row) => row.cells);
  const firstWide = cells.findIndex((row) => row.filter(hasContent).length > 1);
  const start = Math.max(0, firstWide);
  // A last row is a header only if every cell of it is a known heading: an empty template.
  const looksForHeader =
    (reading ?? 'clues') === 'clues' &&
    (rows.length > start + 1 || cells[start].filter(hasContent).every(roleOf));
  const named = looksForHeader ? namedLayout(cells[start], cells.slice(start + 1)) : undefined;
  if (named) {
    const header = rows[start];
    const titles = rows
      .slice(0, start)
      .map(({ line, text }): Item => ({ kind: 'skipped', line, text, reason: { key: 'title' } }));
    const body = rows.slice(start + 1).filter(({ text }) => text !== header.text);
    const items = [...titles, ...itemsOf(body, named, separator, header.cells.length)];
    return { items, notes: [{ key: 'header', line: header.line }] };
  }
  const isUsual = usual && (reading ?? usual.reading) === usual.reading;
  const layout = isUsual ? usual : guessLayout(cells, reading);
  const isClear = reading !== undefined || (isUsual && usual.reading === 'clues');
  const notes: Note[] = isClear ? [] : [{ key: 'guessed', reading: layout.reading }];
  return { items: itemsOf(rows, layout, separator), notes };
}
