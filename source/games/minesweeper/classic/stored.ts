/** A classic match as it is stored. Its puzzle is the board's share code. */
import { sizeOf } from '../../../core/grid.js';
import type { Progress } from '../../../core/match.js';
import { createField, revealCell } from '../buscaminas.js';
import { makeMove, parseLog } from '../engine/moves.js';
import { makeCode, parseCode } from '../formats/code.js';
import type { ClassicState } from './reducer.js';

export function progressOf({ field: { mines }, moves }: ClassicState): Progress {
  return {
    puzzle: makeCode({ mines }),
    moves: moves.map((at) => makeMove({ ...at, kind: 'reveal' })),
    variant: `${mines[0].length}x${mines.length}`,
    elapsedMs: 0,
    hints: 0,
    undos: 0,
  };
}

export function restoreClassic({ puzzle, moves: log }: Progress): ClassicState | undefined {
  const layout = parseCode(typeof puzzle === 'string' ? puzzle : '');
  const moves = layout.ok ? parseLog(log, sizeOf(layout.value.mines)) : undefined;
  return layout.ok && moves
    ? { field: moves.reduce(revealCell, createField(layout.value.mines)), moves }
    : undefined;
}
