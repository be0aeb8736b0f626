/** The rank and points on the board. Reading every result is slow, so it is done only when asked, and once. */
import type { App } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { RANK_GAME, type Standing, standings } from '../../../arcade/records/ranks.js';
import { type Finished, pointsOf } from '../../../arcade/records/results.js';
import { mastermindText } from '../messages/play.js';
import type { ReadStanding } from '../views/play.js';

type StandingWatch = {
  readonly read: ReadStanding;
  /** Takes in a result, and announces the rank if it is a new one. */
  readonly onFinish: (result: Finished) => void;
};

export function watchStanding(app: App): StandingWatch {
  let known: Map<string, Standing> | undefined;
  return {
    read() {
      if (!app.player) return undefined;
      if (!known?.has(app.player.id)) {
        const { players, results } = loadRecords(app.folder, RANK_GAME);
        known = standings(players, results);
      }
      return known.get(app.player.id);
    },
    onFinish(result) {
      if (result.player === null || pointsOf(result) === 0) return;
      const { players, results } = loadRecords(app.folder, RANK_GAME);
      const earlier = results.filter(({ id }) => id !== result.id);
      known = standings(players, results);
      const rank = known.get(result.player)?.rank;
      if (rank && rank !== standings(players, earlier).get(result.player)?.rank)
        app.ui.tell(mastermindText[app.language()].newRank(rank), 'good');
    },
  };
}
