import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { textWidth } from '../../../source/core/width.js';
import { reduceWordle, startWordle } from '../../../source/games/wordle/reducer.js';
import {
  LAST_FRAME,
  arrangementFor,
  gridLines,
  gridWidth,
  keySizeIn,
} from '../../../source/games/wordle/views/grid.js';
import { shareLines } from '../../../source/games/wordle/views/sentences.js';
import { TILE_SIZES } from '../../../source/games/wordle/views/tiles.js';
import { LOOKS } from '../../support/looks.js';

const after = (...guesses: string[]) =>
  guesses.reduce(
    (state, text) => reduceWordle(state, { type: 'guess', text }),
    startWordle({ rules: 'classic', secret: 'sueño' }, { language: 'es' }),
  );

describe.each(Object.entries(LOOKS))('with the %s look', (name, look) => {
  it('the grid is a rectangle at every size, with shapes only where colour is not enough', () => {
    for (const size of TILE_SIZES) {
      const lines = gridLines(look, after('añejo', '1漢?-x'), size);
      expect(lines.map(textWidth)).toEqual(Array(6 * size.lines.length).fill(gridWidth(size)));
      const shapes = stripVTControlCharacters(lines.join('\n')).match(/\[.\]|\(.\)/g) ?? [];
      expect(shapes).toHaveLength(['colorblind', 'noColor', 'ascii'].includes(name) ? 3 : 0);
    }
  });

  it.each([[['sueño']], [Array<string>(6).fill('tigre')]])('an ending moves, and then rests', (guesses) => {
    const at = (frame?: number) => gridLines(look, after(...guesses), TILE_SIZES[3], frame);
    expect(new Set([2, 4, LAST_FRAME].map((frame) => at(frame).join())).size).toBe(3);
    expect(at(LAST_FRAME)).toEqual(at(LAST_FRAME + 5));
  });
});

it.each([
  [60, 20, 3],
  [80, 24, 5],
  [100, 30, 7],
  [120, 40, 11],
  [200, 60, 16],
])('at %i×%i a tile is %i wide, and the keyboard fits beside the grid', (columns, rows, width) => {
  const { tile, panel, gap, text } = arrangementFor(LOOKS.usual, { columns, rows: rows - 2 });
  expect(tile.columns).toBe(width);
  expect(gridWidth(tile) + gap + panel!.columns).toBeLessThanOrEqual(columns - 2);
  expect(Math.max(panel!.rows, 6 * tile.lines.length) + text.rows).toBeLessThanOrEqual(rows - 2);
  expect(keySizeIn(panel!)).toBeDefined();
});

it('shares the level, the date and the outcome, and says when a game does not count', () => {
  const day = '2026-03-14';
  const lost = after(...Array<string>(6).fill('tigre'));
  expect(shareLines(lost, LOOKS.usual, { day, daily: null, chosen: false })[0]).toBe(
    'Wordle (es) · X/6 · Clásico · 2026-03-14 · perdida',
  );
  expect(shareLines({ ...after('sueño'), hints: 2 }, LOOKS.usual, { day, daily: day, chosen: true })).toEqual(
    [
      'Wordle (es) · 2026-03-14 · 1/6 · Clásico · 2 pistas · reto diario · ganada · con ayudas · práctica',
      '🟩🟩🟩🟩🟩',
    ],
  );
});
