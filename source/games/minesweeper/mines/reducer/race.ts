/** A recording to race against. It holds only how many cells were open when, and so gives none away. */
import type { Status } from '../../../../core/match.js';
import { type Field, type Layout, type Shape, countSafe, createField } from '../../buscaminas.js';
import { type Recording, applyRecorded } from '../../engine/recording.js';

type Split = readonly [atMs: number, opened: number];

export type Rival = {
  readonly name?: string;
  /** In order, and never empty. */
  readonly splits: readonly Split[];
  readonly timeMs: number;
  /** `playing` for a game that was left unfinished. */
  readonly status: Status;
  /** Its moves had no times, and are spread evenly over its total. */
  readonly isEven: boolean;
};

/** They are saved with the match, so a longer game keeps only some, evenly spaced. */
export const MOST_SPLITS = 400;

function thinned(splits: readonly Split[]): Split[] {
  const every = Math.ceil(splits.length / (MOST_SPLITS - 1));
  return splits.filter((_, index) => index % every === 0 || index === splits.length - 1);
}

export function openedIn(shape: Shape, { safeLeft }: Field): number {
  return Math.max(0, countSafe(shape) - safeLeft);
}

/** The board, marked at the recording's first cell, and its pace. Nothing if it never opened a cell. */
export function raceOf(recording: Recording, name?: string): { layout: Layout; rival: Rival } | undefined {
  const { moves, timeMs } = recording;
  const { mines } = recording.layout;
  const first = moves.findIndex(({ kind }) => kind === 'reveal');
  let field = createField(mines);
  const safeCells = field.safeLeft;
  const splits: Split[] = [];
  for (const [index, move] of moves.entries()) {
    const next = applyRecorded(recording, field, move);
    const atMs = move.atMs ?? (timeMs * (index - first)) / Math.max(1, moves.length - 1 - first);
    if (next.safeLeft < field.safeLeft) splits.push([Math.round(atMs), safeCells - next.safeLeft]);
    field = next;
  }
  if (splits.length === 0) return undefined;
  const { row, column, atMs } = moves[first];
  return {
    layout: { mines, start: { row, column } },
    rival: {
      name,
      splits: thinned(splits),
      timeMs: Math.round(timeMs),
      status: field.status,
      isEven: atMs === null,
    },
  };
}

type RacePosition = {
  /** The cells that the rival has open by now. */
  readonly opened: number;
  /** How long the rival will take to catch up, or, negative, how long ago it went past. Infinite if it never will. */
  readonly leadMs: number;
};

/** How a race stands for a player who has `opened` cells at `atMs`. */
export function positionAt({ splits }: Rival, opened: number, atMs: number): RacePosition {
  if (opened === 0) return { opened: 0, leadMs: 0 };
  const theirs = splits.findLast(([time]) => time <= atMs)?.[1] ?? 0;
  const reaching = (cells: number): number => splits.find(([, count]) => count >= cells)?.[0] ?? Infinity;
  const leadMs = theirs === opened ? 0 : reaching(theirs < opened ? opened : opened + 1) - atMs;
  return { opened: theirs, leadMs };
}
