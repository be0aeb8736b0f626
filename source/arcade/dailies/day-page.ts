import type { Day } from '../../core/calendar.js';
import type { App } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { loadRecords } from '../records/load.js';
import { longDay } from '../views/dates.js';
import { dayTableLines } from '../views/day-table.js';
import { dayTables } from './day-table.js';

/** The table of a day, in one game or in all. */
export async function showDayTable(app: App, day: Day, game?: string): Promise<void> {
  const { results, nickOf } = loadRecords(app.folder, game);
  await app.ui.show({
    title: `${dailiesText[app.language()].table} · ${longDay(day, app.language())}`,
    lines: () =>
      dayTableLines(app.games, app.look(), dayTables(results, day), { nickOf, own: app.player?.id ?? null }),
  });
}
