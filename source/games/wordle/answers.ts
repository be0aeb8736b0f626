import { type Attempts, lengthOf } from './engine/rules.js';
import { ofLength, speller } from './engine/secrets.js';
import type { AdviceRequest, Source, WordleAction } from './reducer.js';
import { createCoach } from './solver/advise.js';
import { type ReviewStep, reviewMatch } from './solver/review.js';
import { loadWords } from './words.js';

export type ReviewRequest = { readonly match: Attempts; readonly source: Source };

export async function advice({ rules, rows, source, length }: AdviceRequest): Promise<WordleAction> {
  const words = ofLength(await loadWords(source), length);
  const { remaining, among, guess } = createCoach(rules, words)(rows);
  const written = guess && speller(words)(guess);
  return { type: 'advised', tip: { left: remaining.length, among, guess, written } };
}

export async function reviewed({ match, source }: ReviewRequest): Promise<ReviewStep[]> {
  return reviewMatch(match, ofLength(await loadWords(source), lengthOf(match.puzzle)));
}
