import { type Position, sizeOf } from '../../../../core/grid.js';
import type { Room } from '../../../../ui/text/layout.js';
import type { Look } from '../../../../ui/text/look.js';
import { centredOn, farewellRoom } from '../../../../ui/text/viewport.js';
import type { Field } from '../../buscaminas.js';
import { cellsIn } from './sizes.js';
import { shownField, tileSkin } from './skin.js';

/** A board to leave in the scrollback, or the part of it around `focus` that fits the window. */
export function stillBoard(look: Look, field: Field, focus: Position, room: Room): string[] {
  const board = sizeOf(field.board);
  const { columns, rows } = farewellRoom(room);
  const { cells, decor } = shownField(field);
  return tileSkin(look, 'small', decor).draw(
    cells,
    centredOn(focus, board, cellsIn(board, columns, rows, 'small')),
  );
}
