/** What a review opens on. */
import { range } from '../../../../core/lists.js';
import { type Outcome, endOf } from '../../../../core/match.js';
import type { Field } from '../../buscaminas.js';
import { clickTotal } from '../../engine/buttons.js';
import { measure, solvedBbbv } from '../../engine/measures.js';
import type { Recording } from '../../engine/recording.js';
import type { Verdict } from '../verdict.js';
import type { Pause } from './pauses.js';

export type JudgedMove = Pause & {
  /** Both are `null` for a flag. */
  readonly verdict: Verdict['kind'] | null;
  readonly risk: number | null;
  /** All that the solver found, for a move that was not certain. */
  readonly details?: Verdict;
};

/** Each list holds indexes of moves. */
export type GameFindings = {
  readonly outcome: Outcome | 'unfinished';
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly needless: readonly number[];
  readonly forced: readonly number[];
  /** The chance of coming through all the forced guesses. */
  readonly survival: number;
  /** Clicks that changed nothing. */
  readonly wastedClicks: number;
  readonly slow: readonly number[];
  /** The moves that took longest, slow or not, from the longest down. */
  readonly longestPauses: readonly number[];
};

const PAUSES_LISTED = 3;

export function findingsIn({ clicks }: Recording, moves: readonly JudgedMove[], last: Field): GameFindings {
  const where = (holds: (move: JudgedMove) => unknown): number[] =>
    range(moves.length).filter((index) => holds(moves[index]));
  const pauseAt = (index: number): number => moves[index].pauseMs ?? 0;
  const forced = where(({ verdict }) => verdict === 'forced');
  return {
    outcome: endOf(last.status) ?? 'unfinished',
    bbbv: measure(last.mines).bbbv,
    solvedBbbv: solvedBbbv(last),
    needless: where(({ verdict }) => verdict === 'needless'),
    forced,
    survival: forced.reduce((chance, index) => chance * (1 - (moves[index].risk ?? 0)), 1),
    wastedClicks: Math.max(0, clickTotal(clicks) - moves.length),
    slow: where(({ isSlow }) => isSlow),
    longestPauses: where(({ pauseMs }) => pauseMs)
      .sort((one, other) => pauseAt(other) - pauseAt(one))
      .slice(0, PAUSES_LISTED),
  };
}
