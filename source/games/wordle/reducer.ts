/** One match as both front ends hold it: what is being typed, the last refusal and the coach's advice. */
import type { Day } from '../../core/calendar.js';
import type { Language } from '../../core/language.js';
import type { Ending } from '../../core/match.js';
import { fold, printable } from '../../core/text.js';
import {
  type GuessProblem,
  MAX_TRIES,
  type Match,
  type Puzzle,
  type Row,
  type Rules,
  WORD_LENGTH,
  outcomeOf,
  playGuess,
  rowsOf,
} from './engine/rules.js';
import type { Advice } from './solver/advise.js';

/** More than a word, since the classic rules have their own sentence for one that is too long. */
const MAX_DRAFT = 10;
const POINTS_A_TRY: Record<Rules, number> = { standard: 10, hard: 15, classic: 5 };

/** Where the answers come from: the dictionary of a language, or a player's own list. */
export type Source = { readonly language: Language; readonly list?: readonly string[] };

export type AdviceRequest = { readonly rules: Rules; readonly source: Source; readonly rows: readonly Row[] };

type Tip = Omit<Advice, 'remaining'> & { readonly left: number };

/** A player's results so far. `wins[0]` counts the wins at the first try. */
export type TrackRecord = {
  readonly wins: readonly number[];
  readonly played: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly dailyStreak: number;
};

export type WordleState = {
  readonly puzzle: Puzzle;
  readonly source: Source;
  /** The date of a daily word. */
  readonly day?: Day;
  readonly moves: readonly string[];
  readonly hints: number;
  /** The accepted guesses. A replay has none. */
  readonly dictionary?: ReadonlySet<string>;
  /** A guess being typed, or after the end the answer to "another game?". */
  readonly draft: string;
  readonly refusal?: GuessProblem | { key: 'yes-or-no' };
  readonly request?: AdviceRequest;
  readonly tip?: Tip;
  readonly record?: TrackRecord;
};

export type WordleAction =
  | { type: 'type' | 'guess'; text: string }
  | { type: 'erase' | 'clear' | 'hint' | 'unclear-answer' }
  | { type: 'advised'; tip: Tip }
  | { type: 'record'; record: TrackRecord };

export function startWordle(puzzle: Puzzle, source: Source, day?: Day): WordleState {
  return { puzzle, source, day, moves: [], hints: 0, draft: '' };
}

export function matchOf({ puzzle, moves }: WordleState): Match {
  return { puzzle, guesses: moves };
}

export function endingOf(state: WordleState): Ending | undefined {
  const outcome = outcomeOf(matchOf(state));
  if (outcome === 'playing') return undefined;
  const spare = MAX_TRIES + 1 - state.moves.length;
  return { outcome, score: outcome === 'won' ? spare * POINTS_A_TRY[state.puzzle.rules] : 0 };
}

function withDraft(state: WordleState, text: string): WordleState {
  const draft = [...printable(text).normalize('NFC').trimStart()].slice(0, MAX_DRAFT).join('');
  return { ...state, draft, refusal: undefined };
}

/** Outside the classic rules, a guess takes only what its tiles can show. */
function type(state: WordleState, text: string): WordleState {
  const letters = fold(state.draft + text);
  const isFree = state.puzzle.rules === 'classic' || endingOf(state) !== undefined;
  const fits = letters.length <= WORD_LENGTH && /^[a-zñ]+$/.test(letters);
  return isFree || fits ? withDraft(state, state.draft + text) : state;
}

function guess(state: WordleState, text: string): WordleState {
  const played = playGuess(matchOf(state), text, state.dictionary);
  return played.ok
    ? { ...withDraft(state, ''), moves: played.value.guesses, request: undefined, tip: undefined }
    : { ...state, draft: '', refusal: played.error };
}

/** Asking again before the next guess is the same hint. */
function askCoach(state: WordleState): WordleState {
  if (endingOf(state) || state.tip || state.request) return { ...state, refusal: undefined };
  const request = { rules: state.puzzle.rules, source: state.source, rows: rowsOf(matchOf(state)) };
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
    case 'unclear-answer':
      return { ...state, draft: '', refusal: { key: 'yes-or-no' } };
    case 'hint':
      return askCoach(state);
    case 'advised':
      return state.request ? { ...state, request: undefined, tip: action.tip } : state;
    case 'record':
      return { ...state, record: action.record };
  }
}
