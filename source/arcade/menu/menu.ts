/** The home page: on its own, or over a paused game. */
import { todayOn } from '../../core/clock.js';
import { LANGUAGES } from '../../core/language.js';
import { isDeleted } from '../../store/players.js';
import type { Save } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { BLACK, type Background, type Look, TILE_BLUE, WHITE, paint } from '../../ui/text/look.js';
import { type Menu, Quit } from '../../ui/ui.js';
import { challengeItems, pastedChallenge } from '../challenges/menu.js';
import type { Activity, App, Entry } from '../contract.js';
import { dailiesOf } from '../dailies/status.js';
import { Leave } from '../leave.js';
import { type Recorder, saveAndLeave } from '../matches/recorder.js';
import { chooseSave, resumableSaves, resumeSave } from '../matches/saves-page.js';
import { homeText } from '../messages/home.js';
import { matchText } from '../messages/match.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { settingsText } from '../messages/settings.js';
import { playersPage } from '../players/players-page.js';
import { progressPage, resultItems } from '../records/progress-page.js';
import { nickOrGuest } from '../records/records-pages.js';
import { hasNeverPlayed } from '../records/track-record.js';
import { LANGUAGE } from '../settings/general.js';
import { settingsPage } from '../settings/settings-page.js';
import { matchName } from '../views/matches.js';
import { type Item, runMenu } from './action-menu.js';

const NAME = 'BUSCAMINAS';
/** "BUSCA" is on hidden tiles, and "MINAS" on open ones, in the colours of the numbers. */
// prettier-ignore
const OPEN: readonly Background[] = [[75, 'cyan'], [114, 'green'], [210, 'silver'], [141, 'cyan'], [215, 'brown']];

/** The name, a letter on each tile. It needs colour to be a picture. */
function logo(look: Look, width: number): string[] {
  if (!look.color || width < 4 * NAME.length) return [];
  const backgrounds = [...NAME].map((_, index) => OPEN[index - OPEN.length] ?? TILE_BLUE);
  const letters = backgrounds.map((background, index) => {
    const color = background === TILE_BLUE ? WHITE : BLACK;
    return paint(look, { background, color, bold: true }, ` ${NAME[index]} `);
  });
  const edges = backgrounds.map((color) => paint(look, { color }, '▀▀▀'));
  return look.charset === 'unicode' ? [letters.join(' '), edges.join(' ')] : [letters.join(' ')];
}

// What the home page offers, group by group.

function leaveTo(to: Leave['to']): never {
  throw new Leave(to);
}

export function quit(): never {
  throw new Quit();
}

/** The game that was left last, if any was. */
function resumeItems(app: App, saves: readonly Save[]): Item[] {
  const language = app.language();
  const latest = saves.toSorted((one, other) => one.savedAt - other.savedAt).at(-1);
  if (!latest) return [];
  return [
    {
      label: homeText[language].resume,
      about: `${matchName(app.games, latest, language)} · ${matchText[language].moves(latest.moves.length)}`,
      value: () => leaveTo(resumeSave(latest)),
    },
  ];
}

function gameItem(app: App, { title, command, load, isForNewcomers }: Entry): Item {
  const language = app.language();
  const isStart = isForNewcomers && hasNeverPlayed(app, command.name);
  return {
    label: title[language],
    detail: isStart ? homeText[language].startHere : undefined,
    tone: 'warn',
    about: command.summary[language],
    value: () => leaveTo(async () => (await load()).flows.fromMenu(app)),
  };
}

/** A visitor's place for playing together is the room that they are in. */
function togetherItem(app: App): Item {
  const text = homeText[app.language()];
  const { lobby } = app;
  if (lobby) return { label: text.backToRoom, value: () => leaveTo(lobby) };
  return { label: text.together, about: text.about.together, value: () => togetherPage(app) };
}

function twoPlayerItems(app: App): Item[] {
  const language = app.language();
  const text = homeText[language];
  return app.games.flatMap(({ title, twoPlayers }) =>
    twoPlayers && !app.isPlayerFixed
      ? { label: text.forTwo(title[language]), about: text.about.forTwo, value: () => leaveTo(twoPlayers) }
      : [],
  );
}

function togetherPage(app: App): Promise<void> {
  const text = homeText[app.language()];
  const { openRoom } = app;
  const room = openRoom
    ? [{ label: text.openRoom, about: text.about.openRoom, value: () => leaveTo(openRoom) }]
    : [];
  return runMenu(app, () => ({
    title: app.lobby ? text.challenges : text.together,
    choices: [...room, ...challengeItems(app), ...twoPlayerItems(app)],
    pasted: (message) => pastedChallenge(app, message),
  }));
}

