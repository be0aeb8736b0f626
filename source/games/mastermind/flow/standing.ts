/** The news of a new rank. */
import type { App } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { reachesRank, standings } from '../../../arcade/records/ranks.js';
import { type Finished, pointsOf } from '../../../store/results.js';
import type { RecordWatch } from '../../../arcade/records/track-record.js';
import { mastermindText } from '../messages/play.js';

export function announceRank(app: App, watch: RecordWatch, result: Finished): void {
  if (pointsOf(result) === 0) return;
  const before = watch.before(result).standing;
  // Every result is read again only when the new points reach a rank's.
  if (!before || !reachesRank(before.points, before.points + pointsOf(result))) return;
  const { players, results } = loadRecords(app.folder, result.game);
  const rank = standings(players, results, result.game).get(result.player ?? '')?.rank;
  if (rank && rank !== before.rank) app.ui.tell(mastermindText[app.language()].newRank(rank), 'good');
}
