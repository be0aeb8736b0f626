import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { KEY } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { outputOf } from '../../support/output.js';
import { newFile, newFolder } from '../../support/program.js';
import { addPlayer } from '../../support/records.js';

/** A data folder in which Ana has begun a sitting with some flags. */
async function afterPlaying(flags: string[]) {
  const home = newFolder();
  addPlayer(home, 'Luis');
  const game = play(['hangman', '--player', 'Ana', '--level', 'hard', '--music', '0', ...flags], { home });
  await game.waitFor('Creado por');
  await game.send(KEY.enter, 'Reglas');
  await game.send(KEY.enter, 'Pulsa una letra');
  return home;
}

it('reaches the first letter in one screen, for the same player or another', async () => {
  const home = await afterPlaying(['--category', 'frutas']);
  const same = play('hangman', { home });
  await same.waitFor('Ana · Categorías · frutas · Difícil · Sin música');
  await same.send(KEY.enter, 'Pulsa una letra');
  expect(same.screen()).toMatch(/frutas[^]*Difícil +Jugador: Ana/i);

  const other = play('hangman', { home });
  await other.choose('con otro jugador', 'Luis');
  await other.send(KEY.enter, /frutas[^]*Difícil +Jugador: Luis/i);

  const afresh = play('hangman', { home });
  await afresh.choose('Elegir otras opciones', '¿Cómo te llamas?');
  await play('hangman --level normal', { home }).waitFor('Creado por');
  expect(outputOf('hangman', { home })).toContain('Creado por');
});

it('opens the list of last time, and says so when it is gone', async () => {
  const list = newFile('Palabra;Definición\nMarte;El planeta rojo\n', 'tema3.csv');
  const home = await afterPlaying(['--words', list]);
  const again = play('hangman', { home });
  await again.waitFor('Ana · tema3.csv');
  await again.send(KEY.enter, /5 letras[^]*Pulsa una letra/);
  rmSync(list);
  const gone = play('hangman', { home });
  await gone.choose('como la última vez', 'No se puede leer');
  expect(gone.screen()).toContain('Elegir otras opciones');
});
