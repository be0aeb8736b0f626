import type { RecordWatch } from '../../../arcade/records/track-record.js';
import type { TileSetting } from '../board/settings.js';

/** What the screen and the prompts of a match need besides its state. */
export type MinesData = TileSetting & {
  readonly record: RecordWatch;
  /** False for a script, which is offered nothing that it did not ask for. */
  readonly hasKeyboard: boolean;
  readonly offersLesson: boolean;
};
