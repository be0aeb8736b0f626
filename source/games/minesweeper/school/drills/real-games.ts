/** The drills in a recorded game. */
import { type Position, toIndex, toPosition } from '../../../../core/grid.js';
import { type Field, HIDDEN, countMines, createField, flagsOn, shapeOf } from '../../buscaminas.js';
import { type Move, targetsOf } from '../../engine/moves.js';
import { type Recording, applyRecorded, pauseBefore, timelineOf } from '../../engine/recording.js';
import { hardestOf, stagesTo, stepTo } from '../../explain/patterns/explain-cell.js';
import { contextOf } from '../../explain/patterns/played.js';
import type { Pattern } from '../../explain/patterns/step.js';
import { culpritOf, judgeMove, nearestSafe } from '../../explain/verdict.js';
import { type Premises, isCertain, realPremises } from '../../solver/deduction.js';
import { MINED, REVEALED, SAFE, UNDECIDED } from '../../solver/rules.js';
import { settleSingles } from '../../solver/simple.js';
import { UNKNOWN, viewOf } from '../../solver/view.js';
import { type Drill, drillOn } from './drill.js';

type OwnDrill = { readonly drill: Drill; readonly cause: 'risk' | 'pause'; readonly move: number };

/** The cells that a move opens or flags. */
function cellsPlayed(field: Field, move: Move): Position[] {
  if (move.kind !== 'flag') return targetsOf(field, move);
  return field.board[move.row][move.column] === HIDDEN ? [{ row: move.row, column: move.column }] : [];
}

/**
 * The hardest step on the way to a cell, with the mines before it flagged. The way ends at the first safe
 * cell, as a player would open that and look again.
 */
function drillTowards(known: Premises, cell: number): Drill | undefined {
  const { view } = known;
  const marks = known.marks.with(cell, UNDECIDED);
  const premises = { ...known, marks };
  const all = stagesTo(premises, cell).map(({ named }) => named);
  const steps = all.slice(0, all.findIndex(({ safe }) => safe.length > 0) + 1 || all.length);
  const hardest = hardestOf(steps);
  const decided = [...hardest.safe, ...hardest.mines];
  for (const { mines } of steps.slice(0, steps.indexOf(hardest)))
    for (const mine of mines) marks[mine] = MINED;
  if (hardest.kind !== 'single') {
    // Somebody who plays without flags knew these too.
    const plain = marks.slice();
    settleSingles(view, plain);
    for (const [other, mark] of plain.entries())
      if (mark === MINED && !decided.includes(other)) marks[other] = MINED;
  }
  return drillOn(premises, toPosition(view, decided.includes(cell) ? cell : decided[0]));
}

function drillIn(field: Field, move: Move): Drill | undefined {
  const cells = cellsPlayed(field, move);
  if (field.status !== 'playing' || cells.length === 0) return undefined;
  const premises = realPremises(viewOf(field.board, countMines(field.mines)), flagsOn(field.board));
  const culprit = culpritOf(premises, cells, contextOf(field, move));
  const cell = isCertain(premises, culprit)
    ? culprit
    : nearestSafe(premises, toPosition(premises.view, culprit));
  return cell === undefined ? undefined : drillTowards(premises, cell);
}

/** What there was to see before one move: about its cell if that could be known, or else the nearest safe one. */
export function drillBefore(recording: Recording, move: number): Drill | undefined {
  return move in recording.moves ? drillIn(timelineOf(recording)(move), recording.moves[move]) : undefined;
}

/** The lists are those of `judgeRecording`. Risks come first, and a step that was missed twice comes once. */
export function ownDrillsIn(
  recording: Recording,
  { needless, slow }: { readonly needless: readonly number[]; readonly slow: readonly number[] },
): OwnDrill[] {
  const fieldAt = timelineOf(recording);
  const seen = new Set<string>();
  return [...new Set([...needless, ...slow])].flatMap((move): OwnDrill[] => {
    const drill = drillIn(fieldAt(move), recording.moves[move]);
    const key = `${drill?.pattern} ${drill?.step.numbers.map((at) => toIndex(drill.view, at)).join()}`;
    if (!drill || seen.has(key)) return [];
    seen.add(key);
    return [{ drill, cause: needless.includes(move) ? 'risk' : 'pause', move }];
  });
}

// Which patterns a recorded game called for, whether each was played right, and how long it took.

/** `ms` is the time since the move before, or `null` where no time was kept. */
type Met = {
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
