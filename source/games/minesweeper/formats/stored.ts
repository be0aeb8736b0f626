/** A match of the full game as it is stored: its puzzle, its moves and its clicks. */
import * as v from 'valibot';
import { IMPORTED, type Progress } from '../../../core/match.js';
import { type Layout, type Shape, shapeOf } from '../buscaminas.js';
import { ALL_DEALS, type Deal, MAX_SIDE, MIN_SIDE } from '../constants.js';
import { maxMines } from '../dealing/deal.js';
import { CLICK_OF, type Clicks, NO_CLICKS, clickTotal, withClick } from '../engine/buttons.js';
import { levelOf } from '../engine/measures.js';
import { makeMove, parseLog } from '../engine/moves.js';
import type { Recording, TimedMove } from '../engine/recording.js';
import { makeCode, parseCode } from './code.js';
import { tidyName } from './replay/tape.js';

export type Puzzle = {
  readonly shape: Shape;
  readonly deal: Deal;
  /** Deals the mines at the first reveal. `null` for a board that was given, which is never altered. */
  readonly seed: string | null;
  /** Missing until the first reveal, for a board that is dealt around it. */
  readonly layout?: Layout;
};

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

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

export const notesSchema = v.object({ clicks: whole, cursor: v.object({ row: whole, column: whole }) });

/** Notes that older games lack. Each is read by itself, so that a bad one costs no other. */
const buttonsSchema = v.object({ buttons: v.object({ left: whole, right: whole, double: whole }) });

const nameSchema = v.optional(
  v.pipe(
    v.string(),
    v.transform((name) => tidyName(name)),
  ),
);

/** What a recording from a file has that a game played here does not. */
const importedSchema = v.object({
  imported: v.object({
    safeStart: v.picklist(['anywhere', 'marked', 'none']),
    sparesFlags: v.boolean(),
    isLuckless: v.optional(v.boolean()),
    player: nameSchema,
    program: nameSchema,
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

type StoredGame = {
  readonly puzzle: Puzzle;
  readonly moves: readonly TimedMove[];
  readonly clicks: Clicks;
  readonly elapsedMs: number;
};

/** Nothing if what was stored is not a match of this game. */
export function readStoredGame(
  progress: Progress,
): (StoredGame & { readonly isUntimed: boolean }) | undefined {
  const { times = [], elapsedMs, notes } = progress;
  const puzzle = restorePuzzle(progress.puzzle);
  const moves = puzzle && parseLog(progress.moves, puzzle.shape);
  if (!puzzle || !moves || (!puzzle.layout && moves.some(({ kind }) => kind !== 'flag'))) return undefined;
  const isUntimed = !fit(times, moves.length);
  const useful = moves.reduce((clicks, { kind }) => withClick(clicks, CLICK_OF[kind]), NO_CLICKS);
  return {
    puzzle,
    moves: moves.map((move, index) => ({ ...move, atMs: isUntimed ? null : times[index] })),
    clicks: restoreClicks(notes, useful),
    elapsedMs,
    isUntimed,
  };
}

/** Nothing before the deal. */
export function recordingFrom({ puzzle, moves, clicks, elapsedMs }: StoredGame): Recording | undefined {
  const { layout, seed, deal } = puzzle;
  if (!layout) return undefined;
  // It is not 0 only where an earlier first reveal was undone.
  const startMs = moves.find(({ kind }) => kind !== 'flag')?.atMs ?? 0;
  const givenStart = layout.start ? 'marked' : 'none';
  const dealtStart = deal === 'random' ? 'none' : 'anywhere';
  return {
    layout,
    moves: moves.map((move) => ({ ...move, atMs: move.atMs && Math.max(0, move.atMs - startMs) })),
    clicks,
    timeMs: Math.max(0, Math.round(elapsedMs) - startMs),
    safeStart: seed === null ? givenStart : dealtStart,
    sparesFlags: false,
  };
}

export function restoreRecording(progress: Progress): Recording | undefined {
  const game = readStoredGame(progress);
  const recording = game && recordingFrom(game);
  const notes = v.safeParse(importedSchema, progress.notes);
  return recording && notes.success ? { ...recording, ...notes.output.imported } : recording;
}

/** A recording from a file, as `restoreRecording` reads it back. */
export function importedProgress(recording: Recording): Progress {
  const { layout, moves, clicks, timeMs, safeStart, sparesFlags, isLuckless, player, program } = recording;
  const shape = shapeOf(layout.mines);
  const { row, column } = moves[moves.length - 1];
  return {
    puzzle: { ...shape, deal: 'random', seed: null, board: makeCode(layout) },
    moves: moves.map(makeMove),
    ...(moves.every(({ atMs }) => atMs !== null) && { times: moves.map(({ atMs }) => Number(atMs)) }),
    variant: `${sizeName(shape)}/${IMPORTED}`,
    elapsedMs: timeMs,
    hints: 0,
    undos: 0,
    notes: {
      clicks: clickTotal(clicks),
      cursor: { row, column },
      buttons: clicks,
      imported: { safeStart, sparesFlags, isLuckless, player, program },
    },
  };
}
