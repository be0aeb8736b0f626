/** A round in short sentences, the news first. */
import { listOf } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { fold } from '../../../core/text.js';
import { spokenLetter } from '../../words/messages/letters.js';
import { hangmanSpokenText, hangmanText } from '../messages/play.js';
import { type Round, isRight, outcomeOf, pointsSoFar, shownCharacters, triesLeft } from '../reducer.js';
import { remarkSentence, resultSentence } from './round.js';

/** `hueco, a, 2 huecos`. */
function spelt(round: Round, language: Language): string {
  const text = hangmanSpokenText[language];
  const runs: (string | number)[] = [];
  for (const character of shownCharacters(round)) {
    const last = runs.at(-1);
    if (character !== undefined) runs.push(character);
    else if (typeof last === 'number') runs[runs.length - 1] = last + 1;
    else runs.push(1);
  }
  const say = (run: string): string => (/\d/.test(run) ? text.digit(run) : spokenLetter(run, language));
  return text.spelt(runs.map((run) => (typeof run === 'number' ? text.gaps(run) : say(run))));
}

/** The letters and digits of each word, without accents. Spaces and hyphens part the words. */
function wordsOf({ puzzle }: Round): string[][] {
  return puzzle.secret
    .split(/[ -]+/)
    .map((word) => [...fold(word)].filter((character) => /[\p{L}\p{N}]/u.test(character)))
    .filter(({ length }) => length > 0);
}

/** `2 y 4`, or in a phrase `la palabra 1, posición 2; la palabra 3, posiciones 1 y 4`. */
function placesOf(round: Round, letter: string, language: Language): string {
  const words = wordsOf(round).map((word) =>
    word.flatMap((each, index) => (each === letter ? `${index + 1}` : [])),
  );
  if (words.length === 1) return listOf(words[0], language);
  return words
    .flatMap((places, index) =>
      places.length > 0 ? hangmanSpokenText[language].inWord(index + 1, places) : [],
    )
    .join('; ');
}

function hiddenCount(round: Round): number {
  return shownCharacters(round).filter((character) => character === undefined).length;
}

function ending(round: Round, language: Language): string[] {
  const sentence = resultSentence(round, language);
  return sentence ? [sentence.text, hangmanSpokenText[language].points(pointsSoFar(round))] : [];
}

/** All that the screen would show. */
export function spokenState(round: Round, language: Language): string[] {
  if (outcomeOf(round)) return ending(round, language);
  const text = hangmanSpokenText[language];
  const { puzzle, moves } = round;
  const words = wordsOf(round);
  const { length } = words.flat();
  const lengths = words.map((word) => `${word.length}`);
  const misses = moves.filter((move) => !isRight(puzzle, move)).map((move) => spokenLetter(move, language));
  const showsAny = shownCharacters(round).some((character) => character && !' -'.includes(character));
  return [
    lengths.length > 1 ? text.phrase(lengths, length) : text.word(length),
    puzzle.clue && `${hangmanText[language].clue(puzzle.clue)}.`,
    puzzle.definition && text.definition(puzzle.definition),
    showsAny && spelt(round, language),
    misses.length > 0 && text.misses(misses),
    text.tries(triesLeft(round)),
    pointsSoFar(round) > 0 && text.points(pointsSoFar(round)),
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** What came of the last thing typed. */
export function spokenMove(round: Round, language: Language): string[] {
  const text = hangmanSpokenText[language];
  const { remark } = round;
  const isOver = outcomeOf(round) !== undefined;
  if (remark?.key === 'miss' || remark?.key === 'wrongWord')
    return [
      text[remark.key](spokenLetter(remark.text, language)),
      ...(isOver ? ending(round, language) : [text.tries(triesLeft(round))]),
    ];
  if ((remark?.key === 'hit' || remark?.key === 'hinted') && remark.text.length === 1) {
    return [
      text.hit(spokenLetter(remark.text, language), placesOf(round, remark.text, language)),
      ...(remark.key === 'hinted' ? [text.hinted] : []),
      ...(isOver
        ? ending(round, language)
        : [`${text.hidden(hiddenCount(round))} ${spelt(round, language)}`]),
    ];
  }
  if (remark?.key === 'repeated')
    return [hangmanText[language].repeated(spokenLetter(remark.text, language))];
  const refusal = remarkSentence(round, language);
  return refusal ? [refusal.text] : ending(round, language);
}
