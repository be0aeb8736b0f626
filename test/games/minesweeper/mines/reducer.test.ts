import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { elapsed } from '../../../../source/core/stopwatch.js';
import { visibleBoard } from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { dealMines } from '../../../../source/games/minesweeper/dealing/deal.js';
import { winPoints } from '../../../../source/games/minesweeper/engine/measures.js';
import { sentenceOf } from '../../../../source/games/minesweeper/explain/views/explanations.js';
import { lossSentence } from '../../../../source/games/minesweeper/explain/views/verdicts.js';
import { positionAt, raceOf } from '../../../../source/games/minesweeper/mines/reducer/race.js';
import { recordingOf } from '../../../../source/games/minesweeper/mines/reducer/recording.js';
import { reduceMines } from '../../../../source/games/minesweeper/mines/reducer/reducer.js';
import {
  type MinesState,
  givenPuzzle,
  movesIn,
  startMines,
} from '../../../../source/games/minesweeper/mines/reducer/state.js';
import { progressOf, restoreMines } from '../../../../source/games/minesweeper/mines/stored.js';
import { adviceOf } from '../../../../source/games/minesweeper/mines/views/advice.js';
import { raceResult } from '../../../../source/games/minesweeper/mines/views/race.js';
import { after, minesOf, rowsOf } from '../../../support/boards.js';

const given = (...rows: string[]) => startMines(givenPuzzle({ mines: minesOf(...rows) }));
const BOARD = given('*...', '....', '..*.', '....');
const hint = { type: 'hint', now: 0 } as const;
const at = (now: number, text: string) => ({ type: 'typed', text, now }) as const;
const said = (state: MinesState) => sentenceOf(adviceOf(state, { language: 'en', coordinates: true })!);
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
  ])('refuses "%s" as %s', (text, remark) =>
    expect(after(BOARD, text)).toMatchObject({ remark, moves: { length: 0 } }),
  );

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
      moves: { length: 1, last: { move: { column: 3 } } },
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
  it('runs from the first reveal to the end, but not in a pause', () => {
    const flagged = after(BOARD, at(1000, 'f 3 3'));
    expect(elapsed(flagged.stopwatch, 5000)).toBe(0);
    const paused = after(flagged, at(5000, '1 4'), { type: 'pause', now: 7000 });
    expect(elapsed(paused.stopwatch, 60_000)).toBe(2000);
    const over = after(paused, at(60_000, '1 1'), at(61_000, '1 1'));
    expect([over.field.status, elapsed(over.stopwatch, 99_000)]).toEqual(['lost', 3000]);
  });
});

describe('teaching', () => {
  it('takes a second press of the hint while the first is being worked out', () => {
    const twice = after(reduceMines(after(given('*.*.', '....', '....'), '3 1'), hint), hint);
    expect([twice.hints, twice.hint?.step]).toEqual([1, 'why']);
  });

  it('gives a hint as where, why link by link, and the move, and counts it once', () => {
    const first = after(given('*.*.', '....', '....'), '3 1', hint);
    expect(said(first)).not.toMatch(/is a mine|is safe/);
    expect(said(after(first, hint))).toMatch(/\(1,\d\) is (a mine|safe)/);
    const played = after(first, hint, hint, hint, hint);
    expect([played.hints, played.hint, played.moves.length > 1]).toEqual([1, undefined, true]);
  });

  it('stays true with a wrong flag, and points it out', () => {
    expect(said(after(given('*.*.', '....', '....'), '3 1', 'f 1 2', hint, hint))).toMatch(
      /flag at \(1,2\) is wrong/,
    );
  });

  it.each([
    [0, 'mine'],
    [1, 'safe'],
  ])('says what is known of the cell under the cursor: column %i is %s', (column, kind) => {
    const point = { type: 'point', at: { row: 0, column } } as const;
    const state = after(given('*.*.', '....', '....'), '3 1', point, { type: 'explain', now: 0 });
    expect(state).toMatchObject({ hints: 1, question: { answer: { kind } } });
  });

  it('says whether any cell is safe, and not which', () => {
    const asked = (state: MinesState) => after(state, { type: 'anySafe', now: 0 });
    const safe = asked(after(given('*.*.', '....', '....'), '3 1'));
    expect(safe).toMatchObject({ question: { answer: 'yes' }, cursor: { row: 2, column: 0 } });
    expect(said(safe)).not.toMatch(/\d/);
    expect(asked(after(given('*...', '....'), '1 4')).question).toMatchObject({ answer: 'no' });
  });

  it.each(['hint', 'odds', 'explain', 'anySafe', 'undo'] as const)(
    'refuses %s when assists are off',
    (type) => {
      const state = after({ ...BOARD, isUnaided: true }, '1 4', { type, now: 0 });
      expect(state).toMatchObject({ remark: 'assistsOff', hints: 0, undos: 0, moves: { length: 1 } });
    },
  );

  it('blames the wrong flag for a fatal chord', () => {
    const { verdict } = after(given('*.*.', '....', '....'), '3 1', 'f 1 2', '2 1');
    expect(lossSentence(verdict!, 'en')).toMatch(/flag at \(1,2\) was wrong/);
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
      /^A mistake: the risk was 100%\. The 2 at \(2,2\) .*\(1,1\) was a mine/,
    );
  });
});

