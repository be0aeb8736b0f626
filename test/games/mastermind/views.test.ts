import { stripVTControlCharacters as plain } from 'node:util';
import { expect, it } from 'vitest';
import { range } from '../../../source/core/lists.js';
import { textWidth } from '../../../source/core/width.js';
import { titleLines } from '../../../source/games/mastermind/screens/TitleScreen.js';
import {
  LAST_FRAME,
  arrangementFor,
  atFrame,
  boardWidth,
  drawBoard,
} from '../../../source/games/mastermind/views/board.js';
import { PEG_SIZES, codeLines, markLines } from '../../../source/games/mastermind/views/pegs.js';
import { legend } from '../../../source/games/mastermind/views/play.js';
import { widest } from '../../../source/ui/text/layout.js';
import { LOOKS } from '../../support/looks.js';

const BOARD = {
  pegCount: 4,
  tries: 10,
  rows: [{ guess: '1234', marks: { black: 1, white: 2 } }, { guess: '56..' }],
};

it.each(Object.entries(LOOKS))(
  'with the %s look, a click on a digit finds its peg at every size',
  (_, look) => {
    for (const size of PEG_SIZES) {
      const { lines, spotAt } = drawBoard(look, BOARD, size);
      expect(new Set(lines.map(textWidth))).toEqual(new Set([boardWidth(4, size)]));
      const y = lines.findIndex((line) => /● +○ +○/.test(plain(line)));
      const spots = [...'1234'].map((digit) => spotAt(plain(lines[y]).lastIndexOf(digit), y));
      expect(spots).toEqual(range(4).map((peg) => ({ row: 0, peg })));
    }
  },
);

it.each([
  [60, 20, 1],
  [80, 24, 2],
  [120, 40, 3],
  [200, 60, 5],
])('at %i×%i the usual pegs are %i tall, and every game fits', (columns, rows, height) => {
  const body = { columns, rows: rows - 2 };
  expect(arrangementFor(BOARD, body).size.shape).toHaveLength(height);
  for (const pegCount of [3, 4, 5, 6, 7, 8]) {
    for (const tries of [4, 10, 20]) {
      const { size, height: most, isBeside, panel, gap } = arrangementFor({ pegCount, tries }, body);
      const { lines } = drawBoard(LOOKS.usual, { pegCount, tries, rows: [] }, size, most);
      expect(lines.length + (isBeside ? 0 : panel.rows)).toBeLessThanOrEqual(body.rows);
      expect(textWidth(lines[0]) + (isBeside ? gap + panel.columns : 0)).toBeLessThanOrEqual(columns - 2);
    }
  }
});

it.each([LOOKS.usual, LOOKS.light, LOOKS.colorblind])(
  'draws the black of the legend black, on grey',
  (look) => {
    expect(legend(look)[0]).toContain('\u001B[38;5;16m\u001B[48;5;245m●');
  },
);

it('uncovers the secret as a game ends, and then rests', () => {
  const over = { ...BOARD, secret: '6543' };
  expect([0, 4, LAST_FRAME].map((frame) => atFrame(over, false, frame).secret)).toEqual([
    '????',
    '65??',
    '6543',
  ]);
  expect(
    atFrame(over, true, 4)
      .rows.slice(2)
      .some(({ guess }) => /\d/.test(guess)),
  ).toBe(true);
  expect(atFrame(over, true, LAST_FRAME)).toBe(over);
});

it.each([30, 60, 80, 200])('fits its title in %i columns', (columns) => {
  const lines = titleLines(LOOKS.usual, { columns, rows: 14 }, 3);
  expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(columns);
  expect(lines.length > 1).toBe(columns >= 60);
});

it('draws nothing where there is no mark, and marks that grow with the pegs', () => {
  const plates = PEG_SIZES.map((size) => markLines(LOOKS.usual, size, { black: 0, white: 0 }, 4));
  for (const plate of plates) expect(plain(plate.join(''))).toMatch(/^[ ▀]+$/);
  expect(plates.map(widest)).toEqual([25, 17, 17, 9, 9]);
});

it('draws no peg as a rectangle, and gives the cursor no colour but a hole’s', () => {
  const backgrounds = (lines: string[]) => new Set(lines.join('').match(/\[48;[\d;]+/g));
  for (const size of PEG_SIZES) {
    const [top] = codeLines(LOOKS.usual, size, '1').map((line) => plain(line).trim());
    expect(top).toMatch(/^[●▗▁▂]/);
    expect(backgrounds(codeLines(LOOKS.usual, size, '.', { cursor: 0 }))).toEqual(
      backgrounds(codeLines(LOOKS.usual, size, '.')),
    );
  }
});

it("keeps round pegs and every row at 80x24 under a room's standings, and shows the code once it is known", () => {
  const [board, body] = [
    { pegCount: 4, tries: 10, rows: [] },
    { columns: 80, rows: 21 },
  ];
  const { size, height } = arrangementFor(board, body);
  const { lines, shown, spotAt } = drawBoard(LOOKS.usual, board, size, height);
  expect([size.shape.length, lines.length, shown, spotAt(5, 1)]).toEqual([2, 21, 10, { row: 0, peg: 0 }]);
  expect(arrangementFor({ ...board, secret: '1234' }, body).size.shape).toHaveLength(1);
});
