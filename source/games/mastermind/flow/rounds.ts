/** One match after another, until the player has had enough. */
import type { App } from '../../../arcade/contract.js';
import { Leave } from '../../../arcade/leave.js';
import { dailyMatch, newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import { playPastime } from '../../../arcade/matches/play.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { newId } from '../../../arcade/storage/ids.js';
import { isFinished } from '../../../arcade/storage/matches.js';
import { localDay } from '../../../core/calendar.js';
import { createRandom } from '../../../core/random.js';
import { type Config, DEFAULT_CONFIG, dailyCode, randomCode } from '../engine/rules.js';
import { mastermindGame, reverseGame } from '../game.js';
import { type MastermindState, startMastermind } from '../reducer/reducer.js';
import { startReverse } from '../reducer/reverse.js';
import { secretLine } from '../views/play.js';
import { watchStanding } from './standing.js';

type Match = OpenMatch<MastermindState>;

export function dealt(app: App, config: Config): Match {
  return newMatch(app, startMastermind({ config, secret: randomCode(config, createRandom(app.nextSeed())) }));
}

export function daily(app: App): Match {
  const day = localDay(Date.now());
  const state = startMastermind({ config: DEFAULT_CONFIG, secret: dailyCode(day) });
  return dailyMatch(app, mastermindGame, { day, kind: 'code', state });
}

/** A match that is left for good shows its secret. Today's daily always waits to be finished. */
function revealIfAbandoned(app: App, { state, origin }: Match, id: string): void {
  const isWaiting = (origin.daily !== null && !origin.chosen) || app.folder.exists(`saves/${id}`);
  if (!isWaiting && !isFinished(app.folder, id)) app.ui.tell(secretLine(app.look(), state.secret));
}

/** The matches after the first have its configuration. */
export async function rounds(app: App, first: Match): Promise<void> {
  const { read, onFinish } = watchStanding(app);
  for (let match = first; ; match = dealt(app, match.state.config)) {
    const { id = newId() } = match;
    try {
      if ((await playMatch(app, mastermindGame, { ...match, id }, { data: read, onFinish })).exit === 'done')
        return;
    } catch (error) {
      if (error instanceof Leave && error.to === 'back') revealIfAbandoned(app, match, id);
      throw error;
    }
  }
}

export async function reverseRounds(app: App, config: Config): Promise<void> {
  for (;;) {
    const { exit } = await playPastime(app, reverseGame, { initial: startReverse(config), data: undefined });
    if (exit === 'done') return;
  }
}
