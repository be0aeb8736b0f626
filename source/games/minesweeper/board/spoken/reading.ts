/** The words that read a board aloud: `/casilla`, `/fila`, `/columna`, `/numeros` and `/tablero`. */
import { type Position, distance, isInside, sizeOf } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { capital, parseInteger } from '../../../../core/text.js';
import { parseOwnWord } from '../../../../ui/messages/common.js';
import { type Board, FLAG, HIDDEN, isRevealed } from '../../buscaminas.js';
import { cellsAround } from '../../engine/moves.js';
import { parseMove } from '../../engine/notation.js';
import { spokenText } from './messages.js';
import { boardSentences, cellList, cellPhrase, cellsWhere, columnSentence, rowSentences } from './cells.js';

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
