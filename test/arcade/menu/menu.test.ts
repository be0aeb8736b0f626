import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEY, click } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { fixture, newFolder, run } from '../../support/program.js';
import { addPlayer, addResult } from '../../support/records.js';

it('registers a player with a masked password, remembers them, and deletes them', async () => {
  const home = newFolder();
  const game = play('menu', { home });
  await game.choose('Jugadores', 'Todavía no hay');
  await game.choose('Registrar', 'Nombre:');
  await game.send('B\r', 'El nombre debe');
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
  expect([jsonOf('players', { home }), readdirSync(join(home, 'exports')).length]).toEqual([[], 1]);
});

it('leaves with or without saving, and offers the oldest save', async () => {
  const home = newFolder();
  async function leave(how: string, level: string) {
    const game = play(`mines --level ${level}`, { home });
    await game.send('f', /⚑ (9|98) /);
    await game.send(KEY.escape);
    await game.choose(how);
    await game.exited;
  }
  await leave('Salir sin guardar', 'beginner');
  expect([jsonOf('resume', { home }), jsonOf('history', { home })]).toEqual([[], []]);
  await leave('Guardar y salir', 'expert');
  await leave('Guardar y salir', 'beginner');
  const game = play('mines', { home });
  await game.waitFor('sin terminar: Buscaminas · Experto');
  await game.send(KEY.enter, '⚑ 98');
});

it('does not let a daily be started over', async () => {
  const home = newFolder();
  const game = play('mines --daily', { home });
  await game.send('f', '⚑ 39');
  await game.send(KEY.escape);
  await game.choose('Salir sin guardar');
  await game.exited;
  const again = play('mines --daily', { home });
  await again.waitFor(/⚑ 39[^]*Ya habías empezado/);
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
  await game.choose('Tu progreso');
  await game.choose('Clasificación');
  await game.choose('General', /1\. +p10[^]*› 40\. +p49/);
});

it('opens on the screen that the settings name, but only in a terminal', async () => {
  const home = newFolder();
  outputOf('config set start menu', { home });
  await play('', { home }).waitFor('Menú');
  expect(outputOf('', { home })).toMatch(/Fila: \n$/);
});

it('goes on with a begun game under its owner when another player signs in', async () => {
  const home = newFolder();
  const game = play('mines', { home });
  await game.send('f', '⚑ 9 ');
  await game.send(KEY.escape);
  await game.choose('Jugadores');
  await game.choose('Registrar', 'Nombre:');
  await game.send('ana\r\r', 'Juegas como ana');
  await game.send(KEY.escape, 'sigue a nombre de Invitado');
  await game.choose('Volver a la partida', '⚑ 9 ');
  expect(jsonOf('resume', { home })).toHaveLength(1);
});

it('points a newcomer to a game, and says what the selected choice is', async () => {
  const game = play('menu', { columns: 60, rows: 20 });
  await game.waitFor(/› Buscaminas +empieza aquí[^]*Con banderas, ratón y pistas/);
  await game.send(KEY.right, () => !game.screen().includes('Con banderas'));
  expect(game.find('›').x).toBeGreaterThan(game.find('empieza aquí').x);
});

it("offers the game left last, and says how today's daily stands", async () => {
  const home = newFolder();
  outputOf('mines --daily', { home, input: 'f 1 1\n' });
  const game = play('menu', { home });
  await game.waitFor(/Buscaminas +a medias/);
  await game.send(KEY.enter, '⚑ 39');
});

it('has help on every kind of page, and loses nothing under it', async () => {
  const game = play('menu');
  await game.waitFor('Ajustes');
  await game.send('?', 'Elige con las flechas');
  await game.send(KEY.escape, 'Tu progreso');
  await game.choose('Jugadores');
  await game.choose('Registrar', 'Nombre:');
  await game.send('an?', 'Escribe la respuesta');
  await game.send(KEY.escape, 'Nombre: an');
});

it('remaps a key by pressing it, adds one, and leaves a command with none', async () => {
  const home = newFolder();
  const keys = () => outputOf('config get keys.flag', { home }).trim();
  const game = play('menu', { home });
  await game.choose('Ajustes');
  await game.choose('Teclas');
  await game.choose('una bandera', 'Pulsa la tecla nueva');
  await game.send('?', 'ya se usa');
  await game.send('ñ', /bandera +ñ/);
  await game.send('+', 'Pulsa la tecla nueva');
  await game.send('\u0002', 'ñ Ctrl+B');
  expect(keys()).toBe('ñ ctrl+b');
  await game.send('-', 'sin tecla');
  expect(keys()).toBe('none');
  const mines = play('mines', { home });
  await mines.waitFor('Espacio abrir');
  expect(mines.screen()).not.toContain('bandera');
  expect(run('config set keys.menu none', { home }).status).toBe(2);
});

it('copies a shared text to the clipboard, and still shows it', async () => {
  const game = play(['--board', fixture('transcripts/classic-loss.board')], { env: { TMUX: '' } });
  await game.send('4\r4\r', '¡BOOM!');
  await game.send('=', /perdida[^]*portapapeles/);
  const copied = Buffer.from(/\]52;c;([\w+/=]+)/.exec(game.output())![1], 'base64').toString();
  expect(copied).toMatch(/^Buscaminas clásico · 8×8[^]*--board bm1-\S+\n.* play bc1-\w+$/);
});
