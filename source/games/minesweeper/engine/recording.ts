/** A game as a layout and its timed moves. Stored games, replay files, the review, races and drills share it. */
import { type Field, type Layout, createField } from '../buscaminas.js';
import type { Clicks } from './buttons.js';
import { type Move, applyMoveBy } from './moves.js';
import { type Timeline, timeline } from './timeline.js';

/** `atMs` counts from the first reveal, and is 0 for a flag before it. It is `null` where no time was kept. */
export type TimedMove = Move & { readonly atMs: number | null };

export type Recording = {
  /** Its `start` is the cell that was marked, or dealt around, if there was one. */
  readonly layout: Layout;
  /** Those that changed the board. How the game ended follows from them. */
  readonly moves: readonly TimedMove[];
  /** All clicks, useful or not. */
  readonly clicks: Clicks;
  readonly timeMs: number;
  /** What the player knew to be safe at first: any cell, the layout's marked `start`, or nothing. */
  readonly safeStart: 'anywhere' | 'marked' | 'none';
  /** In other programs a zero does not open a flagged cell. */
  readonly sparesFlags: boolean;
  /** The program punished or forgave guesses by rule, so its luck means nothing. */
  readonly isLuckless?: boolean;
  /** From a file these are untrusted text. */
  readonly player?: string;
  readonly program?: string;
};

/** Makes a move by the rules of the program that recorded it. */
export function applyRecorded(
  { sparesFlags }: Pick<Recording, 'sparesFlags'>,
  field: Field,
  move: Move,
): Field {
  return applyMoveBy(field, move, sparesFlags);
}

export function timelineOf(recording: Recording): Timeline {
  const first = createField(recording.layout.mines);
  return timeline(first, recording.moves, (field, move) => applyRecorded(recording, field, move));
}

/** The time since the move before; `null` where no time was kept. */
export function pauseBefore(moves: readonly TimedMove[], index: number): number | null {
  const { atMs } = moves[index];
  const before = index === 0 ? 0 : moves[index - 1].atMs;
  return atMs === null || before === null ? null : atMs - before;
}
