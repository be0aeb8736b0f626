/** The one menu: on its own, or over a paused game. */
import { commonText } from '../../ui/messages/common.js';
import { Quit } from '../../ui/quit.js';
import type { Menu } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import { Leave } from '../leave.js';
import type { Recorder } from '../matches/recorder.js';
import { saveAndLeave } from '../matches/save-and-leave.js';
import { chooseSave, resumableSaves, resumeSave } from '../matches/saves-page.js';
import { matchText } from '../messages/match.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { settingsText } from '../messages/settings.js';
import { playersPage } from '../players/players-page.js';
import { historyPage, rankingsPage, statsPage } from '../records/records-pages.js';
import { settingsPage } from '../settings/settings-page.js';
import { isDeleted } from '../storage/players.js';
import { logo } from '../views/logo.js';
import { type Item, runMenu } from './action-menu.js';

function leaveTo(to: Leave['to']): never {
  throw new Leave(to);
}

function quit(): never {
  throw new Quit();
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
    ...app.games.map(({ title, command, load }, index) => ({
      label: title[language],
      detail: command.summary[language],
      value: () => leaveTo(async () => (await load()).flows.fromMenu(app)),
      gap: index === 0,
    })),
    { label: text.saves, detail: saves > 0 ? `${saves}` : '', value: resume, gap: true },
    { label: playersText[language].title, value: () => playersPage(app) },
    { label: text.ranking, value: () => rankingsPage(app) },
    { label: text.history, value: () => historyPage(app) },
    { label: text.stats, value: () => statsPage(app) },
    { label: settingsText[language].title, value: () => settingsPage(app) },
    { label: text.quit, value: () => quit(), gap: true },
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
  quit();
};

/** The match that the menu was opened over. */
type Paused = { readonly recorder: Omit<Recorder<unknown>, 'update'>; readonly isTodaysDaily: boolean };

function pauseItems(app: App, paused: Paused | undefined): Item[] {
  const text = recordsText[app.language()];
  if (!paused || paused.recorder.isOver) {
    return [
      { label: text.backToGame, value: () => 'close' },
      { label: text.leaveGame, value: () => leaveTo('back') },
    ];
  }
  const { recorder, isTodaysDaily } = paused;

  function leaveUnsaved(): never {
    if (!isTodaysDaily) recorder.discard();
    leaveTo('back');
  }

  return [
    { label: text.goOn, value: () => 'close' },
    { label: text.saveAndLeave, value: () => saveAndLeave(app, recorder) },
    { label: text.leaveUnsaved, detail: isTodaysDaily ? text.dailyStays : undefined, value: leaveUnsaved },
  ];
}

/** A match belongs to whoever made its moves. One not yet begun passes to the player who has just signed in. */
function changePlayer(app: App, { recorder }: Paused): void {
  const owner = recorder.player;
  if (recorder.handTo(app.player)) return;
  if (owner && isDeleted(app.folder, owner)) {
    // Its owner has just deleted themselves, and the match is in their export.
    recorder.discard();
    leaveTo(mainMenu);
  }
  const nick = owner?.nick ?? commonText[app.language()].guest;
  if (!recorder.isOver) app.ui.tell(matchText[app.language()].staysWith(nick));
}

/** Returns if the player goes on with the game. Going to another leaves a match saved. */
export function pauseMenu(app: App, paused?: Paused): Promise<void> {
  let signedIn = app.player;

  function afterPage(): void {
    if (paused && app.player !== signedIn) changePlayer(app, paused);
    signedIn = app.player;
  }

  const items = (): Item[] => [...pauseItems(app, paused), ...commonItems(app, paused?.recorder.id)];
  return runMenu(app, () => arcadeMenu(app, items(), 'back'), afterPage);
}
