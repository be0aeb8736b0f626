/** The games played one after another, and the player's results behind them. */
import type { App } from '../../arcade/contract.js';
import { loadRecords, resultsOf } from '../../arcade/records/load.js';
import { statistics } from '../../arcade/records/statistics.js';
import { localDay } from '../../core/calendar.js';
import type { Outcome } from '../../core/match.js';
import { wordleText } from './messages/play.js';
import type { TrackRecord } from './reducer.js';
import { winsByTries } from './views/chart.js';

export type Series = {
  readonly add: (outcome: Outcome) => void;
  /** No lines until a game has ended. */
  readonly summary: () => string[];
  /** Reads every stored result, so it is for the end of a game only. */
  readonly record: () => TrackRecord;
};

export function createSeries(app: App): Series {
  const outcomes: Outcome[] = [];
  return {
    add: (outcome) => void outcomes.push(outcome),
    summary() {
      const won = outcomes.filter((outcome) => outcome === 'won').length;
      return outcomes.length > 0 ? wordleText[app.language()].summary(outcomes.length, won) : [];
    },
    record() {
      const results = resultsOf(loadRecords(app.folder, 'wordle'), app.player);
      const { played, streak, bestStreak, dailyStreak } = statistics(results, localDay(Date.now()));
      return { wins: winsByTries(results), played, streak, bestStreak, dailyStreak };
    },
  };
}
