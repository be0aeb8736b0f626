/** The one menu: on its own, or over a paused game. */
import { commonText } from '../../ui/messages/common.js';
import { matchText } from '../messages/match.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { settingsText } from '../messages/settings.js';
import { ENTRIES } from '../../games/list.js';
import { isDeleted } from '../storage/players.js';
import { logo } from '../views/logo.js';
import { type Item, runMenu } from './action-menu.js';
import { type Activity, type App, Leave } from '../leave.js';
import type { Keeper } from '../matches/recorder.js';
import { saveAndLeave } from '../matches/play-match.js';
import { playersPage } from '../players/players-page.js';
import { historyPage, rankingsPage, statsPage } from '../records/records-pages.js';
import { chooseSave, resumableSaves, resumeSave } from '../matches/saves-page.js';
import { settingsPage } from '../settings/settings-page.js';
import type { Menu } from '../../ui/ui.js';

function leaveTo(to: Leave['to']): never {
  throw new Leave(to);
}

function commonItems(app: App, matchId?: string): Item[] {
  const language = app.language();
  const text = recordsText[language];
  const saves = resumableSaves(app, matchId).length;
  const resume = async (): Promise<void> => {
    const save = await chooseSave(app, matchId);
    if (save) leaveTo(resumeSave(save));
  };
  return [
    ...ENTRIES.map(({ title, command, load }, index) => ({
      label: title[language],
      detail: command.summary[language],
      value: () => leaveTo(async () => (await load()).mode.fromMenu(app)),
      gap: index === 0,
    })),
    { label: text.saves, detail: saves > 0 ? `${saves}` : '', value: resume, gap: true },
    { label: playersText[language].title, value: () => playersPage(app) },
    { label: text.ranking, value: () => rankingsPage(app) },
    { label: text.history, value: () => historyPage(app) },
    { label: text.stats, value: () => statsPage(app) },
    { label: settingsText[language].title, value: () => settingsPage(app) },
    { label: text.quit, value: () => leaveTo('quit'), gap: true },
  ];
}

function arcadeMenu(app: App, choices: Item[], back: 'quit' | 'back'): Menu<Item['value']> {
  return {
    title: `buscaminas-ink · ${recordsText[app.language()].menu}`,
    picture: (width) => logo(app.look(), width),
    choices,
    back: commonText[app.language()][back],
  };
}

export const mainMenu: Activity = async (app) => {
  await runMenu(app, () => arcadeMenu(app, commonItems(app), 'quit'));
  leaveTo('quit');
};

/** Returns if the player goes on with the match. Going to another game leaves this one saved. */
export function pauseMenu(app: App, keeper: Keeper<unknown>, isTodaysDaily: boolean): Promise<void> {
  let signedIn = app.player;

  function leaveUnsaved(): never {
    if (!isTodaysDaily) keeper.discard();
    leaveTo('back');
  }

  function items(): Item[] {
    const text = recordsText[app.language()];
    const own: Item[] = [
      { label: text.goOn, value: () => 'close' },
      { label: text.saveAndLeave, value: () => saveAndLeave(app, keeper) },
      { label: text.leaveUnsaved, detail: isTodaysDaily ? text.dailyStays : undefined, value: leaveUnsaved },
    ];
    const withNothingToSave: Item[] = [
      { label: text.backToGame, value: () => 'close' },
      { label: text.leaveGame, value: () => leaveTo('back') },
    ];
    return [...(keeper.isOver || !keeper.isKept ? withNothingToSave : own), ...commonItems(app, keeper.id)];
  }

  /** A match belongs to whoever made its moves. One not yet begun passes to the player who has just signed in. */
  function afterPage(): void {
    const owner = keeper.player;
    if (owner && app.player !== signedIn && isDeleted(app.folder, owner) && !keeper.handTo(app.player)) {
      // Its owner has just deleted themselves, and the match is in their export.
      keeper.discard();
      leaveTo(mainMenu);
    }
    if (app.player !== signedIn && !keeper.handTo(app.player) && !keeper.isOver) {
      app.ui.tell(matchText[app.language()].staysWith(owner?.nick ?? commonText[app.language()].guest));
    }
    signedIn = app.player;
  }

  return runMenu(app, () => arcadeMenu(app, items(), 'back'), afterPage);
}
