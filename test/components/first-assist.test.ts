import { expect, it } from 'vitest';
import { KEY } from '../support/keys.js';
import { play } from '../support/play.js';

const QUESTION = /forfeits points and records/;

it('asks before the first assist, forgets the question at another key, and then asks no more', async () => {
  const game = play('mines --level expert --lang en');
  await game.send(' !', 'Press ! again');
  await game.send(KEY.right, () => !QUESTION.test(game.screen()));
  await game.send('!o', 'Press o again');
  expect(game.screen()).not.toContain('assisted');
  await game.send('o', 'assisted');
  await game.send('u', 'Move undone');
});

it('does not ask where help costs nothing', async () => {
  const game = play('mines --lang en');
  await game.send('!', 'The first cell is never');
  await game.send(' rr', 'practice');
  await game.send(' o', 'assisted');
  expect(game.screen()).not.toMatch(QUESTION);
});

it.each(['wordle', 'mastermind --player ana'])('asks in %s too', async (command) => {
  const game = play(`${command} --lang en`);
  if (command !== 'wordle') await game.choose('Play');
  await game.waitFor('! hint');
  await game.send('!', QUESTION);
  await game.send('!', () => !QUESTION.test(game.screen()));
});
