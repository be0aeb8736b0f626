import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { makeGrid } from '../../../../source/core/grid.js';
import { textWidth } from '../../../../source/core/width.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { drawTile } from '../../../../source/games/minesweeper/board/tiles/draw-tile.js';
import type { Tile } from '../../../../source/games/minesweeper/board/tiles/faces.js';
import { nextTiles, planBoard } from '../../../../source/games/minesweeper/board/tiles/plan.js';
import { TILE_NAMES, TILE_SIZES } from '../../../../source/games/minesweeper/board/tiles/sizes.js';
import { tileSkin } from '../../../../source/games/minesweeper/board/tiles/skin.js';
import type { Look } from '../../../../source/ui/text/look.js';
import { wholeBoard } from '../../../../source/ui/text/viewport.js';
import { COLOR, PLAIN } from '../../../support/boards.js';

const MEANINGS: Tile[] = [
  { cell: '#' },
  { cell: '#', isCursor: true },
  { cell: '#', isPencilled: true },
  { cell: 0, isCursor: true },
  { cell: 'F' },
  { cell: '*' },
  { cell: '*', state: 'exploded' },
  { cell: 'X' },
  { cell: 1 },
  { cell: 1, isCursor: true },
  { cell: 1, mark: 'number' },
  { cell: '#', odds: 10 },
  ...(['involved', 'safe', 'mine', 'guess'] as const).map((mark): Tile => ({ cell: '#', mark })),
];
const WITH_SHAPES: Record<string, Look> = {
  'colour-blind': { ...COLOR, theme: 'colorblind' },
  'no colour': PLAIN,
  ascii: { ...COLOR, charset: 'ascii' },
  'ascii with no colour': { ...PLAIN, charset: 'ascii' },
};
const bare = (lines: string[]) => stripVTControlCharacters(lines.join('\n'));

describe.each(TILE_NAMES)('%s tiles', (size) => {
  it.each(Object.entries(WITH_SHAPES))('have a shape for every meaning: %s', (_name, look) => {
    expect(new Set(MEANINGS.map((tile) => bare(drawTile(look, tile, size)))).size).toBe(MEANINGS.length);
  });

  it('fill their size exactly, and differ for every meaning', () => {
    const { width, height } = TILE_SIZES[size];
    for (const look of [COLOR, { ...COLOR, depth: 16 } as const, ...Object.values(WITH_SHAPES)]) {
      const drawn = MEANINGS.map((tile) => drawTile(look, tile, size));
      for (const lines of drawn) expect(lines.map(textWidth)).toEqual(Array(height).fill(width));
      expect(new Set(drawn.map(String)).size).toBe(MEANINGS.length);
    }
  });

  it('have no punctuation with colour', () => {
    expect(bare(MEANINGS.flatMap((tile) => drawTile(COLOR, tile, size)))).not.toMatch(/[#>=:!]/);
  });
});

it('keeps odds apart from each other and from the numbers', () => {
  const cells = [
    [1, '#', '#'],
    ['#', '#', 2],
  ] as const;
  const odds = Float64Array.of(NaN, 0.31, 0.5, 0, 1, NaN);
  const draw = (size) =>
    bare(tileSkin(COLOR, size, { odds }).draw(cells, wholeBoard({ width: 3, height: 2 })));
  expect(draw('small')).toContain('1 1 .3.5\n2 ✓ ✱ 2');
  expect(draw('medium')).toContain(' 1  31% 50%');
});

it("names the cursor's column among every fifth", () => {
  const cells = makeGrid(LEVELS.expert, () => '#' as const);
  const labels = (column: number) =>
    tileSkin(PLAIN, 'small', { cursor: { row: 0, column } })
      .draw(cells, wholeBoard(LEVELS.expert))[0]
      .trim()
      .split(/ +/)
      .join();
  expect([labels(27), labels(13)]).toEqual(['1,5,10,15,20,25,28,30', '1,5,10,14,20,25,30']);
});

it.each([
  ['beginner', 60, 20, 'small', true],
  ['beginner', 80, 24, 'medium', true],
  ['beginner', 120, 40, 'large', true],
  ['beginner', 200, 60, 'huge', true],
  ['expert', 80, 24, 'small', false],
  ['expert', 120, 40, 'medium', false],
  ['expert', 200, 60, 'large', false],
] as const)('%s fits whole at %i×%i, with %s tiles', (level, columns, rows, size, isBeside) => {
  const { width, height } = LEVELS[level];
  const plan = planBoard({ board: LEVELS[level], statusRows: 1 }, { columns, rows: rows - 2 });
  expect(plan).toMatchObject({ size, isBeside, capacity: { width, height } });
});

it('goes through every size and back to the automatic one', () => {
  const next = (tiles) => nextTiles({ board: LEVELS.beginner, tiles }, { columns: 80, rows: 22 });
  expect(['auto', 'large', 'huge', 'small'].map(next)).toEqual(['large', 'huge', 'small', 'auto']);
});

it('lends the rows under the board to whichever needs them', () => {
  const rowsShown = (board: typeof LEVELS.evil | typeof LEVELS.expert, neededRows: number) =>
    planBoard({ board, statusRows: 1, neededRows }, { columns: 80, rows: 22 }).capacity.height;
  expect([0, 3].map((rows) => rowsShown(LEVELS.evil, rows))).toEqual([20, 17]);
  expect([0, 4, 6].map((rows) => rowsShown(LEVELS.expert, rows))).toEqual([16, 16, 14]);
});

it('draws a board that it has drawn before as it would a new one', () => {
  const size = { width: 4, height: 3 };
  const [cells, at] = [makeGrid(size, () => '#' as const), { row: 1, column: 2 }];
  const decors = [
    {},
    { cursor: at },
    {},
    { pressed: [at] },
    { exploded: at },
    { markOf: () => 'safe' as const },
    {},
  ];
  for (const viewport of [wholeBoard(size), { top: 1, left: 1, width: 2, height: 2 }])
    for (const look of [COLOR, PLAIN])
      for (const tiles of TILE_NAMES)
        for (const decor of decors) {
          const { draw } = tileSkin(look, tiles, decor);
          expect(draw(cells, viewport)).toEqual(draw(structuredClone(cells), viewport));
        }
});
