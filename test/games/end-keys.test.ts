import { it } from 'vitest';
import { KEY } from '../support/keys.js';
import { play } from '../support/play.js';

it('Minesweeper takes the end-of-game keys besides its letters', async () => {
  const game = play('mines --width 2 --height 2 --mines 3 --deal safe');
  await game.waitFor('abrir');
  await game.send(' ', 'revisar');
  await game.send('<', 'Revisión');
  await game.send(KEY.escape, 'revisar');
  await game.send('=', 'portapapeles');
  await game.send(KEY.escape, 'revisar');
  await game.send('+', 'abrir');
});

it('Ahorcado plays again with +, but only once the round is over', async () => {
  const game = play('hangman --secret sol --category frutas --music 0');
  await game.waitFor('3 letras');
  await game.send('+s', '«s» está');
  await game.send('ol', 'Intro otra');
  await game.send('+', 'Intentos: 6');
});
