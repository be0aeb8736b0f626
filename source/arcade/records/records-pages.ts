/** The history, the rankings and the statistics, as pages. */
import { localDay } from '../../core/calendar.js';
import { commonText } from '../../ui/messages/common.js';
import { wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { recordsText } from '../messages/records.js';
import type { Player } from '../players/player.js';
import { withListRead } from '../storage/lists.js';
import { readResult } from '../storage/matches.js';
import { dateAndTime, findEntry, gameTitle, matchName } from '../views/matches.js';
import { bestTimeLines, rankingLines } from '../views/rankings.js';
import { statisticsLines } from '../views/statistics.js';
import { loadRecords, resultsOf } from './load.js';
import { bestTimes, ranking } from './rankings.js';
import { pointsOf } from './results.js';

/** False if the match cannot be replayed. */
export async function replayResult(app: App, id: string): Promise<boolean> {
  const result = readResult(app.folder, id);
  const flows = result && (await findEntry(app.games, result.game)?.load())?.flows;
  const replay = result && flows?.replay(withListRead(app.folder, result));
  await replay?.(app);
  return replay !== undefined;
}

export function showText(app: App, title: string, text: string): Promise<boolean> {
  return app.ui.show({ title, lines: (width) => wrap(text, width) });
}

export async function historyPage(
  app: App,
  game?: string,
  player: Player | undefined = app.player,
): Promise<void> {
  const language = app.language();
  const text = recordsText[language];
  const results = resultsOf(loadRecords(app.folder, game), player).reverse();
  if (results.length === 0) return void (await showText(app, text.history, text.noHistory));
  const pageSize = app.ui.kind === 'ink' ? 200 : 15;
  for (let first = 0, initial = 0; ;) {
    const choices: Choice<number>[] = results.slice(first, first + pageSize).map((result, index) => ({
      label: `${dateAndTime(result.endedAt)}  ${text.outcomes[result.outcome]}${pointsOf(result) > 0 ? ` ${text.points(pointsOf(result))}` : ''}`,
      detail: matchName(app.games, result, language),
      value: index,
    }));
    if (first + pageSize < results.length) choices.push({ label: text.older, value: pageSize });
    const aside = player?.nick ?? commonText[language].guest;
    const index = await app.ui.choose({
      title: text.history,
      aside,
      intro: text.historyIntro,
      choices,
      initial,
    });
    if (index === undefined) return;
    if (index === pageSize) [first, initial] = [first + pageSize, 0];
    else if (!(await replayResult(app, results[first + (initial = index)].id)))
      app.ui.tell(text.cannotReplay, 'bad');
  }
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
    lines: () => rankingLines(app.look(), rows, app.player?.id),
    pinned: own < 0 ? undefined : own + 1,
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

export async function rankingsPage(app: App): Promise<void> {
  const text = recordsText[app.language()];
  const pages = [
    { label: text.overall, open: () => showRanking(app) },
    ...app.games.map(({ title, command }) => ({
      label: title[app.language()],
      open: () => showRanking(app, command.name),
    })),
    { label: text.bestTimes, open: () => showBestTimes(app), gap: true },
  ];
  const choices = pages.map((page, value) => ({ ...page, value }));
  for (
    let initial: number | undefined = 0;
    (initial = await app.ui.choose<number>({ title: text.ranking, choices, initial })) !== undefined;
  ) {
    await pages[initial].open();
  }
}

export async function statsPage(app: App, player: Player | undefined = app.player): Promise<void> {
  const results = resultsOf(loadRecords(app.folder), player);
  const title = recordsText[app.language()].statsOf(player?.nick ?? commonText[app.language()].guest);
  await app.ui.show({
    title,
    lines: () => statisticsLines(app.games, app.look(), results, localDay(Date.now())),
  });
}
