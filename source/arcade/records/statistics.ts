import { type Day, dayFromNumber, dayNumber } from '../../core/calendar.js';
import type { Outcome } from '../../core/match.js';
import { type Summary, pointsOf } from './results.js';

export type Statistics = {
  played: number;
  won: number;
  points: number;
  /** Wins in a row. */
  streak: number;
  bestStreak: number;
  /** Days in a row with a daily won. Today does not break it until it is over. */
  dailyStreak: number;
  /** How each day's daily went. */
  dailies: Record<Day, Outcome>;
};

/** `results` are one player's, oldest first. */
export function statistics(results: readonly Summary[], today: Day): Statistics {
  const all: Statistics = {
    played: 0,
    won: 0,
    points: 0,
    streak: 0,
    bestStreak: 0,
    dailyStreak: 0,
    dailies: {},
  };
  for (const result of results) {
    const won = result.outcome === 'won';
    all.played++;
    all.won += Number(won);
    all.points += pointsOf(result);
    all.streak = won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    if (result.daily && !result.chosen && all.dailies[result.daily] !== 'won') {
      all.dailies[result.daily] = result.outcome;
    }
  }
  const last = dayNumber(today) - (today in all.dailies ? 0 : 1);
  while (all.dailies[dayFromNumber(last - all.dailyStreak)] === 'won') all.dailyStreak++;
  return all;
}
