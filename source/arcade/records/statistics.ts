import { type Day, dayFromNumber, dayNumber } from '../../core/calendar.js';
import { groupBy, sum } from '../../core/lists.js';
import type { Outcome } from '../../core/match.js';
import { type Summary, countedAs, pointsOf } from '../../store/results.js';

export type Statistics = {
  /** Every match, practice too. */
  played: number;
  won: number;
  points: number;
  /** Without practice and assisted wins. The rest is made of these. */
  counted: { played: number; won: number };
  /** From 0 to 1; `null` until a match counts. */
  winRate: number | null;
  /** Wins in a row. */
  streak: number;
  bestStreak: number;
  /** Days in a row with a daily won. Today does not break it until it is over. */
  dailyStreak: number;
  /** How each day's daily went. */
  dailies: Record<Day, Outcome>;
};

/** A win with help neither extends a streak nor ends it. */
export type DayMark = Outcome | 'assisted';

const BEST_FIRST: readonly DayMark[] = ['won', 'assisted', 'lost'];

/** The results that count, in the order in which they were decided: an undone loss, when it happened. */
export function countedResults(results: readonly Summary[]): Summary[] {
  return results
    .filter((result) => countedAs(result) !== undefined)
    .sort((one, other) => (one.lostAt ?? one.endedAt) - (other.lostAt ?? other.endedAt));
}

export function streaksOf(wins: readonly boolean[]): { streak: number; bestStreak: number } {
  let [streak, bestStreak] = [0, 0];
  for (const isWon of wins) {
    streak = isWon ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/** The best of each day's dailies. */
export function dayMarks(results: readonly Summary[]): Map<Day, DayMark> {
  const marks = new Map<Day, DayMark>();
  for (const result of results) {
    if (!result.daily || result.chosen) continue;
    const mark = countedAs(result) ?? 'assisted';
    if (BEST_FIRST.indexOf(mark) <= BEST_FIRST.indexOf(marks.get(result.daily) ?? 'lost'))
      marks.set(result.daily, mark);
  }
  return marks;
}

function dailyStreakOf(marks: ReadonlyMap<Day, DayMark>, today: Day): number {
  let streak = 0;
  for (let day = dayNumber(today) - (marks.has(today) ? 0 : 1); ; day--) {
    const mark = marks.get(dayFromNumber(day));
    if (mark === undefined || mark === 'lost') return streak;
    if (mark === 'won') streak++;
  }
}

/** `results` are one player's. Those of `undone` are losses that were taken back, in games still to be finished. */
export function statistics(
  results: readonly Summary[],
  today: Day,
  undone: readonly Summary[] = [],
): Statistics {
  const decided = [...results, ...undone];
  const wins = countedResults(decided).map((result) => countedAs(result) === 'won');
  const counted = { played: wins.length, won: wins.filter(Boolean).length };
  const marks = dayMarks(decided);
  return {
    played: results.length,
    won: results.filter(({ outcome }) => outcome === 'won').length,
    points: sum(results.map(pointsOf)),
    counted,
    winRate: counted.played > 0 ? counted.won / counted.played : null,
    ...streaksOf(wins),
    dailyStreak: dailyStreakOf(marks, today),
    dailies: Object.fromEntries([...marks].map(([day, mark]) => [day, mark === 'lost' ? 'lost' : 'won'])),
  };
}

export type WinsByMoves = Readonly<Record<number, number | undefined>>;

export function winsByMoves(results: readonly Summary[]): WinsByMoves {
  const wins = groupBy(
    results.filter((result) => countedAs(result) === 'won'),
    ({ moveCount }) => moveCount,
  );
  return Object.fromEntries([...wins].map(([moves, { length }]) => [moves, length]));
}
