import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFolder, run } from '../../support/program.js';
import { addPlayer, addResult } from '../../support/records.js';

it('tells a guest whose saves there are, and shows them after the password', async () => {
  const home = newFolder();
  addPlayer(home, 'Lucía', 'secreto');
  outputOf('wordle --secret tigre --player Lucía', { home, input: 'secreto\nperro\n/salir\n' });
  expect(outputOf('menu', { home, input: 'Partidas guardadas\n' })).toContain(
    'Hay partidas guardadas de Lucía',
  );
  const game = play('resume', { home });
  await game.choose('Entrar como Lucía', 'Contraseña de Lucía');
  await game.send('secreto\r', /Wordle.*1 jugada/);
});

describe('a forgotten password', () => {
  function family() {
    const home = newFolder();
    addPlayer(home, 'hijo', 'olvidada');
    addPlayer(home, 'hija', 'hermana');
    addResult(home, { player: addPlayer(home, 'madre', 'secreto').id, score: 500 });
    return home;
  }

  const hasPassword = (home: string) => jsonOf('players show hijo', { home }).hasPassword;

  it.each([
    ['madre', 'secreto\ns\n', 0, false],
    ['madre', 'otra\ns\n', 1, true],
    ['hija', 'hermana\ns\n', 1, true],
  ])('is cleared by %s with %j: status %i', (actor, input, status, stays) => {
    const home = family();
    expect([
      run(`players password hijo --player ${actor}`, { home, input }).status,
      hasPassword(home),
    ]).toEqual([status, stays]);
  });

  it('is cleared by hand as the manual says', () => {
    const home = family();
    for (const name of readdirSync(join(home, 'players'))) {
      const path = join(home, 'players', name);
      const text = readFileSync(path, 'utf8');
      if (text.includes('"hijo"')) writeFileSync(path, text.replace(/"password":\{.*?\}/, '"password":null'));
    }
    expect([hasPassword(home), run('mines --player hijo', { home }).stderr]).toEqual([false, '']);
  });
});
