import { type WordleWords, loadWordleWords } from '../words/dictionaries.js';
import { withAnswers } from './engine/secrets.js';
import type { Source } from './reducer.js';

export async function loadWords({ language, list }: Source): Promise<WordleWords> {
  const words = await loadWordleWords(language);
  return list ? withAnswers(words, list) : words;
}
