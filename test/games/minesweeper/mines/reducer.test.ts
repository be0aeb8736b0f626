import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { elapsed } from '../../../../source/core/clock.js';
import { visibleBoard } from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { winPoints } from '../../../../source/games/minesweeper/engine/points.js';
import { givenPuzzle, startMines } from '../../../../source/games/minesweeper/mines/reducer/state.js';
import { progressOf, restoreMines } from '../../../../source/games/minesweeper/mines/stored.js';
import { hintSentences } from '../../../../source/games/minesweeper/views/mines.js';
import { lossSentence } from '../../../../source/games/minesweeper/views/teaching.js';
import { after, minesOf, rowsOf } from '../../../support/boards.js';

const given = (...rows: string[]) => startMines(givenPuzzle({ mines: minesOf(...rows) }));
const BOARD = given('*...', '....', '..*.', '....');
const hint = { type: 'hint', now: 0 } as const;
const undo = { type: 'undo', now: 0 } as const;

describe('moves', () => {
  it('floods from a zero', () => {
    expect(rowsOf(after(BOARD, '1 4').field.board)).toEqual(['#100', '#211', '####', '####']);
  });

  it('keeps a flagged cell shut', () => {
    const state = after(BOARD, 'f 1 1', '1 1');
    expect([state.field.status, state.remark]).toEqual(['playing', 'flagged']);
  });

  it('chords only with as many flags as the number', () => {
    expect(after(BOARD, '1 4', '1 2').remark).toBe('chordFlags');
    expect(rowsOf(after(BOARD, '1 4', 'f 1 1', '1 2').field.board)[1]).toBe('1211');
  });

  it('loses a chord on a wrong flag, and tells the mines and the flag apart', () => {
    const { field } = after(BOARD, '1 4', 'f 2 1', '1 2');
    expect([field.exploded, rowsOf(visibleBoard(field))]).toEqual([
      { row: 0, column: 0 },
      ['*100', 'X211', '##*#', '####'],
    ]);
  });

  it('is not won by flagging every mine', () => {
    expect(after(BOARD, 'f 1 1', 'f 3 3').field.status).toBe('playing');
  });

  it.each([
    ['', 'badMove'],
    ['5', 'badMove'],
    ['x 1 1', 'badMove'],
    ['5 1', 'outside'],
    ['f 0 1', 'outside'],
    ['c 1 1', 'notANumber'],
  ])('refuses "%s" as %s', (text, remark) => expect(after(BOARD, text)).toMatchObject({ remark, moves: [] }));

  it('never opens on a mine, also after undoing the first reveal', () => {
    const cell = fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
      .map((at) => at.join(' '));
    fc.assert(
      fc.property(
        fc.constantFrom('no-guess', 'opening', 'safe' as const),
        fc.string(),
        cell,
        cell,
        (deal, seed, first, second) => {
          const state = after(
            startMines({ shape: { width: 6, height: 6, mineCount: 12 }, deal, seed }),
            first,
          );
          expect([state.field.status, after(state, undo, second).field.status]).not.toContain('lost');
        },
      ),
    );
  });

  it('undoes a mine, and counts it', () => {
    expect(after(BOARD, '1 4', '1 1', undo)).toMatchObject({
      field: { status: 'playing' },
      undos: 1,
      moves: [{ column: 3 }],
    });
  });

  it('jumps to the edges and to the next unfinished cell', () => {
    const step = (direction) => after(BOARD, '1 4', { type: 'step', direction }).cursor;
    expect(['bottom', 'first', 'next', 'right'].map(step)).toEqual(
      [
        [3, 3],
        [0, 0],
        [1, 0],
        [0, 3],
      ].map(([row, column]) => ({ row, column })),
    );
  });
});

describe('the clock', () => {
  const at = (now: number, text: string) => ({ type: 'typed', text, now }) as const;

  it('runs from the first reveal to the end, but not in a pause', () => {
    const flagged = after(BOARD, at(1000, 'f 3 3'));
    expect(elapsed(flagged.clock, 5000)).toBe(0);
    const paused = after(flagged, at(5000, '1 4'), { type: 'pause', now: 7000 });
    expect(elapsed(paused.clock, 60_000)).toBe(2000);
    const over = after(paused, at(60_000, '1 1'), at(61_000, '1 1'));
    expect([over.field.status, elapsed(over.clock, 99_000)]).toEqual(['lost', 3000]);
  });
});

