import { expect, it } from 'vitest';
import { KEY, click } from '../../support/keys.js';
import { expectRestored, play } from '../../support/play.js';
import { newFolder } from '../../support/program.js';

it('is won from the keyboard, reviewed and shared, and leaves the summary behind', async () => {
  const game = play('wordle --secret sueño');
  await game.waitFor('Intento 1/6');
  await game.send('nie\r', 'exactamente 5 letras');
  await game.send('SUENA\r!', 'Una buena jugada');
  expect(game.screen()).toMatch(/\[S\] +\[U\] +\[E\] +N +A/);
  // What is typed past the win must not dismiss it.
  await game.send('sueño\rnieve\r', 'debe ser si o no');
  await game.waitFor(/¡Ganaste en 2 intento\(s\)!/);
  await game.waitFor(/2 █+ 1 ◀/);
  await game.send('<', /Quedarían\s+\[S\].*\d \(/);
  await game.send(KEY.escape, 'otra partida');
  await game.send('=', 'Wordle (es) · 2/6 · 1 pista');
  expect(game.screen()).not.toMatch(/sue[nñ]/i);
  await game.send(KEY.escape, 'otra partida');
  await game.send('no\r');
  expect((await game.exited).exitCode).toBe(0);
  expectRestored(game);
  expect(game.screen()).toMatch(/2\/6[^]*Partidas jugadas: 1\nPartidas ganadas: 1/);
});

it('is lost whole at 60×20 without colour, and typing carries on into the next game', async () => {
  const game = play('wordle --rules classic --secret tigre', {
    columns: 60,
    rows: 20,
    env: { NO_COLOR: '1' },
  });
  await game.waitFor('Borrar');
  await game.send('tonto\r'.repeat(6), 'La palabra secreta era tigre.');
  await game.waitFor('Racha: 0');
  expect(game.screen().match(/\[T\] +O +N +\(T\) +O/g)).toHaveLength(6);
  expect(game.screen()).not.toContain('…');
  await game.send('sí\rzzzzz\r', 'Intento 2/6');
});

it('is played with the mouse', async () => {
  const game = play('wordle --secret sueño');
  await game.waitFor('Borrar');
  const keys = [' S ', ' U ', ' X ', 'Borrar', ' E ', ' Ñ', ' O ', 'Intro'].map(game.find);
  await game.send(keys.map(({ x, y }) => click(x + 1, y)).join(''), '¡Ganaste en 1');
  await game.clickOn('+ otra', 'Intento 1/6');
  expect(game.screen()).not.toContain('[Ñ]');
});

it('is saved at each guess, and survives a tiny window', async () => {
  const home = newFolder();
  const first = play('wordle --rules hard --secret tigre', { home });
  await first.waitFor('Intento 1/6');
  await first.send('nieve\r', 'Intento 2/6');
  await first.send(KEY.ctrlC);
  await first.exited;

  const game = play('resume', { home });
  await game.choose('Wordle · Difícil', 'Intento 2/6');
  game.resize(20, 3);
  await game.waitFor('Agranda');
  game.resize(200, 60);
  await game.waitFor('Intento 2/6');
  await game.send('campo\r', 'la 2.ª letra debe ser I');
  expect(game.screen()).toMatch(/N +\[I\] +E +V +\[E\]/);
});

it('describes each choice of its menu within 60 columns', async () => {
  const game = play('menu', { columns: 60, rows: 20 });
  await game.choose('Wordle', 'Palabra del día');
  expect(game.screen()).toMatch(/del diccionario[^]*lo descubierto[^]*cualesquiera[^]*para todos/);
});
