/** The ways into the full game: its flags, and the menu of boards. */
import { excludes, textOption } from '../../../arcade/command-line.js';
import type { Activity, App, Call, Flows } from '../../../arcade/contract.js';
import { dailyDay } from '../../../arcade/dailies/daily-match.js';
import { offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import { sharedResult } from '../../../arcade/matches/share-facts.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { settingsText } from '../../../arcade/messages/settings.js';
import { watchRecord } from '../../../arcade/records/track-record.js';
import { preciseDuration } from '../../../core/catalogue.js';
import { todayOn } from '../../../core/clock.js';
import { excerpt, parseInteger } from '../../../core/text.js';
import { readResult } from '../../../store/matches.js';
import type { Finished } from '../../../store/results.js';
import type { Choice } from '../../../ui/ui.js';
import { minesLabels } from '../board/labels.js';
import { DEAL, LEVEL, LOGIC, usualLogic } from '../board/settings.js';
import type { Shape } from '../buscaminas.js';
import {
  DAILY_LEVEL,
  DEALS,
  type Deal,
  LEVELS,
  LEVEL_NAMES,
  LOGICS,
  type Level,
  MAX_SIDE,
  MIN_SIDE,
  dealOf,
} from '../constants.js';
import { maxMines, minMines } from '../dealing/deal.js';
import { promisedDepth } from '../dealing/limits.js';
import { sizeName } from '../formats/stored.js';
import { minesText, raceText } from '../mines/messages.js';
import { givenPuzzle, startMines } from '../mines/reducer/state.js';
import { restoreMines } from '../mines/stored.js';
import { SIZE_FLAGS, dealOptions, dealProblem, levelOption, usualMineCount } from './deal-options.js';
import {
  daily,
  dealt,
  minesGame,
  practice,
  raceAgainstResult,
  readRace,
  retried,
  rounds,
  withNick,
} from './rounds.js';

// Choosing a board from the menu.

/** Enter alone takes the usual value. */
async function askNumber(
  app: App,
  name: string,
  least: number,
  most: number,
  usual: number,
): Promise<number | undefined> {
  const language = app.language();
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({
      title: minesLabels.title[language],
      label: `${name} (${least}-${most}) [${usual}]: `,
      problem,
    });
    if (typed === undefined) return undefined;
    const value = typed.trim() === '' ? usual : (parseInteger(typed) ?? NaN);
    if (value >= least && value <= most) return value;
    problem = settingsText[language].badNumber(name.toLowerCase(), excerpt(typed), least, most);
  }
}

async function askCustom(app: App, deal: Deal): Promise<Shape | undefined> {
  const text = minesText[app.language()];
  const width = await askNumber(
    app,
    text.width,
    MIN_SIDE,
    app.limits?.boardSide ?? MAX_SIDE,
    LEVELS.expert.width,
  );
  const height =
    width &&
    (await askNumber(app, text.height, MIN_SIDE, app.limits?.boardSide ?? MAX_SIDE, LEVELS.expert.height));
  if (!width || !height) return undefined;
  const size = { width, height };
  const least = minMines(size, deal);
  const problem = dealProblem({ ...size, mineCount: least }, deal, app.language());
  if (problem) return void app.ui.tell(problem, 'bad');
  const mineCount = await askNumber(
    app,
    text.minesLeft,
    least,
    maxMines(size, deal),
    usualMineCount(size, deal),
  );
  return mineCount === undefined ? undefined : { ...size, mineCount };
}

async function askDeal(app: App): Promise<void> {
  const language = app.language();
  const choices = DEALS.map((value) => ({
    value,
    label: minesLabels.deals[value][language],
    detail: minesText[language].dealDetails[value],
  }));
  const initial = DEALS.indexOf(app.settings.get(DEAL));
  const chosen = await app.ui.choose({ title: minesLabels.deal[language], choices, initial });
  if (chosen) app.settings.set(DEAL, chosen);
}

