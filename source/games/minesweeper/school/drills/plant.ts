/** A rare pattern's mines, put on a board before the rest are dealt, so that the pattern need not be waited for. */
import { type Size, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Random, pick } from '../../../../core/random.js';
import { aroundOf } from '../../solver/around.js';
import { drawingsOf, rulesDrawn } from '../../explain/patterns/diagrams.js';
import type { Pattern } from '../../explain/patterns/names.js';

/** The pattern shows once its `open` cells are open, for as long as nothing else decides its `hidden` ones. */
export type Plant = {
  readonly open: readonly number[];
  readonly hidden: readonly number[];
  /** Those of the hidden cells. */
  readonly mines: readonly number[];
};

/** One of the pattern's diagrams, turned and placed at random. Nothing if it does not fit that way. */
export function plantOf(pattern: Pattern, board: Size, random: Random): Plant | undefined {
  const drawing = pick(drawingsOf(pattern), random);
  const size = sizeOf(drawing);
  if (size.width > board.width || size.height > board.height) return undefined;
  const top = random.below(board.height - size.height + 1);
  const left = random.below(board.width - size.width + 1);
  const onBoard = (index: number): number => {
    const { row, column } = toPosition(size, index);
    return toIndex(board, { row: top + row, column: left + column });
  };

  const signs = drawing.flat();
  const rules = rulesDrawn(drawing);
  const unknown = range(signs.length).filter((index) => '#SM'.includes(signs[index]));
  let mines: number[];
  do
    mines = unknown.filter(
      (index) => signs[index] === 'M' || (signs[index] === '#' && random.below(2) === 0),
    );
  while (rules.some(({ cells, need }) => cells.filter((cell) => mines.includes(cell)).length !== need));

  const hidden = unknown.map(onBoard);
  const digits = rules.map(({ at }) => onBoard(at));
  const touched = new Set([...digits, ...digits.flatMap((at) => [...aroundOf(board)(at)])]);
  return { open: [...touched].filter((cell) => !hidden.includes(cell)), hidden, mines: mines.map(onBoard) };
}
