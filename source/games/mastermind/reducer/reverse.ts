/** Reverse Mastermind: the player keeps a code in mind and marks the program's guesses. */
import { clamp } from '../../../core/lists.js';
import type { Config, Marks, Row } from '../engine/rules.js';
import type { Advice, MarksProblem } from '../solver/advise.js';
import type { AdviceRequest, Advised } from './reducer.js';

export type ReverseState = {
  readonly config: Config;
  readonly rows: readonly Row[];
  /** The row being marked. One past the last is the guess that waits for its marks. */
  readonly selected: number;
  readonly marks: Marks;
  /** Which of the two the next digit sets. */
  readonly field: keyof Marks;
  readonly advice?: Advice;
  readonly problem?: MarksProblem;
  readonly request?: AdviceRequest;
};

export type ReverseAction =
  | { readonly type: 'select'; readonly row: number }
  | { readonly type: 'count'; readonly field: keyof Marks; readonly count: number }
  | { readonly type: 'field'; readonly field: keyof Marks }
  | { readonly type: 'mark'; readonly row: number; readonly marks: Marks }
  | Advised;

const NO_MARKS: Marks = { black: 0, white: 0 };

export function startReverse(config: Config): ReverseState {
  const request = { config, rows: [] };
  return { config, rows: [], selected: 0, marks: NO_MARKS, field: 'black', request };
}

export function isSolved({ config, rows, advice }: ReverseState): boolean {
  return advice !== undefined && rows.at(-1)?.marks.black === config.pegs;
}

/** Every guess on the board: those with marks, and the one that waits for them. */
export function guessesOf(state: ReverseState): string[] {
  const waiting = state.advice && !isSolved(state) ? [state.advice.guess] : [];
  return [...state.rows.map((row) => row.guess), ...waiting];
}

export function faultyRows(problem: MarksProblem | undefined): number[] {
  if (!problem) return [];
  return problem.key === 'impossibleMarks' ? [problem.row] : problem.rows;
}

export function fitsPegs({ pegs }: Config, { black, white }: Marks): boolean {
  return black + white <= pegs;
}

function select(state: ReverseState, row: number): ReverseState {
  const selected = clamp(row, 0, Math.max(0, guessesOf(state).length - 1));
  return { ...state, selected, marks: state.rows[selected]?.marks ?? NO_MARKS, field: 'black' };
}

function mark(state: ReverseState, row: number, marks: Marks): ReverseState {
  const { config } = state;
  const guess = guessesOf(state)[row];
  if (guess === undefined || !fitsPegs(config, marks)) return state;
  // No guess follows the one that was right.
  const later = marks.black === config.pegs ? [] : state.rows.slice(row + 1);
  const rows = [...state.rows.slice(0, row), { guess, marks }, ...later];
  return { ...state, rows, advice: undefined, problem: undefined, request: { config, rows } };
}

export function reduceReverse(state: ReverseState, action: ReverseAction): ReverseState {
  if (action.type === 'advised') {
    const { answer } = action;
    const told = answer.ok ? { advice: answer.value } : { problem: answer.error };
    const next = { ...state, ...told, request: undefined };
    return select(next, faultyRows(next.problem).at(-1) ?? next.rows.length);
  }
  if (state.request || isSolved(state)) return state;
  switch (action.type) {
    case 'select':
      return select(state, action.row);
    case 'field':
      return { ...state, field: action.field };
    case 'count':
      if (action.count > state.config.pegs) return state;
      return {
        ...state,
        marks: { ...state.marks, [action.field]: action.count },
        field: action.field === 'black' ? 'white' : 'black',
      };
    case 'mark':
      return mark(state, action.row, action.marks);
  }
}

/** `1 2` or `12` is one black and two whites for the selected row; `3: 1 2` gives them to the third. */
export function parseMarks(text: string, state: ReverseState): { row: number; marks: Marks } | undefined {
  const parts = /^(?:(\d{1,3}) ?: ?)?(\d)[ ,]{0,2}(\d)$/.exec(text.trim().replace(/\s+/g, ' '));
  if (!parts) return undefined;
  const row = parts[1] === undefined ? state.selected : Number(parts[1]) - 1;
  const marks = { black: Number(parts[2]), white: Number(parts[3]) };
  return guessesOf(state)[row] === undefined ? undefined : { row, marks };
}
