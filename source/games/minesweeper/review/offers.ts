import type { Recording } from '../engine/recording.js';
import type { MinesData } from '../mines/data.js';

/** What a review can lead to, which is for whoever opens it to do. Each is offered only if it is given. */
export type Offers = {
  /** For the heading, such as the level. */
  readonly detail?: string;
  /** `soFar` is the recording up to a step at which the game went on. It may have no moves. */
  readonly playOn?: (soFar: Recording) => Promise<void>;
  readonly race?: () => Promise<void>;
  /** The position before a move that was a mistake, or slow. */
  readonly drill?: (moveIndex: number) => Promise<void>;
};

export type ReviewData = Offers & Pick<MinesData, 'tiles' | 'setTiles'>;
