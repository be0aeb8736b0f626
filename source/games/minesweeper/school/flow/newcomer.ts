import type { App } from '../../../../arcade/contract.js';
import { hasNeverPlayed } from '../../../../arcade/records/track-record.js';
import { listAttempts } from '../../../../store/practice.js';

/** The game that lessons and drills are stored under. */
export const GAME = 'mines';

/** Whether the first lesson is worth offering: the player has finished no game of `mines`, no lesson and no drill. */
export function isNewcomer({ folder, player }: Pick<App, 'folder' | 'player'>): boolean {
  return (
    hasNeverPlayed({ folder, player }, GAME) && listAttempts(folder, GAME, player?.id ?? null).length === 0
  );
}
