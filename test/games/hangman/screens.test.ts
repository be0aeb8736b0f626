import { expect, test } from 'vitest';
import { KEY } from '../../support/keys.js';
import { expectRestored, play } from '../../support/play.js';
import { jsonOf } from '../../support/output.js';
import { newFile, newFolder } from '../../support/program.js';

test('from the title to a clean terminal, at 60×20', async () => {
  const game = play(`hangman --words ${newFile('[aves]\nñandú\n')}`, { columns: 60, rows: 20 });
  await game.waitFor('Pulsa INTRO');
  await game.send(KEY.enter, 'Tu nombre');
  await game.send(`Ana${KEY.enter}`, 'Reglas');
  await game.send(KEY.enter, '3 intentos');
  await game.send('1', 'Sin música');
  await game.send('0', 'Categoría: aves');
  await game.send('ñ5', 'Solo valen letras');
  await game.send(`${KEY.enter}ÑANDU${KEY.enter}`, '¡Has ganado!');
  await game.send('1', /Intentos: 6[^]*Puntos: +50/);
  await game.send('bcefghijk', '¡Has perdido! La palabra era «ñandú»');
  await game.waitFor('/|\\');
  await game.send('2', /› 1\. +Ana +1 +50 +Normal/);
  await game.send(KEY.enter, 'Gracias por jugar');
  await game.send(KEY.enter);
  await game.exited;
  expectRestored(game);
  expect(game.screen().trim()).toBe('');
});

test('a round is played with the mouse alone', async () => {
  const game = play('hangman --secret oso');
  await game.waitFor('3 letras');
  await game.clickOn('Z', 'la «z» no está');
  await game.clickOn('S   T', '«s» está');
  await game.clickOn('O   P', '¡Has ganado!');
  await game.clickOn('Esc terminar', /Invitado +1 +15/);
  expect(game.screen()).toContain('Clasificación');
});

test('a round is resumed after Ctrl+C, and replayed', async () => {
  const home = newFolder();
  const first = play('hangman --secret gato', { home });
  await first.waitFor('4 letras');
  await first.send('ax', 'la «x» no está');
  await first.send(KEY.ctrlC);
  await first.exited;

  const second = play('hangman', { home });
  await second.waitFor('Pulsa INTRO');
  await second.send(KEY.enter, 'Tu nombre');
  await second.send(`invitado${KEY.enter}`, 'sin terminar');
  await second.send(KEY.enter, 'Intentos: 5');
  await second.send('gto', '¡Has ganado!');

  const replay = play(`replay ${jsonOf('history', { home })[0].id}`, { home });
  await replay.waitFor(/Jugada 1 de 5[^]*«a» está/);
  await replay.send(KEY.end, '¡Has ganado!');
  expect(replay.screen()).toContain('«gato»');
});

test('the ways on stay in view under a notice, at 60×20', async () => {
  const game = play('hangman --secret gato --player Eva', { columns: 60, rows: 20 });
  await game.waitFor('4 letras');
  await game.send('gato', 'clasificación');
  expect(game.screen().trimEnd().split('\n').at(-1)).toMatch(/Intro otra.*Esc terminar/);
});

test('a class opens its list from the menu, takes turns, and the list is remembered', async () => {
  const home = newFolder();
  const list = newFile('Palabra;Pista\nMarte;El planeta rojo\n', 'tema3.csv');
  const game = play('hangman --class --rounds 1 --level normal --music 0', { home });
  await game.waitFor('Pulsa INTRO');
  await game.send(KEY.enter, 'Reglas');
  await game.send(KEY.enter);
  await game.choose('Tu lista', 'Archivo');
  await game.send(`${list}\r`, /Marte +El planeta rojo/);
  await game.send(KEY.enter, 'Nombre');
  await game.send('Lucía\r', /Ronda 1 de 1[^]*El planeta rojo/);
  await game.send('marte', '«Marte»');
  await game.send(KEY.enter, /Lucía +10,0 +1 de 1/);
  await game.send(KEY.enter, /Lucía +ya ha jugado/);

  const again = play('hangman --player Lucía', { home });
  await again.waitFor('Pulsa INTRO');
  await again.send(KEY.enter, 'Reglas');
  await again.send(KEY.enter);
  await again.choose('Tu lista', 'tema3.csv');
});

test('lets a pupil end their turn, but not the class or a bad round', async () => {
  const game = play(
    `hangman --words ${newFile('volcán\nárbol\nárbol\n')} --class --rounds 1 --level normal --music 0`,
  );
  await game.waitFor('se omite 1 línea');
  expect(game.screen()).not.toContain('árbol');
  await game.send(KEY.enter, 'Reglas');
  await game.send(KEY.enter, 'Nombre:');
  await game.send('/estado\r', 'no una orden');
  await game.send('Pepe\r', 'Pulsa una letra');
  await game.send('zx', 'Intentos: 4');
  await game.send(KEY.escape, 'Terminar el turno');
  expect(game.screen()).not.toContain('Salir');
  await game.choose('Terminar el turno', '¿A quién le toca?');
  await game.choose('Pepe', 'Intentos: 4');
});
