import { describe, expect, it } from 'vitest';
import { type Position, makeGrid, sizeOf, toIndex } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import {
  FLAG,
  HIDDEN,
  countAdjacentMines,
  createField,
  flagsOn,
  isRevealed,
} from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { dealMines } from '../../../../source/games/minesweeper/dealing/deal.js';
import { measure } from '../../../../source/games/minesweeper/engine/measures.js';
import { applyMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { findHint } from '../../../../source/games/minesweeper/explain/hint.js';
import { namedSteps, simplestNamed } from '../../../../source/games/minesweeper/explain/patterns/simplest.js';
import { PATTERNS } from '../../../../source/games/minesweeper/explain/patterns/step.js';
import { LESSON_ROOM } from '../../../../source/games/minesweeper/school/engine/lesson.js';
import {
  LESSONS,
  findLesson,
  patternsTaught,
} from '../../../../source/games/minesweeper/school/lessons/list.js';
import {
  type LessonState,
  reduceLesson,
  startOf,
  startTask,
  viewIn,
} from '../../../../source/games/minesweeper/school/reducer/lesson.js';
import { lessonScene } from '../../../../source/games/minesweeper/school/views/lesson.js';
import { provable, realPremises } from '../../../../source/games/minesweeper/solver/deduction.js';
import { readRules } from '../../../../source/games/minesweeper/solver/rules.js';
import { viewOf } from '../../../../source/games/minesweeper/solver/view.js';
import { PLAIN } from '../../../support/boards.js';
import { at } from '../solver/positions.js';
import { after, solutionOf } from './support.js';

const TASKS = LESSONS.flatMap((lesson) =>
  lesson.tasks.map((task, index) => ({ name: `${lesson.name} ${index + 1}`, lesson, task, index })),
);
const cellsOf = ({ field }: LessonState) => makeGrid(sizeOf(field.board), at).flat();
const premisesIn = (state: LessonState) => realPremises(viewIn(state), flagsOn(state.field.board));

describe.each(TASKS)('$name', ({ lesson, task, index }) => {
  const state = startTask(lesson, index);
  const { field, setting } = state;
  const premises = premisesIn(state);
  const riskAt = (cell: Position) => premises.risks[toIndex(premises.view, cell)];
  const hidden = cellsOf(state).filter(({ row, column }) => !isRevealed(field.board[row][column]));

  it('draws a board that a game could show', () => {
    for (const { row, column } of cellsOf(state).filter(
      (cell) => !hidden.some((each) => each.row === cell.row && each.column === cell.column),
    ))
      expect(field.board[row][column]).toBe(countAdjacentMines(field.mines, row, column));
    const flagged = flagsOn(field.board).filter(({ row, column }) => field.mines[row][column]);
    expect(flagged.map(riskAt)).toEqual(flagged.map(() => 1));
  });

  it('fits in the room that the screen keeps', () => {
    expect(sizeOf(field.board).width).toBeLessThanOrEqual(LESSON_ROOM.width);
    expect(sizeOf(field.board).height).toBeLessThanOrEqual(LESSON_ROOM.height);
  });

  it('asks exactly what its board forces', () => {
    const forced = {
      safe: hidden.filter((cell) => riskAt(cell) === 0),
      mines: hidden.filter((cell) => riskAt(cell) === 1 && field.board[cell.row][cell.column] !== FLAG),
    };
    const { safe, mines, guesses } = setting;
    if (startOf(state)) return expect(countAdjacentMines(field.mines, safe[0].row, safe[0].column)).toBe(0);
    if (task.goal === 'clear')
      return expect(after(state, ...solutionOf(lesson, index))).toMatchObject({
        field: { status: 'won' },
        slips: 0,
      });
    expect({ safe, mines }).toEqual(forced);
    const least = Math.min(...hidden.map(riskAt));
    expect(guesses).toEqual(
      task.goal === 'guess' ? hidden.filter((cell) => riskAt(cell) < least + 1e-9) : [],
    );
  });

  if (task.pattern)
    it('shows its pattern in the numbers that it lights', () => {
      const lit = setting.lit.map((cell) => toIndex(premises.view, cell));
      const rules = readRules(premises.view, premises.marks).filter((rule) => lit.includes(rule.at));
      expect(namedSteps(premises, provable(premises), rules).map(({ pattern }) => pattern)).toContain(
        task.pattern,
      );
      if (task.pattern !== 'single') expect(simplestNamed(premises)?.kind).not.toBe('single');
    });

  it('can be finished, and explains every other move at no cost', () => {
    expect(after(state, ...solutionOf(lesson, index))).toMatchObject({ isTaskDone: true, slips: 0 });
    if (startOf(state) || task.goal === 'guess') return;
    for (const cell of hidden.filter(({ row, column }) => field.board[row][column] === HIDDEN)) {
      for (const kind of (['reveal', 'flag'] as const).filter(
        (each) => riskAt(cell) !== Number(each === 'flag'),
      )) {
        const slipped = after(state, { ...cell, kind });
        expect(slipped.field).toBe(field);
        expect(slipped).toMatchObject({ slip: { cell }, reason: { page: 0 }, clicks: 0 });
      }
    }
  });
});

it('teaches every pattern, and finds a lesson by name, number, title or pattern', () => {
  expect(PATTERNS.filter((pattern) => !TASKS.some(({ task }) => task.pattern === pattern))).toEqual([]);
  expect(
    ['flags', '2', 'LAS BANDERAS', 'Flags', 'triangle', '1-2-2-1', '15', ''].map(
      (typed) => findLesson(typed)?.name,
    ),
  ).toEqual(['flags', 'flags', 'flags', 'flags', 'hole', '1-2-1', undefined, undefined]);
});

it('teaches, before it offers a first game, every pattern that the hints name on 200 Beginner boards', () => {
  const part = LESSONS.slice(0, LESSONS.findIndex(({ endsPart }) => endsPart) + 1);
  const named = new Set<string | undefined>();
  for (const seed of range(200)) {
    let cursor = at(seed % 9, Math.floor(seed / 9) % 9);
    const mines = dealMines(LEVELS.beginner, 'no-guess', cursor, `${seed}`)!;
    let field = applyMove(createField(mines), { ...cursor, kind: 'reveal' });
    while (field.status === 'playing') {
      const hint = findHint(viewOf(field.board, 10), flagsOn(field.board), cursor)!;
      named.add(hint.pattern);
      for (const cell of hint.mines) field = applyMove(field, { ...cell, kind: 'flag' });
      for (const cell of hint.safe) field = applyMove(field, { ...cell, kind: 'reveal' });
      cursor = hint.safe.at(-1) ?? cursor;
    }
    expect(field.status).toBe('won');
  }
  expect(named).toEqual(new Set(patternsTaught(part.map(({ name }) => name))));
});

it.each(PATTERNS.filter((pattern) => pattern !== 'single'))(
  'ends the lesson of %s on a board to spot it unaided',
  (pattern) => {
    const lesson = findLesson(pattern)!;
    const index = lesson.tasks.findLastIndex((task) => task.pattern === pattern);
    expect(lesson.tasks.slice(index).filter(({ isUnaided }) => !isUnaided)).toEqual([]);
    const state = startTask(lesson, index);
    expect(new Set(namedSteps(premisesIn(state)).map((step) => step.pattern))).toEqual(new Set([pattern]));
    const litIn = (shown: LessonState) => lessonScene(shown, { look: PLAIN }).lit;
    expect([litIn(state), litIn(after(state, ...solutionOf(lesson, index)))]).toEqual([
      [],
      state.setting.lit,
    ]);
    expect(reduceLesson(state, { type: 'hint', now: 0 }).reason?.pages[0].kind).toBe('where');
  },
);

it('states the 3BV that its board has, and starts again after too many clicks', () => {
  const lesson = findLesson('efficiency')!;
  expect(lesson.tasks[2].ask.en).toContain(`3BV of ${measure(startTask(lesson, 2).field.mines).bbbv}`);
  const state = startTask(lesson, 1);
  const alone = state.setting.safe.map((cell) => after(state, { ...cell, kind: 'reveal' }).field.safeLeft);
  expect(alone).toEqual(range(4).map(() => state.field.safeLeft - 1));
  const slow = after(
    state,
    ...state.setting.safe.slice(0, 2).map((cell) => ({ ...cell, kind: 'reveal' as const })),
  );
  expect(slow).toMatchObject({ remark: 'tooManyClicks', clicks: 0, field: state.field });
});

it('judges a guess by its risk, whatever the cell hides', () => {
  const state = startTask(findLesson('guess')!, 0);
  expect(after(state, { ...at(2, 0), kind: 'reveal' })).toMatchObject({
    isTaskDone: true,
    field: { status: 'playing' },
  });
  expect(after(state, { ...at(0, 3), kind: 'reveal' })).toMatchObject({ isTaskDone: false, slips: 1 });
});

it('hints without playing: where to look on a whole board, and then why', () => {
  const hint = (state: LessonState) => reduceLesson(state, { type: 'hint', now: 0 });
  const state = startTask(findLesson('game')!, 5);
  const kinds = [hint(state), hint(hint(state))].map(({ reason }) => reason?.pages[reason.page].kind);
  expect(kinds).toEqual(['where', 'step']);
  expect(hint(hint(hint(state))).field).toBe(state.field);
});

it.each([
  ['a right flag taken off', 0, at(2, 3), at(2, 3)],
  ['the mine flagged beside the wrong flag', 1, at(3, 1), at(4, 0)],
  ['the wrong flag taken off', 1, at(4, 0), at(3, 1)],
])('with %s, hints at the flag to mend and only then at the chord', (_, index, flipped, toMend) => {
  const hint = (state: LessonState) => reduceLesson(state, { type: 'hint', now: 0 });
  const state = after(startTask(findLesson('chords')!, index), { ...flipped, kind: 'flag' });
  expect(hint(state).remark).toBeUndefined();
  expect(hint(state).reason?.pages[0]).toMatchObject({ answer: { cell: toMend } });
  const mended = hint(after(state, { ...toMend, kind: 'flag' }));
  expect(mended.remark).toBe('chordHere');
  expect(after(mended, { ...mended.cursor, kind: 'reveal' }).isTaskDone).toBe(true);
});