describe('a marked first cell', () => {
  const start = { row: 0, column: 3 };
  const marked = startMines(givenPuzzle({ mines: BOARD.field.mines, start }));

  it('is only pointed to by a reveal elsewhere, where it is fixed', () => {
    expect(after({ ...marked, isStartFixed: true }, '1 1')).toMatchObject({
      remark: 'startHere',
      cursor: start,
      moves: { length: 0 },
    });
  });

  it('makes any other first reveal a needless risk', () => {
    expect(after(marked, '1 1').verdict).toMatchObject({ kind: 'needless', reason: { start } });
  });
});

it('leaves a deep deal to a coach, keeps the cursor live, and starts the clock when it comes', () => {
  const waiting = after(startMines({ shape: LEVELS.beginner, deal: 'deep', seed: 'a' }), '5 5', '1 1', {
    type: 'step',
    direction: 'up',
  });
  expect(waiting).toMatchObject({ cursor: { row: 3, column: 4 }, moves: { length: 0 } });
  const { shape, deal, start, seed } = waiting.dealing!;
  const dealt = after(waiting, { type: 'dealt', mines: dealMines(shape, deal, start, seed), now: 900 });
  expect([dealt.field.board[4][4], elapsed(dealt.stopwatch, 1000)]).toEqual([0, 100]);
  expect(after(waiting, { type: 'dealt', mines: undefined, now: 0 }).remark).toBe('cannotDeal');
});

describe('a race', () => {
  const won = after(
    BOARD,
    at(500, '1 4'),
    at(2500, '4 1'),
    at(3500, '3 4'),
    at(4000, '4 3'),
    at(4500, '4 4'),
  );
  const { layout, rival } = raceOf(recordingOf(won)!)!;

  it('is against the time of each move, from the same first cell, and holds no other cell', () => {
    expect(movesIn(won.moves).map(({ atMs }) => atMs)).toEqual([0, 2000, 3000, 3500, 4000]);
    expect(layout.start).toEqual({ row: 0, column: 3 });
    expect(rival).toEqual({
      splits: [
        [0, 6],
        [2000, 11],
        [3000, 12],
        [3500, 13],
        [4000, 14],
      ],
      timeMs: 4000,
      status: 'won',
      isEven: false,
    });
  });

  it.each([
    [11, 500, 1500],
    [6, 1000, 0],
    [6, 3200, -1200],
  ])('with %i cells at %i ms leads by %i', (opened, atMs, leadMs) =>
    expect(positionAt(rival, opened, atMs).leadMs).toBe(leadMs),
  );

  it.each([
    [2500, 'You win the race by 1.5\u00a0s!'],
    [4000, 'The race is a tie.'],
    [6000, 'You lose the race by 2.0\u00a0s.'],
  ])('won in %i ms: %s', (atMs, text) => expect(raceResult({ ...won, rival }, atMs, 'en').text).toBe(text));

  it('is saved with its rival', () => {
    expect(
      restoreMines(JSON.parse(JSON.stringify(progressOf({ ...after(BOARD, '1 4'), rival }, 0))))?.rival,
    ).toEqual(rival);
  });
});

it('undoes any move to the very field that it was made on', () => {
  const move = fc
    .tuple(fc.constantFrom('', 'f '), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .map(([kind, row, column]) => `${kind}${row} ${column}`);
  fc.assert(
    fc.property(fc.array(move, { maxLength: 8 }), move, (earlier, last) => {
      const before = after(BOARD, ...earlier);
      const next = after(before, last);
      fc.pre(next.moves !== before.moves && next.field.status !== 'won');
      expect(after(next, undo).field).toEqual(before.field);
    }),
  );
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
          stopwatch: { banked: elapsed(state.stopwatch, 1234) },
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
  expect((['simple', 'deep'] as const).map((deal) => winPoints(LEVELS.expert, deal))).toEqual([50, 200]);
  expect(winPoints({ ...LEVELS.expert, mineCount: 98 }, 'safe')).toBe(0);
});
