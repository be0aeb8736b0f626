/** A position to practise a pattern on, and the check of what the player marks in it. */
import { type Position, type Size, toIndex } from '../../../../core/grid.js';
import { clamp } from '../../../../core/lists.js';
import { makeMove, parseMove } from '../../engine/moves.js';
import { explainCell } from '../../explain/patterns/explain-cell.js';
import { placed } from '../../explain/patterns/places.js';
import { bestOf, namedSteps } from '../../explain/patterns/simplest.js';
import type { CellAnswer, Pattern, Step } from '../../explain/patterns/step.js';
import { stepOf } from '../../explain/patterns/tell.js';
import { makePosition, parsePosition } from '../../formats/position.js';
import { type Premises, decidedBy, isCertain, premisesIn } from '../../solver/deduction.js';
import { MINED, UNDECIDED, cellsMarked } from '../../solver/rules.js';
import { survey } from '../../solver/survey.js';
import type { View } from '../../solver/view.js';
import type { DrillAttempt } from '../engine/mastery.js';

type Window = Size & { readonly top: number; readonly left: number };

export type Drill = {
  readonly pattern: Pattern;
  readonly view: View;
  /** The mines already proved. */
  readonly flags: readonly Position[];
  /** A cell that the step decides. With the view and the flags, it is all that `drillAt` needs. */
  readonly focus: Position;
  /** What the player has to mark is its `safe` and its `mines`. */
  readonly step: Step;
  /** So much else is as simple that the player has to be told which cell is meant. */
  readonly isCrowded: boolean;
  /** The part of the board that matters. */
  readonly window: Window;
};

/** `lucky` is a mark that nothing proves, whatever the cell turns out to hold. */
type Checked = { readonly result: 'right' | 'wrong' | 'lucky'; readonly answer: CellAnswer };

/** With more cases of the pattern than this, finding one is no exercise. */
export const MOST_CASES = 3;
const LEAST_WINDOW: Size = { width: 9, height: 7 };
/** A side that is no longer than this is shown whole. */
const SHORT_SIDE = 9;

/** The first index and the length of a stretch that has the `indexes` and one more at each end. */
function stretch(indexes: readonly number[], least: number, side: number): [number, number] {
  const first = indexes.reduce((one, other) => Math.min(one, other)) - 1;
  const needed = indexes.reduce((one, other) => Math.max(one, other)) + 2 - first;
  const length = side <= SHORT_SIDE ? side : clamp(needed, least, side);
  return [clamp(first - ((length - needed) >> 1), 0, side - length), length];
}

/** To count mines, the player must see every cell that could hold one. */
function windowOn({ view, marks }: Premises, step: Step): Window {
  const counted = step.pattern === 'count' ? placed(view, cellsMarked(marks, UNDECIDED)) : [];
  const cells = [...step.numbers, ...step.cells, ...counted];
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  const [top, height] = stretch(rows, LEAST_WINDOW.height, view.height);
  const [left, width] = stretch(columns, LEAST_WINDOW.width, view.width);
  return { top, left, width, height };
}

export function drillOn(premises: Premises, focus: Position): Drill | undefined {
  const { view, marks } = premises;
  const cell = toIndex(view, focus);
  if (marks[cell] !== UNDECIDED || !isCertain(premises, cell)) return undefined;
  const all = namedSteps(premises);
  const simplest = all.filter((step) => decidedBy(step).includes(cell));
  const named = bestOf(premises, simplest.length > 0 ? simplest : namedSteps(premises, new Set([cell])));
  if (!named) return undefined;
  const step = stepOf(premises, named);
  const flags = placed(view, cellsMarked(marks, MINED));
  const { pattern } = step;
  const cases = new Set(all.map((each) => decidedBy(each).join()));
  const isCrowded =
    simplest.length === 0 || cases.size > MOST_CASES || all.some((each) => each.pattern !== pattern);
  return { pattern, view, flags, focus, step, isCrowded, window: windowOn(premises, step) };
}

/** The simplest step that decides the `focus`. Nothing if the position is impossible, or none does. */
export function drillAt(view: View, flags: readonly Position[], focus: Position): Drill | undefined {
  if (focus.column < 0 || focus.column >= view.width) return undefined;
  const position = survey(view);
  return position.ok ? drillOn(premisesIn(position.value, flags), focus) : undefined;
}

/** Any cell that can be proved is right, inside the drill's step or not. */
export function checkMark(
  { view, flags }: Pick<Drill, 'view' | 'flags'>,
  cell: Position,
  mark: 'safe' | 'mine',
): Checked {
  const answer = explainCell(view, flags, cell);
  if (answer.kind === 'undecided') return { result: 'lucky', answer };
  return { result: (answer.kind === 'mine') === (mark === 'mine') ? 'right' : 'wrong', answer };
}

export function storedDrill({ view, flags, focus }: Drill): { position: string; focus: string } {
  return { position: makePosition(view, flags), focus: makeMove({ ...focus, kind: 'reveal' }) };
}

/** Nothing if what was stored is no drill. */
export function restoreDrill({
  position = '',
  focus = '',
}: Pick<DrillAttempt, 'position' | 'focus'>): Drill | undefined {
  const [parsed, cell] = [parsePosition(position), parseMove(focus)];
  return parsed.ok && cell
    ? drillAt(parsed.value.view, parsed.value.flags, { row: cell.row, column: cell.column })
    : undefined;
}
