import { createCoach } from './solver/advise.js';
import { type ReviewStep, reviewMatch } from './solver/review.js';
import type { Match } from './engine/rules.js';
import type { AdviceRequest, Source, WordleAction } from './reducer.js';
import { loadWords } from './words.js';

/** Advice during a match, or the review of one that has ended. */
export async function answer(
  request: AdviceRequest | { match: Match; source: Source },
): Promise<WordleAction | ReviewStep[]> {
  const words = await loadWords(request.source);
  if ('match' in request) return reviewMatch(request.match, words);
  const { remaining, among, guess } = createCoach(request.rules, words)(request.rows);
  return { type: 'advised', tip: { left: remaining.length, among, guess } };
}
