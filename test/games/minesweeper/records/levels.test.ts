import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import { records } from '../../../../source/games/minesweeper/play/records.js';
import { levelRecords } from '../../../../source/games/minesweeper/records/levels.js';
import { minesRecordsText } from '../../../../source/games/minesweeper/records/messages.js';
import { levelLines, summaryLines, timeChart } from '../../../../source/games/minesweeper/records/view.js';
import { type Finished, summarize } from '../../../../source/store/results.js';
import { widest } from '../../../../source/ui/text/layout.js';
import { COLOR, PLAIN } from '../../../support/boards.js';
import { clearedBoard, minesResult } from './support.js';

const BOARD = clearedBoard('beginner', 'a');
const TODAY = '2026-06-01';
const played = (fields: Parameters<typeof minesResult>[1]) => minesResult(BOARD, fields);

function levelsOf(results: Finished[]) {
  const byId = new Map(results.map((result) => [result.id, result]));
  return levelRecords(results.map(summarize), async (wins) =>
    wins.map(({ id }) => records.figuresOf(byId.get(id)!)),
  );
}

describe('the records of a level', () => {
  it('leave out practice and assisted wins, and count every loss', async () => {
    const [level] = await levelsOf([
      played({ elapsedMs: 30_000 }),
      played({ elapsedMs: 1000, chosen: true }),
      played({ elapsedMs: 2000, hints: 1 }),
      played({ outcome: 'lost', chosen: true }),
      played({ elapsedMs: 20_000, usesFlag: true }),
      played({ outcome: 'lost', gaveUp: true }),
      played({ elapsedMs: 40_000 }),
      played({ elapsedMs: 3000, undos: 1, lostAt: Date.UTC(2026, 4, 1) }),
    ]);
    expect(level).toMatchObject({
      played: 5,
      won: 3,
      streak: 0,
      bestStreak: 2,
      top: [20_000, 30_000, 40_000].map((elapsedMs) => ({ result: { elapsedMs } })),
      bestSpeed: { result: { elapsedMs: 20_000 }, speed: level.top[0].figures!.work / 20 },
      bestEfficiency: { result: { elapsedMs: 30_000 } },
      bestWithoutFlags: { result: { elapsedMs: 30_000 } },
      averages: [{ wins: 3, timeMs: 30_000 }],
    });
  });

  it('are kept for each level, deal and logic, from the easiest level', async () => {
    const variants = [
      'beginner/deep',
      'beginner/no-guess',
      'beginner/simple',
      'expert/safe',
      'evil/deep',
      '9x4x5/safe',
    ];
    const levels = await levelsOf(variants.toReversed().map((variant) => played({ variant })));
    expect(levels.map(({ variant, won }) => [variant, won])).toEqual(variants.map((variant) => [variant, 1]));
  });

  it('agree with counting by hand', async () => {
    const times = fc.array(fc.option(fc.integer({ min: 1, max: 50 }), { freq: 3 }), {
      minLength: 1,
      maxLength: 260,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(times, async (games) => {
        const results = games.map((time) => played(time ? { elapsedMs: time } : { outcome: 'lost' }));
        const [level] = await levelRecords(results.map(summarize), async (wins) => wins.map(() => undefined));
        const wins = results.filter(({ outcome }) => outcome === 'won');
        const runs = games
          .map((time) => (time ? 'w' : ' '))
          .join('')
          .split(' ')
          .map(({ length }) => length);
        expect(level).toMatchObject({
          streak: runs.at(-1),
          bestStreak: Math.max(...runs),
          bestRun: Math.max(
            ...games.map((_, first) => games.slice(first, first + 100).filter(Boolean).length),
          ),
        });
        expect(level.top.map(({ result }) => result.id)).toEqual(
          wins
            .toSorted((one, other) => one.elapsedMs - other.elapsedMs)
            .slice(0, 10)
            .map(({ id }) => id),
        );
      }),
      { numRuns: 30 },
    );
  });

  it('fit any window that the game does', async () => {
    const levels = await levelsOf(range(120).map((index) => played({ elapsedMs: 900_000 - 7000 * index })));
    for (const language of ['es', 'en'] as const)
      for (const columns of [58, 78, 100]) {
        const look = { ...COLOR, language };
        expect(widest(levelLines(look, levels[0], '2030-01-01', { columns, rows: 20 }))).toBeLessThanOrEqual(
          columns,
        );
        expect(widest(summaryLines(look, levels, columns - 3))).toBeLessThanOrEqual(columns - 3);
      }
  });
});

describe('the chart', () => {
  const day = (number: number) => new Date(2026, 2, number, 12).getTime();
  const wins = [50, 30, 40, 10].map((seconds, index) => ({
    elapsedMs: 1000 * seconds,
    endedAt: day(1 + 10 * index),
  }));

  it('labels both axes, and stars each new best', () => {
    expect(`\n${timeChart({ ...PLAIN, language: 'en' }, wins, TODAY, { columns: 46, rows: 5 }).join('\n')}`)
      .toMatchInlineSnapshot(`
        "
        Winning times                 ○ win   ★ record
        50 s ┤★
        40 s ┤                          ○
        30 s ┤             ★
        20 s ┤
        10 s ┤                                       ★
             ╰────────────────────────────────────────
              1 Mar            16 Mar           31 Mar"
      `);
  });

  it('is a sentence for a screen reader', () => {
    expect(timeChart({ ...PLAIN, screenReader: true }, wins, TODAY, { columns: 46, rows: 5 })).toEqual([
      'La primera victoria fue en 50,0 s, el 1 de marzo de 2026; la última, en 10,0 s, el 31 de marzo de 2026.',
    ]);
  });

  it('keeps its size whatever the times and dates', () => {
    const win = fc.record({ elapsedMs: fc.integer({ min: 1, max: 10 ** 9 }), endedAt: fc.nat(2 ** 31 - 1) });
    fc.assert(
      fc.property(fc.array(win, { minLength: 2 }), (some) => {
        const ordered = some.toSorted((one, other) => one.endedAt - other.endedAt);
        const lines = timeChart(PLAIN, ordered, TODAY, { columns: 58, rows: 7 });
        expect([lines.length, widest(lines) <= 58]).toEqual([10, true]);
      }),
    );
  });
});

it('tells a new best from the old one, however close', () => {
  expect([21_400, 20_012].map((old) => minesRecordsText.es.newBest(20_010, old))).toEqual([
    '¡Nuevo récord! 20,01 s (antes, 21,40 s)',
    '¡Nuevo récord! 20,010 s (antes, 20,012 s)',
  ]);
});
