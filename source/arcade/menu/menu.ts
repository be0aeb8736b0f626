/** The home page: on its own, or over a paused game. */
import { LANGUAGES } from '../../core/language.js';
import { isDeleted } from '../../store/players.js';
import { commonText } from '../../ui/messages/common.js';
import type { Menu } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import type { Recorder } from '../matches/recorder.js';
import { saveAndLeave } from '../matches/save-and-leave.js';
import { homeText } from '../messages/home.js';
import { matchText } from '../messages/match.js';
import { nickOrGuest } from '../records/records-pages.js';
import { LANGUAGE } from '../settings/general.js';
import { logo } from '../views/logo.js';
import { type Item, runMenu } from './action-menu.js';
import { homeItems, leaveTo, quit } from './home-items.js';

/** The first letter of both English and Español. */
const LANGUAGE_KEY = 'e';

function group(heading: string, [first, ...rest]: readonly Item[]): Item[] {
  return first ? [{ ...first, heading }, ...rest] : [];
}

function homePage(app: App, paused: readonly Item[], matchId?: string): Menu<Item['value']> {
  const language = app.language();
  const text = homeText[language];
  const { resume, games, improve, dailies, pages } = homeItems(app, matchId);
  const left = [
    ...group(text.thisGame, paused),
    ...group(text.play, [...(paused.length > 0 ? [] : resume), ...games]),
    ...group(text.learn, improve),
  ];
  const [top, ...right] = [...group(text.today, dailies), ...group(text.more, pages)];
  const start = left.findIndex(({ detail }) => detail === text.startHere);
  const switchLanguage = async (): Promise<boolean> =>
    app.settings.set(LANGUAGE, LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length]);
  return {
    title: text.title,
    aside: nickOrGuest(app, app.player),
    picture: (width) => logo(app.look(), width),
    choices: [...left, { ...top, startsColumn: true }, ...right],
    shortcuts: [{ key: LANGUAGE_KEY, label: text.otherLanguage, answer: () => switchLanguage }],
    initial: paused.length + resume.length > 0 ? 0 : Math.max(0, start),
    back: paused.length > 0 ? text.escapeToGame : commonText[language].quit,
  };
}

export const mainMenu: Activity = async (app) => {
  await runMenu(app, () => homePage(app, []));
  quit();
};

/** The match that the menu was opened over. */
type Paused = {
  readonly recorder: Omit<Recorder<unknown>, 'update'>;
  readonly isTodaysDaily: boolean;
};

function pauseItems(app: App, paused: Paused | undefined): Item[] {
  const text = homeText[app.language()];
  if (!paused || paused.recorder.isOver || paused.recorder.isUntouched) {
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
    { label: text.backToGame, value: () => 'close' },
    { label: text.saveAndLeave, value: () => saveAndLeave(app, recorder) },
    { label: text.leaveUnsaved, about: isTodaysDaily ? text.dailyStays : undefined, value: leaveUnsaved },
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
  const nick = nickOrGuest(app, owner);
  if (!recorder.isOver) app.ui.tell(matchText[app.language()].staysWith(nick));
}

/** Returns if the player goes on with the game. Going to another leaves a match saved. */
export function pauseMenu(app: App, paused?: Paused): Promise<void> {
  let signedIn = app.player;

  function afterPage(): void {
    if (paused && app.player !== signedIn) changePlayer(app, paused);
    signedIn = app.player;
  }

  return runMenu(app, () => homePage(app, pauseItems(app, paused), paused?.recorder.id), afterPage);
}
