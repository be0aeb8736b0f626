/** How a game stands. */
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { FLAG, type Field, type Shape, flagsOn, isRevealed } from '../../buscaminas.js';
import { spokenText } from './messages.js';
import { cellList, cellPhrase, cellsWhere } from './cells.js';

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
