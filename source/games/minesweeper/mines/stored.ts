/** A match of the full game as it is stored. */
import * as v from 'valibot';
import { elapsed } from '../../../core/stopwatch.js';
import { isInside } from '../../../core/grid.js';
import type { Change, Progress } from '../../../core/match.js';
import { excerpt } from '../../../core/text.js';
import { type Layout, type Shape, shapeOf } from '../buscaminas.js';
import { ALL_DEALS, type Deal, MAX_SIDE, MIN_SIDE } from '../constants.js';
import { maxMines } from '../dealing/deal.js';
import { type Clicks, clickTotal } from '../engine/buttons.js';
import { makeMove, parseLog } from '../engine/notation.js';
import { levelOf } from '../engine/points.js';
import type { Recording } from '../engine/recording.js';
import { makeCode, parseCode } from '../formats/code.js';
import { movesIn, sharedLength } from './reducer/log.js';
import { withMoves } from './reducer/play.js';
import { MOST_SPLITS } from './reducer/race.js';
import { recordingOf } from './reducer/recording.js';
import { type MinesState, type Puzzle, startMines } from './reducer/state.js';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(whole, v.minValue(MIN_SIDE), v.maxValue(MAX_SIDE));

const puzzleSchema = v.object({
  width: side,
  height: side,
  mineCount: whole,
  deal: v.picklist(ALL_DEALS),
  seed: v.nullable(v.string()),
  /** A share code; `null` before the first reveal. */
  board: v.nullable(v.string()),
});

const notesSchema = v.object({ clicks: whole, cursor: v.object({ row: whole, column: whole }) });

/** Notes that older games lack. Each is read by itself, so that a bad one costs no other. */
const buttonsSchema = v.object({ buttons: v.object({ left: whole, right: whole, double: whole }) });
const rivalSchema = v.object({
  rival: v.object({
    name: v.optional(v.pipe(v.string(), v.transform(excerpt))),
    splits: v.pipe(v.array(v.tuple([whole, whole])), v.minLength(1), v.maxLength(MOST_SPLITS)),
    timeMs: whole,
    status: v.picklist(['won', 'lost', 'playing']),
    isEven: v.boolean(),
  }),
});

const codes = new WeakMap<Layout, string>();

/** Worked out once a board, since every move is saved. */
export function codeOf(layout: Layout): string {
  const code = codes.get(layout) ?? makeCode(layout);
  codes.set(layout, code);
  return code;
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

/** With only the moves after the first `skipped`. */
export function progressOf(state: MinesState, now: number, skipped = 0): Progress {
  const { puzzle, hints, undos, clicks, cursor, rival, field } = state;
  const { shape, deal, seed, layout } = puzzle;
  const moves = movesIn(state.moves, skipped);
  return {
    puzzle: { ...shape, deal, seed, board: layout ? codeOf(layout) : null },
    moves: moves.map(makeMove),
    ...(state.isUntimed ? {} : { times: moves.map(({ atMs }) => atMs ?? 0) }),
    variant: variantOf(puzzle),
    elapsedMs: Math.round(elapsed(state.stopwatch, now)),
    hints,
    undos,
    notes: {
      clicks: clickTotal(clicks),
      cursor,
      buttons: clicks,
      ...(rival && field.status === 'playing' && { rival }),
    },
  };
}

export function changeOf(before: MinesState, after: MinesState, now: number): Change {
  const kept = sharedLength(before.moves, after.moves);
  return { kept, progress: progressOf(after, now, kept) };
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
function restoreClicks(notes: unknown, useful: Clicks): Clicks {
  if (v.is(buttonsSchema, notes)) return v.parse(buttonsSchema, notes).buttons;
  const wasted = v.is(notesSchema, notes) ? Math.max(0, notes.clicks - clickTotal(useful)) : 0;
  return { ...useful, left: useful.left + wasted };
}

/** Whether there is a time for each move, and they never run backwards. */
function fit(times: readonly number[], count: number): boolean {
  return times.length === count && times.every((time, index) => time >= (times[index - 1] ?? 0));
}

export function restoreMines(progress: Progress): MinesState | undefined {
  const { times = [], elapsedMs, hints, undos, notes } = progress;
  const puzzle = restorePuzzle(progress.puzzle);
  const moves = puzzle && parseLog(progress.moves, puzzle.shape);
  if (!puzzle || !moves || (!puzzle.layout && moves.some(({ kind }) => kind !== 'flag'))) return undefined;
  const isUntimed = !fit(times, moves.length);
  const timed = moves.map((move, index) => ({ ...move, atMs: isUntimed ? null : times[index] }));
  const state = withMoves(startMines(puzzle), timed);
  return {
    ...state,
    hints,
    undos,
    isUntimed,
    clicks: restoreClicks(notes, state.clicks),
    stopwatch: { banked: elapsedMs },
    cursor: v.is(notesSchema, notes) && isInside(puzzle.shape, notes.cursor) ? notes.cursor : state.cursor,
    rival: v.is(rivalSchema, notes) ? v.parse(rivalSchema, notes).rival : undefined,
  };
}

export function restoreRecording(progress: Progress): Recording | undefined {
  const state = restoreMines(progress);
  return state && recordingOf(state);
}
