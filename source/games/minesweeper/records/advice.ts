/** The one thing that a player's latest games say would help most. */
import { groupBy, median, sum } from '../../../core/lists.js';
import type { Pattern } from '../explain/patterns/step.js';
import type { Rung } from './ladder.js';

/** What one game that was played to its end says of its player. */
export type Evidence = {
  readonly id: string;
  /** For a loss that could have been avoided, the pattern that had a safe move. */
  readonly missed?: Pattern;
  /** The time of each move that was right, by the pattern that it took. */
  readonly moves: readonly { readonly pattern: Pattern; readonly ms: number }[];
  /** For a win, its clicks less its 3BV. */
  readonly extraClicks?: number;
};

/** `games` and `wins` say how many it rests on. */
export type Advice =
  | {
      readonly kind: 'losses';
      readonly games: number;
      readonly losses: number;
      readonly pattern: Pattern;
      readonly ofPattern: number;
    }
  | { readonly kind: 'slow'; readonly games: number; readonly pattern: Pattern; readonly costMs: number }
  | {
      readonly kind: 'clicks';
      readonly wins: number;
      readonly clicks: number;
      readonly costMs: number;
      readonly worstId: string;
    }
  | { readonly kind: 'play'; readonly games: number };

type Costed = Extract<Advice, { costMs: number }>;

/** While the aim is a time, losses come first only once they are this share of the games. */
const MANY_LOSSES = 1 / 3;
/** A pattern met fewer times than this has no usual time. */
const LEAST_MET = 3;
const LEAST_COST_MS = 1000;

function lossAdvice(games: readonly Evidence[]): Extract<Advice, { kind: 'losses' }> | undefined {
  const missed = games.flatMap((game) => game.missed ?? []);
  const commonest = [...groupBy(missed, (pattern) => pattern).values()]
    .sort((one, other) => other.length - one.length)
    .at(0);
  if (!commonest) return undefined;
  const [pattern] = commonest;
  return { kind: 'losses', games: games.length, losses: missed.length, pattern, ofPattern: commonest.length };
}

/** What each pattern costs a game, beyond a plain move's time. Medians keep one long pause from deciding. */
function slowAdvice(games: readonly Evidence[], plainMs: number): Costed[] {
  const met = groupBy(
    games.flatMap(({ moves }) => moves),
    ({ pattern }) => pattern,
  );
  return [...met]
    .filter(([, moves]) => moves.length >= LEAST_MET)
    .map(([pattern, moves]) => {
      const extraMs = (median(moves.map(({ ms }) => ms)) ?? 0) - plainMs;
      return { kind: 'slow', games: games.length, pattern, costMs: (extraMs * moves.length) / games.length };
    });
}

/** Each click beyond the 3BV is taken to cost a plain move's time. */
function clickAdvice(games: readonly Evidence[], plainMs: number): Costed[] {
  const wins = games
    .flatMap(({ id, extraClicks }) => (extraClicks === undefined ? [] : { id, extraClicks }))
    .sort((one, other) => other.extraClicks - one.extraClicks);
  if (wins.length === 0) return [];
  const clicks = Math.round(sum(wins.map(({ extraClicks }) => extraClicks)) / wins.length);
  return [{ kind: 'clicks', wins: wins.length, clicks, costMs: clicks * plainMs, worstId: wins[0].id }];
}

/** `games` are newest first. Speed is no matter while the `next` rung asks only for a win. */
export function adviceFrom(games: readonly Evidence[], next: Rung | undefined): Advice {
  const losses = lossAdvice(games);
  const otherwise: Advice = losses ?? { kind: 'play', games: games.length };
  if (next && next.seconds === undefined) return otherwise;
  if (losses && losses.losses >= MANY_LOSSES * games.length) return losses;
  const plain = games.flatMap(({ moves }) => moves).filter(({ pattern }) => pattern === 'single');
  const plainMs = median(plain.map(({ ms }) => ms)) ?? 0;
  const costs = [...slowAdvice(games, plainMs), ...clickAdvice(games, plainMs)]
    .filter(({ costMs }) => costMs >= LEAST_COST_MS)
    .sort((one, other) => other.costMs - one.costMs);
  return costs.at(0) ?? otherwise;
}
