import { shareWords } from '../../../arcade/views/occasion.js';
import type { ShareFacts } from '../../../core/match.js';
import { type Look, symbolSetOf } from '../../../ui/text/look.js';
import { lettersOf, triesOf } from '../engine/rules.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanText } from '../messages/play.js';
import { HINT_MARK, type Round, isRight, missesOf, outcomeOf } from '../reducer.js';
import { progressOf } from '../stored.js';
import { variantName } from './variant.js';

const MARKS = {
  usual: { hit: '🟩', miss: '🟥', hint: '💡' },
  colorblind: { hit: '🟦', miss: '🟧', hint: '💡' },
  ascii: { hit: '+', miss: 'x', hint: '?' },
};

/** A mark for each guess. It gives away no letter. */
export function shareLines(round: Round, look: Look, shareFacts: ShareFacts): string[] {
  const { language } = look;
  const text = hangmanText[language];
  const { puzzle, moves, hints } = round;
  const heading = [
    hangmanLabels.title[language],
    variantName(progressOf(round).variant, language),
    ...shareWords(shareFacts, { outcome: outcomeOf(round), isAssisted: hints > 0 }, language),
  ];
  const figures = `${text.length(lettersOf(puzzle.secret).length)}, ${text.misses(missesOf(round), triesOf(puzzle))}`;
  if (look.screenReader) return [`${heading.join(', ')}.`, `${figures}.`];
  const marks = MARKS[symbolSetOf(look)];
  const row = moves.map(
    (move) => marks[move.startsWith(HINT_MARK) ? 'hint' : isRight(puzzle, move) ? 'hit' : 'miss'],
  );
  return [heading.join(' · '), figures, row.join('')];
}
