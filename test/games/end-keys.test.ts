import { expect, it } from 'vitest';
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

it.each(['hangman', 'learn', 'train --sprint', 'progress', 'calendar'])(
  '%s says that Esc quits, on the page where it does',
  async (command) => {
    const game = play(command);
    await game.waitFor('Esc salir');
    await game.send(KEY.escape);
    await game.exited;
  },
);

it('a question has its title once', async () => {
  const game = play('hangman --lang en');
  await game.waitFor('Enter begin');
  await game.send(KEY.enter, 'Your name');
  expect(game.screen().match(/What is your name/g)).toHaveLength(1);
});

it('Ahorcado plays again with +, but only once the round is over', async () => {
  const game = play('hangman --secret sol --category frutas --music 0');
  await game.waitFor('3 letras');
  await game.send('+s', '«s» está');
  await game.send('ol', 'Intro otra');
  await game.send('+', 'Intentos: 6');
});
