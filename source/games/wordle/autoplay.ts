import { choiceOption, report } from '../../arcade/command-line.js';
import type { Call } from '../../arcade/contract.js';
import { decimal } from '../../core/catalogue.js';
import { secondsFromNow } from '../../core/clock.js';
import { DICTIONARY_OF } from '../../core/language.js';
import { loadWordleWords } from '../words/dictionaries.js';
import { RULES } from './engine/rules.js';
import { wordleText } from './messages/play.js';
import { autoplay } from './solver/autoplay.js';

/** The coach plays every answer of the language in use. */
export async function autoplayWordle(call: Call): Promise<void> {
  const { language } = call;
  const rules = choiceOption(call, 'rules', RULES) ?? 'standard';
  const words = await loadWordleWords(DICTIONARY_OF[language]);
  const stopwatch = secondsFromNow(call.context.clock);
  const { games, guesses, worst, plays } = autoplay(rules, words);
  const seconds = stopwatch();
  report(call, { games, guesses, worst, seconds, plays }, () => [
    wordleText[language].solved(
      games,
      decimal(guesses / games, 3, language),
      worst,
      decimal(seconds, 1, language),
    ),
  ]);
}
