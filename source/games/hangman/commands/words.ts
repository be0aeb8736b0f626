import type { Call } from '../../../arcade/contract.js';
import { wordsCommand } from '../../words/commands/words.js';
import { wordTest } from '../flow/list.js';

/** It shows the words that Ahorcado can use, which include all that Wordle can. */
export function words(call: Call): void {
  wordsCommand(call, wordTest(call.language));
}
