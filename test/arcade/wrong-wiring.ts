/** Never run: contract.test.ts compiles it, and each line marked must be refused. */
import type { App } from '../../source/arcade/contract.js';
import { playMatch } from '../../source/arcade/matches/play-match.js';
import type { OpenMatch } from '../../source/arcade/matches/recorder.js';
import { DEAL } from '../../source/games/minesweeper/board/settings.js';
import type { Deal } from '../../source/games/minesweeper/constants.js';
import { minesCoach } from '../../source/games/minesweeper/explain/coach.js';
import { wordleReviewer } from '../../source/games/wordle/coach.js';
import { wordleGame } from '../../source/games/wordle/game.js';
import type { WordleState } from '../../source/games/wordle/reducer.js';
import { consult } from '../../source/world/coach.js';

export function miswire(app: App, match: OpenMatch<WordleState>): Deal {
  const wordle: typeof wordleGame = { ...wordleGame };
  // @ts-expect-error Another game's coach takes another request.
  consult(minesCoach, match.state.request);
  // @ts-expect-error The reviewer's answer is no action.
  const _wrong: typeof wordle.consultation = () => consult(wordleReviewer, undefined);
  void _wrong;
  // @ts-expect-error Wordle's screen needs its series.
  void playMatch(app, wordle, match, { data: undefined });
  // @ts-expect-error A setting is a handle, not a name.
  app.settings.get('mines.deal');
  // @ts-expect-error There is no such deal.
  app.settings.set(DEAL, 'no-gues');
  return app.settings.get(DEAL);
}
