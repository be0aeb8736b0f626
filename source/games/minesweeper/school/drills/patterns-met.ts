/** Which patterns a recorded game called for, whether each was played right, and how long it took. */
import { toIndex } from '../../../../core/grid.js';
import { type Field, createField, shapeOf } from '../../buscaminas.js';
import type { Move } from '../../engine/moves.js';
import { type Recording, applyRecorded, pauseBefore } from '../../engine/recording.js';
import { isCertain, realPremises } from '../../solver/deduction.js';
import { MINED, REVEALED, SAFE, UNDECIDED } from '../../solver/rules.js';
import { settleSingles } from '../../solver/simple.js';
import { judgeMove } from '../../explain/verdict.js';
import { UNKNOWN, viewOf } from '../../solver/view.js';
import { stepTo } from '../../explain/patterns/explain-cell.js';
import type { Pattern } from '../../explain/patterns/names.js';
import { contextOf } from '../../explain/patterns/played.js';
import { cellsPlayed } from './real-games.js';

/** `ms` is the time since the move before, or `null` where no time was kept. */
export type Met = {
  readonly pattern: Pattern;
  readonly isRight: boolean;
  readonly ms: number | null;
  readonly move: number;
};

/** A pattern counts once, at the first of its cells to be played. A forced guess meets none. */
export function patternsMet(recording: Recording): Met[] {
  const shape = shapeOf(recording.layout.mines);
  /** All that single numbers and the patterns met so far have shown. */
  const marks = new Uint8Array(shape.width * shape.height);
  const counted = new Set<number>();

  function patternOf(field: Field, cell: number): Pattern | undefined {
    if (marks[cell] !== UNDECIDED) return 'single';
    const view = viewOf(field.board, shape.mineCount);
    for (let at = 0; at < marks.length; at++) if (view.cells[at] !== UNKNOWN) marks[at] = REVEALED;
    settleSingles(view, marks);
    if (marks[cell] !== UNDECIDED) return 'single';
    const premises = { ...realPremises(view, []), marks };
    if (!isCertain(premises, cell)) return undefined;
    const { pattern, safe, mines } = stepTo(premises, cell);
    for (const at of [...safe, ...mines]) {
      const found = toIndex(shape, at);
      marks[found] = premises.risks[found] === 0 ? SAFE : MINED;
      counted.add(found);
    }
    return pattern;
  }

  function meet(field: Field, move: Move): Pick<Met, 'pattern' | 'isRight'> | undefined {
    const targets = cellsPlayed(field, move);
    const cells = targets.map((at) => toIndex(shape, at));
    const wanted = move.kind === 'flag' ? MINED : SAFE;
    const fresh = cells.filter((cell) => !counted.has(cell) || marks[cell] !== wanted);
    const patterns = fresh.flatMap((cell) => patternOf(field, cell) ?? []);
    const isRight = cells.every((cell) => marks[cell] === wanted);
    const pattern =
      isRight || move.kind === 'flag'
        ? (patterns.find((each) => each !== 'single') ?? patterns.at(0))
        : judgeMove(viewOf(field.board, shape.mineCount), targets, contextOf(field, move)).pattern;
    return pattern && { pattern, isRight };
  }

  let field = createField(recording.layout.mines);
  return recording.moves.flatMap((move, index): Met[] => {
    const met = field.status === 'playing' ? meet(field, move) : undefined;
    field = applyRecorded(recording, field, move);
    return met ? [{ ...met, ms: pauseBefore(recording.moves, index), move: index }] : [];
  });
}
