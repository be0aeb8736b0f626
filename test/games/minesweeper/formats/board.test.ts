import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeGrid } from '../../../../source/core/grid.js';
import { LANGUAGES } from '../../../../source/core/language.js';
import { printable } from '../../../../source/core/text.js';
import { type Layout, countMines } from '../../../../source/games/minesweeper/buscaminas.js';
import {
  BOARD_FORMATS,
  type BoardFormat,
  looksLikeBoardId,
  makeBoard,
  parseBoard,
} from '../../../../source/games/minesweeper/formats/board.js';
import { describeFormatProblem } from '../../../../source/games/minesweeper/formats/messages.js';
import { layouts, minesOf, read } from './support.js';

const SMALL = { mines: minesOf('*..', '..*') };
const RAWVF = 'RawVF_Version: Rev5\nWidth: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\nEvents:\n0.00 start\n';

function write(layout: Layout, format: BoardFormat): Buffer {
  const made = makeBoard(layout, format);
  if (!made.ok) throw new Error(made.error.key);
  return Buffer.from(made.value);
}

it.each(BOARD_FORMATS)('reads back what it writes as %s', (format) => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const keepsStart = format !== 'text' && format !== 'mbf';
      expect(read(write(layout, format))).toEqual(keepsStart ? layout : { mines: layout.mines });
    }),
  );
});