function improveItems(app: App): Item[] {
  const language = app.language();
  return app.games
    .flatMap((entry) => entry.extras ?? [])
    .map(({ title, summary, open }) => ({
      label: title[language],
      about: summary[language],
      value: () => leaveTo(open),
    }));
}

function progressItem(app: App): Item {
  const language = app.language();
  const { about } = homeText[language];
  return { label: recordsText[language].progress, about: about.progress, value: () => progressPage(app) };
}

function dailyItems(app: App): Item[] {
  const language = app.language();
  const text = homeText[language];
  const day = todayOn(app.clock);
  const dailies = dailiesOf(app, day).map(({ entry: { title, load }, status }): Item => ({
    label: title[language],
    detail: (status === 'done' ? '✓ ' : '') + text.dailies[status],
    // Line mode has no headings, and finds a choice by its label.
    printed: { label: text.dailyOf(title[language]), detail: text.dailies[status] },
    tone: status === 'done' ? 'good' : 'dim',
    about: text.dailyAbout,
    value: () => leaveTo(async () => (await load()).flows.daily?.(app, day)),
  }));
  const openCalendar = async (): Promise<void> =>
    (await import('../dailies/calendar-page.js')).calendarPage(app);
  return [...dailies, { label: text.calendar, about: text.about.calendar, value: openCalendar }];
}

function pageItems(app: App, saveCount: number, matchId: string | undefined): Item[] {
  const language = app.language();
  const text = recordsText[language];
  const { about } = homeText[language];

  async function resume(): Promise<void> {
    const save = await chooseSave(app, matchId);
    if (save) leaveTo(resumeSave(save));
  }

  const challenges = {
    label: homeText[language].challenges,
    about: about.challenges,
    value: () => togetherPage(app),
  };
  return [
    ...(app.lobby ? [challenges] : []),
    {
      label: saveCount > 0 ? `${text.saves} (${saveCount})` : text.saves,
      printed: { label: text.saves },
      about: about.saves,
      value: resume,
    },
    { label: playersText[language].title, about: about.players, value: () => playersPage(app) },
  ];
}

function lastItems(app: App): Item[] {
  const language = app.language();
  const text = homeText[language];
  return [
    { label: settingsText[language].title, about: text.about.settings, value: () => settingsPage(app) },
    { label: text.quit, value: quit },
  ];
}

/** In line mode a choice is its number, so the groups that come and go are last there. */
function numbered(order: number, items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, printed: { ...item.printed, order } }));
}

/** On the screen these are on the progress page. Line mode has them here too, under the numbers that scripts know. */
function printedItems(app: App): Item[] {
  const { ranking, history, stats, records } = resultItems(app);
  const items = [...numbered(2, [ranking, history, stats]), ...numbered(4, [records])];
  return items.map((item) => ({ ...item, isOnlyPrinted: true }));
}

type HomeItems = Readonly<Record<'resume' | 'games' | 'improve' | 'dailies' | 'pages', Item[]>>;

/** `matchId` is the match that the page was opened over, which is not one to resume. */
function homeItems(app: App, matchId?: string): HomeItems {
  const saves = resumableSaves(app, matchId);
  return {
    resume: numbered(6, resumeItems(app, saves)),
    games: [...app.games.map((entry) => gameItem(app, entry)), ...numbered(7, [togetherItem(app)])],
    improve: [...numbered(4, improveItems(app)), ...numbered(8, [progressItem(app)])],
    dailies: numbered(5, dailyItems(app)),
    pages: [...numbered(1, pageItems(app, saves.length, matchId)), ...numbered(3, lastItems(app))],
  };
}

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
    choices: [...left, { ...top, startsColumn: true }, ...right, ...printedItems(app)],
    pasted: (message) => pastedChallenge(app, message),
    shortcuts: [
      {
        key: LANGUAGE_KEY,
        label: text.otherLanguage,
        spoken: text.toOtherLanguage,
        answer: () => switchLanguage,
      },
    ],
    initial: paused.length + resume.length > 0 ? 0 : Math.max(0, start),
    back:
      paused.length > 0
        ? text.escapeToGame
        : app.lobby
          ? text.backToRoom.toLowerCase()
          : commonText[language].quit,
  };
}

export const mainMenu: Activity = async (app) => {
  await runMenu(app, () => homePage(app, []));
  if (app.lobby) leaveTo(app.lobby);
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
