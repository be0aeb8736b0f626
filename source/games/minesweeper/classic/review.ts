/** The review of a classic match. It is apart from the game, which every start loads. */
import { sizeOf } from '../../../core/grid.js';
import type { Look } from '../../../ui/text/look.js';
import { centredOn, wholeBoard } from '../../../ui/text/viewport.js';
import type { Replay } from '../../../ui/ui.js';
import { changeSentences } from '../board/spoken/reading.js';
import { gridCapacity, gridSkin } from '../board/views/grid.js';
import { createField, revealCell, visibleBoard } from '../buscaminas.js';
import { timeline } from '../engine/timeline.js';
import { classicLabels, classicText } from './messages.js';
import type { ClassicState } from './reducer.js';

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
