/** `stats`, `records` and `dailies`. */
import { report } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { dayTableLines, dayTables } from '../arcade/dailies/day-table.js';
import { dateOf } from '../arcade/dailies/status.js';
import { dailiesText } from '../arcade/messages/dailies.js';
import { recordsText } from '../arcade/messages/records.js';
import { loadRecords, resultsOf, undoneLosses } from '../arcade/records/load.js';
import { statistics } from '../arcade/records/statistics.js';
import { longDay } from '../arcade/views/dates.js';
import { statisticsLines } from '../arcade/views/statistics.js';
import { todayOn } from '../core/clock.js';
import { groupBy } from '../core/lists.js';
import { commonText } from '../ui/messages/common.js';
import { tint } from '../ui/text/look.js';
import { currentPlayer, recordsFor } from './selection.js';
import { resultToJson } from './tables.js';

export function stats(call: Call): void {
  const { context, language } = call;
  const all = recordsFor(call);
  const player = currentPlayer(call, all);
  const results = resultsOf(all, player);
  const undone = undoneLosses(context.folder, all, player);
  const today = todayOn(call.context.clock);
  const look = context.look();
  const games = [...groupBy(results, ({ game }) => game)].map(([name, own]) => {
    const ownUndone = undone.filter(({ game }) => game === name);
    return [name, statistics(own, today, ownUndone)];
  });
  const json = {
    player: player?.nick ?? null,
    ...statistics(results, today, undone),
    games: Object.fromEntries(games),
  };
  report(call, json, () => [
    tint(look, 'title', recordsText[language].statsOf(player?.nick ?? commonText[language].guest)),
    ...statisticsLines(context.games, look, { results, undone }, today),
  ]);
}

export async function records(call: Call): Promise<void> {
  for (const entry of call.context.games) {
    const write = (await entry.records?.())?.report;
    const own = write && loadRecords(call.context.folder, entry.command.name);
    if (own) await write(call, own, currentPlayer(call, own));
  }
}

export function dailies(call: Call): void {
  const { context, language } = call;
  const day = dateOf(call);
  const all = recordsFor(call);
  const tables = dayTables(all.results, day);
  const names = { nickOf: all.nickOf, own: currentPlayer(call, all)?.id ?? null };
  const look = context.look();
  report(
    call,
    tables.flat().map(({ position, result }) => ({ position, ...resultToJson(result, all) })),
    () => [
      tint(look, 'title', `${dailiesText[language].table} · ${longDay(day, language)}`),
      ...dayTableLines(context.games, look, tables, names),
    ],
  );
}
