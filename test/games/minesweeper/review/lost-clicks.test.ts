import { expect, it } from 'vitest';
import { range, sum } from '../../../../source/core/lists.js';
import { FLAG, createField, shapeOf } from '../../../../source/games/minesweeper/buscaminas.js';
import { type Move, applyMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { timelineOf } from '../../../../source/games/minesweeper/engine/recording.js';
import { appraise } from '../../../../source/games/minesweeper/review/judge/appraise.js';
import { analyse } from '../../../../source/games/minesweeper/solver/solve.js';
import { viewOf } from '../../../../source/games/minesweeper/solver/view.js';
import { CLICKY, randomGame, recordingOf } from './support.js';

const lostIn = (rows: string, moves: string[]) =>
  [...appraise(recordingOf(rows, moves)).lostClicks].map(([index, { kind, clicks }]) => [
    index,
    kind,
    clicks,
  ]);

it.each<[string, string[], unknown[]]>([
  ['blames a flag that no chord used', ['3 1', 'f 1 1', '1 2', '1 4'], [[1, 'flag', 1]]],
  ['counts it twice if it was taken off', ['3 1', 'f 1 1', 'f 1 1'], [[1, 'flag', 2]]],
  ['spares one that a chord used', ['3 1', 'f 1 1', 'c 2 1', '1 4'], []],
  ['spares one that a lost game might still have used', ['3 1', 'f 1 1', '1 3'], []],
])('%s', (_name, moves, lost) => expect(lostIn('*.*.*/...../.....', moves)).toEqual(lost));

it('finds a missed chord, and does not blame the flag that it needed', () => {
  expect([...appraise(CLICKY).lostClicks]).toMatchObject([
    [3, { kind: 'chord', clicks: 1, at: { row: 1, column: 3 }, toFlag: [] }],
  ]);
});

it('advises no chord that only someone who knew the mines could make', () => {
  expect(lostIn('*../.../..*', ['2 2', '1 2', '2 1', '2 3', '3 2'])).toEqual([]);
});

it('advises only chords that the numbers proved, and following it all saves what it says', () => {
  let chords = 0;
  for (const seed of range(60)) {
    const game = randomGame(`clicks ${seed}`, { width: 8, height: 7, mineCount: 9 });
    const { lostClicks, outcome } = appraise(game);
    const fieldAt = timelineOf(game);
    const better = game.moves.flatMap((move, index): Move[] => {
      const lost = lostClicks.get(index);
      if (lost?.kind !== 'chord') return lost ? [] : [move];
      const seen = analyse(viewOf(fieldAt(index).board, shapeOf(game.layout.mines).mineCount));
      const risks = (cells: typeof lost.opened) =>
        cells.map(({ row, column }) => seen.ok && seen.value.probabilities[8 * row + column]);
      expect([risks(lost.opened), risks(lost.toFlag)]).toEqual([
        lost.opened.map(() => 0),
        lost.toFlag.map(() => 1),
      ]);
      chords++;
      return [...lost.toFlag.map((at) => ({ ...at, kind: 'flag' as const })), { ...lost.at, kind: 'chord' }];
    });
    if (outcome !== 'won' || new Set(flagged(game.moves)).size < flagged(game.moves).length) continue;
    let [field, clicks] = [createField(game.layout.mines), 0];
    for (const move of better) {
      const isThere = move.kind === 'flag' && field.board[move.row][move.column] === FLAG;
      const next = isThere ? field : applyMove(field, move);
      if (next !== field) clicks++;
      field = next;
    }
    expect(field.status).toBe('won');
    expect(clicks).toBeLessThanOrEqual(
      game.moves.length - sum([...lostClicks.values()].map((each) => each.clicks)),
    );
  }
  expect(chords).toBeGreaterThan(10);
});

function flagged(moves: readonly Move[]) {
  return moves.filter(({ kind }) => kind === 'flag').map(({ row, column }) => `${row} ${column}`);
}
