/** Two players, who take turns to set the code. */
import type { App } from '../../../arcade/contract.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { shareFactsOf } from '../../../arcade/matches/share-facts.js';
import { watchRecord } from '../../../arcade/records/track-record.js';
import type { SecretKind } from '../../../arcade/two-players/set-secret.js';
import { playTwoPlayers } from '../../../arcade/two-players/turns.js';
import { fail } from '../../../core/result.js';
import { type Config, parseCode } from '../engine/rules.js';
import { mastermindGame } from '../game.js';
import { menuText } from '../messages/menu.js';
import { describeProblem, mastermindSpokenText } from '../messages/play.js';
import { type MastermindState, startMastermind } from '../reducer/reducer.js';
import { codeLines, sampleSize } from '../views/pegs.js';

function codeKind(app: App, config: Config): SecretKind {
  const language = app.language();
  const asks = mastermindSpokenText[language].setup(config);
  return {
    asks,
    label: menuText[language].secret,
    read(typed) {
      const code = parseCode(typed, config);
      if (code.ok) return code;
      // The sentences about one colour would name it.
      return fail(
        'digit' in code.error
          ? `${menuText[language].badCode} ${asks}`
          : describeProblem(code.error, language),
      );
    },
    show: (secret, columns) => codeLines(app.look(), sampleSize(secret.length, columns), secret),
  };
}

export async function twoPlayerRounds(
  app: App,
  config: Config,
  opening: { resumed?: OpenMatch<MastermindState>; isIdentified?: boolean },
): Promise<void> {
  await playTwoPlayers(app, {
    ...opening,
    game: mastermindGame,
    kind: codeKind(app, config),
    start: (set) => startMastermind({ config, ...set, isTwoPlayers: true }),
    dataFor: (match, { next }) => ({
      record: watchRecord(app, mastermindGame.name),
      shareFacts: shareFactsOf(match, app.clock),
      next,
    }),
  });
}
