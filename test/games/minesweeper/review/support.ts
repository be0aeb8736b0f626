import { type Random, createRandom } from '../../../../source/core/random.js';
import {
  type Field,
  type Shape,
  createField,
  placeMines,
} from '../../../../source/games/minesweeper/buscaminas.js';
import { type Move, applyMove, parseMove } from '../../../../source/games/minesweeper/engine/moves.js';
import type { Recording, TimedMove } from '../../../../source/games/minesweeper/engine/recording.js';
import { appraise } from '../../../../source/games/minesweeper/review/judge/appraise.js';
import { reduceReview } from '../../../../source/games/minesweeper/review/reducer/reducer.js';
import { startReview } from '../../../../source/games/minesweeper/review/reducer/state.js';
import { minesOf } from '../../../support/boards.js';

const PLAIN = { safeStart: 'anywhere', sparesFlags: false } as const;

/** Rows are parted by `/`, and a move is as it is typed, with its milliseconds after an `@`. */
export function recordingOf(rows: string, typed: string[], rest: Partial<Recording> = {}): Recording {
  const moves = typed.map((each) => {
    const [move, time] = each.split('@');
    return { ...(parseMove(move) as Move), atMs: time === undefined ? null : Number(time) };
  });
  const clicks = { left: moves.length, right: 0, double: 0 };
  return {
    layout: { mines: minesOf(...rows.split('/')) },
    moves,
    clicks,
    timeMs: moves.at(-1)?.atMs ?? 0,
    ...PLAIN,
    ...rest,
  };
}

/** Three mines that the 1-2-1-2-1 under them gives away. After a long pause, the left one is opened. */
export const LOST = recordingOf('*.*.*/...../.....', [
  '3 1@0',
  'f 1 3@400',
  'f 1 3@700',
  '1 2@1000',
  '1 1@9000',
]);

/** The 1 at (2,4) has its flag, and its other two cells are then opened one by one. */
export const CLICKY = recordingOf('**../..*./..../....', ['f 2 3', '4 2', '2 4', '1 4', '1 3']);

/** The review as it opens, once the game has been judged. */
export const reviewed = (recording: Recording) =>
  reduceReview(startReview(recording), { type: 'judged', judgement: appraise(recording) });

function randomMove(field: Field, { width, height }: Shape, random: Random): Move {
  for (;;) {
    const kind = (['reveal', 'flag', 'chord', 'chord'] as const)[random.below(4)];
    const move = { kind, row: random.below(height), column: random.below(width) };
    const next = applyMove(field, move);
    const isRash = next.status === 'lost' || (kind === 'flag' && !field.mines[move.row][move.column]);
    if (next !== field && (!isRash || random.below(20) === 0)) return move;
  }
}

/** A lucky player's game to its end, with chords, wrong flags and guesses. */
export function randomGame(seed: string, shape: Shape): Recording {
  const random = createRandom(seed);
  const mines = placeMines(shape, random);
  const moves: TimedMove[] = [];
  for (let field = createField(mines); field.status === 'playing';) {
    const move = randomMove(field, shape, random);
    moves.push({ ...move, atMs: 100 * moves.length });
    field = applyMove(field, move);
  }
  return { ...recordingOf('..', []), layout: { mines }, moves, safeStart: 'none' };
}
