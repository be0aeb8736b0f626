import type { RecordWatch } from '../../../arcade/records/track-record.js';
import type { TileSetting } from '../board/settings.js';

export type Sitting = { readonly games: number; readonly wins: number; readonly bestMs?: number };

/** What the screen and the prompts of a match need besides its state. */
export type MinesData = TileSetting & {
  readonly record: RecordWatch;
  /** False for a script, which is offered nothing that it did not ask for. */
  readonly hasKeyboard: boolean;
  readonly offersLesson: boolean;
  /** The settings are a key away, so they are read each time that the screen opens. */
  readonly switches?: () => { readonly showsSpeed: boolean; readonly isTrackpad: boolean };
  /** The games of one variant since the player sat down. */
  readonly sitting?: (variant: string) => Sitting;
};
