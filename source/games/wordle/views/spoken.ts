/** A match in short sentences, the news first. */
import type { Language } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { spokenLetter } from '../../words/messages/letters.js';
import { MAX_TRIES, type Row, knownLetters, rowsOf } from '../engine/rules.js';
import { wordleSpokenText } from '../messages/spoken.js';
import { type WordleState, matchOf, outcomeOf } from '../reducer.js';
import { clueSentences, resultSentence } from './sentences.js';

/** `t en su sitio; i, e en otro sitio; g, r no están.` A repeated letter is told apart, as `segunda e`. */
export function spokenMarks({ guess, marks }: Row, language: Language): string {
  const text = wordleSpokenText[language];
  const letters = [...guess];
  const told = letters.flatMap((letter, place) => {
    const places = range(letters.length).filter((each) => letters[each] === letter);
    const isInWord = places.some((each) => marks[each] !== 'absent');
    const said = spokenLetter(letter, language);
    if (!isInWord) return place === places[0] ? { group: 'absent', name: said } : [];
    const name = places.length > 1 ? `${text.ordinals[places.indexOf(place)]} ${said}` : said;
    return { group: marks[place] === 'absent' ? 'spare' : marks[place], name };
  });
  const clauses = Object.entries(text.groups).flatMap(([group, say]) => {
    const names = told.filter((each) => each.group === group).map(({ name }) => name);
    return names.length > 0 ? say(names) : [];
  });
  return `${clauses.join('; ')}.`;
}

/** What came of the last guess. */
export function spokenGuess(state: WordleState, language: Language): string[] {
  const rows = rowsOf(matchOf(state));
  const marks = spokenMarks(rows[rows.length - 1], language);
  const outcome = outcomeOf(state);
  if (!outcome) return [marks, wordleSpokenText[language].tries(MAX_TRIES - rows.length)];
  return [resultSentence(state, language), ...(outcome === 'lost' ? [marks] : [])];
}

function knownSentences(rows: readonly Row[], language: Language): string[] {
  const text = wordleSpokenText[language];
  const placed = range(rows.at(0)?.marks.length ?? 0).map((place) => {
    const row = rows.find(({ marks }) => marks[place] === 'correct');
    return row && [...row.guess][place];
  });
  const known = [...knownLetters(rows)].sort(([one], [other]) => one.localeCompare(other, 'es'));
  const [unplaced, ruledOut] = ['present', 'absent'].map((wanted) =>
    known.filter(([, mark]) => mark === wanted).map(([letter]) => spokenLetter(letter, language)),
  );
  return [
    ...(placed.some(Boolean)
      ? [text.placed(placed.map((letter) => (letter ? spokenLetter(letter, language) : text.gap)))]
      : []),
    ...(unplaced.length > 0 ? [text.unplaced(unplaced)] : []),
    ...(ruledOut.length > 0 ? [text.ruledOut(ruledOut)] : []),
  ];
}

/** All that the screen would show. */
export function spokenState(state: WordleState, language: Language): string[] {
  const rows = rowsOf(matchOf(state));
  const guesses = rows.map((row) => `${row.guess}: ${spokenMarks(row, language)}`);
  if (outcomeOf(state)) return [resultSentence(state, language), ...guesses];
  return [
    wordleSpokenText[language].tries(MAX_TRIES - rows.length),
    ...clueSentences(state, language),
    ...knownSentences(rows, language),
    ...guesses,
  ];
}
