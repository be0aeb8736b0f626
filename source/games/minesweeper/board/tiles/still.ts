import { type Position, sizeOf } from '../../../../core/grid.js';
import type { Look } from '../../../../ui/text/look.js';
import { centredOn, farewellSpace } from '../../../../ui/text/viewport.js';
import type { Space } from '../../../../world/world.js';
import type { Field } from '../../buscaminas.js';
import { cellsIn } from './sizes.js';
import { shownField, tileSkin } from './skin.js';

/** A board to leave in the scrollback, or the part of it around `focus` that fits the window. */
export function stillBoard(look: Look, field: Field, focus: Position, space: Space): string[] {
  const board = sizeOf(field.board);
  const { columns, rows } = farewellSpace(space);
  const { cells, decor } = shownField(field);
  return tileSkin(look, 'small', decor).draw(
    cells,
    centredOn(focus, board, cellsIn(board, columns, rows, 'small')),
  );
}
