import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createPositionReader,
  makePosition,
  parsePosition,
} from '../../../../source/games/minesweeper/formats/position.js';
import { describeFormatProblem } from '../../../../source/games/minesweeper/formats/messages.js';

const TEXT = '3x2x1\n01F\n01H';
const POSITION = {
  view: { width: 3, height: 2, mineCount: 1, cells: Int8Array.of(0, 1, -1, 0, 1, -1) },
  flags: [{ row: 0, column: 2 }],
};

describe('one position', () => {
  it.each([
    TEXT,
    '\ufeff3X2X1\r\n.1f\r\n.1#\r\n',
    'Partida 1\n\n3 x 2 x 1,,\n"0","1","F"\n\n0,1,?\nGuardada ayer\n',
  ])('is read from %j', (text) => expect(parsePosition(text)).toEqual({ ok: true, value: POSITION }));

  it('is written as it is read', () => {
    const rows = fc.array(fc.stringMatching(/^[0-8HF]{5}$/), { minLength: 2 });
    fc.assert(
      fc.property(rows, fc.nat(10), (lines, mineCount) => {
        const text = [`5x${lines.length}x${mineCount}`, ...lines].join('\n');
        const parsed = parsePosition(text);
        expect(parsed.ok && makePosition(parsed.value.view, parsed.value.flags)).toBe(text);
      }),
    );
  });

  it.each([
    ['\n', { key: 'empty' }],
    ['01H\n01H', { key: 'position-header', line: 1, value: '01H' }],
    ['501x2x1', { key: 'bad-size', line: 1 }],
    ['3x2x7\n01H\n01H', { key: 'position-mines', mineCount: 7, cells: 6 }],
    ['3x2x1\n01H', { key: 'missing-rows', line: 2, found: 1, expected: 2 }],
    ['3x2x1\n01H\n01', { key: 'ragged-row', line: 3 }],
    ['3x2x1\n09H\n01H', { key: 'bad-cell', line: 2, value: '9' }],
    [`3x2x1\n${'H'.repeat(30_000)}\n01H`, { key: 'long-line', line: 2 }],
    [`${TEXT}\nHHH`, { key: 'extra-row', line: 4 }],
    [`${TEXT}\n${TEXT}`, { key: 'several-positions', line: 4 }],
  ])('is refused, case %#', (text, error) => expect(parsePosition(text)).toMatchObject({ error }));

  it('or a message comes of any text', () => {
    const piece = fc.constantFrom(...'01HF9x \n\n', '\n2x2x1\n', 'HH\n');
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece })), (text) => {
        const parsed = parsePosition(text);
        if (parsed.ok) expect(parsed.value.view.cells).toHaveLength(4);
        else expect(describeFormatProblem(parsed.error, 'es')).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('a stream of positions', () => {
  /** Each answer, after the number of the line that brought it. */
  function answers(text: string): string[] {
    const reader = createPositionReader();
    return [...text.split('\n').map((line) => reader.push(line)), reader.end()].flatMap((found, index) =>
      found.map((answer) => `${index + 1} ${answer.ok ? 'ok' : answer.error.key}`),
    );
  }

  it.each([
    [`${TEXT}\n\n${TEXT}`, ['3 ok', '7 ok']],
    [`3x2x1\n0zH\n0\n${TEXT}`, ['3 bad-cell', '6 ok']],
    [`3x2x1\n01H\n${TEXT}`, ['3 missing-rows', '5 ok']],
    [`3x2\n01H\nzzz\n${TEXT}`, ['1 position-header', '6 ok']],
    ['3x2\n01H\n3x2\n01H', ['1 position-header', '3 position-header']],
    ['3x2x1\n01H\n999x2x1\nHH', ['3 missing-rows', '3 bad-size']],
    ['3x2x1\n0\n01H\n01H\nhola', ['3 ragged-row', '5 position-header']],
    [`${TEXT}\nHHH\nHHH\n${TEXT}`, ['3 ok', '4 position-header', '8 ok']],
    [`${TEXT}\n3x2x1\n01H`, ['3 ok', '6 missing-rows']],
  ])('answers %j once a position, at once', (text, expected) => expect(answers(text)).toEqual(expected));
});
