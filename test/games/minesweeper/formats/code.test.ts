import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { dealMines } from '../../../../source/games/minesweeper/dealing/deal.js';
import { makeCode, parseCode } from '../../../../source/games/minesweeper/formats/code.js';
import { layouts, minesOf, read } from './support.js';

const CODE = 'bm1-A4FIV6s4nA7P';

// Saves and shared codes depend on these: they must never change.
it.each([
  ['7x5:6,2,ma1ecbc850', CODE],
  ['5x3:3,0,m9dea', 'bm1-AoDNPqATs'],
])('keeps the code of %s', (id, code) => {
  const layout = parseCode(code);
  expect(layout).toEqual({ ok: true, value: read(id) });
  expect(layout.ok && makeCode(layout.value)).toBe(code);
});

it('follows the documented layout', () => {
  // Width 3, height 2, 2 mines, no first cell, gaps 0 and 4 with one low bit, padding:
  // 000000011 000000010 010 000 00 1100
  expect(makeCode({ mines: minesOf('*..', '..*') }).slice(0, -2)).toBe('bm1-AYCQM');
});

it('needs no quoting in a shell', () => {
  fc.assert(fc.property(layouts, (layout) => /^bm1-[\w-]+[A-Za-z\d]$/.test(makeCode(layout))));
});

it('fits an Expert board on one line, and holds the largest', () => {
  const start = { row: 15, column: 29 };
  expect(makeCode({ mines: dealMines(LEVELS.expert, 'safe', start, 'a')!, start }).length).toBeLessThan(80);
  const mines = dealMines({ width: 500, height: 500, mineCount: 50_000 }, 'safe', start, 'a')!;
  expect(JSON.stringify(parseCode(makeCode({ mines, start })))).toBe(
    JSON.stringify({ ok: true, value: { mines, start } }),
  );
});

it('notices any wrong digit, swap or cut', () => {
  const damaged = new Set<string>();
  for (let at = 'bm1-'.length; at < CODE.length; at++) {
    for (let code = 33; code < 127; code++) {
      damaged.add(CODE.slice(0, at) + String.fromCharCode(code) + CODE.slice(at + 1));
    }
    damaged.add(CODE.slice(0, at) + CODE.charAt(at + 1) + CODE[at] + CODE.slice(at + 2));
    damaged.add(CODE.slice(0, at));
  }
  expect([...damaged].filter((code) => parseCode(code).ok)).toEqual([CODE]);
});

it('tells a later version from a typo', () => {
  expect(parseCode(CODE.replace('1', '2'))).toEqual({
    ok: false,
    error: { key: 'code-version', version: '2' },
  });
});
