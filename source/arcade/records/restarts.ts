/** Someone who hunts for a good opening gives up dozens of games in a minute. The history shows them as one row. */
import type { Summary } from '../../store/results.js';

const QUICK_MS = 10_000;
/** After a longer break it is another sitting. */
const MOST_APART_MS = 10 * 60_000;

function isQuickRestart({ gaveUp, elapsedMs, daily }: Summary): boolean {
  return gaveUp === true && elapsedMs < QUICK_MS && daily === null;
}

function foldsInto(one: Summary, other: Summary): boolean {
  return (
    isQuickRestart(one) &&
    isQuickRestart(other) &&
    (['game', 'player', 'variant', 'chosen'] as const).every((fact) => one[fact] === other[fact]) &&
    Math.abs(one.endedAt - other.endedAt) <= MOST_APART_MS
  );
}

/** The results of each row, in their order: one alone, or a run of quick restarts. */
export function foldRestarts(results: readonly Summary[]): Summary[][] {
  const rows: Summary[][] = [];
  results.forEach((result, index) => {
    if (index > 0 && foldsInto(result, results[index - 1])) rows[rows.length - 1].push(result);
    else rows.push([result]);
  });
  return rows;
}

/** A row's `restarts`. */
export function restartsIn({ length }: readonly Summary[]): number | undefined {
  return length > 1 ? length : undefined;
}
