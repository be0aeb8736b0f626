/** Choosing a board from the menu. */
import type { App } from '../../../../arcade/contract.js';
import { settingsText } from '../../../../arcade/messages/settings.js';
import { excerpt, parseInteger } from '../../../../core/text.js';
import type { Choice } from '../../../../ui/ui.js';
import type { Shape } from '../../buscaminas.js';
import { dealProblem, usualMineCount } from '../../commands/deal-options.js';
import {
  DAILY_LEVEL,
  DEALS,
  type Deal,
  LEVELS,
  LEVEL_NAMES,
  type Level,
  MAX_SIDE,
  MIN_SIDE,
} from '../../constants.js';
import { maxMines } from '../../dealing/deal.js';
import { minesLabels } from '../../messages/entry.js';
import { minesText } from '../../messages/mines.js';
import { DEAL, LEVEL } from '../settings.js';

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
  const width = await askNumber(app, text.width, MIN_SIDE, MAX_SIDE, LEVELS.expert.width);
  const height = width && (await askNumber(app, text.height, MIN_SIDE, MAX_SIDE, LEVELS.expert.height));
  if (!width || !height) return undefined;
  const size = { width, height };
  const problem = dealProblem({ ...size, mineCount: 1 }, deal, app.language());
  if (problem) return void app.ui.tell(problem, 'bad');
  const mineCount = await askNumber(app, text.minesLeft, 1, maxMines(size, deal), usualMineCount(size, deal));
  return mineCount === undefined ? undefined : { ...size, mineCount };
}

async function askDeal(app: App, deal: Deal): Promise<void> {
  const language = app.language();
  const choices = DEALS.map((value) => ({
    value,
    label: minesLabels.deals[value][language],
    detail: minesText[language].dealDetails[value],
  }));
  const chosen = await app.ui.choose({
    title: minesLabels.deal[language],
    choices,
    initial: DEALS.indexOf(deal),
  });
  if (chosen) app.settings.set(DEAL, chosen);
}

/** Nothing if the player backs out. The level and the deal are remembered. */
export async function chooseBoard(app: App): Promise<{ shape: Shape; deal: Deal } | 'daily' | undefined> {
  for (;;) {
    const language = app.language();
    const text = minesText[language];
    const deal = app.settings.get(DEAL);
    const level = app.settings.get(LEVEL);
    const choices: Choice<Level | 'custom' | 'daily' | 'deal'>[] = [
      ...LEVEL_NAMES.map((value) => {
        const { width, height, mineCount } = LEVELS[value];
        return {
          value,
          label: minesLabels.levels[value][language],
          detail: text.size(width, height, mineCount),
        };
      }),
      { value: 'custom', label: text.custom },
      {
        value: 'daily',
        label: text.daily,
        detail: text.dailyDetail(minesLabels.levels[DAILY_LEVEL][language]),
        gap: true,
      },
      {
        value: 'deal',
        label: `${minesLabels.deal[language]}: ${minesLabels.deals[deal][language]}`,
        detail: text.dealDetails[deal],
        gap: true,
      },
    ];
    const choice = await app.ui.choose({
      title: minesLabels.title[language],
      choices,
      initial: LEVEL_NAMES.indexOf(level),
    });
    if (choice === undefined || choice === 'daily') return choice;
    if (choice === 'deal') await askDeal(app, deal);
    else if (choice === 'custom') {
      const shape = await askCustom(app, deal);
      if (shape) return { shape, deal };
    } else {
      if (choice !== level) app.settings.set(LEVEL, choice);
      return { shape: LEVELS[choice], deal };
    }
  }
}
