import { describe, expect, it } from 'vitest';
import { calendar } from '../../../source/arcade/dailies/calendar-page.js';
import { dayTables } from '../../../source/arcade/dailies/day-table.js';
import { dailyId } from '../../../source/arcade/dailies/status.js';
import { dayMarks, statistics } from '../../../source/arcade/records/statistics.js';
import { dayAt, monthLines, spokenMarks } from '../../../source/arcade/views/calendar.js';
import { localDay } from '../../../source/core/calendar.js';
import { textWidth } from '../../../source/core/width.js';
import { recordResult } from '../../../source/store/matches.js';
import { summarize } from '../../../source/store/results.js';
import { clearedBoard, minesResult } from '../../games/minesweeper/records/support.js';
import { COLOR, PLAIN } from '../../support/boards.js';
import { KEY } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFolder } from '../../support/program.js';
import { addPlayer, folderAt, makeResult } from '../../support/records.js';

const on = (day: number, fields = {}) => summarize(makeResult({ daily: `2026-03-${day}`, ...fields }));

it('ranks a day by time, wins with help after the rest, and leaves practice out', () => {
  const rows = dayTables(
    [
      on(14, { player: 'undone', undos: 1, lostAt: 1, elapsedMs: 1 }),
      on(14, { player: 'helped', hints: 1, elapsedMs: 2 }),
      on(14, { player: 'slow', elapsedMs: 9 }),
      on(14, { player: 'again', chosen: true, elapsedMs: 1 }),
      on(14, { player: 'fast', elapsedMs: 5 }),
      on(14, { player: 'lost', outcome: 'lost' }),
      on(13, { player: 'yesterday' }),
      on(14, { player: 'other', game: 'wordle' }),
    ],
    '2026-03-14',
  ).map((table) => table.map(({ position, result }) => `${position} ${result.player}`));
  expect(rows).toEqual([['1 fast', '2 slow', '3 helped', '4 undone', '4 lost'], ['1 other']]);
});

it.each([
  ['a win with help in it', [on(12), on(13, { hints: 1 }), on(14)], 2],
  ['a day made up as practice', [on(12), on(13, { chosen: true }), on(14)], 1],
  ['an undone loss', [on(12), on(13, { undos: 1, lostAt: 1 }), on(14)], 1],
  ['one of a day’s two dailies won', [on(13), on(13, { outcome: 'lost' })], 1],
])('counts the days of a streak with %s', (_name, results, days) => {
  expect(statistics(results, '2026-03-14').dailyStreak).toBe(days);
});

describe('the calendar', () => {
  const today = '2026-03-31';
  const marks = dayMarks([on(10), on(11), on(12, { hints: 1 }), on(13, { outcome: 'lost' })]);
  const month = { marks, today, day: today, hasCursor: true };

  it.each([
    [{ months: -1 }, '2026-02-28'],
    [{ days: -31 }, '2026-02-28'],
    [{ days: 1 }, today],
    [{ months: -999 }, '2000-01-01'],
  ])('moves by %j', (action, day) => expect(calendar.reduce({ day: today, today }, action).day).toBe(day));

  it('starts its weeks on Monday', () => {
    expect([dayAt(today, 0, 5), dayAt(today, 0, 6), dayAt(today, 5, 1)]).toEqual([
      undefined,
      '2026-03-01',
      today,
    ]);
  });

  it('has a shape for each mark where colour cannot be trusted', () => {
    expect(monthLines(PLAIN, month, { columns: 5, rows: 2 })[4].trim()).toBe(
      '9   10■  11■  12□  13×  14   15',
    );
  });

  it.each([2, 3])('gives each character to one tile, at %i rows', (rows) => {
    const widths = monthLines(COLOR, month, { columns: 7, rows }).map(textWidth);
    expect(widths).toEqual(Array(6 * rows).fill(49));
  });

  it('is read out by marks', () => {
    expect(spokenMarks(PLAIN, marks, today)).toEqual([
      'Marzo de 2026.',
      'Reto ganado: 10 y 11.',
      'Reto con ayudas: 12.',
      'Reto perdido: 13.',
    ]);
  });

  it('opens a past daily as practice, and refuses one still to come', () => {
    const home = newFolder();
    const stdout = outputOf('calendar', { home, input: '2999-01-01\n2025-03-14\nBuscaminas\n/salir\n' });
    expect(stdout).toMatch(/No hay reto del 2999-01-01[^]*14 de marzo de 2025[^]*de práctica/);
    expect(jsonOf('resume', { home })).toMatchObject([{ game: 'mines', daily: '2025-03-14' }]);
  });
});

it('reopens a finished daily on its result, and plays it again as practice', async () => {
  const [home, daily] = [newFolder(), localDay(Date.now())];
  const id = dailyId({ player: undefined }, 'mines', 'beginner', daily);
  recordResult(folderAt(home), minesResult(clearedBoard('beginner', 'a'), { id, daily, elapsedMs: 45_200 }));
  const game = play('mines --daily --level beginner', { home });
  await game.waitFor(/ganada[^]*45,2 s[^]*El próximo reto llega en/);
  await game.choose('Resultados del día', /1\. +Invitado +ganada en 45,2 s/);
  await game.send(KEY.escape, 'Jugarlo otra vez');
  await game.choose('Jugarlo otra vez', 'bandera');
  expect(game.lines()[0]).toContain('práctica');
});

it('asks a family who plays a daily, and hands a finished one to the next without its answer', async () => {
  const home = newFolder();
  addPlayer(home, 'Ana');
  addPlayer(home, 'Luis');
  const ana = play('wordle --daily', { home });
  await ana.waitFor(/Quién juega[^]*Ana +sin jugar[^]*Luis +sin jugar/);
  await ana.send(KEY.enter, 'Intento 1');
  await ana.send('perro\rtigre\rcasas\rmundo\rlibro\rplaya\r', 'El próximo reto');
  await ana.send(KEY.ctrlC);
  await ana.exited;

  const luis = play('wordle --daily --player Ana', { home });
  await luis.waitFor('Revisar la partida');
  expect(luis.selected()).toContain('Otro jugador');
  await luis.send(KEY.enter, /Ana +hecho/);
  await luis.send(KEY.enter, 'Intento 1');
  expect(luis.lines()[0]).toContain('Luis');
  expect(luis.lines()[0]).not.toContain('práctica');
});

it('asks a script nothing about who plays a daily', () => {
  const home = newFolder();
  addPlayer(home, 'Ana');
  expect(outputOf('wordle --daily', { home })).toMatch(/^Intento 1/m);
});
