/** Where clicks were lost. It reads the boards that the player saw and the moves that they made, and never the mines. */
import { type Position, neighbours, toIndex } from '../../../../core/grid.js';
import { type Board, FLAG, HIDDEN, type Shape, isRevealed } from '../../buscaminas.js';
import { type Move, cellsAround } from '../../engine/moves.js';
import { changesBetween } from '../../engine/timeline.js';
import { createKnowledge } from '../../explain/judge/knowledge.js';

/** It cost one click, or two if it was taken off again. */
type IdleFlag = { readonly kind: 'flag'; readonly clicks: number };

/** `clicks` are those that the chord would have saved, its flags paid for. */
export type MissedChord = {
  readonly kind: 'chord';
  readonly clicks: number;
  readonly at: Position;
  readonly value: number;
  /** The cells around it that the player opened with a click each, from this move on. */
  readonly opened: readonly Position[];
  /** Its mines that had no flag yet. The numbers proved each. */
  readonly toFlag: readonly Position[];
};

export type LostClicks = IdleFlag | MissedChord;

/** `boardAt` gives the board after that many moves. */
type Seen = {
  readonly shape: Shape;
  readonly moves: readonly Move[];
  readonly boardAt: (step: number) => Board;
  readonly isWon: boolean;
};

/** By the index of the first reveal that each would have replaced. No reveal is counted twice. */
function missedChords({ shape, moves, boardAt }: Seen): Map<number, MissedChord> {
  const knowledge = createKnowledge(shape);
  const clicked = new Set(moves.filter(({ kind }) => kind === 'reveal').map((move) => toIndex(shape, move)));
  const wasClicked = (cell: Position): boolean => clicked.has(toIndex(shape, cell));
  const isSafe = (cell: Position): boolean => knowledge.areSafe([cell]);

  function chordAt(board: Board, at: Position): MissedChord | undefined {
    const value = board[at.row][at.column];
    if (!isRevealed(value)) return undefined;
    const [hidden, flags] = [cellsAround(board, at, HIDDEN), cellsAround(board, at, FLAG)];
    const cost = value - flags.length + 1;
    if (hidden.filter(wasClicked).length <= cost) return undefined;
    // If all but `value` of its covered cells are provably safe, the rest are provably mines.
    const toFlag = hidden.filter((cell) => !isSafe(cell));
    if (flags.length + toFlag.length !== value || flags.some(isSafe)) return undefined;
    const opened = hidden.filter((cell) => wasClicked(cell) && !toFlag.includes(cell));
    return { kind: 'chord', clicks: opened.length - cost, at, value, opened, toFlag };
  }

  const found = new Map<number, MissedChord>();
  moves.forEach((move, index) => {
    const board = boardAt(index);
    const chords = move.kind === 'reveal' && wasClicked(move) ? neighbours(shape, move) : [];
    const best = chords
      .flatMap((at) => chordAt(board, at) ?? [])
      .sort((one, other) => other.clicks - one.clicks)
      .at(0);
    if (best && best.clicks > 0 && isSafe(move)) {
      found.set(index, best);
      for (const cell of best.opened) clicked.delete(toIndex(shape, cell));
    }
    knowledge.see(changesBetween(board, boardAt(index + 1)));
  });
  return found;
}

/** By the index of the move that set each. A flag that a missed chord needed is not blamed as well. */
function idleFlags(seen: Seen, missed: ReadonlyMap<number, MissedChord>): Map<number, IdleFlag> {
  const { shape, moves, boardAt, isWon } = seen;
  const found = new Map<number, IdleFlag>();
  /** By cell, the moves that set the flags which stand and have not been used. */
  const unused = new Map<number, number>();
  moves.forEach((move, index) => {
    const chorded = move.kind === 'chord' ? move : missed.get(index)?.at;
    if (chorded) for (const cell of neighbours(shape, chorded)) unused.delete(toIndex(shape, cell));
    if (move.kind !== 'flag') return;
    const cell = toIndex(shape, move);
    const set = unused.get(cell);
    if (set !== undefined) found.set(set, { kind: 'flag', clicks: 2 });
    if (boardAt(index)[move.row][move.column] === FLAG) unused.delete(cell);
    else unused.set(cell, index);
  });

  const last = boardAt(moves.length);
  const mightChord = (at: Position): boolean =>
    last[at.row][at.column] === HIDDEN ||
    (isRevealed(last[at.row][at.column]) && cellsAround(last, at, HIDDEN).length > 0);
  // A game that was cut short might still have used a flag.
  for (const index of unused.values())
    if (isWon || !neighbours(shape, moves[index]).some(mightChord))
      found.set(index, { kind: 'flag', clicks: 1 });
  return found;
}

/** By the index of the move, in order. */
export function lostClicksIn(seen: Seen): Map<number, LostClicks> {
  const missed = missedChords(seen);
  return new Map<number, LostClicks>(
    [...missed, ...idleFlags(seen, missed)].sort(([one], [other]) => one - other),
  );
}
