/** The full game for a screen reader: what its line mode says in place of each grid. */
import { elapsed } from '../../../core/stopwatch.js';
import type { Language } from '../../../core/language.js';
import { flagsOn } from '../buscaminas.js';
import { minesText } from './messages.js';
import { spokenText } from '../board/spoken/messages.js';
import { type MinesState, hasBegun, lastMove } from './reducer/state.js';
import { changeSentences } from '../board/spoken/changes.js';
import { stateSentences } from '../board/spoken/state.js';

/** How the game stands: when it opens, and for `/estado`. */
export function spokenState(state: MinesState, now: number, language: Language): string[] {
  const { field, puzzle, stopwatch } = state;
  const start = puzzle.layout?.start;
  if (hasBegun(state)) {
    const seconds = Math.floor(elapsed(stopwatch, now) / 1000);
    return [
      ...stateSentences(field, puzzle.shape, lastMove(state), language),
      spokenText[language].time(seconds),
    ];
  }
  return [
    ...stateSentences(field, puzzle.shape, undefined, language),
    ...(start ? [minesText[language].lineStart(start.row + 1, start.column + 1)] : []),
  ];
}

/** What an action did to the board, and the mines that are left if it moved a flag. */
export function spokenChange(
  before: MinesState,
  { field, puzzle }: MinesState,
  language: Language,
): string[] {
  const [flagsBefore, flags] = [before.field, field].map(({ board }) => flagsOn(board).length);
  return [
    ...changeSentences(before.field.board, field.board, language),
    ...(flags === flagsBefore ? [] : [spokenText[language].unflagged(puzzle.shape.mineCount - flags)]),
  ];
}
