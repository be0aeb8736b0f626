import type { TileChoice } from './settings.js';

/** What the screen and the prompts of a match need besides its state. */
export type MinesData = {
  /** Read each time the screen opens, since the settings are a key away. */
  readonly tiles: () => TileChoice;
  readonly setTiles: (choice: TileChoice) => void;
  /** The player's standing in this variant before the match. Nothing where the match cannot count. */
  readonly record?: { readonly bestMs?: number; readonly streak: number };
  /** Sentences on the bests that the match set. They are there once it has its result. */
  readonly news: () => readonly string[];
  readonly offersLesson: boolean;
};
