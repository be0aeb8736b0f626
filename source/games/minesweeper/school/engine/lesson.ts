/** A lesson as data: a few small boards, each with what it asks of the player. */
import type { Localized } from '../../../../core/catalogue.js';
import { type Position, type Size, makeGrid, sizeOf } from '../../../../core/grid.js';
import { type Cell, FLAG, type Field, HIDDEN, createField, isRevealed } from '../../buscaminas.js';
import type { Pattern } from '../../explain/patterns/step.js';

/** No board of a lesson is larger, and the screen keeps this much room for each, so that nothing moves between them. */
export const LESSON_ROOM: Size = { width: 7, height: 6 };

/** A way to move that a task introduces. Each front end words it for its own keys. */
type Control = 'open' | 'jump' | 'flag' | 'unflag' | 'chord' | 'hint';

export type Task = {
  /**
   * Rows of cells. `.` and digits are open, and a digit in brackets is lit. `S` is to be opened and `M` to be
   * flagged; `#` and `*` are the other safe cells and mines. `F` is a flag, and `X` one on a cell to be opened.
   * `G` is one of the best guesses, and `g` one that hides a mine.
   */
  readonly picture: string;
  /** Without one, the lettered cells are to be played in any way. `clear` is to win the board. */
  readonly goal?: 'chord' | 'clear' | 'guess';
  /** Clicks are counted, and the task starts again if it takes more than this. */
  readonly mostClicks?: number;
  /** The one that its lit numbers show. */
  readonly pattern?: Pattern;
  /** The pattern has to be spotted: its numbers are lit only once the board is done. */
  readonly isUnaided?: boolean;
  readonly control?: Control;
  /** A number that the moves uncover, to be lit for the moral. */
  readonly example?: Position;
  /** Shown before the moves, and `moral` after them. */
  readonly ask: Localized;
  readonly moral: Localized;
};

export type Lesson = {
  /** In commands and in stored progress. */
  readonly name: string;
  readonly title: Localized;
  readonly summary: Localized;
  /** The player is ready for a real game after it. */
  readonly endsPart?: boolean;
  readonly tasks: readonly Task[];
};

/** A task's picture, read. */
export type Setting = {
  readonly field: Field;
  readonly lit: readonly Position[];
  readonly safe: readonly Position[];
  readonly mines: readonly Position[];
  readonly guesses: readonly Position[];
};

function cellOf(token: string): Cell {
  if (token === 'F' || token === 'X') return FLAG;
  const digit = /\d/.exec(token)?.[0] ?? (token === '.' ? '0' : undefined);
  return digit === undefined ? HIDDEN : Number(digit);
}

export function parsePicture(picture: string): Setting {
  const rows = picture.trim().split('\n');
  const tokens = rows.map((row) => [...row.matchAll(/\[\d\]|\S/g)].map(([token]) => token));
  const all = makeGrid(sizeOf(tokens), (row, column) => ({ row, column })).flat();
  const where = (pattern: RegExp): Position[] => all.filter((at) => pattern.test(tokens[at.row][at.column]));
  const closed = createField(tokens.map((row) => row.map((token) => '*MFg'.includes(token))));
  const board = tokens.map((row) => row.map(cellOf));
  return {
    field: { ...closed, board, safeLeft: closed.safeLeft - board.flat().filter(isRevealed).length },
    lit: where(/\[/),
    safe: where(/[SX]/),
    mines: where(/M/),
    guesses: where(/g/i),
  };
}
