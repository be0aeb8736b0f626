import { expect, it } from 'vitest';
import { historyTable } from '../../../source/arcade/views/history.js';
import { sparkline, statisticsLines } from '../../../source/arcade/views/statistics.js';
import { GAMES } from '../../../source/games/list.js';
import { summarize } from '../../../source/store/results.js';
import { widest } from '../../../source/ui/text/layout.js';
import { PLAIN } from '../../support/boards.js';
import { makeResult } from '../../support/records.js';

const today = '2026-03-14';
const endedAt = new Date(2026, 2, 9, 8, 5).getTime();
const figures = { work: 150, workDone: 150, clicks: { left: 200, right: 0, double: 0 }, flags: 0 };
const mines = { game: 'mines', variant: 'intermediate/no-guess', player: 'a', elapsedMs: 120_000, endedAt };
const results = [
  { ...mines, score: 40 },
  { ...mines, hints: 1 },
  { ...mines, outcome: 'lost' as const, gaveUp: true, chosen: true },
  { game: 'classic', variant: '8x8', player: 'a', endedAt, score: 30_000, daily: today },
].map((fields) => summarize(makeResult(fields)));
const rows = results.map((result) => ({ result, figures: result.game === 'mines' ? figures : undefined }));

it('keeps the time, the speed and the help of each game in the history, however narrow', () => {
  const tables = [95, 55].map((width) => historyTable(GAMES, PLAIN, rows, { today, width }).join('\n'));
  expect(`\n${tables.join('\n\n')}`).toMatchInlineSnapshot(`
    "
          Fecha  Juego                                   Resultado    Tiempo  3BV/s
    9 mar 08:05  Buscaminas · Intermedio, sin adivinar   ganada      120,0 s   1,25  +40
    9 mar 08:05  Buscaminas · Intermedio, sin adivinar   ganada      120,0 s   1,25  con ayudas
    9 mar 08:05  Buscaminas · Intermedio, sin adivinar   abandonada  120,0 s         práctica
    9 mar 08:05  Buscaminas clásico · 8×8 · reto diario  ganada                      +30000

    Fecha  Juego                  Tiempo  3BV/s
    9 mar  Buscaminas         ✓  120,0 s   1,25  +40
    9 mar  Buscaminas         ✓  120,0 s   1,25  con ayudas
    9 mar  Buscaminas         ✗  120,0 s         práctica
    9 mar  Buscaminas clási…  ✓                  +30000"
  `);
});

it.each(['es', 'en'] as const)('fits the history and the statistics to the window, in %s', (language) => {
  const look = { ...PLAIN, language };
  for (let width = 58; width <= 100; width++) {
    expect(widest(historyTable(GAMES, look, rows, { today, width: width - 3 }))).toBeLessThanOrEqual(
      width - 3,
    );
    expect(widest(statisticsLines(GAMES, look, { results, undone: [] }, today, width))).toBeLessThanOrEqual(
      width,
    );
  }
});

it('draws nothing in the statistics for a screen reader', () => {
  const text = statisticsLines(GAMES, { ...PLAIN, screenReader: true }, { results, undone: [] }, today).join(
    '\n',
  );
  expect(text).toContain('Ganadas 1 de 1');
  expect(text).not.toMatch(/[\u2500-\u25ff]/);
});

it('spreads a sparkline between its least and its greatest', () => {
  expect([[100, 105, 102], [7, 7], []].map((values) => sparkline(PLAIN, values))).toEqual(['▁▆▃', '▁▁', '']);
});
