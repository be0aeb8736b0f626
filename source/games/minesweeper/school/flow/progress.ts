/** The patterns page: after a set of drills, from the progress page, and as `train --progress`. */
import { report } from '../../../../arcade/command-line.js';
import type { App, Call } from '../../../../arcade/contract.js';
import { backLabel } from '../../../../arcade/leave.js';
import { type PracticeLog, openPracticeLog } from '../../../../arcade/matches/practice-log.js';
import { existingPlayer } from '../../../../arcade/players/sign-in.js';
import { REMEMBERED_PLAYER } from '../../../../arcade/settings/general.js';
import type { Clock } from '../../../../core/clock.js';
import { listPlayers } from '../../../../store/players.js';
import { listAttempts } from '../../../../store/practice.js';
import { createProgress } from '../../../../ui/line/progress.js';
import { askAside, askHere } from '../coach.js';
import { type Mastery, drillsIn, lessonsIn, masteryOf } from '../engine/mastery.js';
import { drillText } from '../messages/drills.js';
import { type SetResult, progressLines } from '../views/progress.js';
import { GAME } from './newcomer.js';
import { type OwnGames, openOwnGames } from './own-games.js';

/** Real games count from this many of the latest, so that the page tells how the player does now. */
export const LATEST_GAMES = 50;

/** A player who is waiting gets the page after this many batches, from the games studied so far. */
const MOST_BATCHES = 3;

function masteryNow(attempts: readonly unknown[], games: OwnGames, clock: Clock): Mastery {
  return masteryOf(drillsIn(attempts), games.meetings(LATEST_GAMES), clock.date());
}

/** Whether the player asks for another set. */
export async function showProgress(
  app: App,
  log: PracticeLog,
  games: OwnGames,
  set?: SetResult,
): Promise<boolean> {
  const text = drillText[app.language()];
  for (let batch = 0; batch < MOST_BATCHES && games.unstudied(LATEST_GAMES) > 0; batch++)
    await games.studyBatch(askAside(app));
  const mastery = masteryNow(log.attempts(), games, app.clock);
  return app.ui.show({
    title: text.title,
    aside: app.player?.nick,
    lines: (width) => progressLines(app.look(), mastery, set?.played ? set : undefined, width),
    help: text.help,
    isWide: true,
    next: text.trainMore,
    back: set && backLabel(app),
    printed: set ? undefined : { next: undefined },
  });
}

/** The page by itself. Whether the player asks to train. */
export async function showPatterns(app: App): Promise<boolean> {
  const games = openOwnGames(app, app.player?.id ?? null);
  try {
    return await showProgress(app, openPracticeLog(app, GAME), games);
  } finally {
    games.close();
  }
}

/** `--player`, or at a keyboard whoever asked to be remembered. */
function playerOf({ context }: Call): string | null {
  const { flags, settings, folder } = context;
  if (flags.player !== undefined) return existingPlayer(flags.player, context).id;
  const remembered = context.terminal.hasKeyboard ? settings.own(REMEMBERED_PLAYER) : undefined;
  return listPlayers(folder).find(({ id }) => id === remembered)?.id ?? null;
}

export async function printProgress(call: Call): Promise<void> {
  const { folder, look, clock, terminal } = call.context;
  const player = playerOf(call);
  const attempts = listAttempts(folder, GAME, player);
  const games = openOwnGames(call.context, player);
  const progress = createProgress(call.context);
  const all = games.unstudied(LATEST_GAMES);
  for (let left = all; left > 0; left = games.unstudied(LATEST_GAMES)) {
    progress.update(all - left, all);
    await games.studyBatch(askHere(call.context));
  }
  progress.finish();
  games.close();
  const mastery = masteryNow(attempts, games, clock);
  const { rating, skills: patterns, weakest = null, due, later } = mastery;
  const lessons = [...new Set(lessonsIn(attempts).map(({ lesson }) => lesson))];
  report(call, { rating, lessons, games: mastery.games, patterns, weakest, due, later }, () =>
    progressLines(look(), mastery, undefined, terminal.size()?.columns ?? 80),
  );
}
