/** What the classic game's screen and its first frame have in common. */
import { type Position, type Size, sizeOf } from '../../../core/grid.js';
import type { KeyTable } from '../../../ui/keys.js';
import { commonText } from '../../../ui/messages/common.js';
import { type KeyHint, fitHints, footerLine, hintsFor, keyHint } from '../../../ui/text/key-hints.js';
import { type Room, wrap } from '../../../ui/text/layout.js';
import type { Look } from '../../../ui/text/look.js';
import { centredOn, farewellRoom, wholeBoard } from '../../../ui/text/viewport.js';
import { visibleBoard } from '../buscaminas.js';
import type { ClassicState } from '../classic/reducer.js';
import { classicText } from '../messages/classic.js';
import { gridCapacity, gridSkin } from './grid.js';

/** Under the board: a blank row, two for the questions, one for a message, and the footer. */
const ROWS_BELOW = 5;

export const CLASSIC_LEAST: Room = { columns: 20, rows: 8 };

export function classicCapacity(size: Size, room: Room): Size {
  return gridCapacity(size, { ...room, rows: room.rows - ROWS_BELOW });
}

/** The cell to keep in view: the last move, or the row that has been typed. */
export function classicFocus({ field, moves, row }: ClassicState): Position {
  const last = moves.at(-1) ?? { row: 0, column: 0 };
  return row !== undefined && row >= 1 && row <= field.board.length ? { ...last, row: row - 1 } : last;
}

export function classicHints({ language }: Look, keys: KeyTable, scrolls: boolean): KeyHint[] {
  const text = commonText[language];
  return [
    ...(scrolls ? [{ keys: '←↑↓→', label: text.scroll }] : []),
    { keys: 'Ctrl+C', label: text.quit },
    keyHint('enter', text.accept, language),
    ...hintsFor(keys, ['help'], language),
    ...hintsFor(keys, ['menu'], language).map((hint) => ({ ...hint, label: classicText[language].menu })),
  ];
}

export function classicBoardLines({ field }: ClassicState, look: Look): string[] {
  return gridSkin(look).draw(visibleBoard(field), wholeBoard(sizeOf(field.board)));
}

/** The result and the board, or the part of it around the last move that fits the window. */
export function classicFarewell(state: ClassicState, look: Look, room: Room): string[] {
  const { field } = state;
  const size = sizeOf(field.board);
  const viewport = centredOn(classicFocus(state), size, gridCapacity(size, farewellRoom(room)));
  return [
    ...(field.status === 'playing'
      ? []
      : [...wrap(classicText[look.language][field.status], room.columns), '']),
    ...gridSkin(look, { followsTheme: true }).draw(visibleBoard(field), viewport),
  ];
}

/** The first frame, without Ink. */
export function classicPreview(state: ClassicState, look: Look, room: Room, keys: KeyTable): string[] {
  if (room.columns < CLASSIC_LEAST.columns || room.rows < CLASSIC_LEAST.rows) return [];
  const size = sizeOf(state.field.board);
  const viewport = centredOn(classicFocus(state), size, classicCapacity(size, room));
  const lines = [
    ...gridSkin(look, { followsTheme: true }).draw(state.field.board, viewport),
    '',
    classicText[look.language].row,
  ];
  const hints = classicHints(look, keys, viewport.width < size.width || viewport.height < size.height);
  return [
    ...lines,
    ...Array<string>(room.rows - 1 - lines.length).fill(''),
    footerLine(look, fitHints(hints, room.columns)),
  ];
}
