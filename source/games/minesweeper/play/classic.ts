import { excludes, integerOption, textOption } from '../../../arcade/command-line.js';
import type { App, Flows } from '../../../arcade/contract.js';
import { sharedResult } from '../../../arcade/matches/share-facts.js';
import { newMatch, offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { type Size, sizeOf } from '../../../core/grid.js';
import { ALTO_TABLERO, ANCHO_TABLERO, MAX_SIDE, MIN_SIDE } from '../constants.js';
import { classicGame } from '../classic/game.js';
import { type ClassicState, dealClassic, startClassic } from '../classic/reducer.js';

function deal(app: App, size: Size): OpenMatch<ClassicState> {
  return newMatch(app, startClassic(dealClassic(size, app.nextSeed())));
}

async function rounds(app: App, first: OpenMatch<ClassicState>): Promise<void> {
  for (let match = first; ; match = deal(app, sizeOf(match.state.field.mines))) {
    const { exit } = await playMatch(app, classicGame, match, { data: undefined });
    if (exit !== 'again') return;
  }
}

export const flows: Flows = {
  async fromCommand(call) {
    excludes(call, 'board', ['width', 'height']);
    const board = textOption(call, 'board');
    if (board !== undefined) {
      const { mines } = (await import('./arguments.js')).readBoard(call, board);
      return (app) => rounds(app, newMatch(app, startClassic(mines), true));
    }
    const width = integerOption(call, 'width', MIN_SIDE, MAX_SIDE) ?? ANCHO_TABLERO;
    const height = integerOption(call, 'height', MIN_SIDE, MAX_SIDE) ?? ALTO_TABLERO;
    return async (app) => {
      // Without a name on the command line it opens straight on the board, and line mode is always exact.
      const offers = call.context.flags.player !== undefined;
      const saved = offers
        ? await offerOldest(app, classicGame, ({ variant }) => variant === `${width}x${height}`, {
            isUnprinted: true,
          })
        : undefined;
      await rounds(app, saved ?? deal(app, { width, height }));
    };
  },
  fromMenu: async (app) =>
    rounds(
      app,
      (await offerOldest(app, classicGame)) ?? deal(app, { width: ANCHO_TABLERO, height: ALTO_TABLERO }),
    ),
  resume: (app, save) => rounds(app, resumedMatch(app, classicGame, save)),
  replay: classicGame.replay,
  retry(result) {
    const played = classicGame.restore(result);
    return played && ((app) => rounds(app, newMatch(app, startClassic(played.field.mines), true)));
  },
  share: sharedResult(classicGame),
};
