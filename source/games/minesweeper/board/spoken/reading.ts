/** A board in sentences: what a move changed, the odds, and any part that is asked for. */
import { type Position, distance, isInside, sizeOf, toIndex } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { groupBy, sum } from '../../../../core/lists.js';
import { capital, parseInteger } from '../../../../core/text.js';
import { parseOwnWord } from '../../../../ui/messages/common.js';
import { type Board, FLAG, HIDDEN, isRevealed, touchesNumber } from '../../buscaminas.js';
import { cellsAround, parseMove } from '../../engine/moves.js';
import { changesBetween } from '../../engine/timeline.js';
import { wholePercent } from '../../explain/views/percent.js';
import type { Analysis } from '../../solver/solve.js';
import {
  boardSentences,
  cellList,
  cellPhrase,
  cellsWhere,
  columnSentence,
  linesName,
  rowSentences,
} from './cells.js';
import { spokenText } from './messages.js';

// What a move did to the board, the news first.

/** Nobody can keep more than these in mind, so the listener then asks for the part that they want. */
const MOST_NUMBERS_TOLD = 60;

function openedSentences(before: Board, after: Board, opened: Position[], language: Language): string[] {
  const text = spokenText[language];
  if (opened.length < 2) return opened.map((at) => capital(cellPhrase(after, at, language)));
  const numbers = opened.filter(({ row, column }) => after[row][column] !== 0).length;
  const rows = linesName('row', opened[0].row + 1, opened[opened.length - 1].row + 1, language);
  const isOpened = (row: number, column: number): boolean =>
    isRevealed(after[row][column]) && !isRevealed(before[row][column]);
  return [
    text.opened(opened.length),
    ...(numbers > MOST_NUMBERS_TOLD
      ? [text.tooMany(numbers, rows)]
      : rowSentences(after, language, isOpened)),
  ];
}

/** The cells that opened, the flags that came and went, and what an undo hid again. None if nothing changed. */
export function changeSentences(before: Board, after: Board, language: Language): string[] {
  const text = spokenText[language];
  const changes = changesBetween(before, after);
  const opened = changes.filter((change) => isRevealed(change.after));
  const closed = changes.filter((change) => isRevealed(change.before));
  const flagged = changes.filter((change) => change.after === FLAG);
  const unflagged = changes.filter((change) => change.before === FLAG && change.after === HIDDEN);
  return [
    ...openedSentences(before, after, opened, language),
    ...(closed.length > 0 ? [text.closed(closed.length), text.hiddenAt(cellList(closed, language))] : []),
    ...(flagged.length > 0 ? [text.flagged(cellList(flagged, language))] : []),
    ...(unflagged.length > 0 ? [text.unflaggedAt(cellList(unflagged, language))] : []),
  ];
}

// The chance of a mine in each hidden cell, from what is certain to what is risky.

const MOST_RISKS_TOLD = 4;

export function oddsSentences(
  board: Board,
  { probabilities, exact }: Analysis,
  language: Language,
): string[] {
  const text = spokenText[language];
  const size = sizeOf(board);
  const percentAt = (at: Position): number => wholePercent(probabilities[toIndex(size, at)]);
  const isFlagged = ({ row, column }: Position): boolean => board[row][column] === FLAG;
  const hidden = cellsWhere(board, (cell) => !isRevealed(cell));
  const safe = hidden.filter((at) => percentAt(at) === 0);
  const wrongFlags = safe.filter(isFlagged);
  const mines = hidden.filter((at) => percentAt(at) === 100 && !isFlagged(at));
  const unsure = hidden.filter((at) => percentAt(at) % 100 !== 0);
  const near = unsure.filter((at) => touchesNumber(board, at));
  const far = unsure.filter((at) => !touchesNumber(board, at));
  const risks = [...groupBy(near, percentAt)].sort(([one], [other]) => one - other);
  const untold = sum(risks.slice(MOST_RISKS_TOLD).map(([, cells]) => cells.length));
  return [
    safe.length > 0 ? text.safe(cellList(safe, language)) : text.noneSafe,
    ...(wrongFlags.length > 0 ? [text.wrongFlags(cellList(wrongFlags, language))] : []),
    ...(mines.length > 0 ? [text.mines(cellList(mines, language))] : []),
    ...risks
      .slice(0, MOST_RISKS_TOLD)
      .map(([riskText, cells]) => text.risk(riskText, cellList(cells, language))),
    ...(untold > 0 ? [text.riskier(untold)] : []),
    ...(far.length > 0 ? [text.farRisk(percentAt(far[0]), far.length, cellList([far[0]], language))] : []),
    ...(exact ? [] : [text.estimated]),
  ];
}

