import type { Recording } from '../engine/recording.js';
import type { TileSetting } from '../board/settings.js';

/** What a review can lead to, which is for whoever opens it to do. */
export type Offers = {
  /** For the heading, such as the level. */
  readonly detail?: string;
  /** `soFar` is the recording up to a step at which the game went on. It may have no moves. */
  readonly playOn: (soFar: Recording) => Promise<void>;
  /** Missing for a game that never opened a cell. */
  readonly race?: () => Promise<void>;
  /** The position before a move that was a mistake, or slow. */
  readonly drill: (moveIndex: number) => Promise<void>;
};

export type ReviewData = Offers & TileSetting;
