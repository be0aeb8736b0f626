/** What a move did to the board, the news first. */
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { capital } from '../../../../core/text.js';
import { type Board, FLAG, HIDDEN, isRevealed } from '../../buscaminas.js';
import { changesBetween } from '../../engine/timeline.js';
import { spokenText } from './messages.js';
import { cellList, cellPhrase, linesName, rowSentences } from './cells.js';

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
