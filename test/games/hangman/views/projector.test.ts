import { expect, test } from 'vitest';
import { reduceRound, startRound } from '../../../../source/games/hangman/reducer.js';
import { pictureOf } from '../../../../source/games/hangman/views/stage.js';
import { widest } from '../../../../source/ui/text/layout.js';
import { unstyled } from '../../../../source/ui/text/look.js';
import { LOOKS } from '../../../support/looks.js';

const CLUE = '¿Cómo fabrican las plantas su alimento con luz, H2O y CO2?';

function pictureAfter(
  guesses: string,
  [columns, rows]: number[],
  definition = CLUE,
  pupil = 'María Carmen L.',
) {
  const puzzle = {
    secret: 'fotosíntesis',
    rules: 'categories',
    level: 'normal',
    clue: null,
    source: 'list-a',
  } as const;
  const round = [...guesses].reduce(
    (before, text) => reduceRound(before, { type: 'guess', text }),
    startRound({ ...puzzle, definition }),
  );
  return pictureOf(round, LOOKS.usual, { columns, rows: rows - 3 }, undefined, pupil);
}

test('on a projector the name, the misses and the clue are in block letters', () => {
  const { caption, clue } = pictureAfter('zwx', [120, 36], CLUE, 'Begoña');
  expect([...caption, ...clue].map((line) => unstyled(line).trimEnd()).join('\n')).toMatchSnapshot();
});

test.each([[[80, 24]], [[80, 40]], [[100, 30]], [[128, 45]], [[200, 55]]])(
  'at %j it fits, and keeps still',
  (size) => {
    for (const definition of [CLUE, CLUE.repeat(3), '光合作用']) {
      const [first, last] = ['', 'wmzxq'].map((guesses) => pictureAfter(guesses, size, definition));
      const lines = [...last.caption, ...last.clue, ...last.word, ...last.gallows];
      expect(lines.length).toBeLessThanOrEqual(size[1] - 3);
      expect(widest(lines)).toBeLessThanOrEqual(size[0]);
      expect([last.clue, last.word]).toEqual([first.clue, first.word]);
      expect(last.caption.length > 0).toBe(size[1] > 24);
    }
  },
);
