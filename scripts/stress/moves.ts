/** Moves that bring each game to an end. They look at the secret, since chance alone would never win. */
import type { Position } from '../../source/core/grid.js';
import { range } from '../../source/core/lists.js';
import { type Random, pick, sample } from '../../source/core/random.js';
import type { Round } from '../../source/games/hangman/reducer.js';
import { palette } from '../../source/games/mastermind/engine/rules.js';
import type { MastermindState } from '../../source/games/mastermind/reducer/reducer.js';
import type { ReverseState } from '../../source/games/mastermind/reducer/reverse.js';
import { type Field, HIDDEN } from '../../source/games/minesweeper/buscaminas.js';
import type { ClassicState } from '../../source/games/minesweeper/classic/reducer.js';
import type { MinesState } from '../../source/games/minesweeper/mines/reducer/state.js';
import type { DrillState } from '../../source/games/minesweeper/school/reducer/drill.js';
import { type LessonState, pendingCells } from '../../source/games/minesweeper/school/reducer/lesson.js';
import type { WordleState } from '../../source/games/wordle/reducer.js';
import { KEY } from '../../test/support/keys.js';
import { chance } from './noise.js';

/** `keyOf` gives what to send for a command, as the keys are mapped now. */
export type Turn = { random: Random; wins: boolean; keyOf: (command: string) => string };

const WORDS = {
  es: ['perro', 'tigre', 'mundo', 'campo', 'verde', 'noche', 'libro'],
  en: ['house', 'tiger', 'world', 'field', 'green', 'night', 'crane'],
};

/** A row and a column, counted from 1. */
function hiddenCell({ board, mines }: Field, { random, wins }: Turn): number[] {
  const cells = board.flatMap((row, y) =>
    row.flatMap((cell, x) => (cell === HIDDEN && !(wins && mines[y]?.[x]) ? [[y + 1, x + 1]] : [])),
  );
  return cells.length > 0 ? pick(cells, random) : [1, 1];
}

/** Its title has no state. */
function mastermind(
  state: MastermindState | ReverseState | undefined,
  { random, wins, keyOf }: Turn,
): string {
  if (!state) return KEY.enter;
  const { pegs } = state.config;
  const submit = keyOf('mastermind-submit');
  if (!('secret' in state)) return `${wins && chance(random, 40) ? pegs : random.below(2)}0${submit}`;
  const colors = palette(state.config);
  const guess =
    pegs <= colors.length ? sample(colors, pegs, random) : range(pegs).map(() => pick(colors, random));
  return (
    keyOf('mastermind-left').repeat(pegs) +
    (wins && chance(random, 40) ? state.secret : guess.join('')) +
    submit
  );
}

/** Walks the cursor to one of some cells, and marks it: as what it is, if the player is to win. */
function markOne(
  cursor: Position,
  cells: readonly Position[],
  mines: readonly Position[],
  turn: Turn,
): string {
  const { random, wins, keyOf } = turn;
  const cell = pick(cells, random);
  const walk = (steps: number, back: string, on: string): string =>
    keyOf(steps < 0 ? back : on).repeat(Math.abs(steps));
  const isMine = wins ? mines.includes(cell) : chance(random, 50);
  return (
    walk(cell.row - cursor.row, 'up', 'down') +
    walk(cell.column - cursor.column, 'left', 'right') +
    keyOf(isMine ? 'flag' : 'open')
  );
}

function lesson(state: LessonState, turn: Turn): string {
  const cells = pendingCells(state);
  if (state.isTaskDone) return KEY.enter;
  if (cells.length > 0) return markOne(state.cursor, cells, state.setting.mines, turn);
  const [row, column] = hiddenCell(state.field, turn);
  return markOne(state.cursor, [{ row: row - 1, column: column - 1 }], [], turn);
}

function drill({ cursor, step }: DrillState, turn: Turn): string {
  return markOne(cursor, [...step.mines, ...step.safe], step.mines, turn);
}

/** For what is browsed and not won. */
function wander(_state: unknown, { random }: Turn): string {
  return pick(
    [KEY.left, KEY.right, KEY.right, KEY.up, KEY.down, KEY.end, KEY.enter, ' ', KEY.pageDown],
    random,
  );
}

export const MOVES: Record<string, ((state: never, turn: Turn) => string) | undefined> = {
  classic({ field, row }: ClassicState, turn) {
    const answers = hiddenCell(field, turn).map((number) => `${number}\r`);
    // A column off the board takes back a row that was given by chance.
    return KEY.ctrlU + (row === undefined ? answers.join('') : '0\r');
  },
  mines: ({ field, isPaused }: MinesState, turn) =>
    isPaused
      ? turn.keyOf('pause')
      : `${turn.keyOf('type')}${KEY.ctrlU}${hiddenCell(field, turn).join(' ')}\r`,
  wordle: ({ puzzle, source }: WordleState, { random, wins }) =>
    `${KEY.ctrlU}${wins && chance(random, 40) ? puzzle.secret : pick(WORDS[source.language], random)}\r`,
  hangman: ({ puzzle }: Round, { random, wins }) =>
    pick([...(wins ? puzzle.secret : 'bfghjkqvwxyzñpdm')], random),
  mastermind,
  learn: lesson,
  train: drill,
  sprint: drill,
  review: wander,
  dailies: wander,
};
