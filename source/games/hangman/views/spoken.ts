/** A round in short sentences, the news first. */
import type { Language } from '../../../core/language.js';
import { hangmanSpokenText, hangmanText } from '../messages/play.js';
import { type Round, isRight, outcomeOf, pointsSoFar, shownCharacters, triesLeft } from '../reducer.js';
import { lettersOf } from '../rules.js';
import { remarkSentence, resultSentence } from './round.js';

/** `hueco, a, 2 huecos`. */
function spelt(round: Round, language: Language): string {
  const text = hangmanSpokenText[language];
  const shown = shownCharacters(round).map((character) => character ?? '_');
  const runs = shown.join('').match(/_+|./g) ?? [];
  return text.spelt(runs.map((run) => (run[0] === '_' ? text.gaps(run.length) : (text.joiners[run] ?? run))));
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
  const { length } = lettersOf(puzzle.secret);
  const lengths = puzzle.secret.split(/[ -]+/).map((word) => `${lettersOf(word).length}`);
  const misses = moves.filter((move) => !isRight(puzzle, move));
  return [
    lengths.length > 1 ? text.phrase(lengths, length) : text.word(length),
    puzzle.clue && `${hangmanText[language].clue(puzzle.clue)}.`,
    puzzle.definition && hangmanText[language].definition(puzzle.definition),
    hiddenCount(round) < length && spelt(round, language),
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
      text[remark.key](remark.text),
      ...(isOver ? ending(round, language) : [text.tries(triesLeft(round))]),
    ];
  if ((remark?.key === 'hit' || remark?.key === 'hinted') && remark.text.length === 1) {
    const letters = [...lettersOf(round.puzzle.secret)];
    const places = letters.flatMap((letter, index) => (letter === remark.text ? `${index + 1}` : []));
    return [
      text.hit(remark.text, places),
      ...(remark.key === 'hinted' ? [text.hinted] : []),
      ...(isOver
        ? ending(round, language)
        : [`${text.hidden(hiddenCount(round))} ${spelt(round, language)}`]),
    ];
  }
  const refusal = remarkSentence(round, language);
  return refusal ? [refusal.text] : ending(round, language);
}
