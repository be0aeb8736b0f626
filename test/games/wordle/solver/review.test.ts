import { expect, it } from 'vitest';
import { sum } from '../../../../source/core/lists.js';
import { withAnswers } from '../../../../source/games/wordle/engine/secrets.js';
import { reviewMatch } from '../../../../source/games/wordle/solver/review.js';
import { loadWordleWords } from '../../../../source/games/words/dictionaries.js';

const ANSWERS = ['Marte', 'parte', 'darte', 'árbol'];
const words = withAnswers(await loadWordleWords('es'), ANSWERS);
const review = (secret: string, ...guesses: string[]) =>
  reviewMatch({ puzzle: { rules: 'standard', secret }, guesses }, words);

it('names the few answers that remain as they are written, and none of many', async () => {
  expect(review('parte', 'darte', 'parte').map(({ remaining }) => remaining)).toEqual([
    ['Marte', 'parte'],
    [],
  ]);
  const match = { puzzle: { rules: 'standard', secret: 'tigre' }, guesses: ['salsa'] } as const;
  const [step] = reviewMatch(match, await loadWordleWords('es'));
  expect(step.played.left).toBeGreaterThan(100);
  expect(step.remaining).toEqual([]);
});

it('rates the skill of a guess whatever the secret, and its luck at 50 on average', () => {
  const steps = ANSWERS.map((secret) => review(secret, 'darte')[0]);
  expect(steps.map(({ skill }) => skill)).toEqual([100, 100, 100, 100]);
  expect(steps.map(({ luck }) => luck)).toEqual([25, 25, 88, 63]);
  expect(sum(steps.map(({ luck }) => luck)) / steps.length).toBeCloseTo(50, 0);
});

it('gives no skill to a guess that tells nothing, nor to a last one that cannot win', () => {
  expect(review('Marte', 'fusil', 'fusil')[1]).toMatchObject({ skill: 0, luck: 50 });
  const wasted = Array<string>(4).fill('fusil');
  expect(review('Marte', ...wasted, 'pomos')[4].skill).toBeGreaterThan(50);
  expect(review('Marte', ...wasted, 'fusil', 'pomos')[5].skill).toBe(0);
});
