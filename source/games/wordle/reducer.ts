/** One match as both front ends hold it: what is being typed, the last refusal and the coach's advice. */
import type { Day } from '../../core/calendar.js';
import type { Dictionary } from '../../core/language.js';
import { type Outcome, endOf } from '../../core/match.js';
import { fold, printable } from '../../core/text.js';
import {
  type Attempts,
  type GuessProblem,
  MAX_TRIES,
  type Puzzle,
  type Row,
  type Rules,
  lengthOf,
  playGuess,
  rowsOf,
  statusOf,
} from './engine/rules.js';
import type { Advice } from './solver/advise.js';

/** More than a word, since the classic rules have their own sentence for one that is too long. */
const SPARE_DRAFT = 5;
const POINTS_A_TRY: Record<Rules, number> = { standard: 10, hard: 15, classic: 5 };

/** Where the answers come from: the dictionary of a language, or a player's own list. */
export type Source = {
  readonly language: Dictionary;
  /** Its words as they were written. */
  readonly list?: readonly string[];
  /** The clues of the list, by folded word. */
  readonly clues?: Readonly<Record<string, string | undefined>>;
};

export type AdviceRequest = {
  readonly rules: Rules;
  readonly source: Source;
  readonly length: number;
  readonly rows: readonly Row[];
};

/** `written` is its guess with capitals and accents. */
type Tip = Omit<Advice, 'remaining'> & { readonly left: number; readonly written?: string };

export type WordleState = {
  readonly puzzle: Puzzle;
  readonly source: Source;
  /** The date of a daily word. */
  readonly day?: Day;
  /** The secret came from `--secret` beside a list, so the round is no part of that list's scores. */
  readonly isGiven?: boolean;
  /** In a class with a list, how many rounds a turn has. */
  readonly turn?: number;
  readonly moves: readonly string[];
  readonly hints: number;
  /** The accepted guesses. A replay has none. */
  readonly dictionary?: ReadonlySet<string>;
  /** The guess being typed. One that is refused stays, to be fixed. */
  readonly draft: string;
  readonly refusal?: GuessProblem;
  readonly request?: AdviceRequest;
  readonly tip?: Tip;
};

export type WordleAction =
  | { type: 'type' | 'guess'; text: string }
  | { type: 'erase' | 'clear' | 'hint' }
  | { type: 'advised'; tip: Tip };

export function startWordle(puzzle: Puzzle, source: Source, day?: Day): WordleState {
  return { puzzle, source, day, moves: [], hints: 0, draft: '' };
}

export function matchOf({ puzzle, moves }: WordleState): Attempts {
  return { puzzle, guesses: moves };
}

export function clueOf({ puzzle, source }: WordleState): string | undefined {
  return source.clues?.[fold(puzzle.secret)];
}

export function outcomeOf(state: WordleState): Outcome | undefined {
  return endOf(statusOf(matchOf(state)));
}

export function scoreOf(state: WordleState): number {
  const spare = MAX_TRIES + 1 - state.moves.length;
  return outcomeOf(state) === 'won' ? spare * POINTS_A_TRY[state.puzzle.rules] : 0;
}

export function missesOf({ puzzle, moves }: WordleState): number {
  return moves.filter((move) => move !== fold(puzzle.secret)).length;
}

function withDraft(state: WordleState, text: string): WordleState {
  const draft = [...printable(text).normalize('NFC').trimStart()]
    .slice(0, lengthOf(state.puzzle) + SPARE_DRAFT)
    .join('');
  return { ...state, draft, refusal: undefined };
}

/** Outside the classic rules, a guess takes only what its tiles can show. */
function type(state: WordleState, text: string): WordleState {
  const letters = fold(state.draft + text);
  const fits = letters.length <= lengthOf(state.puzzle) && /^[a-zñ]+$/.test(letters);
  return state.puzzle.rules === 'classic' || fits ? withDraft(state, state.draft + text) : state;
}

function guess(state: WordleState, text: string): WordleState {
  const played = playGuess(matchOf(state), text, state.dictionary);
  return played.ok
    ? { ...withDraft(state, ''), moves: played.value.guesses, request: undefined, tip: undefined }
    : { ...state, refusal: played.error };
}

/** Asking again before the next guess is the same hint. */
function askCoach(state: WordleState): WordleState {
  if (outcomeOf(state) || state.tip || state.request) return { ...state, refusal: undefined };
  const { puzzle, source } = state;
  const request = { rules: puzzle.rules, source, length: lengthOf(puzzle), rows: rowsOf(matchOf(state)) };
  return { ...state, hints: state.hints + 1, refusal: undefined, request };
}

export function reduceWordle(state: WordleState, action: WordleAction): WordleState {
  switch (action.type) {
    case 'type':
      return type(state, action.text);
    case 'erase':
      return withDraft(state, [...state.draft].slice(0, -1).join(''));
    case 'clear':
      return withDraft(state, '');
    case 'guess':
      return guess(state, action.text);
    case 'hint':
      return askCoach(state);
    case 'advised':
      return state.request ? { ...state, request: undefined, tip: action.tip } : state;
  }
}

/** A player's own words; empty for the dictionary's. */
export type OwnWords = Omit<Source, 'language'>;
