import { expect, it } from 'vitest';
import { markGuess } from '../../../source/games/wordle/engine/rules.js';
import { spokenMarks } from '../../../source/games/wordle/views/spoken.js';
import { loadWordleWords } from '../../../source/games/words/dictionaries.js';
import { listenTo } from '../../support/listener.js';

it.each([
  ['standard', 'tenis', 'tigre', 't en su sitio; i, e en otro sitio; g, r no están.'],
  ['standard', 'tigre', 'nieve', 'i, segunda e en su sitio; primera e de más; n, uve no están.'],
  ['classic', 'tigre', 'nieve', 'i, segunda e en su sitio; primera e en otro sitio; n, uve no están.'],
  ['standard', 'tigre', 'salsa', 's, a, l no están.'],
] as const)('under %s rules tells %s from %s', (rules, secret, guess, sentence) => {
  expect(spokenMarks({ guess, marks: markGuess(rules, secret, guess) }, 'es')).toBe(sentence);
});

const MEANINGS = {
  'in place': 'correct',
  elsewhere: 'present',
  'not needed': 'absent',
  'not in the word': 'absent',
};

/** The marks that a sentence gives a guess. */
function understand(guess: string, sentence: string) {
  const marks = Array<string>(5).fill('absent');
  for (const clause of sentence.slice(0, -1).split('; ')) {
    const [meaning, mark] = Object.entries(MEANINGS).find(([words]) => clause.endsWith(words))!;
    for (const name of clause.slice(0, -meaning.length - 1).split(', ')) {
      const places = [0, 1, 2, 3, 4].filter((place) => guess[place] === name.at(-1));
      marks[places[Math.max(0, ['first', 'second', 'third'].indexOf(name.split(' ')[0]))]] = mark;
    }
  }
  return marks.join();
}

it('is won from its sentences alone, and reviewed in them', async () => {
  const { opening, say } = await listenTo('wordle --secret level');
  expect(opening).toContain('6 tries left.');
  let candidates = (await loadWordleWords('en')).answers;
  let guess = 'geese';
  let heard = await say(guess);
  expect(await say('/state')).toEqual([
    '5 tries left.',
    'You have: blank, e, blank, blank, blank.',
    'Ruled out: g, s.',
    'geese: first e in place; second e elsewhere; third e not needed; g, s not in the word.',
  ]);
  while (!/^You won|^No tries/.test(heard[0])) {
    const marks = understand(guess, heard[0]);
    candidates = candidates.filter((word) => markGuess('standard', word, guess).join() === marks);
    guess = candidates[0];
    heard = await say(guess);
  }
  expect(heard[0]).toMatch(/^You won in [2-6] tries!$/);
  expect((await say('/review')).join('\n')).toMatch(/geese: first e in place.*\nSkill: \d+\. Luck: \d+\./);
});
