import { expect, it, onTestFinished } from 'vitest';
import { inWords } from '../../../../source/games/minesweeper/board/spoken/cells.js';
import { type Cell, solve } from '../../../../source/index.js';
import { outputOf } from '../../../support/output.js';
import { newFile, newFolder, start } from '../../../support/program.js';

/** The board as someone would hold it who has only heard these sentences. */
function boardHeard(heard: string) {
  const [height, width, mineCount] = /A board of (\d+) rows and (\d+) columns, with (\d+) mines/
    .exec(heard)!
    .slice(1)
    .map(Number);
  const board = Array.from({ length: height }, () => Array<Cell>(width).fill('#'));
  const valueOf = (word: string) => (word === 'blank' ? 0 : Number(word.at(-1)));
  for (const [, row, column, what] of heard.matchAll(/Row (\d+), column (\d+): (blank|an? \d)/g))
    board[+row - 1][+column - 1] = valueOf(what);
  for (const [, top, bottom = top, runs] of heard.matchAll(/^Rows? (\d+)(?: (?:to|and) (\d+))?: (.*)/gm))
    for (const [, what, first, last = first] of runs.matchAll(
      /(blank|an? \d) (?:at|from) (\d+)(?: (?:to|and) (\d+))?/g,
    ))
      for (let row = +top; row <= +bottom; row++) board[row - 1].fill(valueOf(what), +first - 1, +last);
  return { board, mineCount };
}

/** Plays the solver's best cell of what it has heard, until it hears a result. */
async function listenAndPlay(args: string, typed: (row: number, column: number) => string[]) {
  const { child, output } = start([...args.split(' '), '--screen-reader', '--lang', 'en'], newFolder());
  onTestFinished(() => void child.kill());
  const isOver = () => /Congratulations|BOOM/.test(output.stdout);
  const isAsking = () => /(Move|Row|Column): $/.test(output.stdout);
  const heard = async () => {
    do await new Promise((resolve) => child.stdout.once('data', resolve));
    while (!isAsking() && !isOver());
  };
  for (await heard(); !isOver();) {
    const solved = solve(boardHeard(output.stdout));
    if (!solved.ok) throw new Error(`What was heard cannot be:\n${output.stdout}`);
    const { row, column } = solved.value.best!;
    for (const line of typed(row + 1, column + 1)) {
      child.stdin.write(`${line}\n`);
      await heard();
    }
  }
  return output.stdout;
}

it('wins `mines` from its sentences alone', async () => {
  const heard = await listenAndPlay('mines --level intermediate --seed a', (row, column) => [
    `${row} ${column}`,
  ]);
  expect(heard).toContain('Congratulations');
  expect(heard).not.toMatch(/[|#]/);
});

it('wins the classic game from its sentences alone', async () => {
  const heard = await listenAndPlay('--seed c', (row, column) => [`${row}`, `${column}`]);
  expect(heard).toContain('Congratulations');
  expect(heard).not.toMatch(/[|#]/);
});

it('tells each move, and reads a cell, a row, the unfinished numbers and the state', () => {
  const input = '1 4\nf 1 1\n/casilla 2 2\n/fila 2\n/columna 1\n/numeros\n/estado\n/fila 9\n/deshacer\n';
  const stdout = outputOf(['mines', '--board', newFile('*...\n....\n..*.\n....\n'), '--screen-reader'], {
    input,
  });
  expect(stdout.replace(/\d+ segundos?/, 'T')).toMatchSnapshot();
});

it('says cells in words, with a capital where a sentence starts', () => {
  expect(inWords('(1,2) is safe. (3,4) is beside (3,5).', 'en')).toBe(
    'Row 1 column 2 is safe. Row 3 column 4 is beside row 3 column 5.',
  );
});

it('tells the last move and not the hint, and does not leave a finished game over a slip', () => {
  const input = '1 4\n/pista\n/estado\n1 1\nrevisar\n/deshacer\n';
  const stdout = outputOf(['mines', '--board', newFile('*...\n....\n..*.\n....\n'), '--screen-reader'], {
    input,
  });
  expect(stdout).toMatch(/Última jugada: fila 1, columna 4[^]*La partida ha terminado[^]*la derrota cuenta/);
});
