import { fold } from '../../source/core/text.js';
import { MAX_TRIES, RULES, type Rules } from '../../source/games/wordle/engine/rules.js';
import { secretsFor } from '../../source/games/wordle/engine/secrets.js';
import { autoplay } from '../../source/games/wordle/solver/autoplay.js';
import { pack } from '../../source/games/wordle/solver/patterns.js';
import { rankGuesses } from '../../source/games/wordle/solver/strategy.js';
import type { WordleWords } from '../../source/games/words/dictionaries.js';

/** At least this many first guesses are tried, and more, up to the limit, while all of them lose some game. */
const FEWEST_TRIALS = 8;
const MOST_TRIALS = 100;

/** Plays every answer from each promising first guess, and keeps the one with fewest losses, then fewest guesses. */
function bestOpener(rules: Rules, words: WordleWords): string {
  const packed = (list: readonly string[]) => list.map((word) => pack(fold(word)));
  const contenders = rankGuesses(
    rules === 'classic',
    packed(secretsFor(rules, words)),
    packed(words.probes),
    MOST_TRIALS,
  );
  const trials: { text: string; guesses: number; losses: number }[] = [];
  for (const { text } of contenders) {
    const { guesses, plays } = autoplay(rules, { ...words, openers: { [rules]: text } });
    trials.push({
      text,
      guesses,
      losses: Object.values(plays).filter(({ length }) => length > MAX_TRIES).length,
    });
    if (trials.length >= FEWEST_TRIALS && trials.some(({ losses }) => losses === 0)) break;
  }
  return trials.sort((one, other) => one.losses - other.losses || one.guesses - other.guesses)[0].text;
}

export function findOpeners(answers: readonly string[]): WordleWords['openers'] {
  const words = {
    answers,
    probes: answers,
    guesses: new Set(answers.map(fold)),
    rude: [],
    openers: {},
    schedule: [],
  };
  return Object.fromEntries(RULES.map((rules) => [rules, bestOpener(rules, words)]));
}
