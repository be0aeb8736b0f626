import { expect, it } from 'vitest';
import { KEY, click } from '../../support/keys.js';
import { expectRestored, play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFile, newFolder } from '../../support/program.js';

it('is won from the keyboard, reviewed and shared, and leaves the summary behind', async () => {
  const game = play('wordle --secret sueño');
  await game.waitFor('Intento 1 de 6');
  await game.send('SUENX\r', 'no está en el diccionario');
  expect(game.screen()).toMatch(/S +U +E +N +X/);
  await game.send('\u007Fa\r!', 'Una buena jugada');
  expect(game.screen()).toMatch(/S +U +E +N +A/);
  expect(game.screen()).not.toMatch(/[[(].[\])]/);
  // What is typed past the win must not dismiss it.
  await game.send('sueño\rnieve\r', '¡Has ganado en 2 intentos!');
  await game.send('<', /Habilidad[^]*Quedaban \d: .*sueño|Solo quedaba sueño/);
  await game.send(KEY.escape, 'Intro otra');
  await game.send('=', 'Wordle (es) · 2/6 · Estándar · 1 pista');
  expect(game.screen()).not.toMatch(/sue[nñ]/i);
  expect(game.output()).toContain('\u001B]52;');
  await game.send(KEY.escape, 'Intro otra');
  await game.send('no\r');
  await game.exited;
  expectRestored(game);
  expect(game.screen()).toMatch(/2\/6[^]*Partidas jugadas: 1\nPartidas ganadas: 1/);
});

it('is lost whole at 60×20 without colour, and typing carries on into the next game', async () => {
  const game = play('wordle --rules classic --secret tigre --no-animations', {
    columns: 60,
    rows: 20,
    env: { NO_COLOR: '1' },
  });
  await game.waitFor('Intento 1/6 - Ingresá');
  await game.send('tonto\r'.repeat(6), 'era tigre.');
  expect(game.screen().match(/\[T\] +O +N +\(T\) +O/g)).toHaveLength(6);
  expect(game.screen()).not.toContain('…');
  await game.send('sí\rzzzzz\r', 'Intento 2/6');
});

it('shows a clue, and is played and restarted with the mouse', async () => {
  const game = play(['wordle', '--words', newFile('palabra;pista\nsueño;Llega de noche\n', 'list.csv')]);
  await game.waitFor('Definición: Llega de noche');
  const keys = [' S ', ' U ', ' X ', ' Borrar', ' E ', ' Ñ', ' O ', ' Intro  '].map(game.find);
  await game.send(keys.map(({ x, y }) => click(x + 1, y)).join(''), '¡Has ganado en 1 intento!');
  await game.clickOn('Intro otra', 'Intento 1 de 6');
});

it('is retried from the history as practice', async () => {
  const home = newFolder();
  outputOf('wordle --secret tigre', { home, input: 'tigre\n' });
  const game = play('menu', { home });
  await game.choose('Tu progreso');
  await game.choose('Historial', 'repetir');
  await game.send('r', 'Wordle · práctica');
  await game.send('tigre\r', '¡Has ganado');
  expect(jsonOf('history', { home })).toHaveLength(2);
});

it('is saved at each guess, and survives a tiny window', async () => {
  const home = newFolder();
  const first = play('wordle --rules hard --secret tigre', { home });
  await first.waitFor('Intento 1 de 6');
  await first.send('nieve\r', 'Intento 2 de 6');
  await first.send(KEY.ctrlC);
  await first.exited;

  const game = play('resume', { home });
  await game.choose('Wordle · Difícil', 'Intento 2 de 6');
  game.resize(20, 3);
  await game.waitFor('Agranda');
  game.resize(200, 60);
  await game.waitFor('Intento 2 de 6');
  await game.send('campo\r', 'la 2.ª letra debe ser I');
  expect(game.screen()).toMatch(/Difícil[^]*█/);
});

it('describes each choice of its menu within 60 columns', async () => {
  const game = play('menu', { columns: 60, rows: 20 });
  await game.choose('Wordle', 'Reto diario');
  expect(game.screen()).toMatch(/del diccionario[^]*lo descubierto[^]*cualesquiera[^]*para todos/);
});

it.each([
  [80, 24],
  [60, 20],
  [40, 16],
])('asks the classic rules’ own question at %i×%i', async (columns, rows) => {
  const game = play('wordle --rules classic --secret tigre', { columns, rows });
  await game.waitFor('Intento 1/6');
  await game.send('tigre\r', '¿Querés jugar otra partida?');
  await game.send('yes\r', 'La respuesta debe ser si o no.');
  await game.send('sí', /:\s+sí/);
  await game.send('\r', 'Intento 1/6');
});
