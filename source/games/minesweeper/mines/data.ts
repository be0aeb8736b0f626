import type { OwnRecord } from '../records/watch.js';
import type { TileChoice } from './settings.js';

/** What the screen and the prompts of a match need besides its state. */
export type MinesData = {
  /** Read each time the screen opens, since the settings are a key away. */
  readonly tiles: () => TileChoice;
  readonly setTiles: (choice: TileChoice) => void;
  /** The player's standing in this variant. It may read every result, so it should wait for the first frame. */
  readonly readRecord: () => OwnRecord;
  /** False for a script, which is offered nothing that it did not ask for. */
  readonly hasKeyboard: boolean;
  readonly offersLesson: boolean;
};
