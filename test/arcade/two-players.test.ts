import { expect, it } from 'vitest';
import { KEY } from '../support/keys.js';
import { play } from '../support/play.js';
import { newFolder, run } from '../support/program.js';
import { addPlayer } from '../support/records.js';

function family() {
  const home = newFolder();
  for (const nick of ['Ana', 'Luis']) addPlayer(home, nick);
  return home;
}

it('takes turns at Ahorcado, with a check of the word, a clue and a score', async () => {
  const flags = '--two-players --player Ana --level normal --music 0 --rounds 1 --no-animations';
  const game = play(`hangman ${flags}`, { home: family() });
  await game.waitFor('Creado por');
  await game.send(KEY.enter, 'Reglas');
  await game.send(KEY.enter, '¿Quién juega contra Ana?');
  await game.choose('Luis', 'Te toca, Luis. Que no mire Ana.');
  await game.send(`Perú${KEY.enter}`, 'Listo: que adivine Ana');
  expect(game.output()).not.toContain('Perú');
  await game.choose('Comprobar', 'Perú');
  await game.send(KEY.enter, 'Listo');
  await game.choose('Añadir una definición', 'Definición:');
  await game.send(`Un país${KEY.enter}`, 'Cambiar la definición');
  await game.choose('Listo', 'Ana contra Luis');
  expect(game.screen()).toContain('Un país');
  await game.send('peru', 'Marcador: Ana 40 – Luis 0.');
  await game.send(KEY.enter, 'Te toca, Ana. Que no mire Luis.');
  await game.send(`sol${KEY.enter}`, 'Listo: que adivine Luis');
  await game.send(KEY.enter, 'Luis contra Ana');
  await game.send('xsol', 'Marcador: Ana 40 – Luis 25.');
  await game.send(KEY.enter, '¡Gana Ana!');
  expect(game.screen()).toMatch(/Ana +1 +1 +40\n +Luis +1 +1 +25/);
  await game.send(KEY.enter, 'Créditos');
});

it('goes on with the clue, the turns and the score of Mastermind after saving', async () => {
  const game = play('mastermind --player Ana --no-animations', { home: family() });
  await game.waitFor('Esc salir');
  await game.choose('Dos jugadores', '¿Quién juega contra Ana?');
  await game.choose('Luis', 'Código secreto');
  await game.send(`1239${KEY.enter}`, 'Ese no vale');
  await game.send(`1234${KEY.enter}`, 'Listo');
  await game.send(KEY.enter, 'Intento 1');
  await game.send(`1122${KEY.enter}`, 'Intento 2');
  await game.send(`1234${KEY.enter}`, 'Marcador: Ana 71 – Luis 0.');
  await game.send(KEY.enter, 'Te toca, Ana');
  await game.send(`6655${KEY.enter}`, 'Listo');
  await game.choose('Añadir una definición', 'Definición:');
  await game.send(`Dos parejas${KEY.enter}`, 'Cambiar la definición');
  await game.choose('Listo', 'Luis contra Ana');
  await game.send(`1122${KEY.enter}`, 'Intento 2');
  await game.send(KEY.escape, 'Guardar y salir');
  await game.choose('Guardar y salir', 'Reto diario');
  expect(game.selected()).toContain('Continuar partida');
  await game.send(KEY.enter, 'Definición: Dos parejas');
  await game.send(`6655${KEY.enter}`, 'Marcador: Ana 71 – Luis 71.');
  await game.send(KEY.enter, 'Te toca, Luis');
  await game.send(KEY.escape, '¡Empate!');
  await game.send(KEY.enter, 'Reto diario');
  expect(game.lines()[0]).toContain('Ana');
  expect(game.screen()).not.toContain('Continuar partida');
});

it('opens from "Jugar juntos", and a clue leaves the pegs their size', async () => {
  const game = play('menu --player Ana', { home: family() });
  await game.choose('Jugar juntos', 'Ahorcado para dos');
  await game.choose('Mastermind para dos', '¿Quién juega contra Ana?');
  await game.choose('Luis', 'Código secreto');
  await game.send(`1234${KEY.enter}`, 'Listo');
  await game.choose('Añadir una definición', 'Definición:');
  await game.send(`En orden${KEY.enter}`, 'Cambiar la definición');
  await game.choose('Listo', /En orden[^]*Intento 1/);
  const rowOf = (row: number) => game.lines().findIndex((line) => new RegExp(`^ *${row} `).test(line));
  expect(rowOf(10) - rowOf(2)).toBe(16);
});

it('checks a code in line mode without printing it, and a hint forfeits the round', () => {
  const names = ['Ana', 'ana', 'Luis'];
  const setting = ['6543', '2', '6544', '2', '6543', '3', 'x'.repeat(201), 'Hacia atrás', '1'];
  const input = [...names, ...setting, '/pista', '6543', 'n', ''].join('\n');
  const { stdout, status } = run('mastermind --two-players', { input });
  const [before, after] = stdout.split('Escribe cada intento');
  expect(before).toMatch(/Ana ya está jugando[^]*No coincide[^]*Coincide[^]*200 caracteres/);
  expect(before).not.toContain('6543');
  expect(after).toMatch(
    /Definición: Hacia atrás[^]*Ana 0 . Luis 0[^]*Empate[^]*Luis ha jugado una ronda menos/,
  );
  expect(status).toBe(0);
});

it.each(['--daily', '--reverse', '--secret 1234'])('refuses two players with %s', (flag) => {
  const { status, stderr } = run(`mastermind --two-players ${flag}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--two-players')]);
});
