/** The classic game, with its review. */
import type { Game } from '../../../arcade/contract.js';
import { sizeOf } from '../../../core/grid.js';
import { endOf } from '../../../core/match.js';
import { END_KEYS } from '../../../ui/keys.js';
import type { Look } from '../../../ui/text/look.js';
import { centredOn, wholeBoard } from '../../../ui/text/viewport.js';
import type { Replay } from '../../../ui/ui.js';
import { changeSentences } from '../board/spoken/reading.js';
import { gridCapacity, gridSkin } from '../board/views/grid.js';
import { countMines, createField, revealCell, visibleBoard } from '../buscaminas.js';
import { CLASSIC_POINTS } from '../engine/measures.js';
import { timeline } from '../engine/timeline.js';
import { playClassicLines } from './line-mode.js';
import { classicLabels, classicText } from './messages.js';
import { type ClassicAction, type ClassicState, isClassicSize, reduceClassic } from './reducer.js';
import { progressOf, restoreClassic } from './stored.js';
import { classicFarewell, classicPreview, classicShared } from './views.js';

/** A finished match, move by move. */
export function review(state: ClassicState, look: Look): Replay {
  const text = classicText[look.language];
  const size = sizeOf(state.field.mines);
  const fieldAt = timeline(createField(state.field.mines), state.moves, revealCell);
  return {
    title: classicLabels.title[look.language],
    steps: state.moves.length,
    draw(step, space) {
      const before = fieldAt(Math.max(0, step - 1));
      const field = fieldAt(step);
      const at = step === 0 ? undefined : state.moves[step - 1];
      const result = field.status === 'playing' ? [] : [text[field.status]];
      const move = at ? [text.move(at.row + 1, at.column + 1)] : [];
      if (look.screenReader)
        return [
          ...(field.status === 'lost' ? move : changeSentences(before.board, field.board, look.language)),
          ...result,
        ];
      const viewport = space
        ? centredOn(at ?? { row: 0, column: 0 }, size, gridCapacity(size, { ...space, rows: space.rows - 3 }))
        : wholeBoard(size);
      return [
        ...gridSkin(look, { highlight: at }).draw(visibleBoard(field), viewport),
        ...(at ? ['', ...move] : []),
        ...result,
      ];
    },
  };
}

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
    return state && ((app) => app.ui.browse(review(state, app.look())));
  },
  rules: ({ field }, language) => classicText[language].rules(countMines(field.mines)),
  share: classicShared,
  farewell: classicFarewell,
  preview: classicPreview,
  isExact: () => true,
  playLines: playClassicLines,
  screen: async () => (await import('./ClassicScreen.js')).ClassicScreen,
};
