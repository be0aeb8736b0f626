/** Opening a daily: a new one, one that was begun, one that is over, or that of a past day. */
import type { Day } from '../../core/calendar.js';
import type { Localized } from '../../core/catalogue.js';
import { todayOn } from '../../core/clock.js';
import { usageFault } from '../../core/fault.js';
import { readResult, readSave } from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import { listPlayers } from '../../store/players.js';
import type { App, Call, Game, MoveLog } from '../contract.js';
import { Leave, backLabel } from '../leave.js';
import { restoreSave } from '../matches/open-match.js';
import type { OpenMatch } from '../matches/recorder.js';
import { dailiesText } from '../messages/dailies.js';
import { homeText } from '../messages/home.js';
import { playersText } from '../messages/players.js';
import { type DailyStatus, dailyId, dailyStatus, dateOf } from './status.js';

/** The date that `--daily` and `--date` ask for; nothing without them. */
export function dailyDay(call: Call): Day | undefined {
  if (call.options.daily) return dateOf(call);
  if (call.options.date !== undefined) throw usageFault(dailiesText[call.language].dateNeedsDaily);
  return undefined;
}

type Daily<State> = {
  readonly day: Day;
  readonly kind: string;
  readonly state: State;
  /** The game's own flow has just asked who is playing. */
  readonly isIdentified?: boolean;
};

/** Today's daily can be played only once, so it matters who plays it. A script's next lines are moves. */
function isInDoubt(app: App): boolean {
  if (app.isPlayerFixed || app.isPlayerNamed || !app.ui.hasKeyboard) return false;
  return listPlayers(app.folder).some(({ id }) => id !== app.player?.id);
}

/** The cursor starts on whoever is signed in, or else on the first who has yet to finish it. False on backing out. */
async function askWho(
  app: App,
  game: Localized,
  statusOf: (player?: Player) => DailyStatus,
  back?: string,
): Promise<boolean> {
  const language = app.language();
  const { pickPlayer } = await import('../players/pick-player.js');
  const expected = app.player && statusOf(app.player) !== 'done' ? app.player : undefined;
  return pickPlayer(app, {
    title: `${homeText[language].dailyOf(game[language])} · ${playersText[language].who}`,
    detailOf: (player) => homeText[language].dailies[statusOf(player)],
    initial: (player) => (expected ? player.id === expected.id : statusOf(player) !== 'done'),
    allowsGuest: true,
    back,
  });
}

/**
 * One that was begun goes on where it was left. One that is over opens on its result, and is played again only as
 * practice, as a past one is. Throws `Leave` if the player does not want to.
 */
export async function dailyMatch<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  { day, kind, state, isIdentified }: Daily<State>,
): Promise<OpenMatch<State>> {
  const text = dailiesText[app.language()];
  const isToday = day === todayOn(app.clock);
  const statusOf = (player?: Player): DailyStatus =>
    dailyStatus(app.folder, dailyId({ player }, game.name, kind, day));
  // The result of a player who has finished it offers another player.
  const hasResult = app.player && statusOf(app.player) === 'done';
  const asks = isToday && !isIdentified && !hasResult && isInDoubt(app);
  if (asks && !(await askWho(app, game.title, statusOf, backLabel(app)))) throw new Leave('back');

  const id = dailyId(app, game.name, kind, day);
  const status = statusOf(app.player);
  const isOver = status === 'done';
  if (isToday && status === 'new') return { state, origin: { chosen: false, daily: day }, id };
  const result = isOver ? readResult(app.folder, id) : undefined;
  if (result) {
    const { showDailyResult } = await import('./result-page.js');
    if ((await showDailyResult(app, game, result, day)) === 'another') {
      await askWho(app, game.title, statusOf);
      return dailyMatch(app, game, { day, kind, state, isIdentified: true });
    }
  }
  const save = isOver ? undefined : readSave(app.folder, id);
  const match = save && restoreSave(app, game, save);
  const [resumed, practice] = isToday
    ? [text.resumed, text.playedToday]
    : [text.resumedPast(day), text.pastIsPractice(day)];
  app.ui.tell(match ? resumed : practice, 'warn');
  return match ?? { state, origin: { chosen: true, daily: day } };
}