describe('MBF', () => {
  it('has the size, the count, then x and y', () => {
    expect([...write(SMALL, 'mbf')]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
  });

  it('is not taken for UTF-16 when its size spells a byte-order mark', () => {
    const mines = makeGrid({ width: 255, height: 254 }, (row, column) => row === column);
    expect(JSON.stringify(read(write({ mines }, 'mbf')))).toBe(JSON.stringify({ mines }));
  });

  it('cannot hold a side over 255', () => {
    const mines = makeGrid({ width: 256, height: 2 }, () => false);
    expect(makeBoard({ mines }, 'mbf')).toMatchObject({ error: { key: 'mbf-too-large' } });
  });

  it.each([
    [[3, 2, 0], { key: 'mbf-length', found: 3, expected: 4 }],
    [[3, 2, 0, 2, 0, 0, 2], { key: 'mbf-length', found: 7, expected: 8 }],
    [[3, 2, 0, 1, 0, 0, 2, 1], { key: 'mbf-length', found: 8, expected: 6 }],
    [[3, 2, 0, 2, 0, 0, 1, 2], { key: 'mbf-mine-outside', byte: 7, row: 3, column: 2 }],
    [[3, 2, 0, 2, 1, 1, 1, 1], { key: 'mbf-mine-repeated', byte: 7 }],
    [[1, 9, 0, 0], { key: 'bad-size', width: 1 }],
  ])('refuses %j', (bytes, problem) => expect(read(Uint8Array.from(bytes))).toMatchObject(problem));
});

describe('RAWVF', () => {
  it('is read with or without its events, however many', () => {
    expect(read(RAWVF + '0.01 mv 1 1\n'.repeat(9000))).toEqual(SMALL);
    expect(read(RAWVF.split('Events')[0].replaceAll('\n', '\r\n'))).toEqual(SMALL);
  });

  it.each([
    ['Height: 2\n', '', { key: 'rawvf-missing', header: 'Height' }],
    ['Board:', '', { key: 'rawvf-missing', header: 'Board' }],
    ['Width: 3', 'Width: tres', { key: 'rawvf-bad-number', line: 2, value: 'tres' }],
    ['Width: 3', 'Width: 9999999', { key: 'bad-size' }],
    ['Mines: 2', 'Mines: 3', { key: 'wrong-mine-count', declared: 3, found: 2 }],
    ['00*\n', '', { key: 'missing-rows', line: 6, found: 1, expected: 2 }],
    ['00*\n', '00*\n000\n', { key: 'extra-row', line: 8 }],
    ['00*', '0*', { key: 'ragged-row', line: 7 }],
    ['00*', '0?*', { key: 'bad-cell', line: 7, value: '?' }],
    ['0.00 start\n', RAWVF, { key: 'several-boards' }],
  ])('refuses %j changed to %j', (from, to, problem) => {
    expect(read(RAWVF.replace(from, to))).toMatchObject(problem);
  });
});

describe('Tatham IDs', () => {
  // Made by `sgt-mines --generate`.
  it.each([
    ['5x3:3,0,m9dea', 3, 0, 3],
    ['7x5:6,2,ma1ecbc850', 8, 2, 6],
    ['9x9:8,2,mf2894917574384b55e348', 10, 2, 8],
    [
      '30x16:4,9,mf6e2043f9e5e20ad886f6b72a678b778a5693a1667af7e9d595004a70369be894a40bd7749ab94efa8a6f6da5dd61ba9dc2f61b4583d080917274785',
      99,
      9,
      4,
    ],
  ])('unmasks %s and masks it again', (id, mineCount, row, column) => {
    const layout = read(id) as Layout;
    expect([countMines(layout.mines), layout.start]).toEqual([mineCount, { row, column }]);
    expect(write(layout, 'tatham').toString()).toBe(id);
  });

  it.each(['3x2:u84', '3x2n2:u84', ' 3X2:U84\r\n', 'Mi tablero\n"3x2:u84",\n'])('reads %j', (id) => {
    expect(read(id)).toEqual(SMALL);
  });

  it.each([
    ['3x2:u8', { key: 'tatham-length', found: 1, expected: 2 }],
    ['3x2:u8g', { key: 'tatham-syntax' }],
    ['9x9n10#12345', { key: 'tatham-syntax' }],
    ['3x2n3:u84', { key: 'wrong-mine-count' }],
    ['3x2:2,1,u84', { key: 'start-on-mine', row: 2, column: 3 }],
    ['3x2:3,0,u84', { key: 'start-outside', row: 1, column: 4 }],
    ['99999x99999:u0', { key: 'bad-size' }],
    ['2x2:uf', { key: 'no-safe-cell' }],
    ['3x2:u84\n3x2:u80\n', { key: 'several-boards', line: 2 }],
  ])('refuses %j', (id, problem) => expect(read(id)).toMatchObject(problem));
});

it('tells IDs and codes from paths', () => {
  const ids = ['9x9:4,4,mab', '9x9n10#1', 'bm1-AoDNPqATs', 'bm2-x'];
  const paths = ['-', '9x9.txt', '9x9', 'bm1-a.txt', './bm1-a', 'C:\\9x9.mbf'];
  expect([...ids, ...paths].filter(looksLikeBoardId)).toEqual(ids);
});

describe('any bytes', () => {
  function expectBoardOrMessage(bytes: Uint8Array): void {
    const parsed = parseBoard(bytes);
    if (parsed.ok) {
      expect(read(write(parsed.value, 'code'))).toEqual(parsed.value);
      return;
    }
    for (const language of LANGUAGES) {
      const message = describeFormatProblem(parsed.error, language);
      expect(message).toBe(printable(message));
      expect(message).not.toMatch(/undefined|NaN/);
    }
  }

  it('give a board or a printable message', () => {
    const piece = fc.constantFrom(...'*.#123FX \n\n\n,;|"-x:', '\x1b[0m', '\x1b', 'Board:', 'Width:', 'bm1-');
    const pieces = fc
      .array(piece, { maxLength: 40, size: 'max' })
      .map((parts) => Buffer.from(parts.join('')));
    fc.assert(fc.property(fc.oneof(fc.uint8Array(), pieces), expectBoardOrMessage), { numRuns: 3000 });
  });

  it('do so too when a sound file is cut or has a byte changed', () => {
    const files = fc.oneof(
      fc.tuple(layouts, fc.constantFrom(...BOARD_FORMATS)).map(([layout, format]) => write(layout, format)),
      fc.constant(Buffer.from(RAWVF)),
    );
    fc.assert(
      fc.property(files, fc.nat(), fc.nat(255), (file, at, byte) => {
        expectBoardOrMessage(file.subarray(0, at % file.length));
        expectBoardOrMessage(Uint8Array.from(file).with(at % file.length, byte));
      }),
      { numRuns: 400 },
    );
  });
});
