import { fold } from '../../../core/text.js';
import type { WordleWords } from '../../words/dictionaries.js';
import { MAX_TRIES, type Row, type Rules } from '../engine/rules.js';
import { secretsFor } from '../engine/secrets.js';
import { type Packed, pack, patternOf, patternOfMarks } from './patterns.js';
import { chooseGuess, legalGuesses } from './strategy.js';

/** Words are folded. */
export type Advice = {
  /** The words that fit every row. */
  remaining: string[];
  /** Where they come from: the whole dictionary once no answer fits, as happens with a chosen secret. */
  among: 'answers' | 'dictionary';
  /** Legal under the rules. Missing only when no known word fits. */
  guess: string | undefined;
};

/** It sees the rows and never the secret. The same rows always get the same advice. */
export type Coach = (rows: readonly Row[]) => Advice;

/** `secrets` is what the secret was drawn from. */
export function createCoach(rules: Rules, words: WordleWords, secrets = secretsFor(rules, words)): Coach {
  const classic = rules === 'classic';
  const answers = secrets.map((word) => pack(fold(word)));
  const probes = words.probes === secrets ? answers : words.probes.map((word) => pack(fold(word)));

  function fitting(list: readonly Packed[], rows: readonly Row[]): readonly Packed[] {
    return rows.reduce((left, row) => {
      const guess = pack(row.guess);
      const pattern = patternOfMarks(row.marks);
      return left.filter((word) => patternOf(classic, word, guess) === pattern);
    }, list);
  }

  function dictionary(): Packed[] {
    const rude = new Set(words.rude);
    return [...words.guesses].filter((word) => !rude.has(word)).map(pack);
  }

  function choose(candidates: readonly Packed[], rows: readonly Row[]): string | undefined {
    if (candidates.length === 0) return undefined;
    if (rows.length === 0 && words.openers[rules]) return words.openers[rules];
    const possible = new Set(candidates.map(({ text }) => text));
    const others = probes.filter(({ text }) => !possible.has(text));
    const pool = [...candidates, ...legalGuesses(rules, others, rows)];
    return chooseGuess(rules, candidates, pool, MAX_TRIES - rows.length).text;
  }

  return (rows) => {
    const likely = fitting(answers, rows);
    const candidates = likely.length > 0 ? likely : fitting(dictionary(), rows);
    return {
      remaining: candidates.map(({ text }) => text),
      among: likely.length > 0 ? 'answers' : 'dictionary',
      guess: choose(candidates, rows),
    };
  };
}
