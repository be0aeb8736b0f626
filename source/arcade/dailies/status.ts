/** The dailies of a date, and which of them have been played. */
import { type Day, parseDay } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { usageFault } from '../../core/fault.js';
import { excerpt } from '../../core/text.js';
import type { Folder } from '../../store/folder.js';
import { idFor } from '../../store/ids.js';
import { hasSave, isFinished } from '../../store/matches.js';
import { textOption } from '../command-line.js';
import type { App, Call, Entry } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { FIRST_DAILY } from './calendar-state.js';

/** The date of `--date`, which must have had a daily; without it, today. */
export function dateOf(call: Call): Day {
  const text = dailiesText[call.language];
  const typed = textOption(call, 'date');
  const today = todayOn(call.context.clock);
  if (typed === undefined) return today;
  const day = parseDay(typed.trim());
  if (!day) throw usageFault(text.badDate(excerpt(typed), today));
  if (day > today || day < FIRST_DAILY) throw usageFault(text.noSuchDaily(day, FIRST_DAILY, today));
  return day;
}

export type DailyStatus = 'new' | 'begun' | 'done';

/** A daily has one id for each player, date and `kind`, so it can have only one result. */
export function dailyId({ player }: Pick<App, 'player'>, game: string, kind: string, day: Day): string {
  return idFor(`daily ${game} ${kind} ${day} ${player?.id ?? ''}`);
}

export function dailyStatus(folder: Folder, id: string): DailyStatus {
  return isFinished(folder, id) ? 'done' : hasSave(folder, id) ? 'begun' : 'new';
}

type Daily = { readonly entry: Entry; readonly id: string; readonly status: DailyStatus };

/** Each game's daily of a date, for whoever is playing. */
export function dailiesOf(app: Pick<App, 'games' | 'folder' | 'player' | 'language'>, day: Day): Daily[] {
  return app.games.flatMap((entry) => {
    if (!entry.dailyKind) return [];
    const id = dailyId(app, entry.command.name, entry.dailyKind(app.language()), day);
    return { entry, id, status: dailyStatus(app.folder, id) };
  });
}
