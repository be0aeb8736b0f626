import { type Mark, WORD_LENGTH, markGuess } from '../engine/rules.js';

/** A folded word packed for speed: five bits for each of its first five letters, and the set of its letters as bits. */
export type Packed = { text: string; letters: number; set: number };

/** A row's marks as a number in base 3. */
export const PATTERNS = 3 ** WORD_LENGTH;
export const SOLVED = PATTERNS - 1;
export const LETTER_CODES = 32;

const DIGITS: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };
const ENYE = 26;
/** The classic rules accept any character in a guess. No secret holds one, so all can share a code. */
const NOT_A_LETTER = 27;

export function pack(text: string): Packed {
  let letters = 0;
  let set = 0;
  let shift = 0;
  for (const character of text) {
    const code = character.charCodeAt(0) - 97;
    const letter = code >= 0 && code < 26 ? code : character === 'ñ' ? ENYE : NOT_A_LETTER;
    if (shift < 25) letters |= letter << shift;
    set |= 1 << letter;
    shift += 5;
  }
  return { text, letters, set };
}

/** At other lengths a solved row is `SOLVED` too, and the rest come after it. */
export function patternOfMarks(marks: readonly Mark[]): number {
  const value = marks.reduce((pattern, mark) => pattern * 3 + DIGITS[mark], 0);
  if (marks.length === WORD_LENGTH) return value;
  return value === 3 ** marks.length - 1 ? SOLVED : PATTERNS + value;
}

/** `markGuess` as a pattern, without allocating: the coach's inner loop. */
export function patternOf(classic: boolean, secret: Packed, guess: Packed): number {
  if (secret.text.length !== WORD_LENGTH)
    return patternOfMarks(markGuess(classic ? 'classic' : 'standard', secret.text, guess.text));
  const difference = secret.letters ^ guess.letters;
  let pattern = 0;
  let used = 0;
  for (let shift = 0; shift < 25; shift += 5) {
    pattern *= 3;
    const letter = (guess.letters >> shift) & 31;
    if (((secret.set >> letter) & 1) === 0) continue;
    if (((difference >> shift) & 31) === 0) pattern += 2;
    else if (classic) pattern += 1;
    else {
      for (let other = 0; other < 25; other += 5) {
        if (((secret.letters >> other) & 31) !== letter) continue;
        if (((difference >> other) & 31) === 0 || ((used >> other) & 1) === 1) continue;
        used |= 1 << other;
        pattern += 1;
        break;
      }
    }
  }
  return pattern;
}

/** The candidates grouped by the marks that a guess would get from each. */
export function split(classic: boolean, candidates: readonly Packed[], guess: Packed): Map<number, Packed[]> {
  const groups = new Map<number, Packed[]>();
  for (const candidate of candidates) {
    const pattern = patternOf(classic, candidate, guess);
    const group = groups.get(pattern);
    if (group) group.push(candidate);
    else groups.set(pattern, [candidate]);
  }
  return groups;
}
