import { expect, it } from 'vitest';
import { dayFromNumber, dayNumber } from '../../../../source/core/calendar.js';
import { range } from '../../../../source/core/lists.js';
import { shapeOf } from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS, type Level } from '../../../../source/games/minesweeper/constants.js';
import { dailyLayout } from '../../../../source/games/minesweeper/dealing/daily.js';
import { makeCode } from '../../../../source/games/minesweeper/formats/code.js';
import { deepSteps } from './deep/checker.js';
import { needsNoGuess } from './no-guess/checker.js';

// A change here gives players of different versions different boards on the same day.
it.each<[string, Level, string]>([
  ['2026-12-25', 'beginner', 'bm1-BIJFLvZwx4YjsTL'],
  ['2028-02-29', 'beginner', 'bm1-BIJFTa1uIk6Pos8'],
  ['2026-12-25', 'intermediate', 'bm1-CAQFBAHfBtCl8bxQoExmqAgLp4Pp47QG044'],
  ['2028-02-29', 'intermediate', 'bm1-CAQFBZmpDiCRiPuRv78gk_0hwVIc8KWAodj'],
  ['2026-12-25', 'expert', 'bm1-DwQMfRTcBG1ZY8RiKolc_Epocw0kyQzCkNPRWaaE8JU4CRyA0mRkS7MMH9OqRCcm7UJ'],
  ['2028-02-29', 'expert', 'bm1-DwQMfAucjxkWCJDYEVJMnW0kwXsYMCwGTgBhbSCkGNsyaCOULnCDRDmCJ-bHqH8BVEAlM'],
])('keeps the board of %s, %s', (day, level, code) => expect(makeCode(dailyLayout(day, level))).toBe(code));

it.each<Level>(['beginner', 'intermediate', 'expert'])('gives a new no-guess %s board each day', (level) => {
  const month = range(31).map((day) => dailyLayout(dayFromNumber(dayNumber('2027-01-01') + day), level));
  expect(new Set(month.map(makeCode)).size).toBe(31);
  for (const { mines, start } of month) {
    expect(shapeOf(mines)).toEqual(LEVELS[level]);
    expect(needsNoGuess(mines, start!)).toBe(true);
  }
});

it('gives a deep board on Evil', () => {
  const { mines, start } = dailyLayout('2027-01-01', 'evil');
  expect(deepSteps(mines, start!)?.length).toBeGreaterThanOrEqual(4);
  expect(makeCode({ mines, start })).toMatchInlineSnapshot(
    `"bm1-DwUIKLwOogMAUJ5I9ODJMyUT4VlrvEYfsBRdVCilBqZBTYpkEmNIF2mICAouPNANQN8kEIQIwwaGcg8AQCKg2ov"`,
  );
});
