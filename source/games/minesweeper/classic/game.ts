import type { Game } from '../../../arcade/contract.js';
import { sizeOf } from '../../../core/grid.js';
import { endOf } from '../../../core/match.js';
import { END_KEYS } from '../../../ui/keys.js';
import { countMines } from '../buscaminas.js';
import { CLASSIC_POINTS } from '../engine/measures.js';
import { playClassicLines } from './line-mode.js';
import { classicLabels, classicText } from './messages.js';
import { type ClassicAction, type ClassicState, isClassicSize, reduceClassic } from './reducer.js';
import { progressOf, restoreClassic } from './stored.js';
import { classicFarewell, classicPreview, classicShared } from './views.js';

export const classicGame: Game<ClassicState, ClassicAction> = {
  name: 'classic',
  title: classicLabels.title,
  keys: [END_KEYS.again, END_KEYS.review, END_KEYS.share],
  reduce: reduceClassic,
  outcome: ({ field }) => endOf(field.status),
  score: ({ field }) => (field.status === 'won' && isClassicSize(sizeOf(field.board)) ? CLASSIC_POINTS : 0),
  progress: progressOf,
  restore: restoreClassic,
  replay(progress) {
    const state = restoreClassic(progress);
    return state && (async (app) => app.ui.browse((await import('./review.js')).review(state, app.look())));
  },
  rules: ({ field }, language) => classicText[language].rules(countMines(field.mines)),
  share: classicShared,
  farewell: classicFarewell,
  preview: classicPreview,
  isExact: () => true,
  playLines: playClassicLines,
  screen: async () => (await import('./ClassicScreen.js')).ClassicScreen,
};
