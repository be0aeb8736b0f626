import { type Size, neighbours, toIndex, toPosition } from '../../../core/grid.js';

/** The cells that touch a cell, all as indexes. */
export type Around = (cell: number) => readonly number[];

let latest: (Size & { readonly around: Around }) | undefined;

/** Lists are made on first use, and kept for as long as boards of one size follow each other. */
export function aroundOf({ width, height }: Size): Around {
  if (latest?.width === width && latest.height === height) return latest.around;
  const size = { width, height };
  const lists = new Array<number[] | undefined>(width * height).fill(undefined);
  const list = (cell: number): number[] =>
    neighbours(size, toPosition(size, cell)).map((at) => toIndex(size, at));
  latest = { width, height, around: (cell) => (lists[cell] ??= list(cell)) };
  return latest.around;
}
