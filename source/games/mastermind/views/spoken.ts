/** Both ways to play in short sentences, the news first. */
import type { Language } from '../../../core/language.js';
import type { Config, Row } from '../engine/rules.js';
import { mastermindSpokenText, mastermindText } from '../messages/play.js';
import { type MastermindState, outcomeOf } from '../reducer/reducer.js';
import { type ReverseState, isSolved } from '../reducer/reverse.js';
import { spacedOut } from './pegs.js';
import { hitsNothing, resultSentence } from './play.js';
import { reverseRemark } from './reverse.js';

export function spokenSetup(config: Config, language: Language): string[] {
  const text = mastermindSpokenText[language];
  return [text.setup(config), text.meaning, text.intro];
}

export function spokenRows(rows: readonly Row[], language: Language): string[] {
  const text = mastermindSpokenText[language];
  return rows.map(({ guess, marks }, index) => text.row(index + 1, spacedOut(guess), text.marks(marks)));
}

/** What came of the last guess. A win speaks for itself. */
export function spokenGuess(state: MastermindState, language: Language): string[] {
  const text = mastermindSpokenText[language];
  const { config, rows } = state;
  const row = rows[rows.length - 1];
  const marks = text.marks(row.marks);
  if (outcomeOf(state)) return outcomeOf(state) === 'won' ? [] : [marks];
  return [
    marks,
    ...(hitsNothing(row) ? [mastermindText[language].nothing] : []),
    text.tries(config.tries - rows.length),
  ];
}

export function spokenState(state: MastermindState, language: Language): string[] {
  const text = mastermindSpokenText[language];
  const { config, rows, secret } = state;
  const news = outcomeOf(state)
    ? [resultSentence(state, language), `${mastermindText[language].secretWas} ${spacedOut(secret)}`]
    : [text.tries(config.tries - rows.length)];
  return [...news, ...spokenRows(rows, language)];
}

/** The program's guess, or what is wrong with the marks and the rows to look at. */
export function spokenPosition(state: ReverseState, language: Language, withRows = false): string[] {
  const { advice, problem, rows } = state;
  const [, remark] = reverseRemark(language, state);
  const guess =
    advice && !isSolved(state) ? [mastermindSpokenText[language].guess(spacedOut(advice.guess))] : [];
  const news = rows.length === 0 ? [remark, ...guess] : [...guess, remark];
  return [...news, ...(problem || withRows ? spokenRows(rows, language) : [])];
}
