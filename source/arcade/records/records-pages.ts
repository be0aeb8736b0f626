/** The history, the rankings and the statistics, as pages. */
import { todayOn } from '../../core/clock.js';
import type { Player } from '../../store/player.js';
import type { Records } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { lineOfRow, wrap } from '../../ui/text/layout.js';
import type { App } from '../contract.js';
import { runMenu } from '../menu/action-menu.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { holdersOf, offerSignIn } from '../players/pick-player.js';
import { gameTitle } from '../views/matches.js';
import { bestTimeLines, rankingLines } from '../views/rankings.js';
import { statisticsLines } from '../views/statistics.js';
import { loadRecords, resultsOf, undoneLosses } from './load.js';
import { bestTimes, ranking } from './rankings.js';
import { listResults } from './result-list.js';

export function showText(app: App, title: string, text: string): Promise<boolean> {
  return app.ui.show({ title, lines: (width) => wrap(text, width) });
}

export function nickOrGuest(app: Pick<App, 'language'>, player: Player | undefined): string {
  return player?.nick ?? commonText[app.language()].guest;
}

/** The page of someone with no results. A guest is told whose there are, and it is true if they sign in. */
export async function showNone(
  app: App,
  title: string,
  records: Records,
  player: Player | undefined,
  none?: string,
): Promise<boolean> {
  const text = recordsText[app.language()];
  const holders = player ? [] : holdersOf(app, records.results);
  const intro =
    holders.length > 0
      ? text.guestHasNoHistory(holders.map((each) => each.player.nick))
      : (none ?? text.noHistory);
  // A script expects no question here.
  if (holders.length > 0 && app.ui.hasKeyboard) return offerSignIn(app, holders, { title, intro });
  await showText(app, title, intro);
  return false;
}

export async function historyPage(
  app: App,
  game?: string,
  player: Player | undefined = app.player,
): Promise<void> {
  const title = recordsText[app.language()].history;
  const records = loadRecords(app.folder, game);
  const results = resultsOf(records, player).reverse();
  if (results.length === 0)
    return (await showNone(app, title, records, player)) ? historyPage(app, game) : undefined;
  const holders = player ? [] : holdersOf(app, records.results);
  const other = holders.length > 0 ? playersText[app.language()].signInToSee : undefined;
  // A script picks a game by its number.
  const folds = app.ui.hasKeyboard;
  while (await listResults(app, results, { title, aside: nickOrGuest(app, player), other, folds }))
    if (await offerSignIn(app, holders, { title })) return historyPage(app, game);
}

/** The ranking of one game, or of all. */
export async function showRanking(app: App, game?: string): Promise<void> {
  const text = recordsText[app.language()];
  const { listed, results } = loadRecords(app.folder, game);
  const rows = ranking(listed, results);
  const title = `${text.ranking} · ${game ? gameTitle(app.games, game, app.language()) : text.overall}`;
  if (rows.length === 0) return void (await showText(app, title, text.noRanking));
  const own = rows.findIndex(({ player }) => player.id === app.player?.id);
  await app.ui.show({
    title,
    isWide: true,
    lines: (width) => rankingLines(app.look(), rows, app.player?.id, width),
    printed: { lines: () => rankingLines(app.look(), rows, app.player?.id, 0) },
    pinned: lineOfRow(app.look(), own),
  });
}

async function showBestTimes(app: App): Promise<void> {
  const text = recordsText[app.language()];
  const { listed, results } = loadRecords(app.folder);
  const times = bestTimes(listed, results);
  if (times.length === 0) await showText(app, text.bestTimes, text.noTimes);
  else
    await app.ui.show({
      title: text.bestTimes,
      lines: () => bestTimeLines(app.games, app.look(), times, app.player?.id),
    });
}

export function rankingsPage(app: App): Promise<void> {
  const text = recordsText[app.language()];
  const choices = [
    { label: text.overall, value: () => showRanking(app) },
    ...app.games.map(({ title, command }) => ({
      label: title[app.language()],
      value: () => showRanking(app, command.name),
    })),
    { label: text.bestTimes, value: () => showBestTimes(app), gap: true },
  ];
  return runMenu(app, () => ({ title: text.ranking, choices }));
}

export async function statsPage(app: App, player: Player | undefined = app.player): Promise<void> {
  const records = loadRecords(app.folder);
  const results = resultsOf(records, player);
  const undone = undoneLosses(app.folder, records, player);
  const title = recordsText[app.language()].statsOf(nickOrGuest(app, player));
  if (results.length === 0) return (await showNone(app, title, records, player)) ? statsPage(app) : undefined;
  const today = todayOn(app.clock);
  const lines = (width: number): string[] =>
    statisticsLines(app.games, app.look(), { results, undone }, today, width);
  await app.ui.show({ title, isWide: true, lines, printed: { lines: () => lines(0) } });
}

/** The records of the game that keeps some. */
export async function recordsPage(app: App, player: Player | undefined = app.player): Promise<void> {
  for (const { records } of app.games) await (await records?.())?.page?.(app, player);
}
