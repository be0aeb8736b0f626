/** Cells, rows and boards in words. Rows and columns are said from 1. */
import { type Position, inReadingOrder } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { groupBy, range } from '../../../../core/lists.js';
import { capital } from '../../../../core/text.js';
import {
  type Board,
  type Cell,
  FLAG,
  type Field,
  HIDDEN,
  type Shape,
  flagsOn,
  isRevealed,
} from '../../buscaminas.js';
import { spokenText } from './messages.js';

const MOST_LISTED = 24;

type Run<Item> = { readonly item: Item; readonly first: number; last: number };

/** Equal items side by side, with their places from 1. */
function runsOf<Item>(items: readonly (Item | undefined)[]): Run<Item>[] {
  const runs: Run<Item>[] = [];
  items.forEach((item, index) => {
    if (item === undefined) return;
    if (index > 0 && item === items[index - 1]) runs[runs.length - 1].last++;
    else runs.push({ item, first: index + 1, last: index + 1 });
  });
  return runs;
}

function cellWord(cell: Cell, language: Language, isSeveral = false): string {
  const text = spokenText[language];
  return typeof cell === 'number' && cell > 0 ? text.number(cell) : text.cells[cell as 0][Number(isSeveral)];
}

/** `fila 5, columna 7: un 2.` */
export function cellPhrase(board: Board, { row, column }: Position, language: Language, more = ''): string {
  return `${spokenText[language].at(row + 1, column + 1)}: ${cellWord(board[row][column], language)}${more}.`;
}

/** `fila 3`, or `filas 3 a 6`. */
export function linesName(kind: 'row' | 'column', first: number, last: number, language: Language): string {
  const text = spokenText[language];
  if (first === last) return `${text[kind][0]} ${first}`;
  return `${text[kind][1]} ${last - first > 1 ? text.to(first, last) : text.list([`${first}`, `${last}`])}`;
}

/** `vacías de 1 a 4; un 2 en 5`: from left to right, without the cells that are left undefined. */
function runsPhrase(cells: readonly (Cell | undefined)[], language: Language): string {
  return runsOf(cells)
    .map(({ item, first, last }) =>
      spokenText[language].run(cellWord(item, language, last > first), first, last),
    )
    .join('; ');
}

/** A sentence a row, for the cells that `isTold` holds of. Equal rows share one. */
export function rowSentences(
  board: Board,
  language: Language,
  isTold: (row: number, column: number) => boolean = () => true,
): string[] {
  const phrases = board.map((cells, row) => {
    const told = cells.map((cell, column) => (isTold(row, column) ? cell : undefined));
    return runsPhrase(told, language) || undefined;
  });
  return runsOf(phrases).map(
    ({ item, first, last }) => `${capital(linesName('row', first, last, language))}: ${item}.`,
  );
}

export function columnSentence(board: Board, column: number, language: Language): string {
  const cells = board.map((row) => row[column]);
  return `${capital(linesName('column', column + 1, column + 1, language))}: ${runsPhrase(cells, language)}.`;
}

export function boardSentences(board: Board, language: Language): string[] {
  const isUntouched = board.every((cells) => cells.every((cell) => cell === HIDDEN));
  return isUntouched ? [spokenText[language].allHidden] : rowSentences(board, language);
}

/** `fila 1, columnas 3 y 4; fila 2, columna 4`. A long list ends with how many more there are. */
export function cellList(cells: readonly Position[], language: Language): string {
  const text = spokenText[language];
  const listed = cells.toSorted(inReadingOrder).slice(0, MOST_LISTED);
  const rows = [...groupBy(listed, ({ row }) => row)].map(([row, inRow]) => {
    const columns = inRow.map(({ column }) => `${column + 1}`);
    return `${text.row[0]} ${row + 1}, ${text.column[Number(columns.length > 1)]} ${text.list(columns)}`;
  });
  if (cells.length > MOST_LISTED) rows.push(text.andMore(cells.length - MOST_LISTED));
  return rows.join('; ');
}

export function cellsWhere(
  board: Board,
  holds: (cell: Cell, row: number, column: number) => boolean,
): Position[] {
  return board.flatMap((cells, row) =>
    range(cells.length).flatMap((column) => (holds(cells[column], row, column) ? { row, column } : [])),
  );
}

/** A sentence with its `(4,5)` in words. Read aloud, that would be a decimal. */
export function inWords(sentence: string, language: Language): string {
  return sentence.replace(/\((\d+),(\d+)\)/g, (_, row, column, offset: number) => {
    const cell = spokenText[language].shortAt(row, column);
    const opensSentence = offset === 0 || sentence.endsWith('. ', offset);
    return opensSentence ? capital(cell) : cell;
  });
}

/** Before a deal the field has no mines, so their number comes from the shape. */
export function stateSentences(
  { board }: Field,
  { width, height, mineCount }: Shape,
  last: Position | undefined,
  language: Language,
): string[] {
  const text = spokenText[language];
  const flags = flagsOn(board).length;
  const closed = cellsWhere(board, (cell) => !isRevealed(cell)).length;
  const counts = [text.left(closed - mineCount), ...(flags > 0 ? [text.unflagged(mineCount - flags)] : [])];
  return [
    text.size(height, width, mineCount),
    counts.join(' '),
    ...(last ? [text.last(cellPhrase(board, last, language))] : []),
  ];
}

/** The flags of a lost game that were not on mines. */
export function wrongFlagSentences({ board, mines }: Field, language: Language): string[] {
  const wrong = cellsWhere(board, (cell, row, column) => cell === FLAG && !mines[row][column]);
  return wrong.length > 0 ? [spokenText[language].wrongFlags(cellList(wrong, language))] : [];
}
