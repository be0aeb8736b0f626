/** A match of the full game as it is stored. */
import * as v from 'valibot';
import { elapsed } from '../../../core/clock.js';
import { isInside } from '../../../core/grid.js';
import type { Progress } from '../../../core/match.js';
import { type Layout, type Shape, shapeOf } from '../buscaminas.js';
import { DEALS, type Deal, MAX_SIDE, MIN_SIDE } from '../constants.js';
import { maxMines } from '../dealing/deal.js';
import { type Clicks, NO_CLICKS, clickTotal, withClick } from '../engine/buttons.js';
import type { Move } from '../engine/moves.js';
import { makeMove, parseLog } from '../engine/notation.js';
import { levelOf } from '../engine/points.js';
import { makeCode, parseCode } from '../formats/code.js';
import { CLICK_OF, withLog } from './reducer/play.js';
import { type MinesState, type Puzzle, startMines } from './reducer/state.js';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(whole, v.minValue(MIN_SIDE), v.maxValue(MAX_SIDE));

const puzzleSchema = v.object({
  width: side,
  height: side,
  mineCount: whole,
  deal: v.picklist(DEALS),
  seed: v.nullable(v.string()),
  /** A share code; `null` before the first reveal. */
  board: v.nullable(v.string()),
});

const notesSchema = v.object({ clicks: whole, cursor: v.object({ row: whole, column: whole }) });

/** Notes that older games lack. Each is read by itself, so that a bad one costs no other. */
const timesSchema = v.object({ times: v.array(v.nullable(whole)) });
const buttonsSchema = v.object({ buttons: v.object({ left: whole, right: whole, double: whole }) });

const codes = new WeakMap<Layout, string>();

/** Worked out once a board, since every move is saved. */
export function codeOf(layout: Layout): string {
  if (!codes.has(layout)) codes.set(layout, makeCode(layout));
  return codes.get(layout) ?? '';
}

/** A level's name, or `20x10x35` for a custom size. */
export function sizeName(shape: Shape): string {
  return levelOf(shape) ?? `${shape.width}x${shape.height}x${shape.mineCount}`;
}

/** `given` where the deal is not known. */
export function dealName({ deal, seed }: Puzzle): Deal | 'given' {
  return seed === null && deal === 'random' ? 'given' : deal;
}

/** Such as `expert/no-guess`. */
export function variantOf(puzzle: Puzzle): string {
  return `${sizeName(puzzle.shape)}/${dealName(puzzle)}`;
}

export function progressOf(state: MinesState, now: number): Progress {
  const { puzzle, moves, hints, undos, clicks, cursor } = state;
  const { shape, deal, seed, layout } = puzzle;
  return {
    puzzle: { ...shape, deal, seed, board: layout ? codeOf(layout) : null },
    moves: moves.map(makeMove),
    variant: variantOf(puzzle),
    elapsedMs: Math.round(elapsed(state.clock, now)),
    hints,
    undos,
    notes: { clicks: clickTotal(clicks), cursor, buttons: clicks, times: moves.map(({ atMs }) => atMs) },
  };
}

function restorePuzzle(stored: unknown): Puzzle | undefined {
  if (!v.is(puzzleSchema, stored)) return undefined;
  const { width, height, mineCount, deal, seed, board } = stored;
  if (board === null) {
    const shape = { width, height, mineCount };
    return seed !== null && mineCount <= maxMines(shape, deal) ? { shape, deal, seed } : undefined;
  }
  const layout = parseCode(board);
  return layout.ok ? { shape: shapeOf(layout.value.mines), deal, seed, layout: layout.value } : undefined;
}

/** Where only the total was kept, each move counts by its kind and the other clicks as left ones. */
function restoreClicks(notes: unknown, moves: readonly Move[]): Clicks {
  if (v.is(buttonsSchema, notes)) return v.parse(buttonsSchema, notes).buttons;
  const useful = moves.reduce((clicks, { kind }) => withClick(clicks, CLICK_OF[kind]), NO_CLICKS);
  const wasted = v.is(notesSchema, notes) ? Math.max(0, notes.clicks - moves.length) : 0;
  return { ...useful, left: useful.left + wasted };
}

/** None, unless there is one for each move and they never run backwards. */
function restoreTimes(notes: unknown, count: number): readonly (number | null)[] {
  const times = v.is(timesSchema, notes) && notes.times.length === count ? notes.times : [];
  return times.every((time, index) => (time ?? 0) >= (times[index - 1] ?? 0)) ? times : [];
}

export function restoreMines({
  puzzle: stored,
  moves: log,
  elapsedMs,
  hints,
  undos,
  notes,
}: Progress): MinesState | undefined {
  const puzzle = restorePuzzle(stored);
  const moves = puzzle && parseLog(log, puzzle.shape);
  if (!puzzle || !moves || (!puzzle.layout && moves.some(({ kind }) => kind !== 'flag'))) return undefined;
  const times = restoreTimes(notes, moves.length);
  const timed = moves.map((move, index) => ({ ...move, atMs: times[index] ?? null }));
  const state = {
    ...withLog(startMines(puzzle), puzzle, timed),
    hints,
    undos,
    clicks: restoreClicks(notes, moves),
    clock: { banked: elapsedMs },
  };
  return v.is(notesSchema, notes) && isInside(puzzle.shape, notes.cursor)
    ? { ...state, cursor: notes.cursor }
    : state;
}
