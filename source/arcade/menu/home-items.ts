/** What the home page offers, group by group. */
import { todayOn } from '../../core/clock.js';
import type { Save } from '../../store/results.js';
import { Quit } from '../../ui/quit.js';
import type { App, Entry } from '../contract.js';
import { dailiesOf } from '../dailies/status.js';
import { Leave } from '../leave.js';
import { chooseSave, resumableSaves, resumeSave } from '../matches/saves-page.js';
import { homeText } from '../messages/home.js';
import { matchText } from '../messages/match.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { settingsText } from '../messages/settings.js';
import { playersPage } from '../players/players-page.js';
import { historyPage, rankingsPage, recordsPage, statsPage } from '../records/records-pages.js';
import { hasNeverPlayed } from '../records/track-record.js';
import { settingsPage } from '../settings/settings-page.js';
import { matchName } from '../views/matches.js';
import type { Item } from './action-menu.js';

export function leaveTo(to: Leave['to']): never {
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

function improveItems(app: App): Item[] {
  const language = app.language();
  const extras = app.games
    .flatMap((entry) => entry.extras ?? [])
    .map(({ title, summary, open }) => ({
      label: title[language],
      about: summary[language],
      value: () => leaveTo(open),
    }));
  const records = { label: recordsText[language].records, about: homeText[language].about.records };
  return [...extras, { ...records, value: () => recordsPage(app) }];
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

  return [
    {
      label: saveCount > 0 ? `${text.saves} (${saveCount})` : text.saves,
      printed: { label: text.saves },
      about: about.saves,
      value: resume,
    },
    { label: playersText[language].title, about: about.players, value: () => playersPage(app) },
    { label: text.ranking, about: about.ranking, value: () => rankingsPage(app) },
    { label: text.history, about: about.history, value: () => historyPage(app) },
    { label: text.stats, about: about.stats, value: () => statsPage(app) },
    { label: settingsText[language].title, about: about.settings, value: () => settingsPage(app) },
    { label: homeText[language].quit, value: quit },
  ];
}

/** In line mode a choice is its number, so the groups that come and go are last there. */
function numbered(order: number, items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, printed: { ...item.printed, order } }));
}

export type HomeItems = Readonly<Record<'resume' | 'games' | 'improve' | 'dailies' | 'pages', Item[]>>;

/** `matchId` is the match that the page was opened over, which is not one to resume. */
export function homeItems(app: App, matchId?: string): HomeItems {
  const saves = resumableSaves(app, matchId);
  return {
    resume: numbered(4, resumeItems(app, saves)),
    games: app.games.map((entry) => gameItem(app, entry)),
    improve: numbered(2, improveItems(app)),
    dailies: numbered(3, dailyItems(app)),
    pages: numbered(1, pageItems(app, saves.length, matchId)),
  };
}
