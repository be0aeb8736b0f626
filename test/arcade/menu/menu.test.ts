import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEY, click } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { newFolder, run, runJson } from '../../support/program.js';
import { addPlayer, addResult } from '../../support/records.js';

it('registers a player with a masked password, remembers them, and deletes them', async () => {
  const home = newFolder();
  const game = play('menu', { home });
  await game.choose('Jugadores', 'Todavía no hay');
  await game.choose('Registrar', 'Nick:');
  await game.send('B\r', 'El nick debe');
  await game.send('Begoña\rsecreto', '*******');
  await game.send('\rsecreto\r', 'Juegas como Begoña');
  expect(game.output()).not.toContain('secreto');
  await game.choose('Begoña (tú)', 'Novato');
  await game.choose('Recordarme', 'Dejar de recordarme');

  const again = play('menu', { home });
  await again.waitFor(/Menú +Begoña/);

  await game.choose('Borrar el jugador', 'Contraseña de Begoña');
  await game.send('secreto\r', '› No');
  await game.choose('Sí', 'buscaminas-ink import');
  expect([runJson('players', { home }), readdirSync(join(home, 'exports')).length]).toEqual([[], 1]);
});

it('leaves with or without saving, and offers the oldest save', async () => {
  const home = newFolder();
  async function leave(how: string, level: string) {
    const game = play(`mines --level ${level}`, { home });
    await game.send('f', 'F');
    await game.send(KEY.escape);
    await game.choose(how);
    expect((await game.exited).exitCode).toBe(0);
  }
  await leave('Salir sin guardar', 'beginner');
  expect([runJson('resume', { home }), runJson('history', { home })]).toEqual([[], []]);
  await leave('Guardar y salir', 'expert');
  await leave('Guardar y salir', 'beginner');
  const game = play('mines', { home });
  await game.waitFor('sin terminar: Buscaminas · Experto');
  await game.send(KEY.enter, 'Minas 98');
});

it('does not let a daily be started over', async () => {
  const home = newFolder();
  const game = play('mines --daily', { home });
  await game.send('f', 'Minas 39');
  await game.send(KEY.escape);
  await game.choose('Salir sin guardar');
  await game.exited;
  const again = play('mines --daily', { home });
  await again.waitFor(/Minas 39[^]*Ya habías empezado/);
});

it('works by mouse, and the second click of a double click does nothing', async () => {
  const game = play('menu');
  await game.waitFor('Ajustes');
  const { x, y } = game.find('Ajustes');
  await game.send(click(x, y) + click(x, y), 'Idioma');
  await game.clickOn('Idioma', 'Language');
  await game.clickOn('Esc back', 'Saved games');
});

it('keeps the current player in view in a long ranking', async () => {
  const home = newFolder();
  for (let index = 10; index < 50; index++)
    addResult(home, { player: addPlayer(home, `p${index}`).id, score: 100 - index });
  const game = play('menu --player p49', { home });
  await game.choose('Clasificación');
  await game.choose('General', /1\. +p10[^]*› 40\. +p49/);
});

it('opens on the screen that the settings name, but only in a terminal', async () => {
  const home = newFolder();
  run('config set start menu', { home });
  await play('', { home }).waitFor('Menú');
  expect(run('', { home }).stdout).toMatch(/Fila: \n$/);
});

it('goes on with a begun game under its owner when another player signs in', async () => {
  const home = newFolder();
  const game = play('mines', { home });
  await game.send('f', 'Minas  9');
  await game.send(KEY.escape);
  await game.choose('Jugadores');
  await game.choose('Registrar', 'Nick:');
  await game.send('ana\r\r', 'Juegas como ana');
  await game.send(KEY.escape, 'sigue a nombre de Invitado');
  await game.choose('Seguir jugando', 'Minas  9');
  expect(runJson('resume', { home })).toHaveLength(1);
});

it('gives a detail whole where the window cuts it', async () => {
  const game = play('menu', { columns: 50, rows: 20 });
  await game.waitFor(/^Fila y columna, casilla a casilla$/m);
});
