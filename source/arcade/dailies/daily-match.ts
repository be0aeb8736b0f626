/** Opening a daily: a new one, one that was begun, one that is over, or that of a past day. */
import type { Day } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { usageFault } from '../../core/fault.js';
import { isFinished, readResult, readSave } from '../../store/matches.js';
import type { App, Call, Game, MoveLog } from '../contract.js';
import { restoreSave } from '../matches/open-match.js';
import type { OpenMatch } from '../matches/recorder.js';
import { dailiesText } from '../messages/dailies.js';
import { dailyId, dateOf } from './status.js';

/** The date that `--daily` and `--date` ask for; nothing without them. */
export function dailyDay(call: Call): Day | undefined {
  if (call.options.daily) return dateOf(call);
  if (call.options.date !== undefined) throw usageFault(dailiesText[call.language].dateNeedsDaily);
  return undefined;
}

/**
 * One that was begun goes on where it was left. One that is over opens on its result, and is played again only as
 * practice, as a past one is. Throws `Leave` if the player does not want to.
 */
export async function dailyMatch<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  { day, kind, state }: { day: Day; kind: string; state: State },
): Promise<OpenMatch<State>> {
  const text = dailiesText[app.language()];
  const id = dailyId(app, game.name, kind, day);
  const isOver = isFinished(app.folder, id);
  const isToday = day === todayOn(app.clock);
  if (isToday && !isOver && !app.folder.exists(`saves/${id}`))
    return { state, origin: { chosen: false, daily: day }, id };
  const result = isOver ? readResult(app.folder, id) : undefined;
  if (result) await (await import('./result-page.js')).showDailyResult(app, game, result, day);
  const save = isOver ? undefined : readSave(app.folder, id);
  const match = save && restoreSave(app, game, save);
  const [resumed, practice] = isToday
    ? [text.resumed, text.playedToday]
    : [text.resumedPast(day), text.pastIsPractice(day)];
  app.ui.tell(match ? resumed : practice, 'warn');
  return match ?? { state, origin: { chosen: true, daily: day } };
}
