import type { Status } from '../../../core/match.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { fold, printable } from '../../../core/text.js';

/** That of the dictionaries' words. A player's list may have any of `LENGTHS`. */
export const WORD_LENGTH = 5;
export const LENGTHS = { least: 3, most: 12 } as const;
export const MAX_TRIES = 6;

export const RULES = ['standard', 'hard', 'classic'] as const;
export type Rules = (typeof RULES)[number];

/** Green, yellow and grey. */
export type Mark = 'correct' | 'present' | 'absent';

/** The secret keeps its true spelling, to be shown at the end. */
export type Puzzle = { rules: Rules; secret: string };

/** Guesses are folded, as `normalizeGuess` leaves them. */
export type Attempts = { puzzle: Puzzle; guesses: readonly string[] };

/** What the player sees of one try. */
export type Row = { guess: string; marks: readonly Mark[] };

/** A hint that the hard rules hold a guess to. Positions count from 1. */
export type Hint =
  | { key: 'hard-position'; letter: string; position: number }
  | { key: 'hard-letter'; letter: string; count: number };

export type GuessProblem =
  | { key: 'game-over' }
  | { key: 'wrong-length'; length: number }
  | { key: 'not-letters' }
  | { key: 'unknown-word'; word: string }
  | Hint;

/** Lower case, no accents however they were typed, no spaces around it and no control codes. `ñ` stays. */
export function normalizeGuess(text: string): string {
  return printable(fold(text).normalize('NFC').trim());
}

export type Length = number | 'any';

/** Whether a text can be a secret: so many letters from `a` to `z` or `ñ`, with or without accents. */
export function isWordleWord(text: string, length: Length): boolean {
  const word = fold(text);
  const fits =
    length === 'any' ? word.length >= LENGTHS.least && word.length <= LENGTHS.most : word.length === length;
  return fits && /^[a-zñ]+$/.test(word);
}

export function lengthOf({ secret }: Puzzle): number {
  return fold(secret).length;
}

/** Both words are folded. */
export function markGuess(rules: Rules, secret: string, guess: string): Mark[] {
  const letters = [...guess];
  // Each yellow uses up one letter of the secret that no green has. The classic rules do not count.
  const spare = [...secret].filter((letter, index) => letter !== letters[index]);
  return letters.map((letter, index) => {
    if (letter === secret[index]) return 'correct';
    if (rules === 'classic') return secret.includes(letter) ? 'present' : 'absent';
    if (!spare.includes(letter)) return 'absent';
    spare.splice(spare.indexOf(letter), 1);
    return 'present';
  });
}

export function rowsOf({ puzzle, guesses }: Attempts): Row[] {
  const secret = fold(puzzle.secret);
  return guesses.map((guess) => ({ guess, marks: markGuess(puzzle.rules, secret, guess) }));
}

export function statusOf({ puzzle, guesses }: Attempts): Status {
  if (guesses.includes(fold(puzzle.secret))) return 'won';
  return guesses.length >= MAX_TRIES ? 'lost' : 'playing';
}

/** Every green in its place, then every letter shown, as many times as one row has shown it. */
export function hintsOf(rows: readonly Row[]): Hint[] {
  const greens = new Map<number, string>();
  const counts = new Map<string, number>();
  for (const { guess, marks } of rows) {
    const shown = [...guess].filter((_, index) => marks[index] !== 'absent');
    for (const letter of shown) {
      const count = shown.filter((other) => other === letter).length;
      counts.set(letter, Math.max(count, counts.get(letter) ?? 0));
    }
    marks.forEach((mark, index) => mark === 'correct' && greens.set(index + 1, guess[index]));
  }
  return [
    ...[...greens]
      .sort(([one], [other]) => one - other)
      .map(([position, letter]): Hint => ({ key: 'hard-position', letter, position })),
    ...[...counts].map(([letter, count]): Hint => ({ key: 'hard-letter', letter, count })),
  ];
}

/** The first hint that a guess leaves unused. As in the original game, grey letters may be tried again. */
export function brokenHint(hints: readonly Hint[], guess: string): Hint | undefined {
  return hints.find((hint) =>
    hint.key === 'hard-position'
      ? guess[hint.position - 1] !== hint.letter
      : guess.split(hint.letter).length - 1 < hint.count,
  );
}

/**
 * Plays what was typed; a refusal costs no try. Replay a saved match without `dictionary`, which may have
 * changed since. The secret is always accepted, and so are any letters at a length that the dictionary lacks.
 */
export function playGuess(
  match: Attempts,
  text: string,
  dictionary?: ReadonlySet<string>,
): Result<Attempts, GuessProblem> {
  if (statusOf(match) !== 'playing') return fail({ key: 'game-over' });
  const { rules, secret } = match.puzzle;
  const guess = normalizeGuess(text);
  const { length } = [...guess];
  if (length !== lengthOf(match.puzzle)) return fail({ key: 'wrong-length', length });

  if (rules !== 'classic' && guess !== fold(secret)) {
    if (!isWordleWord(guess, length)) return fail({ key: 'not-letters' });
    if (length === WORD_LENGTH && dictionary && !dictionary.has(guess))
      return fail({ key: 'unknown-word', word: guess });
    const hint = rules === 'hard' ? brokenHint(hintsOf(rowsOf(match)), guess) : undefined;
    if (hint) return fail(hint);
  }
  return ok({ puzzle: match.puzzle, guesses: [...match.guesses, guess] });
}

const CERTAINTY: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The best mark that each letter tried has had, for a keyboard. */
export function knownLetters(rows: readonly Row[]): Map<string, Mark> {
  const known = new Map<string, Mark>();
  for (const { guess, marks } of rows) {
    [...guess].forEach((letter, index) => {
      if (CERTAINTY[marks[index]] >= CERTAINTY[known.get(letter) ?? 'absent'])
        known.set(letter, marks[index]);
    });
  }
  return known;
}