const WORDS = {
  cell: ['casilla', 'celda', 'cell'],
  row: ['fila', 'row'],
  column: ['columna', 'column'],
  numbers: ['numeros', 'pendientes', 'numbers', 'unfinished'],
  board: ['tablero', 'board'],
};
const NUMBERS_AT_ONCE = 8;

function cellSentences(board: Board, at: Position, language: Language): string[] {
  const [hidden, flags] = [cellsAround(board, at, HIDDEN), cellsAround(board, at, FLAG)];
  const isNeighbour = (row: number, column: number): boolean => distance(at, { row, column }) === 1;
  return [
    `${capital(cellPhrase(board, at, language))} ${spokenText[language].touches(hidden.length, flags.length)}`,
    ...rowSentences(board, language, isNeighbour),
  ];
}

/** Those that touch a hidden cell with no flag. Zeros come first, where they do not open their neighbours. */
function unfinishedNumbers(board: Board, near: Position): Position[] {
  const remoteness = ({ row, column }: Position): number =>
    Math.hypot(row - near.row, column - near.column) - (board[row][column] === 0 ? 1e6 : 0);
  return cellsWhere(
    board,
    (cell, row, column) => isRevealed(cell) && cellsAround(board, { row, column }, HIDDEN).length > 0,
  ).sort((one, other) => remoteness(one) - remoteness(other));
}

function numbersSentences(board: Board, numbers: Position[], page: number, language: Language): string[] {
  const text = spokenText[language];
  const left = numbers.length - page * NUMBERS_AT_ONCE;
  const told = numbers.slice((page - 1) * NUMBERS_AT_ONCE, page * NUMBERS_AT_ONCE).map((at) => {
    const number = cellPhrase(board, at, language, text.withFlags(cellsAround(board, at, FLAG).length));
    return `${capital(number)} ${text.hiddenAt(cellList(cellsAround(board, at, HIDDEN), language))}`;
  });
  return [
    ...(page === 1 ? [text.unfinished(numbers.length)] : []),
    ...told,
    ...(left > 0 ? [text.more(left, page + 1)] : []),
  ];
}

/** What a line asks to have read, or nothing if it is none of these words. With no number, a word reads at `near`. */
export function readingFor(
  line: string,
  board: Board,
  near: Position,
  language: Language,
): string[] | undefined {
  const { word, rest = '' } = parseOwnWord(line, WORDS) ?? {};
  if (!word) return undefined;
  if (word === 'board') return boardSentences(board, language);
  const text = spokenText[language];
  const size = sizeOf(board);
  const [typed] = line.trim().toLowerCase().split(/\s/);
  if (word === 'cell') {
    const at = rest === '' ? near : parseMove(rest);
    return at && isInside(size, at)
      ? cellSentences(board, at, language)
      : [text.badCell(typed, size.height, size.width)];
  }
  const numbers = word === 'numbers' ? unfinishedNumbers(board, near) : [];
  const pages = Math.max(1, Math.ceil(numbers.length / NUMBERS_AT_ONCE));
  const most = { row: size.height, column: size.width, numbers: pages }[word];
  const asked = rest === '' ? { ...near, numbers: 0 }[word] + 1 : (parseInteger(rest) ?? 0);
  if (asked < 1 || asked > most) return [text.badLine(typed, most)];
  if (word === 'numbers') return numbersSentences(board, numbers, asked, language);
  return word === 'row'
    ? rowSentences(board, language, (row) => row === asked - 1)
    : [columnSentence(board, asked - 1, language)];
}
