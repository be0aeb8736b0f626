/** A finished match guess by guess, each beside the coach's. */
import { decimal } from '../../../core/catalogue.js';
import { consult } from '../../../ui/coach.js';
import { commonText } from '../../../ui/messages/common.js';
import { table, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Replay } from '../../../ui/ui.js';
import { wordleReviewer } from '../coach.js';
import { rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type WordleState, endingOf, matchOf } from '../reducer.js';
import type { Appraisal, ReviewStep } from '../solver/review.js';
import { resultSentence } from './sentences.js';
import { glyph, smallRow } from './tiles.js';

const LINE_COLUMNS = 60;
/** Three above the table, and the result. */
const OTHER_ROWS = 4;

/** Whether the player's average, as it is shown, is below the coach's. */
function isBeaten({ played, best }: ReviewStep): boolean {
  return Number(played.expected.toFixed(1)) < Number(best.expected.toFixed(1));
}

export function review(state: WordleState, look: Look): Replay<ReviewStep[]> {
  const { language } = look;
  const text = wordleText[language];
  const match = matchOf(state);
  const rows = rowsOf(match);
  /** One answer of the coach covers every step. */
  let steps: readonly ReviewStep[] | undefined;

  const figures = ({ left, expected }: Appraisal): string =>
    `${left === 0 ? text.reviewWins : left} ${tint(look, 'dim', `(${decimal(expected, 1, language)})`)}`;

  function comparison(step: ReviewStep): string[] {
    const { played, best } = step;
    const word = [...best.guess].map((letter) => glyph(look, letter)).join('');
    return [figures(played), tint(look, 'accent', word) + (isBeaten(step) ? ' *' : ''), figures(best)];
  }

  return {
    title: `${wordleLabels.title[language]} · ${wordleLabels.rules[state.puzzle.rules][language]}`,
    steps: rows.length,
    consultation: () => consult(wordleReviewer, steps ? undefined : { match, source: state.source }),
    draw(step, room, verdict) {
      steps ??= verdict;
      const start = steps?.length ? text.atStart(steps[0].before) : commonText[language].thinking;
      const paragraph = (sentence: string): string[] => wrap(sentence, room?.columns ?? LINE_COLUMNS);
      const aside = (sentence: string): string[] =>
        paragraph(sentence).map((line) => tint(look, 'dim', line));
      const note = aside(text.reviewNote);
      if (step === 0) return room ? ['', start] : [start, ...note];
      const cells = rows.map((row, turn) => [smallRow(look, row), ...(steps ? comparison(steps[turn]) : [])]);
      // Laid out whole and then cut, so that the columns stay put from step to step.
      const lines = table(look, text.reviewHeadings, cells, 'llll').slice(0, step + 1);
      const result =
        step === rows.length && endingOf(state) ? paragraph(resultSentence(state, language)) : [];
      const beaten = steps?.findIndex(isBeaten) ?? -1;
      const footnote = aside(text.reviewBeaten);
      // Line mode scrolls, so each row and each note is printed once.
      if (!room)
        return [...lines.slice(step === 1 ? 0 : step), ...(beaten === step - 1 ? footnote : []), ...result];
      const isAiry = room.rows >= OTHER_ROWS + 2 * (rows.length + 1) + note.length + footnote.length;
      const body = isAiry ? lines.flatMap((line) => [line, '']) : [...lines, ''];
      const notes = beaten >= 0 && beaten < step ? [...note, ...footnote] : note;
      return ['', start, '', ...body, ...notes, ...result.map((line) => tint(look, 'strong', line))];
    },
  };
}
