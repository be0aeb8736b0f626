import { describe, expect, test } from 'vitest';
import { fold } from '../../../../source/core/text.js';
import { HANGMAN, sourceOf } from '../../../../source/games/hangman/flow/list-rounds.js';
import { joinFolders } from '../../../../source/games/words/class/marks-page.js';
import { marksOf } from '../../../../source/games/words/class/marks.js';
import { playerFor, pupilCalled } from '../../../../source/games/words/class/pupils.js';
import { openListLog } from '../../../../source/games/words/class/rounds.js';
import { newFolder } from '../../../support/program.js';
import { addResult, backupOf, folderAt, importInto } from '../../../support/records.js';

const LIST = ['sol', 'fotosíntesis', 'volcan', 'luna', 'marte', 'célula'];

/** `kept` is what a round holds besides its word. The first release kept neither its list nor its turn. */
function classWith(list = LIST, kept: object = { list, turn: 2 }) {
  const home = newFolder();
  const source = sourceOf(list);
  function plays(name: string, secret: string, misses = 0, { own = kept, hints = 0 } = {}) {
    addResult(home, {
      game: 'hangman',
      player: playerFor(folderAt(home), name, 0)!.id,
      chosen: true,
      variant: `categories/normal/${source}`,
      puzzle: { rules: 'categories', level: 'normal', secret, clue: null, source, ...own },
      moves: [...'kwzqjb'.slice(0, misses), ...(misses < 6 ? [fold(secret)] : [])],
      outcome: misses < 6 ? 'won' : 'lost',
      hints,
    });
  }
  function marks(words = list, names: string[] = [], folder = folderAt(home)) {
    const rounds = joinFolders([[folder, openListLog(HANGMAN, words).rounds(folder)]]);
    return marksOf(rounds, { names: names.map(pupilCalled), isClosed: names.length > 0 });
  }
  const sheet = (...args: Parameters<typeof marks>) =>
    marks(...args).pupils.map(({ name, mark }) => `${name} ${mark}`);
  return { home, plays, marks, sheet };
}

test('a mark follows the misses, and not the length of the word', () => {
  const { plays, sheet } = classWith();
  plays('Ana', 'sol');
  plays('Bea', 'fotosíntesis');
  plays('Cai', 'fotosíntesis', 2);
  plays('Dan', 'sol', 5);
  plays('Eva', 'sol', 6);
  plays('Fer', 'sol', 0, { hints: 1 });
  expect(sheet()).toEqual(['Ana 10', 'Bea 10', 'Cai 8', 'Dan 5', 'Eva 0', 'Fer 0']);
});

test('the sheet has the absent, the words failed most, and nobody from outside the class', () => {
  const { plays, marks } = classWith();
  plays('Muro', 'luna', 6);
  plays('Muro', 'sol', 1);
  plays('Muñoz', 'luna', 6);
  plays('Profe', 'marte', 6);
  expect(marks(LIST, ['Muro', 'Muñoz', 'Álvaro'])).toMatchObject({
    pupils: [
      { name: 'Álvaro', mark: null, played: 0 },
      { name: 'Muñoz', mark: 0, isUnfinished: true },
      { name: 'Muro', mark: 4.5, right: 1, played: 2, failed: ['luna'], isUnfinished: false },
    ],
    words: [
      { word: 'luna', right: 0, played: 2 },
      { word: 'sol', right: 1, played: 1 },
    ],
    others: ['Profe'],
  });
});

test('neither an extra turn nor a game played alone moves a mark, and the teacher’s try is not listed', () => {
  const { plays, sheet } = classWith();
  const alone = { own: { list: LIST } };
  plays('Profe', 'sol', 0, alone);
  plays('Ana', 'marte', 0, alone);
  plays('Ana', 'sol', 6);
  plays('Ana', 'luna', 2);
  plays('Ana', 'volcan');
  plays('Ana', 'sol');
  plays('Ana', 'célula', 0, alone);
  expect(sheet()).toEqual(['Ana 4']);
});

test('whole names and marks outlast an export', () => {
  const { home, plays, sheet } = classWith();
  plays('María del Carmen López', 'sol', 1);
  const other = folderAt(newFolder());
  importInto(other, backupOf(folderAt(home)));
  expect(sheet(LIST, [], other)).toEqual(['María del Carmen López 9']);
});

describe.each([
  ['stored with their list', undefined],
  ['of the first release', {}],
])('marks %s', (_, kept) => {
  const changed = (word: string) => LIST.map((each) => (each === 'volcan' ? word : each));

  test.each([
    ['an accent is added', LIST, changed('volcán')],
    ['a word is corrected', LIST, changed('bolcán')],
    ['a word is replaced', LIST, changed('terremoto')],
    ['a word is dropped', LIST, LIST.slice(1)],
    ['a word is added', LIST, [...LIST, 'venus']],
    ['words with signs are read too', LIST, [...LIST, ...['H2O', 'CO2', '2 de mayo', '¿Qué?', 'Straße']]],
    ['one word of two is replaced', ['volcan', 'sol'], ['terremoto', 'sol']],
    ['sayings are read past their commas', ['sol', 'volcan'], ['sol, solecito', 'volcan, dormido']],
  ])('stay when %s', (_, before, after) => {
    const { plays, sheet } = classWith(before, kept);
    plays('Ana', 'volcan', 1);
    plays('Ana', 'sol', 2);
    if (before.includes('luna')) plays('Bea', 'luna');
    expect(sheet(after)).toEqual(sheet(before));
    expect(sheet(after)[0]).toBe('Ana 8.5');
  });

  test('name a word as it is now spelt', () => {
    const { plays, marks } = classWith(LIST, kept);
    plays('Ana', 'volcan', 6);
    expect(marks(changed('bolcán')).words).toEqual([{ word: 'bolcán', right: 0, played: 1 }]);
  });

  test('do not show under another list that shares a word', () => {
    const { plays, sheet } = classWith(LIST, kept);
    plays('Ana', 'volcan');
    plays('Ana', 'sol');
    expect(sheet(['sol', 'playa', 'arena', 'toalla', 'verano', 'helado'])).toEqual([]);
  });
});
