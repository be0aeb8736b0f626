import { expect, it } from 'vitest';
import { range } from '../../../source/core/lists.js';
import { markGuess } from '../../../source/games/mastermind/engine/rules.js';
import { listenTo } from '../../support/listener.js';

const marksOf = (secret: string, guess: string) => Object.values(markGuess(secret, guess)).join(' ');

it('is won from its sentences alone, and reviewed in them', async () => {
  const { opening, say } = await listenTo('mastermind --secret 5263');
  expect(opening[0]).toBe('A code of 4 digits, from 1 to 6, which may repeat.');
  let candidates = range(6667)
    .map(String)
    .filter((code) => /^[1-6]{4}$/.test(code));
  let heard = await say(candidates[0]);
  expect(await say('/state')).toEqual(['9 tries left.', 'Row 1: 1 1 1 1, 0 black and 0 white.']);
  while (/black/.test(heard[0])) {
    const [guess, marks] = [candidates[0], heard[0].match(/\d/g)!.join(' ')];
    candidates = candidates.filter((code) => marksOf(code, guess) === marks);
    heard = await say(candidates[0]);
  }
  expect(heard[0]).toMatch(/^You cracked the code/);
  expect((await say('/review')).join('\n')).toMatch(
    /Row 1: 1 1 1 1.*\nCoach: 1 1 2 3\.\nPossible codes: 1,296, down to/,
  );
});

it('finds a code in reverse from marks given by ear', async () => {
  const { opening, say } = await listenTo('mastermind --reverse');
  expect(await say('3 1')).toEqual([
    'No code gives the marks of row 1. Correct them.',
    'Row 1: 1 1 2 3, 3 black and 1 white.',
  ]);
  let heard = opening.slice(-1);
  while (heard[0].startsWith('My guess is')) {
    heard = await say(marksOf('5263', heard[0].replace(/\D/g, '')));
    expect((await say('/state'))[0]).toBe(heard[0]);
  }
  expect(heard[0]).toMatch(/^Got it!/);
});
