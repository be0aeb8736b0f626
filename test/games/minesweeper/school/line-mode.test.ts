/** Lessons and drills through pipes. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addPractice } from '../../../../source/store/practice.js';
import { makeMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { generateDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import { storedDrill } from '../../../../source/games/minesweeper/school/drills/drill.js';
import { LESSONS } from '../../../../source/games/minesweeper/school/lessons/list.js';
import { jsonOf, outputOf } from '../../../support/output.js';
import { newFile, newFolder, run } from '../../../support/program.js';
import { folderAt } from '../../../support/records.js';
import { solutionOf } from './support.js';

const lines = (...all: string[]) => `${all.join('\n')}\n`;

/** Every lesson, with a hint and a move off the board on each task. `2` goes on where a game is offered, and `4` to the ladder. */
const COURSE = LESSONS.flatMap((lesson) => [
  ...lesson.tasks.flatMap((_, index) => ['99 99', '/pista', ...solutionOf(lesson, index).map(makeMove), '']),
  ...(lesson.endsPart ? [lesson === LESSONS.at(-1) ? '4' : '2'] : []),
]);

describe('lessons', () => {
  it.each([
    ['--plain', '¡Lección terminada!', 'peldaños: ganar en Principiante'],
    ['--screen-reader --lang en', 'Lesson finished!', '12-rung ladder'],
  ])('are all played to their end with %s, and kept out of the history', (flags, finished, last) => {
    const home = newFolder();
    const { stdout, status } = run(`learn 1 ${flags}`, { home, input: lines(...COURSE) });
    expect([status, stdout.split(finished).length - 1, stdout.includes(last)]).toEqual([
      0,
      LESSONS.length,
      true,
    ]);
    expect(/---\+|\(\d+,\d+\)/.test(stdout)).toBe(flags === '--plain');
    expect(jsonOf('train', { home }).lessons).toEqual(LESSONS.map(({ name }) => name));
    expect(readdirSync(home)).not.toContain('results');
  });

  it('tell a screen reader why a move is wrong, a link to a line', () => {
    const stdout = outputOf('learn corner --screen-reader --lang en', { input: lines('2 6') });
    expect(stdout).toContain('Highlighted: row 3, columns 4 and 5; row 4, column 5.');
    expect(stdout).toMatch(
      /There is a mine there\.\n1\. The 1 at row 3 column 4 .*\n2\. .*\n3\. .* is a mine\.\nNo harm done/,
    );
  });

  it('refuse a name that is none', () => {
    expect(run('learn nada')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Son: numbers, flags'),
    });
  });
});

describe('drills', () => {
  const SOLVED = ['1 1', 'f 1 2', '1 3', 'f 1 4', '1 5'];
  function lostGame(flags = '') {
    const home = newFolder();
    outputOf(`mines --board ${newFile('.*.*.\n.....\n.....\n')} ${flags}`, {
      home,
      input: lines('3 1', '1 2'),
    });
    return home;
  }

  it("begin with the player's own mistake, once, and count in the progress but not in the history", () => {
    const home = lostGame();
    const stdout = outputOf('train --lang en', { home, input: lines(...SOLVED) });
    expect(stdout).toMatch(
      /Drill 1 of 10[^]*From your game: where you lost[^]*Correct!.*\n1\. The 2 at \(2,3\)[^]*Rating: 1018 \(\+18\)/,
    );
    expect(outputOf('train --lang en', { home })).not.toContain('From your game');
    const { rating, patterns } = jsonOf('train', { home });
    expect([rating, patterns[3]]).toMatchObject([
      1018,
      { pattern: '1-2-1', drills: { tries: 1, right: 1 }, games: { tries: 1, right: 0 } },
    ]);
    expect(outputOf('history --json', { home }).match(/"outcome"/g)).toHaveLength(1);
  });

  it('find a needless risk in a game that was won', () => {
    const home = newFolder();
    const board = newFile('.....*\n.*.*.*\n......\n......\n');
    outputOf(`mines --board ${board}`, {
      home,
      input: lines('4 1', '1 1', '1 2', '1 3', '1 4', '1 5', '2 1', '2 3', '2 5'),
    });
    expect(outputOf('train --lang en', { home })).toContain('From your game: a risk you took');
  });

  it('bring a miss back when it is due, and no sooner', () => {
    const firstDrill = (daysAgo: number) => {
      const home = newFolder();
      const missed = {
        drill: 'a',
        pattern: 'hole',
        result: 'wrong',
        ms: 1,
        ...storedDrill(generateDrill('hole', 'a')),
      };
      const attempts = [{ ...missed, at: Date.now() - daysAgo * 25 * 3_600_000 }];
      addPractice(folderAt(home), { id: 'a', game: 'mines', player: null, attempts });
      return outputOf('train --lang en', { home });
    };
    expect([0, 1].map((daysAgo) => firstDrill(daysAgo).includes('One you missed before'))).toEqual([
      false,
      true,
    ]);
  });

  it('follow the lessons taken, in a first set', () => {
    const home = newFolder();
    const attempts = ['hole', 'flags', '1-1'].map((lesson) => ({ at: 1, lesson, slips: 0 }));
    addPractice(folderAt(home), { id: 'a', game: 'mines', player: null, attempts });
    const input = lines(...Array(10).fill(['/pista', '/pista', '']).flat());
    const stdout = outputOf('train --seed a --lang en', { home, input });
    const asked = [...stdout.matchAll(/Drill \d+ of 10[^]*?(Single number|1-1 pattern|Hole|Triangle)\. /g)];
    expect(asked.map(([, name]) => name[0]).join('')).toBe('SS111HHTTT');
  });

  it('come in a set of ten, and then show the progress', () => {
    const input = lines(...Array(10).fill(['/pista', '/pista', '']).flat());
    const stdout = outputOf('train --pattern reduction --seed a', { input });
    expect(stdout.match(/Ejercicio \d+ de 10 · Reducción/g)).toHaveLength(10);
    expect(stdout).toMatch(/0 de 10 en esta serie[^]*Repasos: 10 para otro día[^]*Reducción .* 0%/);
  });

  it('belong to their player, and travel with an export', () => {
    const [home, other] = [lostGame('--player ana'), newFolder()];
    outputOf('train --player ana', { home, input: lines(...SOLVED) });
    const file = join(newFolder(), 'all.json');
    outputOf(`export ${file}`, { home });
    outputOf(`import ${file}`, { home: other });
    expect([
      jsonOf('train', { home: other }).rating,
      jsonOf('train --player ana', { home: other }).rating,
    ]).toEqual([1000, 1018]);
  });
});
