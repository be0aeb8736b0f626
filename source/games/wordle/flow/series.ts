/** The games played one after another, and the player's results behind them. */
import type { App } from '../../../arcade/contract.js';
import { type RecordWatch, watchRecord } from '../../../arcade/records/track-record.js';
import type { ShareFacts, Outcome } from '../../../core/match.js';
import { wordleText } from '../messages/play.js';

export type Series = {
  readonly add: (outcome: Outcome) => void;
  /** No lines until a game has ended. */
  readonly summary: () => string[];
  readonly record: RecordWatch;
};

/** What a match's screen and prompts know besides its state. */
export type WordleData = {
  readonly series: Series;
  readonly shareFacts: ShareFacts;
  /** In a class, which round of a pupil's turn it is, from 1. */
  readonly turn?: { readonly round: number; readonly rounds: number };
  /** A pupil in a room has a screen of their own, which is no projector. */
  readonly isInRoom?: boolean;
};

export function createSeries(app: App): Series {
  const outcomes: Outcome[] = [];
  return {
    add: (outcome) => void outcomes.push(outcome),
    summary() {
      const won = outcomes.filter((outcome) => outcome === 'won').length;
      return outcomes.length > 0 ? wordleText[app.language()].summary(outcomes.length, won) : [];
    },
    record: watchRecord(app, 'wordle'),
  };
}
