import { describe, expect, it } from 'vitest';
import { newFile, newFolder, run, runJson, start } from '../../../support/program.js';

const TEXT = '*...\n....\n..*.\n....\n';

it('inspects a board', () => {
  expect(runJson('inspect -', { input: TEXT })).toEqual({
    width: 4,
    height: 4,
    mines: 2,
    bbbv: 5,
    openings: 2,
    start: null,
    zini: 5,
    par: 5,
    parMoves: Array(5).fill({ kind: expect.any(String), cell: [expect.any(Number), expect.any(Number)] }),
  });
});

it.each(['mbf', 'tatham', 'code'])('converts to %s and back', (format) => {
  const { bytes } = run(`convert - --to ${format}`, { input: TEXT });
  expect(run(['convert', newFile(bytes), '--to', 'text']).stdout).toBe(TEXT);
});

it('generates boards with their first cell, the same for the same seed', () => {
  const [one, other] = [1, 2].map(
    () => run('generate --level expert --count 3 --start 2,3 --to code --seed a').stdout,
  );
  const codes = one.trimEnd().split('\n');
  expect([other, new Set(codes).size]).toEqual([one, 3]);
  expect(runJson(`inspect ${codes[2]}`)).toMatchObject({ width: 30, height: 16, mines: 99, start: [2, 3] });
  expect(run('generate --count 2').stdout).toMatch(/^([.*]{9}\n){9}\n([.*]{9}\n){9}$/);
});

describe('solve', () => {
  it('gives probabilities and the best cell', () => {
    expect(runJson('solve -', { input: '3x2x1\n01H\n01F\n' })).toEqual({
      safe: [],
      mines: [],
      probabilities: [
        [null, null, 0.5],
        [null, null, 0.5],
      ],
      best: [1, 3],
      exact: true,
      step: null,
    });
  });

  it('draws a heat map and explains the cell that it calls best', () => {
    const path = newFile('4x3x2\nHHHH\n1211\n0000\n');
    const [row, column] = runJson(`solve ${path}`).best;
    expect(run(['solve', path]).stdout).toMatch(new RegExp(`>ok[^]*\\(${row},${column}\\).*segura`));
  });

  it('names what makes a position impossible', () => {
    expect(run(['solve', newFile('2x2x1\n4H\nHH\n')])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('el 4 de la fila 1, columna 1'),
    });
    expect(run(['solve', newFile('2x2x2\n1H\nHH\n')]).stderr).toContain('total de 2 minas');
  });

  it('answers a bot as each position arrives, and goes on after a bad one', async () => {
    const { child, output, printed, closed } = start(['solve', '-', '--json'], newFolder());
    child.stdin.write('2x2x1\n1H\nHZ\n');
    await printed('"error"');
    child.stdin.write('2x2x1\n11\n1H\n');
    await printed('"mines":[[2,2]]');
    child.stdin.end();
    expect([await closed, output.stdout.trimEnd().split('\n').length]).toEqual([0, 2]);
  });
});

it('autoplays the same games on any number of threads, and wins every no-guess one', () => {
  const [one, three] = [1, 3].map((threads) =>
    runJson(
      `autoplay mines --level intermediate --deal safe --start 1,1 --games 130 --seed a --threads ${threads}`,
    ),
  );
  expect([three.wins, three.threads, one.games]).toEqual([one.wins, 3, 130]);
  expect(one.wins).toBeGreaterThan(80);
  expect(runJson('autoplay mines --level expert --games 40 --seed a').wins).toBe(40);
});
