import { expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import {
  GALLOWS_WIDTH,
  LAST_FRAME,
  endingGallows,
  gallows,
} from '../../../../source/games/hangman/views/gallows.js';
import type { Look } from '../../../../source/ui/text/look.js';

const look: Look = {
  language: 'es',
  theme: 'dark',
  color: false,
  emphasis: false,
  unicode: true,
  animations: true,
};
const figure = (lines: string[]) => lines.join('').replace(/[^Oo/|\\]/g, '');

test.each([3, 4, 6, 8])('with %i tries the figure grows at every miss and is whole on the last', (tries) => {
  const figures = range(tries + 1).map((misses) => figure(gallows(look, misses, tries)));
  expect(figures[0]).toBe('');
  figures.slice(1).forEach((each, index) => expect(each.length).toBeGreaterThan(figures[index].length));
  expect(figures[tries].replaceAll('o', '')).toBe('O/|\\/\\');
});

test.each(['won', 'lost'] as const)('the ending of a round %s moves, and keeps its size', (outcome) => {
  const frames = range(LAST_FRAME + 1).map((frame) => endingGallows(look, outcome, 8, frame));
  expect(frames[1]).not.toEqual(frames[0]);
  expect(Math.max(...frames.flat().map(({ length }) => length))).toBe(GALLOWS_WIDTH);
});
