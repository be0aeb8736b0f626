/** The chance of a mine in each hidden cell, from what is certain to what is risky. */
import { type Position, sizeOf, toIndex } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { groupBy, sum } from '../../../../core/lists.js';
import { type Board, FLAG, isRevealed, touchesNumber } from '../../buscaminas.js';
import { spokenText } from './messages.js';
import type { Analysis } from '../../solver/solve.js';
import { wholePercent } from '../../explain/views/percent.js';
import { cellList, cellsWhere } from './cells.js';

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
