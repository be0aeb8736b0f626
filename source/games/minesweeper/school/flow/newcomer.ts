import type { App } from '../../../../arcade/contract.js';
import { listAttempts } from '../../../../arcade/storage/practice.js';
import { listSummaries } from '../../../../arcade/storage/summaries.js';

/** The game that lessons and drills are stored under. */
export const GAME = 'mines';

/** Past this many results of anyone's, the list is not read just to find out. */
const MOST_RESULTS = 500;

/** Whether the first lesson is worth offering: the player has finished no game of `mines`, no lesson and no drill. */
export function isNewcomer({ folder, player }: Pick<App, 'folder' | 'player'>): boolean {
  const id = player?.id ?? null;
  if (folder.list('results').length > MOST_RESULTS) return false;
  const hasPlayed = listSummaries(folder).some((result) => result.game === GAME && result.player === id);
  return !hasPlayed && listAttempts(folder, GAME, id).length === 0;
}
