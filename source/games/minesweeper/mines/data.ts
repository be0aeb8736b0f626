import type { OwnRecord } from '../records/watch.js';
import type { TileSetting } from './settings.js';

/** What the screen and the prompts of a match need besides its state. */
export type MinesData = TileSetting & {
  /** The player's standing in this variant. It may read every result, so it should wait for the first frame. */
  readonly readRecord: () => OwnRecord;
  /** False for a script, which is offered nothing that it did not ask for. */
  readonly hasKeyboard: boolean;
  readonly offersLesson: boolean;
};
