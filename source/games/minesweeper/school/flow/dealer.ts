/** Which drill comes next in a set: the player's own mistakes, then the misses that are due, then new positions. */
import type { Clock } from '../../../../core/clock.js';
import { createRandom } from '../../../../core/random.js';
import type { Pattern } from '../../explain/patterns/step.js';
import type { DrillRequest, NamedDrill } from '../answers.js';
import { type Ask, drillCoach } from '../coach.js';
import { type DrillAttempt, choosePattern, daysUntil, listReturns } from '../engine/mastery.js';
import type { Source } from '../views/drill.js';
import type { OwnGames } from './own-games.js';

export const SET_SIZE = 10;
/** Leaves room in every set for what is due, however many games there are to learn from. */
const MOST_OWN = 5;
const OWN: readonly Source[] = ['loss', 'risk', 'pause'];
/** How many of the latest losses are tried for the first drill. */
const QUICK_LOSSES = 3;
/** Weak patterns are judged on this many of the latest games. */
const RECENT_GAMES = 20;

export type Dealt = NamedDrill & { readonly source: Source };

type Options = {
  readonly games: OwnGames;
  /** Oldest first. It is asked afresh for each drill. */
  readonly attempts: () => readonly DrillAttempt[];
  readonly nextSeed: () => string;
  readonly clock: Clock;
  /** The only one to ask. */
  readonly pattern?: Pattern;
  /** Those of the lessons that the player has finished, in the order of the course. */
  readonly taught: readonly Pattern[];
};

type Candidate = { readonly request: DrillRequest; readonly source: Source; readonly id?: string };

/** Gives a function that deals the drills of one set. */
export function createDealer({
  games,
  attempts,
  nextSeed,
  clock,
  pattern: only,
  taught,
}: Options): (ask: Ask) => Promise<Dealt> {
  /** What has been dealt, and what could not be. */
  const used = new Set<string>();
  const dealt: Dealt[] = [];
  /** A first set goes once through what has been taught, and ends on the latest. */
  const course = attempts().length < SET_SIZE ? taught : [];
  const fits = ({ drill, pattern }: { drill: string; pattern: Pattern }): boolean =>
    !used.has(drill) && (only ?? pattern) === pattern;

  const triedDrills = (): Set<string> => new Set(attempts().map(({ drill }) => drill));

  /** A fatal move is judged at once, where going over its whole game would keep the player waiting. */
  async function lastLoss(ask: Ask): Promise<Dealt | undefined> {
    for (const game of games.losses(QUICK_LOSSES)) {
      const found = await ask(drillCoach, { from: 'game', game });
      if (found && fits({ drill: found.id, pattern: found.drill.pattern }) && !triedDrills().has(found.id))
        return { ...found, source: 'loss' };
    }
    return undefined;
  }

  async function own(ask: Ask): Promise<Candidate | undefined> {
    if (dealt.filter(({ source }) => OWN.includes(source)).length >= MOST_OWN) return undefined;
    const tried = triedDrills();
    const find = (): ReturnType<OwnGames['findMistake']> =>
      games.findMistake((each) => fits(each) && !tried.has(each.drill));
    // One batch at most, so that the wait does not grow with the number of games.
    if (games.unstudied(1) > 0 || !find()) await games.studyBatch(ask);
    const mistake = find();
    return (
      mistake && {
        request: { from: 'game', game: mistake.game, move: mistake.move },
        source: mistake.cause,
        id: mistake.drill,
      }
    );
  }

  function due(): Candidate | undefined {
    const found = listReturns(attempts()).find(
      (each) => daysUntil(each, clock.date()) === 0 && fits(each.missed),
    );
    if (!found) return undefined;
    const { position, focus, drill } = found.missed;
    return { request: { from: 'attempt', position, focus }, source: 'returning', id: drill };
  }

  function generated(): Candidate {
    const seed = nextSeed();
    const [older, last] = [dealt.at(-2), dealt.at(-1)].map((each) => each?.drill.pattern);
    const met = games.meetings(RECENT_GAMES).flat();
    const pattern =
      only ??
      course.at(Math.ceil(((dealt.length + 1) * course.length) / SET_SIZE) - 1) ??
      choosePattern(attempts(), met, createRandom(`pattern ${seed}`), older === last ? last : undefined);
    return { request: { from: 'seed', pattern, seed }, source: 'generated' };
  }

  async function next(ask: Ask): Promise<Dealt> {
    for (;;) {
      const { request, source, id } = (await own(ask)) ?? due() ?? generated();
      if (id) used.add(id);
      const found = await ask(drillCoach, request);
      if (found) return { drill: found.drill, id: id ?? found.id, source };
    }
  }

  return async (ask) => {
    const found = (dealt.length === 0 && (await lastLoss(ask))) || (await next(ask));
    used.add(found.id);
    dealt.push(found);
    return found;
  };
}
