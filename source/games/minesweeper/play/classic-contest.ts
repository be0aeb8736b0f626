/** The classic game's part in challenges. It keeps no time, so what there is to beat is how far one gets. */
import type { Contest, Performance } from '../../../arcade/contract.js';
import { packTexts, readTexts } from '../../../arcade/matches/contest-rules.js';
import { makeContest } from '../../../arcade/matches/contest.js';
import { contestText } from '../../../arcade/messages/contest.js';
import { sizeOf } from '../../../core/grid.js';
import { type Field, countSafe, shapeOf } from '../buscaminas.js';
import { classicGame } from '../classic/game.js';
import { dealClassic, startClassic } from '../classic/reducer.js';
import { ALTO_TABLERO, ANCHO_TABLERO } from '../constants.js';
import { packLayout, readLayout } from './contest.js';

function performanceOf({ mines, status, safeLeft }: Field): Performance {
  const safe = countSafe(shapeOf(mines));
  return {
    status,
    share: (safe - safeLeft) / Math.max(1, safe),
    tries: Number(status === 'lost'),
    timeMs: 0,
  };
}

export const contest: Contest = makeContest({
  game: classicGame,
  ranksBy: 'tries',
  countsShare: true,
  // A game of chance makes no round.
  variants: () => [],
  // Every win takes the same moves.
  describeTries: (_tries, language) => contestText[language].solved,
  deal: async (_variant, seed) =>
    startClassic(dealClassic({ width: ANCHO_TABLERO, height: ALTO_TABLERO }, seed)),
  another: ({ field }, seed) => startClassic(dealClassic(sizeOf(field.mines), seed)),
  packPuzzle: ({ field: { mines } }) => packLayout({ mines }),
  readPuzzle(puzzle, limits) {
    const layout = readLayout(puzzle, limits);
    return layout && startClassic(layout.mines);
  },
  packPlay: ({ field }) => packTexts([`${Number(field.status === 'lost')}${field.safeLeft}`]),
  readPlay({ field }, play) {
    const [, hitMine, left] = /^([01])(\d+)$/.exec(readTexts(play).join(' ')) ?? [];
    const safeLeft = Number(left);
    if (!(safeLeft <= field.safeLeft)) return undefined;
    const status = hitMine === '1' ? 'lost' : safeLeft === 0 ? 'won' : 'playing';
    return { performance: performanceOf({ ...field, status, safeLeft }), rows: () => [] };
  },
  measure: ({ field }) => performanceOf(field),
  stage: async (_app, { state }) => ({ game: classicGame, state, data: undefined }),
});
