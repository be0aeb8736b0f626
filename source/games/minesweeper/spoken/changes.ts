/** What a move did to the board, the news first. */
import type { Position } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { type Board, type Cell, FLAG, HIDDEN, isRevealed } from '../buscaminas.js';
import { capital } from '../messages/links/parts.js';
import { spokenText } from '../messages/spoken.js';
import { cellList, cellPhrase, linesName, rowSentences } from './cells.js';

/** Nobody can keep more than these in mind, so the listener then asks for the part that they want. */
const MOST_NUMBERS_TOLD = 60;

/** A move shares the rows that it leaves alone, so only the others are looked at. */
function changedCells(before: Board, after: Board): Position[] {
  return after.flatMap((cells, row) =>
    cells === before[row]
      ? []
      : cells.flatMap((cell, column) => (cell === before[row][column] ? [] : { row, column })),
  );
}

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
  const changed = changedCells(before, after);
  const was = ({ row, column }: Position): Cell => before[row][column];
  const is = ({ row, column }: Position): Cell => after[row][column];
  const closed = changed.filter((at) => isRevealed(was(at)));
  const flagged = changed.filter((at) => is(at) === FLAG);
  const unflagged = changed.filter((at) => was(at) === FLAG && is(at) === HIDDEN);
  return [
    ...openedSentences(
      before,
      after,
      changed.filter((at) => isRevealed(is(at))),
      language,
    ),
    ...(closed.length > 0 ? [text.closed(closed.length), text.hiddenAt(cellList(closed, language))] : []),
    ...(flagged.length > 0 ? [text.flagged(cellList(flagged, language))] : []),
    ...(unflagged.length > 0 ? [text.unflaggedAt(cellList(unflagged, language))] : []),
  ];
}