/** A logic is a kind of no-guess board, so choosing one chooses that deal too. */
async function askLogic(app: App): Promise<void> {
  const language = app.language();
  const values = ['auto', ...LOGICS] as const;
  const choices = values.map((value) => ({
    value,
    label: minesLabels.logics[value][language],
    detail: minesText[language].logicDetails[value],
  }));
  const initial = values.indexOf(app.settings.get(LOGIC));
  const chosen = await app.ui.choose({ title: minesLabels.logic[language], choices, initial });
  if (!chosen) return;
  app.settings.set(LOGIC, chosen);
  app.settings.set(DEAL, 'no-guess');
}

type Row = Level | 'custom' | 'daily' | 'best' | 'deal' | 'logic';

const ROWS: readonly Row[] = [...LEVEL_NAMES, 'custom', 'daily', 'best', 'deal', 'logic'];
/** Scripts pick by number, so in line mode these newer rows come last. */
const NEWER_ROWS: readonly Row[] = ['evil', 'logic', 'best'];

function usualDeal({ settings }: App, level?: Level): Deal {
  return dealOf(settings.get(DEAL), usualLogic(settings), level);
}

/** The player's best in the level that they last chose. */
function usualBest(app: App): { id: string; detail: string } | undefined {
  const language = app.language();
  const level = app.settings.get(LEVEL);
  const { bestId, bestMs = 0 } =
    watchRecord(app, 'mines').read().variants[`${level}/${usualDeal(app, level)}`] ?? {};
  const detail = `${preciseDuration(bestMs, language)} · ${minesLabels.levels[level][language]}`;
  return bestId === undefined ? undefined : { id: bestId, detail };
}

function choiceOf(app: App, value: Exclude<Row, 'best'>): Choice<Row> {
  const language = app.language();
  const text = minesText[language];
  const deal = app.settings.get(DEAL);
  const logic = app.settings.get(LOGIC);
  switch (value) {
    case 'custom':
      return { value, label: text.custom };
    case 'daily':
      return {
        value,
        label: text.daily,
        detail: text.dailyDetail(minesLabels.levels[DAILY_LEVEL][language]),
        gap: true,
      };
    case 'deal': {
      const label = `${minesLabels.deal[language]}: ${minesLabels.deals[deal][language]}`;
      return { value, label, detail: text.dealDetails[deal], gap: true };
    }
    case 'logic': {
      const label = `${minesLabels.logic[language]}: ${minesLabels.logics[logic][language]}`;
      return { value, label, detail: deal === 'no-guess' ? text.logicDetails[logic] : text.logicUnused };
    }
    default: {
      const shape = LEVELS[value];
      const size = text.size(shape.width, shape.height, shape.mineCount);
      const detail =
        usualDeal(app, value) === 'deep' ? `${size} · ${text.depth(promisedDepth(shape))}` : size;
      return { value, label: minesLabels.levels[value][language], detail };
    }
  }
}

type Chosen = { readonly shape: Shape; readonly deal: Deal } | { readonly raceId: string } | 'daily';

/** Nothing if the player backs out. The level, the deal and the logic are remembered. */
export async function chooseBoard(app: App): Promise<Chosen | undefined> {
  for (;;) {
    const level = app.settings.get(LEVEL);
    const best = usualBest(app);
    const race: Choice<Row>[] = best
      ? [{ value: 'best', label: raceText[app.language()].againstBest, detail: best.detail }]
      : [];
    const choice = await app.ui.choose({
      title: minesLabels.title[app.language()],
      help: minesText[app.language()].boardsHelp,
      aside: app.player?.nick,
      choices: ROWS.flatMap((row) => (row === 'best' ? race : choiceOf(app, row))).map((each) => ({
        ...each,
        printed: { order: NEWER_ROWS.indexOf(each.value) },
      })),
      initial: ROWS.indexOf(level),
    });
    if (choice === undefined || choice === 'daily') return choice;
    if (choice === 'best') return best && { raceId: best.id };
    if (choice === 'deal') await askDeal(app);
    else if (choice === 'logic') await askLogic(app);
    else if (choice === 'custom') {
      const shape = await askCustom(app, usualDeal(app));
      if (shape) return { shape, deal: usualDeal(app) };
    } else {
      if (choice !== level) app.settings.set(LEVEL, choice);
      return { shape: LEVELS[choice], deal: usualDeal(app, choice) };
    }
  }
}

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
      const { readBoard } = await import('./arguments.js');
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
