/** A match in play: the guesses made, the one being put together, and the coach's advice. */
import { clamp, range } from '../../../core/lists.js';
import { type Outcome, endOf } from '../../../core/match.js';
import type { Result } from '../../../core/result.js';
import {
  type Code,
  type CodeProblem,
  type Config,
  type Row,
  markGuess,
  palette,
  parseCode,
  statusOf,
} from '../engine/rules.js';
import type { Advice, MarksProblem } from '../solver/advise.js';

export type Puzzle = {
  readonly config: Config;
  readonly secret: Code;
  /** Another player at the keyboard set the code. */
  readonly isTwoPlayers?: boolean;
  /** What they say of it. */
  readonly clue?: string;
};
export type AdviceRequest = { readonly config: Config; readonly rows: readonly Row[] };
export type Advised = { readonly type: 'advised'; readonly answer: Result<Advice, MarksProblem> };

/** The move that gives a match up. Every other move is a guess. */
export const RESIGN = 'resign';
export const EMPTY = '.';

export type MastermindState = Puzzle & {
  readonly moves: readonly string[];
  readonly rows: readonly Row[];
  readonly hints: number;
  /** A digit or `EMPTY` for each peg of the next guess. */
  readonly draft: string;
  /** Pegs that carry over to the next row. */
  readonly held: readonly boolean[];
  /** A peg, or one past the last when the row is ready to be tried. */
  readonly cursor: number;
  readonly problem?: CodeProblem | { readonly key: 'incomplete' };
  readonly advice?: Advice;
  readonly request?: AdviceRequest;
};

export type MastermindAction =
  | { readonly type: 'color'; readonly digit: string }
  | { readonly type: 'cycle' | 'step'; readonly by: 1 | -1 }
  | { readonly type: 'point' | 'hold'; readonly peg: number }
  | { readonly type: 'typed'; readonly text: string }
  | { readonly type: 'erase' | 'submit' | 'resign' | 'hint' | 'follow' }
  | Advised;

export function startMastermind({ config, secret, isTwoPlayers, clue }: Puzzle): MastermindState {
  const held = range(config.pegs).map(() => false);
  const set = { ...(isTwoPlayers && { isTwoPlayers }), ...(clue && { clue }) };
  return {
    config,
    secret,
    ...set,
    moves: [],
    rows: [],
    hints: 0,
    draft: EMPTY.repeat(config.pegs),
    held,
    cursor: 0,
  };
}

export function hasResigned({ moves }: MastermindState): boolean {
  return moves.at(-1) === RESIGN;
}

export function outcomeOf(state: MastermindState): Outcome | undefined {
  return hasResigned(state) ? 'lost' : endOf(statusOf(state.config, state.rows));
}

function firstFree({ held }: MastermindState, from: number): number {
  const peg = held.indexOf(false, from);
  return peg < 0 ? held.length : peg;
}

function withPeg(state: MastermindState, peg: number, digit: string): MastermindState {
  return {
    ...state,
    draft: state.draft.slice(0, peg) + digit + state.draft.slice(peg + 1),
    held: digit === EMPTY ? state.held.with(peg, false) : state.held,
    cursor: peg,
  };
}

function withMove(state: MastermindState, move: string): MastermindState {
  return { ...state, moves: [...state.moves, move], advice: undefined, request: undefined };
}

function tryGuess(state: MastermindState, text: string): MastermindState {
  const code = parseCode(text, state.config);
  if (!code.ok) return { ...state, problem: code.error };
  const guess = code.value;
  return {
    ...withMove(state, guess),
    rows: [...state.rows, { guess, marks: markGuess(state.secret, guess) }],
    draft: state.held.map((isHeld, peg) => (isHeld ? guess[peg] : EMPTY)).join(''),
    cursor: firstFree(state, 0),
  };
}

function apply(state: MastermindState, action: Exclude<MastermindAction, Advised>): MastermindState {
  const { config, draft, held, cursor } = state;
  const colors = palette(config);
  const last = config.pegs - 1;
  switch (action.type) {
    case 'color':
      if (!colors.includes(action.digit))
        return { ...state, problem: { key: 'colorNotInPlay', digit: action.digit, colors: config.colors } };
      if (cursor > last) return state;
      return { ...withPeg(state, cursor, action.digit), cursor: firstFree(state, cursor + 1) };
    case 'cycle': {
      const peg = Math.min(cursor, last);
      const now = colors.indexOf(draft[peg]);
      const next = now < 0 ? Math.min(0, action.by) : now + action.by;
      return withPeg(state, peg, colors[(next + colors.length) % colors.length]);
    }
    case 'step':
      return { ...state, cursor: clamp(cursor + action.by, 0, config.pegs) };
    case 'point':
      return { ...state, cursor: action.peg };
    case 'hold': {
      // Typing moves the cursor on, so from a hole it is the peg just placed that is meant.
      const peg = (draft[action.peg] ?? EMPTY) === EMPTY ? action.peg - 1 : action.peg;
      return (draft[peg] ?? EMPTY) === EMPTY ? state : { ...state, held: held.with(peg, !held[peg]) };
    }
    case 'erase': {
      const isOnColor = cursor <= last && draft[cursor] !== EMPTY;
      const peg = isOnColor ? cursor : held.slice(0, cursor).lastIndexOf(false);
      return peg < 0 ? state : withPeg(state, peg, EMPTY);
    }
    case 'submit':
      return draft.includes(EMPTY) ? { ...state, problem: { key: 'incomplete' } } : tryGuess(state, draft);
    case 'typed':
      return tryGuess(state, action.text);
    case 'resign':
      return withMove(state, RESIGN);
    case 'hint':
      if (state.advice || state.request) return state;
      return { ...state, hints: state.hints + 1, request: { config, rows: state.rows } };
    case 'follow':
      return state.advice ? { ...state, draft: state.advice.guess, cursor: config.pegs } : state;
  }
}

export function reduceMastermind(state: MastermindState, action: MastermindAction): MastermindState {
  if (outcomeOf(state)) return state;
  if (action.type !== 'advised') return apply({ ...state, problem: undefined }, action);
  if (!state.request) return state;
  return { ...state, request: undefined, advice: action.answer.ok ? action.answer.value : undefined };
}
