import { type Position, samePosition } from '../../../core/grid.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import { wholeBoard } from '../../../ui/text/viewport.js';
import { teachingText } from '../messages/teaching.js';
import type { Analysis } from '../solver/solve.js';
import { UNKNOWN, type View } from '../solver/view.js';
import { gridLines } from './grid.js';
import { PALETTES, heatStyle } from './tiles/palette.js';
import { wholePercent } from './teaching.js';

/** The classic grid with each hidden cell's chance of a mine, and a `>` before the best one. */
export function heatMap(
  look: Look,
  view: View,
  { probabilities, exact }: Analysis,
  best?: Position,
): string[] {
  const text = teachingText[look.language];
  const drawCell = (row: number, column: number, width: number): string => {
    const index = row * view.width + column;
    if (view.cells[index] !== UNKNOWN) return `${view.cells[index] || '.'}`.padStart(width);
    const risk = probabilities[index];
    const figure = risk === 0 ? 'ok' : risk === 1 ? '!!' : `${wholePercent(risk)}%`;
    const padded = `${samePosition(best, { row, column }) ? '>' : ''}${figure}`.padStart(width);
    return paint(look, heatStyle(PALETTES[look.theme], risk), padded);
  };
  return [
    ...gridLines(view, wholeBoard(view), drawCell, { leastCell: 4 }),
    tint(look, 'dim', text.oddsLegend),
    ...(exact ? [] : [tint(look, 'warn', text.estimated)]),
  ];
}
