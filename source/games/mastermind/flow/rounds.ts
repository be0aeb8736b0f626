/** One match after another, until the player has had enough. */
import { localDay } from '../../../core/calendar.js';
import { createRandom } from '../../../core/random.js';
import { type App, Leave } from '../../../arcade/leave.js';
import type { Live } from '../../../arcade/matches/recorder.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import { dailyMatch, newMatch } from '../../../arcade/matches/open-match.js';
import { startReverse } from '../reducer/reverse.js';
import { type Config, DEFAULT_CONFIG, dailyCode, randomCode } from '../engine/rules.js';
import { type MastermindState, startMastermind } from '../reducer/reducer.js';
import { newId } from '../../../arcade/storage/ids.js';
import { isFinished } from '../../../arcade/storage/matches.js';
import { secretLine } from '../views/play.js';
import { type MastermindGame, createGame, reverseGame } from '../game.js';
import { watchStanding } from './standing.js';

type Match = Live<MastermindState>;

export function dealt(app: App, config: Config): Match {
  return newMatch(app, startMastermind({ config, secret: randomCode(config, createRandom(app.nextSeed())) }));
}

export function daily(app: App, game: MastermindGame): Match {
  const day = localDay(Date.now());
  const state = startMastermind({ config: DEFAULT_CONFIG, secret: dailyCode(day) });
  return dailyMatch(app, game, { day, kind: 'code', state });
}

/** A match that is left for good shows its secret. Today's daily always waits to be finished. */
function revealIfAbandoned(app: App, { state, origin }: Match, id: string): void {
  const isWaiting = (origin.daily !== null && !origin.chosen) || app.folder.exists(`saves/${id}`);
  if (!isWaiting && !isFinished(app.folder, id)) app.ui.tell(secretLine(app.look(), state.secret));
}

/** `open` gives the first match; the next ones have its configuration. */
export async function rounds(
  app: App,
  open: (game: MastermindGame) => Match | Promise<Match>,
): Promise<void> {
  const { read, onFinish } = watchStanding(app);
  const game = createGame(app, read);
  for (let live = await open(game); ; live = dealt(app, live.state.config)) {
    const { id = newId() } = live;
    try {
      if ((await playMatch(app, game, { ...live, id }, { onFinish })).exit === 'done') return;
    } catch (error) {
      if (error instanceof Leave && error.to === 'back') revealIfAbandoned(app, live, id);
      throw error;
    }
  }
}

export async function reverseRounds(app: App, config: Config): Promise<void> {
  for (;;) {
    const { exit } = await playMatch(app, reverseGame, newMatch(app, startReverse(config)), {
      isKept: false,
    });
    if (exit === 'done') return;
  }
}
