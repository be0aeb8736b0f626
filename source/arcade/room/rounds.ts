/** Rounds: everyone gets one puzzle at one moment, and the room's clock decides. It is the same for every game. */
import type { Language } from '../../core/language.js';
import { newId } from '../../store/ids.js';
import type { Player } from '../../store/player.js';
import type { Contest, Entry, Performance, SharedPuzzle } from '../contract.js';
import { roomText } from './messages.js';
import type { Member, Room } from './room.js';

/** Interrupts whatever a member has on the screen, because the room has moved on. */
export class CalledAway extends Error {}

export type Runner = {
  readonly member: Member;
  performance: Performance;
  /** They have had their turn at the puzzle, however it ended. */
  hasPlayed: boolean;
  hasLeft: boolean;
  /** Their stored match, once there is one to review. */
  resultId?: string;
};

export type Round = {
  readonly number: number;
  readonly entry: Entry;
  readonly contest: Contest;
  readonly variant: string;
  readonly puzzle: SharedPuzzle;
  readonly startsAt: number;
  readonly runners: readonly Runner[];
  endsAt: number;
  phase: 'countdown' | 'playing' | 'over';
};

export type Placed = { readonly runner: Runner; readonly place: number; readonly points: number };

export type Rounds = {
  /** The one under way, or else the last. */
  readonly current: () => Round | undefined;
  /** False if one is under way already. */
  readonly start: (entry: Entry, variant: string, language: Language) => Promise<boolean>;
  readonly report: (runner: Runner, performance: Performance) => void;
  readonly leave: (runner: Runner) => void;
  readonly end: () => void;
  /** A player's points over all the rounds. */
  readonly scoreOf: (player: Player) => number;
  readonly close: () => void;
};

const COUNTDOWN_MS = 3000;
const LONGEST_MS = 20 * 60_000;
/** Once somebody has won, the others have as long again as that took, and at least this. */
const LEAST_EXTRA_MS = 90_000;
/** The last to finish sees their own ending before the podium, and someone who is reloading gets back in. */
const LINGER_MS = 2500;

export const UNBEGUN: Performance = { status: 'playing', share: 0, tries: 0, timeMs: 0 };

/** Lower is better, and the first counts most. */
function rankOf({ status, share, tries, timeMs }: Performance, { ranksBy }: Contest): number[] {
  if (status !== 'won') return [1, -share, tries];
  return ranksBy === 'time' ? [0, timeMs, tries] : [0, tries, timeMs];
}

function compareRanks(one: readonly number[], other: readonly number[]): number {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at < 0 ? 0 : one[at] - other[at];
}

/** Best first, and equals share a place. Solving it gives a point, and one more for each runner beaten. */
export function placings({ runners, contest }: Pick<Round, 'runners' | 'contest'>): Placed[] {
  const sorted = runners
    .map((runner) => ({ runner, rank: rankOf(runner.performance, contest) }))
    .sort((one, other) => compareRanks(one.rank, other.rank));
  return sorted.map(({ runner, rank }) => {
    const place = 1 + sorted.findIndex((other) => compareRanks(other.rank, rank) === 0);
    return { runner, place, points: runner.performance.status === 'won' ? runners.length + 1 - place : 0 };
  });
}

export function createRounds(room: Room): Rounds {
  const { clock } = room;
  const scores = new Map<string, number>();
  let round: Round | undefined;
  let isDealing = false;
  let cancelTimer: (() => void) | undefined;
  let cancelLinger: (() => void) | undefined;

  function enter(phase: Round['phase'], current: Round): void {
    current.phase = phase;
    for (const { member, hasLeft } of current.runners)
      if (!hasLeft && member.takesPart) member.app.ui.interrupt(new CalledAway());
    room.notify();
  }

  function at(time: number, task: () => void): void {
    cancelTimer?.();
    cancelTimer = clock.after(time - clock.now(), task);
  }

  function end(): void {
    if (!round || round.phase === 'over') return;
    cancelTimer?.();
    cancelLinger?.();
    cancelLinger = undefined;
    for (const { runner, points } of placings(round))
      scores.set(runner.member.player.id, (scores.get(runner.member.player.id) ?? 0) + points);
    round.endsAt = clock.now();
    enter('over', round);
  }

  function endIfAllAreDone(): void {
    const isPlaying = ({ performance, hasLeft, member }: Runner): boolean =>
      performance.status === 'playing' && !hasLeft && member.isHere;
    if (round?.phase === 'playing' && !round.runners.some(isPlaying))
      return void (cancelLinger ??= clock.after(LINGER_MS, end));
    cancelLinger?.();
    cancelLinger = undefined;
  }

  const unsubscribe = room.subscribe(endIfAllAreDone);
  return {
    current: () => round,
    async start(entry, variant, language) {
      if (isDealing || (round && round.phase !== 'over') || !entry.contest) return false;
      isDealing = true;
      try {
        const contest = await entry.contest();
        const puzzle = await contest.deal(variant, newId(), language);
        const runners = room
          .members()
          .filter(({ takesPart, isHere }) => takesPart && isHere)
          .map((member) => ({ member, performance: UNBEGUN, hasPlayed: false, hasLeft: false }));
        const startsAt = clock.now() + COUNTDOWN_MS;
        const next: Round = {
          number: (round?.number ?? 0) + 1,
          entry,
          contest,
          variant,
          puzzle,
          runners,
          startsAt,
          endsAt: startsAt + LONGEST_MS,
          phase: 'countdown',
        };
        enter('countdown', (round = next));
        for (const { app, takesPart, isHost } of room.members())
          if (!takesPart && !isHost) app.ui.tell(roomText[app.language()].roundBegins, 'warn');
        at(startsAt, () => {
          enter('playing', next);
          at(next.endsAt, end);
        });
        return true;
      } finally {
        isDealing = false;
      }
    },
    report(runner, performance) {
      if (
        round?.phase !== 'playing' ||
        !round.runners.includes(runner) ||
        runner.performance.status !== 'playing'
      )
        return;
      const taken = Math.round(clock.now() - round.startsAt);
      runner.performance = { ...performance, timeMs: Math.max(taken, performance.timeMs) };
      const deadline = clock.now() + Math.max(LEAST_EXTRA_MS, taken);
      if (performance.status === 'won' && deadline < round.endsAt) at((round.endsAt = deadline), end);
      room.notify();
    },
    leave(runner) {
      runner.hasLeft = true;
      room.notify();
    },
    end,
    scoreOf: ({ id }) => scores.get(id) ?? 0,
    close() {
      unsubscribe();
      cancelTimer?.();
      cancelLinger?.();
    },
  };
}