describe('teaching', () => {
  it('gives a hint in three steps, and counts it once', () => {
    const first = after(given('*.*.', '....', '....'), '3 1', hint);
    expect(hintSentences(first, '!', 'es')).toMatchInlineSnapshot(
      `"Compara el 2 de (2,2) con el 1 de (2,3). [!\u00a0explica\u00a0por\u00a0qué]"`,
    );
    expect(hintSentences(after(first, hint), '!', 'en')).toMatchInlineSnapshot(
      `"The 2 at (2,2) still needs 2 mines, but the 1 at (2,3) allows only 1 in the cells they share: (1,1) is a mine; (1,4) is safe. [!\u00a0plays\u00a0it]"`,
    );
    const played = after(first, hint, hint);
    expect([played.hints, played.hint, played.moves.length > 1]).toEqual([1, undefined, true]);
  });

  it('stays true with a wrong flag, and points it out', () => {
    const state = after(given('*.*.', '....', '....'), '3 1', 'f 1 2', hint);
    expect(hintSentences(state, '!', 'es')).toContain('la bandera de (1,2) está mal');
  });

  it('finishes any no-guess board by hints alone, with never a guess', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 9 }), (seed, row) => {
        let state = after(
          startMines({ shape: { ...LEVELS.beginner, mineCount: 22 }, deal: 'no-guess', seed }),
          `${row} 3`,
        );
        while (state.field.status === 'playing') {
          state = after(state, hint);
          expect(state.hint).not.toMatchObject({ hint: { kind: 'guess' } });
        }
        expect(state.field.status).toBe('won');
      }),
      { numRuns: 25 },
    );
  });

  it('counts the overlay as assistance, but not advice on a first cell that is safe anyway', () => {
    expect(after(BOARD, '1 4', { type: 'odds', now: 0 })).toMatchObject({
      hints: 1,
      odds: { analysis: { exact: true } },
    });
    expect(after(startMines({ shape: LEVELS.beginner, deal: 'safe', seed: '' }), hint)).toMatchObject({
      hints: 0,
      remark: 'firstIsSafe',
    });
  });

  it('tells bad luck from a mistake', () => {
    expect(lossSentence(after(given('*...', '....'), '1 4', '1 1').verdict!, 'en')).toBe(
      'Bad luck: nothing was safe, and the risk was 50%.',
    );
    expect(lossSentence(after(given('*.*.', '....', '....'), '3 1', '1 1').verdict!, 'en')).toMatch(
      /^A mistake: the risk was 100%, and \(1,[24]\) was safe/,
    );
  });
});

describe('storing', () => {
  it('restores a match whole from JSON', () => {
    const action = fc.oneof(
      fc
        .tuple(fc.constantFrom('', 'f '), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
        .map(([kind, row, column]) => `${kind}${row} ${column}`),
      fc.constantFrom(hint, undo),
    );
    fc.assert(
      fc.property(fc.string(), fc.array(action, { maxLength: 12 }), (seed, actions) => {
        const state = after(startMines({ shape: LEVELS.beginner, deal: 'opening', seed }), ...actions);
        const { field, moves, hints, undos, clicks, cursor } = state;
        expect(restoreMines(JSON.parse(JSON.stringify(progressOf(state, 1234))))).toMatchObject({
          field,
          moves,
          hints,
          undos,
          clicks,
          cursor,
          clock: { banked: elapsed(state.clock, 1234) },
        });
      }),
    );
  });

  it('refuses what is no match', () => {
    const progress = progressOf(after(BOARD, '1 4'), 0);
    expect(restoreMines({ ...progress, moves: ['9 9'] })).toBeUndefined();
    fc.assert(fc.property(fc.jsonValue(), (puzzle) => restoreMines({ ...progress, puzzle }) === undefined));
  });
});

it('gives more points for harder games, and none for a custom size', () => {
  expect([
    winPoints(LEVELS.beginner, 'no-guess'),
    winPoints(LEVELS.expert, 'no-guess'),
    winPoints(LEVELS.expert, 'safe'),
  ]).toEqual([10, 100, 150]);
  expect(winPoints({ ...LEVELS.expert, mineCount: 98 }, 'safe')).toBe(0);
});
