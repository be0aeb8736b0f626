/** Two players, who take turns to set the word. */
import type { App } from '../../../arcade/contract.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { playTwoPlayers } from '../../../arcade/two-players/turns.js';
import { hangmanGame } from '../game.js';
import { type Round, secretOf, startRound } from '../reducer.js';
import { creditsPage } from './closing.js';
import { type FullSetup, wordKind } from './questions.js';

export async function twoPlayerRounds(
  app: App,
  { rules, level, rounds }: FullSetup,
  resumed?: OpenMatch<Round>,
): Promise<void> {
  const hasPlayed = await playTwoPlayers(app, {
    game: hangmanGame,
    kind: wordKind(app),
    rounds,
    resumed,
    isIdentified: true,
    start({ secret, clue }, points) {
      const word = { ...secretOf(secret), ...(clue && { definition: clue }) };
      return startRound({ rules, level, ...word, clue: null, source: 'two-players' }, points);
    },
    dataFor: (_match, { round, next }) => ({
      turn: rounds === undefined ? undefined : { round, rounds },
      next,
      isClass: false,
      isRepeat: false,
    }),
  });
  if (hasPlayed) await app.ui.show(creditsPage(app));
}
