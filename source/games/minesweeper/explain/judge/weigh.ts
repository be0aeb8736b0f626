/** A whole game, each move weighed by what the player could know when making it. */
import type { Position } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Outcome, endOf } from '../../../../core/match.js';
import { type Field, createField, isRevealed, shapeOf } from '../../buscaminas.js';
import { clickTotal } from '../../engine/buttons.js';
import { measure, solvedBbbv } from '../../engine/measures.js';
import { type Move, targetsOf } from '../../engine/moves.js';
import { type Recording, type TimedMove, applyRecorded, pauseBefore } from '../../engine/recording.js';
import { changesBetween } from '../../engine/timeline.js';
import type { SolvedPosition } from '../../solver/survey.js';
import { weighMove } from '../../solver/weigh-move.js';
import { type MoveContext, contextOf } from '../patterns/played.js';
import type { Verdict } from '../verdict.js';
import { createKnowledge } from './knowledge.js';

/** The board's marked first cell, for as long as it is hidden: the player knows that it is safe. */
function markedCell({ safeStart, layout: { start } }: Recording, field: Field): Position | undefined {
  if (safeStart !== 'marked' || !start || field.mines[start.row][start.column]) return undefined;
  return isRevealed(field.board[start.row][start.column]) ? undefined : start;
}

/** The index of the move that opened the board, if the player had been told that it was safe. */
export function promisedMove({ safeStart, layout: { mines, start }, moves }: Recording): number | undefined {
  const index = moves.findIndex(({ kind }) => kind !== 'flag');
  if (index < 0 || safeStart === 'none') return undefined;
  const { row, column } = moves[index];
  if (mines[row][column]) return undefined;
  return safeStart === 'anywhere' || (start?.row === row && start.column === column) ? index : undefined;
}

type Pause = {
  /** The time since the move before; `null` where no time was kept. */
  readonly pauseMs: number | null;
  /** Whether that was long, for this player in this game. */
  readonly isSlow: boolean;
};

const LEAST_SLOW_MS = 1000;
const TIMES_THE_USUAL = 4;

function pausesOf(moves: readonly TimedMove[]): Pause[] {
  const pauses = moves.map((_, index) => pauseBefore(moves, index));
  // A move that takes no time, as those before the clock starts, says nothing of the player's pace.
  const paces = Float64Array.from(pauses.filter(Boolean)).sort();
  const usual = paces.at((paces.length - 1) >> 1) ?? 0;
  const least = Math.max(LEAST_SLOW_MS, TIMES_THE_USUAL * usual);
  return pauses.map((pauseMs) => ({ pauseMs, isSlow: pauseMs !== null && pauseMs >= least }));
}

// What a review opens on.

export type JudgedMove = Pause & {
  /** Both are `null` for a flag. */
  readonly verdict: Verdict['kind'] | null;
  readonly risk: number | null;
  /** All that the solver found, for a move that was not certain. */
  readonly details?: Verdict;
};

/** Each list holds indexes of moves. */
type GameFindings = {
  readonly outcome: Outcome | 'unfinished';
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly needless: readonly number[];
  readonly forced: readonly number[];
  /** The chance of coming through all the forced guesses. */
  readonly survival: number;
  /** Clicks that changed nothing. */
  readonly wastedClicks: number;
  readonly slow: readonly number[];
  /** The moves that took longest, slow or not, from the longest down. */
  readonly longestPauses: readonly number[];
};

const PAUSES_LISTED = 3;

function findingsIn({ clicks }: Recording, moves: readonly JudgedMove[], last: Field): GameFindings {
  const where = (holds: (move: JudgedMove) => unknown): number[] =>
    range(moves.length).filter((index) => holds(moves[index]));
  const pauseAt = (index: number): number => moves[index].pauseMs ?? 0;
  const forced = where(({ verdict }) => verdict === 'forced');
  return {
    outcome: endOf(last.status) ?? 'unfinished',
    bbbv: measure(last.mines).bbbv,
    solvedBbbv: solvedBbbv(last),
    needless: where(({ verdict }) => verdict === 'needless'),
    forced,
    survival: forced.reduce((chance, index) => chance * (1 - (moves[index].risk ?? 0)), 1),
    wastedClicks: Math.max(0, clickTotal(clicks) - moves.length),
    slow: where(({ isSlow }) => isSlow),
    longestPauses: where(({ pauseMs }) => pauseMs)
      .sort((one, other) => pauseAt(other) - pauseAt(one))
      .slice(0, PAUSES_LISTED),
  };
}

/** `moves` follows the recording's, one for one. */
export type Judgement = GameFindings & { readonly moves: readonly JudgedMove[] };

type Options = {
  /** Makes a move, where the rules are not the recording's own: the classic board has no flood fill. */
  readonly apply?: (field: Field, move: Move) => Field;
  /** Judges a move that is not certain, in place of only weighing it. */
  readonly explain?: (position: SolvedPosition, targets: readonly Position[], played: MoveContext) => Verdict;
};

export function weighRecording(recording: Recording, options: Options = {}): Judgement {
  const { apply = (field, move) => applyRecorded(recording, field, move), explain } = options;
  const { mines } = recording.layout;
  const knowledge = createKnowledge(shapeOf(mines));
  const promised = promisedMove(recording);
  const pauses = pausesOf(recording.moves);
  let field = createField(mines);

  function judge(move: Move, index: number): Omit<JudgedMove, keyof Pause> {
    if (move.kind === 'flag') return { verdict: null, risk: null };
    const marked = markedCell(recording, field);
    if (marked) knowledge.trust(marked);
    const targets = targetsOf(field, move);
    if (index === promised || knowledge.areSafe(targets)) return { verdict: 'certain', risk: 0 };
    const details = explain
      ? explain(knowledge.survey(), targets, contextOf(field, move, marked))
      : weighMove(knowledge.survey(), targets, marked);
    return { verdict: details.kind, risk: details.risk, details };
  }

  const moves = recording.moves.map((move, index): JudgedMove => {
    const { verdict, risk, details } = judge(move, index);
    // Written out, since an object made by spreading takes four times the room.
    const judged = { verdict, risk, details, pauseMs: pauses[index].pauseMs, isSlow: pauses[index].isSlow };
    const next = apply(field, move);
    knowledge.see(changesBetween(field.board, next.board));
    field = next;
    return judged;
  });
  return { ...findingsIn(recording, moves, field), moves };
}
