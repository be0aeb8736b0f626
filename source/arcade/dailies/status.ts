/** Which dailies have been played. It reads no more than their own files. */
import type { Day } from '../../core/calendar.js';
import { idFor } from '../../store/ids.js';
import { isFinished } from '../../store/matches.js';
import type { App, Entry } from '../contract.js';

export type DailyStatus = 'new' | 'begun' | 'done';

/** A daily has one id for each player, date and `kind`, so it can have only one result. */
export function dailyId({ player }: Pick<App, 'player'>, game: string, kind: string, day: Day): string {
  return idFor(`daily ${game} ${kind} ${day} ${player?.id ?? ''}`);
}

export type Daily = { readonly entry: Entry; readonly id: string; readonly status: DailyStatus };

/** Each game's daily of a date, for whoever is playing. */
export function dailiesOf(app: Pick<App, 'games' | 'folder' | 'player' | 'language'>, day: Day): Daily[] {
  return app.games.flatMap((entry) => {
    if (!entry.dailyKind) return [];
    const id = dailyId(app, entry.command.name, entry.dailyKind(app.language()), day);
    const status = isFinished(app.folder, id) ? 'done' : app.folder.exists(`saves/${id}`) ? 'begun' : 'new';
    return { entry, id, status };
  });
}
