/** What playing does to the records, and the pages that show them. */
import { expect, it } from 'vitest';
import type { Finished } from '../../../../source/store/results.js';
import { recordResult, writeSave } from '../../../../source/store/matches.js';
import { KEY } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { jsonOf, outputOf } from '../../../support/output.js';
import { newFolder, run } from '../../../support/program.js';
import { addPlayer, folderAt } from '../../../support/records.js';
import { clearedBoard, minesResult } from './support.js';

const BOARD = clearedBoard('beginner', 'a');
const REST = BOARD.reveals.slice(1).join('\n');

/** A guest with a win of a minute, and a game of which only the first cell is open. */
function begun(fields: Partial<Finished> = {}) {
  const home = newFolder();
  recordResult(folderAt(home), minesResult(BOARD, { elapsedMs: 60_000, ...fields }));
  const { outcome, score, endedAt, ...match } = minesResult(BOARD, {
    id: 'begun',
    elapsedMs: 5000,
    ...fields,
  });
  writeSave(folderAt(home), { ...match, moves: BOARD.reveals.slice(0, 1), times: [0], savedAt: endedAt });
  return home;
}

const levelOf = (home: string) => jsonOf('records', { home }).levels[0];

it('announces a guest’s new best with the old one, and gives its figures', () => {
  const home = begun();
  expect(outputOf('resume begun', { home, input: REST })).toMatch(
    /¡Nuevo récord! \d+,\d\d s \(antes, 60,00 s\)/,
  );
  expect(levelOf(home)).toMatchObject({
    variant: 'beginner/no-guess',
    winRate: 1,
    streak: 2,
    bestTime: { id: 'begun' },
  });
  expect(jsonOf('history', { home })[0]).toMatchObject({
    gaveUp: false,
    bbbv: levelOf(home).bestTime.bbbv,
    clicks: { left: BOARD.reveals.length, right: 0, double: 0 },
  });
});

it('keeps an assisted win out of the records, and lets the streak stand', () => {
  const home = begun();
  expect(outputOf('resume begun', { home, input: `/pista\n${REST}` })).not.toContain('récord');
  expect(levelOf(home)).toMatchObject({ played: 1, streak: 1, bestTime: { timeMs: 60_000 } });
});

it.each([
  ['dealt again', '/nueva\n', [{ outcome: 'lost', gaveUp: true }]],
  ['begun again', '/repetir\n', [{ outcome: 'lost', gaveUp: true }]],
  ['lost, undone and dealt again', `${BOARD.mine}\n/deshacer\n/nueva\n`, [{ outcome: 'lost', gaveUp: true }]],
  ['lost, undone and won', `${BOARD.mine}\n/deshacer\n${REST}`, [{ outcome: 'won', assisted: true }]],
  ['lost, undone and saved', `${BOARD.mine}\n/deshacer\n/salir\n`, []],
])('ends the streak with a game that is %s', (_name, input, added) => {
  const home = begun();
  outputOf('resume begun', { home, input });
  expect(jsonOf('history', { home }).slice(0, -1)).toMatchObject(added);
  expect(levelOf(home)).toMatchObject({ played: 2, won: 1, streak: 0 });
  expect(jsonOf('stats', { home })).toMatchObject({ streak: 0, winRate: 0.5 });
});

it('records a begun game whose save is deleted', () => {
  const home = begun();
  outputOf('menu', { home, input: 'Partidas guardadas\n2\n1\ns\n' });
  expect([jsonOf('resume', { home }), jsonOf('history', { home })[0]]).toMatchObject([
    [],
    { id: 'begun', gaveUp: true },
  ]);
});

it('names a level that is none', () => {
  expect(run('records --level huge')).toMatchObject({ status: 2, stderr: expect.stringContaining('expert') });
});

it('offers a guest to sign in, and then shares and races a game in your history', async () => {
  const home = newFolder();
  const player = addPlayer(home, 'ana').id;
  recordResult(folderAt(home), minesResult(BOARD, { player, elapsedMs: 21_400, hints: 1 }));
  const game = play('menu', { home });
  await game.choose('Tu progreso');
  await game.choose('Historial', 'Hay partidas terminadas de ana');
  await game.choose('Entrar como ana', /ganada +21,4 s +\d,\d\d +con ayudas/);
  await game.send('c', /Principiante, sin adivinar · 2026-01-01 · ganada · con ayudas/);
  await game.send(KEY.escape, '3BV/s\n');
  await game.send('x', /práctica · carrera/);
  expect(game.screen()).toContain('ana');
});

it('keeps the news of a best on the screen after one more key', async () => {
  const home = newFolder();
  const { outcome, score, endedAt, ...match } = minesResult(BOARD, { id: 'nearly' });
  const [row, column] = BOARD.reveals.at(-1)!.split(' ').map(Number);
  const notes = { clicks: 0, cursor: { row: row - 1, column: column - 1 } };
  const kept = { moves: match.moves.slice(0, -1), times: match.times!.slice(0, -1) };
  writeSave(folderAt(home), { ...match, ...kept, notes, savedAt: endedAt });
  const game = play('resume nearly --no-animations', { home, columns: 120, rows: 40 });
  await game.waitFor('bandera');
  await game.send(' ', 'primer récord');
  await game.send(`${KEY.up}f?`, 'Ayuda');
  await game.send(KEY.escape, 'primer récord');
  expect(levelOf(home).bestTime.id).toBe('nearly');
});
