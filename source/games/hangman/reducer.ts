/** One round: a secret, and the guesses at it. */
import { DICTIONARY_OF, HAS_ENYE, type Language } from '../../core/language.js';
import type { Outcome } from '../../core/match.js';
import { fold } from '../../core/text.js';
import {
  LETTER_POINTS,
  type Level,
  MISS_POINTS,
  type Rules,
  type TextProblem,
  WORD_POINTS,
  isWholeAnswer,
  lettersOf,
  parseText,
  triesOf,
} from './rules.js';

/** Where a secret came from, if not from the game's own words. A list goes by a short id of its words. */
export type Source = 'secret' | 'two-players' | `list-${string}`;

export function isListSource(source: Source | null | undefined): source is `list-${string}` {
  return source?.startsWith('list-') ?? false;
}

export type Puzzle = {
  /** In lower case. */
  readonly secret: string;
  /** The secret with its capitals, if it has any. */
  readonly written?: string;
  readonly rules: Rules;
  readonly level: Level;
  /** The name of its category. */
  readonly clue: string | null;
  /** The clue that its list gives this word. */
  readonly definition?: string;
  readonly source: Source | null;
  /** The words of that list, by which the round is known to be its own after the list is corrected. */
  readonly list?: readonly string[];
  /** In a class with a list, how many rounds a turn has. */
  readonly turn?: number;
};

export type Remark =
  | { readonly key: 'hit' | 'miss' | 'wrongWord' | 'repeated' | 'hinted'; readonly text: string }
  | { readonly key: TextProblem | 'noHint' | 'noEnye' };

export type Round = {
  readonly puzzle: Puzzle;
  /** Folded guesses, each a letter or a whole answer. A letter that a hint gave has `HINT_MARK` in front. */
  readonly moves: readonly string[];
  readonly hints: number;
  /** The points of the series' earlier rounds. */
  readonly carried: number;
  readonly remark?: Remark;
};

/** `language` is the player's. A stored guess has none: it was accepted when it was made. */
export type RoundAction =
  { readonly type: 'guess'; readonly text: string; readonly language?: Language } | { readonly type: 'hint' };

export const HINT_MARK = '?';

export function startRound(puzzle: Puzzle, carried = 0): Round {
  return { puzzle, moves: [], hints: 0, carried };
}

/** The fields of a puzzle for a word as it is written. */
export function secretOf(written: string): Pick<Puzzle, 'secret' | 'written'> {
  const secret = written.toLowerCase().normalize('NFC');
  return secret === written ? { secret } : { secret, written };
}

export function writtenOf({ secret, written }: Puzzle): string {
  return written ?? secret;
}

/** Whether ñ is one of the round's letters. The game's own English words have none. */
export function hasEnye({ source, secret }: Puzzle, language: Language): boolean {
  return HAS_ENYE[DICTIONARY_OF[language]] || source !== null || secret.includes('ñ');
}

/** The single letters tried or given, in order. */
export function usedLetters({ moves }: Round): string[] {
  return moves.map(lettersOf).filter(({ length }) => length === 1);
}

export function isRight({ secret }: Puzzle, move: string): boolean {
  const guess = lettersOf(move);
  return guess.length === 1 ? lettersOf(secret).includes(guess) : isWholeAnswer(secret, guess);
}

/** The secret's different letters that are still hidden. */
function missingLetters(round: Round): string[] {
  const found = round.moves.filter((move) => isRight(round.puzzle, move)).join('');
  return [...new Set(lettersOf(round.puzzle.secret))].filter((letter) => !found.includes(letter));
}

export function missesOf({ puzzle, moves }: Round): number {
  return moves.filter((move) => !isRight(puzzle, move)).length;
}

export function triesLeft(round: Round): number {
  return triesOf(round.puzzle) - missesOf(round);
}

export function outcomeOf(round: Round): Outcome | undefined {
  if (triesLeft(round) === 0) return 'lost';
  return missingLetters(round).length === 0 ? 'won' : undefined;
}

/** The secret's characters, with nothing in place of each hidden letter. */
export function shownCharacters(round: Round): (string | undefined)[] {
  const missing = missingLetters(round);
  return [...round.puzzle.secret].map((character) =>
    missing.includes(fold(character)) ? undefined : character,
  );
}

/** What the rules give for the round as it stands. */
export function scoreOf(round: Round): number {
  const { rules, level, secret } = round.puzzle;
  if (rules === 'dictionary') return outcomeOf(round) === 'won' ? WORD_POINTS[level] : 0;
  const found = new Set(lettersOf(secret)).size - missingLetters(round).length;
  return Math.max(0, LETTER_POINTS * found - MISS_POINTS * missesOf(round));
}

/** What a round adds to a total: nothing once a hint has helped. */
export function earned({ score, hints }: { score: number; hints: number }): number {
  return hints > 0 ? 0 : score;
}

export function pointsSoFar(round: Round): number {
  return round.carried + earned({ score: scoreOf(round), hints: round.hints });
}

function guess(round: Round, typed: string, language?: Language): Round {
  const parsed = parseText(typed, round.puzzle.secret);
  if (!parsed.ok) return { ...round, remark: { key: parsed.error } };
  // A move that opens with the mark would be taken for a hint.
  const text = fold(parsed.value).replace(/^[? ]+/, '');
  if (language && text.includes('ñ') && !hasEnye(round.puzzle, language))
    return { ...round, remark: { key: 'noEnye' } };
  if (round.moves.some((move) => lettersOf(move) === lettersOf(text)))
    return { ...round, remark: { key: 'repeated', text } };
  const key = isRight(round.puzzle, text) ? 'hit' : text.length === 1 ? 'miss' : 'wrongWord';
  return { ...round, moves: [...round.moves, text], remark: { key, text } };
}

/** Uncovers the first hidden letter. The last one is left to the player. */
function hint(round: Round): Round {
  const [text, ...others] = missingLetters(round);
  if (others.length === 0) return { ...round, remark: { key: 'noHint' } };
  return {
    ...round,
    moves: [...round.moves, HINT_MARK + text],
    hints: round.hints + 1,
    remark: { key: 'hinted', text },
  };
}

export function reduceRound(round: Round, action: RoundAction): Round {
  if (outcomeOf(round)) return round;
  return action.type === 'hint' ? hint(round) : guess(round, action.text, action.language);
}
