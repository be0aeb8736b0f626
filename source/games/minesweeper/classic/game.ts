import type { Progress } from '../../../core/match.js';
import { countMines, createField, revealCell, visibleBoard } from '../buscaminas.js';
import { type ClassicAction, type ClassicState, isClassicSize, reduceClassic } from './reducer.js';
import { makeCode, parseCode } from '../formats/code.js';
import { sizeOf } from '../../../core/grid.js';
import { makeMove, parseLog } from '../engine/notation.js';
import { CLASSIC_POINTS } from '../engine/points.js';
import { timeline } from '../engine/timeline.js';
import { playClassicLines } from './line-mode.js';
import { classicText } from '../messages/classic.js';
import { classicLabels } from '../messages/entry.js';
import { classicFarewell, classicPreview } from '../views/classic.js';
import { gridCapacity, gridSkin } from '../views/grid.js';
import { centredOn, wholeBoard } from '../../../ui/text/viewport.js';
import type { Game } from '../../../arcade/contract.js';

/** The stored puzzle is the board's share code. */
function restore({ puzzle, moves: log }: Progress): ClassicState | undefined {
  const layout = parseCode(typeof puzzle === 'string' ? puzzle : '');
  const moves = layout.ok ? parseLog(log, sizeOf(layout.value.mines)) : undefined;
  return layout.ok && moves
    ? { field: moves.reduce(revealCell, createField(layout.value.mines)), moves }
    : undefined;
}

export const classicGame: Game<ClassicState, ClassicAction> = {
  name: 'classic',
  reduce: reduceClassic,
  restore,
  ending: ({ field: { status, board } }) =>
    status === 'playing'
      ? undefined
      : { outcome: status, score: status === 'won' && isClassicSize(sizeOf(board)) ? CLASSIC_POINTS : 0 },
  progress: ({ field: { mines }, moves }) => ({
    puzzle: makeCode({ mines }),
    moves: moves.map((at) => makeMove({ ...at, kind: 'reveal' })),
    variant: `${mines[0].length}x${mines.length}`,
    elapsedMs: 0,
    hints: 0,
    undos: 0,
  }),
  replay(progress, look) {
    const state = restore(progress);
    if (!state) return undefined;
    const text = classicText[look.language];
    const size = sizeOf(state.field.mines);
    const fieldAt = timeline(createField(state.field.mines), state.moves, revealCell);
    return {
      game: 'classic',
      title: classicLabels.title[look.language],
      steps: state.moves.length,
      draw(step, room) {
        const field = fieldAt(step);
        const at = step === 0 ? undefined : state.moves[step - 1];
        const viewport = room
          ? centredOn(at ?? { row: 0, column: 0 }, size, gridCapacity(size, { ...room, rows: room.rows - 3 }))
          : wholeBoard(size);
        return [
          ...gridSkin(look, { highlight: at }).draw(visibleBoard(field), viewport),
          ...(at ? ['', text.move(at.row + 1, at.column + 1)] : []),
          ...(field.status === 'playing' ? [] : [text[field.status]]),
        ];
      },
    };
  },
  rules: ({ field }, language) => classicText[language].rules(countMines(field.mines)),
  farewell: classicFarewell,
  preview: classicPreview,
  isExact: () => true,
  playLines: playClassicLines,
  screen: async () => (await import('./screens/ClassicScreen.js')).ClassicScreen,
};
