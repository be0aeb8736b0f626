import { excludes, textOption } from '../../../arcade/command-line.js';
import type { Activity, Call, Flows } from '../../../arcade/contract.js';
import { dailyDay } from '../../../arcade/dailies/daily-match.js';
import { sharedResult } from '../../../arcade/matches/occasion.js';
import { offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { todayOn } from '../../../core/clock.js';
import { readResult } from '../../../store/matches.js';
import type { Finished } from '../../../store/results.js';
import { DEAL, LEVEL, usualLogic } from '../board/settings.js';
import { DAILY_LEVEL } from '../constants.js';
import { sizeName } from '../formats/stored.js';
import { givenPuzzle, startMines } from '../mines/reducer/state.js';
import { restoreMines } from '../mines/stored.js';
import { SIZE_FLAGS, dealOptions, levelOption } from './deal-options.js';
import { raceAgainstResult, readRace, withNick } from './race.js';
import { daily, dealt, minesGame, practice, retried, rounds } from './rounds.js';
import { chooseBoard } from './setup.js';

const DEAL_FLAGS = [...SIZE_FLAGS, 'deal', 'logic'];

/** Flags say which game is wanted: only a save of that size, and of that logic, is offered in its place. */
function dealtByFlags(call: Call): Activity {
  const { settings } = call.context;
  const wanted = dealOptions(call, {
    level: settings.get(LEVEL),
    deal: settings.get(DEAL),
    logic: usualLogic(settings),
  });
  const isAnySize = ['level', ...SIZE_FLAGS].every((name) => call.options[name] === undefined);
  const isWanted = ({ variant }: { variant: string }): boolean =>
    (isAnySize || variant.startsWith(`${sizeName(wanted.shape)}/`)) &&
    (call.options.logic === undefined || variant.endsWith(`/${wanted.deal}`));
  return async (app) => rounds(app, (await offerOldest(app, minesGame, isWanted)) ?? dealt(app, wanted));
}

function raceOfResult(result: Finished): Activity | undefined {
  const state = raceAgainstResult(result);
  return state && ((app) => practice(withNick(state, app.folder, result))(app));
}

export const flows: Flows = {
  async fromCommand(call) {
    excludes(call, 'race', ['board', 'level', ...DEAL_FLAGS, 'daily']);
    excludes(call, 'board', ['level', ...DEAL_FLAGS, 'daily']);
    excludes(call, 'daily', [...DEAL_FLAGS, 'seed']);
    const day = dailyDay(call);
    const [race, board] = [textOption(call, 'race'), textOption(call, 'board')];
    if (race !== undefined) return practice(await readRace(call, race));
    if (board !== undefined) {
      const { readBoard } = await import('./board-argument.js');
      return practice(startMines(givenPuzzle(readBoard(call, board))));
    }
    if (!day) return dealtByFlags(call);
    const level = levelOption(call) ?? DAILY_LEVEL;
    return async (app) => rounds(app, await daily(app, level, day));
  },
  async fromMenu(app) {
    const saved = await offerOldest(app, minesGame);
    if (saved) return rounds(app, saved);
    const wanted = await chooseBoard(app);
    if (wanted === undefined) return;
    if (wanted === 'daily') return rounds(app, await daily(app, DAILY_LEVEL, todayOn(app.clock)));
    if ('shape' in wanted) return rounds(app, dealt(app, wanted));
    const best = readResult(app.folder, wanted.raceId);
    const race = best && raceOfResult(best);
    return race ? race(app) : app.ui.tell(recordsText[app.language()].cannotReplay, 'bad');
  },
  resume: (app, save) => rounds(app, resumedMatch(app, minesGame, save)),
  replay: minesGame.replay,
  daily: async (app, day) => rounds(app, await daily(app, DAILY_LEVEL, day)),
  retry(result) {
    const stored = restoreMines(result);
    const state = stored && retried({ ...stored, rival: undefined });
    return state && practice(state);
  },
  race: raceOfResult,
  share: sharedResult(minesGame),
};
