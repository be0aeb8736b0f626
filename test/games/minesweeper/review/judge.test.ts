import { expect, it } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import { createField } from '../../../../source/games/minesweeper/buscaminas.js';
import { applyMove, targetsOf } from '../../../../source/games/minesweeper/engine/moves.js';
import { timeline } from '../../../../source/games/minesweeper/engine/timeline.js';
import { judgeRecording } from '../../../../source/games/minesweeper/explain/judge/judge.js';
import { weighRecording } from '../../../../source/games/minesweeper/explain/judge/weigh.js';
import { judgeMove } from '../../../../source/games/minesweeper/explain/verdict.js';
import { viewOf } from '../../../../source/games/minesweeper/solver/view.js';
import { minesOf } from '../../../support/boards.js';
import { LOST, randomGame, recordingOf } from './support.js';

const SHAPE = { width: 8, height: 7, mineCount: 11 };

it('gives each move the verdict that the full solver gives it', () => {
  const seen = new Set<string | null>();
  for (const seed of range(40)) {
    const game = randomGame(`${seed}`, SHAPE);
    let field = createField(game.layout.mines);
    const expected = game.moves.map((move) => {
      const found =
        move.kind === 'flag' ? undefined : judgeMove(viewOf(field.board, 11), targetsOf(field, move));
      field = applyMove(field, move);
      seen.add(found?.kind ?? null);
      return { verdict: found?.kind ?? null, risk: found?.risk ?? null };
    });
    expect(judgeRecording(game).moves).toMatchObject(expected);
    expect(weighRecording(game).moves).toMatchObject(expected);
  }
  expect(seen.size).toBe(4);
});

it('sums a game up', () => {
  expect(judgeRecording({ ...LOST, clicks: { left: 4, right: 2, double: 2 } })).toMatchObject({
    outcome: 'lost',
    needless: [4],
    forced: [],
    survival: 1,
    wastedClicks: 3,
    slow: [4],
    longestPauses: [4, 1, 2],
  });
});

it('multiplies the chances of the forced guesses', () => {
  // One mine among four cells, and then among three.
  const judgement = judgeRecording(recordingOf('*./..', ['2 2', '1 2'], { safeStart: 'none' }));
  expect(judgement).toMatchObject({ outcome: 'unfinished', forced: [0, 1], slow: [], longestPauses: [] });
  expect(judgement.survival).toBeCloseTo((3 / 4) * (2 / 3));
});

it('takes the marked cell as safe, and any risk while it is hidden as needless', () => {
  const layout = { mines: minesOf('*.', '..'), start: { row: 1, column: 1 } };
  const judged = (...moves: string[]) =>
    judgeRecording(recordingOf('*./..', moves, { layout, safeStart: 'marked' })).moves;
  expect(judged('2 2', '1 2')).toMatchObject([{ verdict: 'certain', risk: 0 }, { verdict: 'forced' }]);
  expect(judged('1 2', '2 2', '2 1')).toMatchObject([
    { verdict: 'needless', risk: expect.closeTo(1 / 3) },
    { verdict: 'certain' },
    { verdict: 'forced', risk: expect.closeTo(1 / 2) },
  ]);
});

it('finds the field at any step, in any order, without making a move twice', () => {
  const { layout, moves } = randomGame('a', SHAPE);
  const first = createField(layout.mines);
  let made = 0;
  const fieldAt = timeline(first, moves, (field, move) => (made++, applyMove(field, move)));
  const steps = range(3 * moves.length).map((turn) => (turn * turn) % (moves.length + 1));
  // Compared only at the end, so that a later step may not have changed an earlier one's board.
  expect(steps.map(fieldAt)).toEqual(steps.map((step) => moves.slice(0, step).reduce(applyMove, first)));
  expect(made).toBe(moves.length);
});
