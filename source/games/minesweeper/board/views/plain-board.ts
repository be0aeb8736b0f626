/** The classic grid, as line mode prints the full game, its review and the school. */
import { type Position, samePosition, sizeOf, toIndex } from '../../../../core/grid.js';
import { type Look, paint, tint } from '../../../../ui/text/look.js';
import { type Viewport, wholeBoard } from '../../../../ui/text/viewport.js';
import { type Board, isRevealed } from '../../buscaminas.js';
import { teachingText } from '../../explain/messages/teaching.js';
import type { Analysis } from '../../solver/solve.js';
import { oddsSentences } from '../spoken/reading.js';
import { gridLines, gridSkin } from './grid.js';
import { type MarkOf, signOf } from '../../explain/views/marks.js';
import { wholePercent } from '../../explain/views/percent.js';
import { PALETTES, heatStyle } from '../tiles/faces.js';

type Options = {
  readonly marks?: MarkOf;
  readonly highlight?: Position;
  readonly part?: Viewport;
  readonly pencilled?: readonly Position[];
};

export function plainBoard(
  look: Look,
  board: Board,
  { marks, highlight, part, pencilled = [] }: Options = {},
): string[] {
  const signAt = (row: number, column: number): string | undefined => {
    const mark = marks?.(row, column);
    if (mark) return signOf(mark);
    return pencilled.some((at) => samePosition(at, { row, column })) ? '~' : undefined;
  };
  return gridSkin(look, { zero: '.', signAt, highlight }).draw(board, part ?? wholeBoard(sizeOf(board)));
}

/** Each hidden cell's chance of a mine, with a `>` before the `best` one. A screen reader gets sentences. */
export function oddsLines(look: Look, board: Board, analysis: Analysis, best?: Position): string[] {
  if (look.screenReader) return oddsSentences(board, analysis, look.language);
  const text = teachingText[look.language];
  const size = sizeOf(board);
  const drawCell = (row: number, column: number, width: number): string => {
    const cell = board[row][column];
    if (isRevealed(cell)) return `${cell || '.'}`.padStart(width);
    const risk = analysis.probabilities[toIndex(size, { row, column })];
    const figure = risk === 0 ? 'ok' : risk === 1 ? '!!' : `${wholePercent(risk)}%`;
    const padded = `${samePosition(best, { row, column }) ? '>' : ''}${figure}`.padStart(width);
    return paint(look, heatStyle(PALETTES[look.theme], risk), padded);
  };
  return [
    ...gridLines(size, wholeBoard(size), drawCell, { leastCell: 4 }),
    tint(look, 'dim', text.oddsLegend),
    ...(analysis.exact ? [] : [tint(look, 'warn', text.estimated)]),
  ];
}
