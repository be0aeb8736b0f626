/** A finished match guess by guess, each rated and set beside the coach's. */
import { decimal } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { commonText } from '../../../ui/messages/common.js';
import { measureIn, padEnd, progressBar, table, tintedLines, wrap } from '../../../ui/text/layout.js';
import { type Look, type Tone, tint, withDistinctEnye } from '../../../ui/text/look.js';
import type { Replay } from '../../../ui/ui.js';
import { consult } from '../../../world/coach.js';
import type { Space } from '../../../world/terminal.js';
import { wordleReviewer } from '../coach.js';
import { type Row, WORD_LENGTH, lengthOf, rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { reviewText } from '../messages/play.js';
import { type WordleState, matchOf, outcomeOf } from '../reducer.js';
import type { Appraisal, ReviewStep } from '../solver/review.js';
import { resultSentence, voiceOf } from './sentences.js';
import { spokenMarks } from './spoken.js';
import { glyph, smallRow } from './tiles.js';

const LINE_COLUMNS = 60;
const BAR_WIDTH = 6;
/** The table's width with bars, and with gaps between its tiles. */
const WIDE = 72;
/** Under the table, for what is said of one guess. */
const TEXT_ROWS = 7;

/** A match with what the coach makes of it, once that has come. */
type Reviewed = {
  readonly state: WordleState;
  readonly rows: readonly Row[];
  readonly steps: readonly ReviewStep[];
};

/** Whether the player's average, as it is shown, is below the coach's. */
function isBeaten({ played, best }: ReviewStep): boolean {
  return Number(played.expected.toFixed(1)) < Number(best.expected.toFixed(1));
}

function coachsWord(look: Look, { best }: ReviewStep): string {
  return tint(look, 'accent', [...best.guess].map((letter) => glyph(look, letter)).join(''));
}

function remainingSentences({ remaining }: ReviewStep, language: Language): string[] {
  return remaining.length > 0 ? [reviewText[language].remaining(remaining)] : [];
}

function comparison({ before, played, best }: ReviewStep, word: string, language: Language): string {
  const text = reviewText[language];
  if (played.guess === best.guess) return text.agrees;
  if (before === 1) return text.onlyOne(word);
  return text.averages(decimal(played.expected, 1, language), word, decimal(best.expected, 1, language));
}

/** The result, at the last step. */
function ending({ state, rows }: Reviewed, step: number, language: Language, isTranscript = false): string[] {
  const isLast = step === rows.length && outcomeOf(state);
  return isLast ? [resultSentence(state, language, voiceOf(isTranscript, language))] : [];
}

function spoken(reviewed: Reviewed, step: number, { language }: Look): string[] {
  const text = reviewText[language];
  const { rows, steps } = reviewed;
  if (step === 0) return [`${text.atStart(steps[0].before)}.`, text.scale];
  const [row, rated] = [rows[step - 1], steps[step - 1]];
  const isMany = rated.played.left > rated.remaining.length;
  return [
    `${row.guess}: ${spokenMarks(row, language)}`,
    text.rating(rated.skill, rated.luck),
    ...(isMany ? [text.many(rated.played.left)] : remainingSentences(rated, language)),
    comparison(rated, rated.best.guess, language),
    ...ending(reviewed, step, language),
  ];
}

/** Line mode scrolls, so each row of the table and each note is printed once. */
function scrolling(reviewed: Reviewed, step: number, look: Look): string[] {
  const { language } = look;
  const text = reviewText[language];
  const { rows, steps } = reviewed;
  const aside = (sentence: string): string[] => tintedLines(look, 'dim', sentence, LINE_COLUMNS);
  if (step === 0) return [text.atStart(steps[0].before), ...aside(text.brackets), ...aside(text.scale)];

  const figures = ({ left, expected }: Appraisal): string =>
    `${left === 0 ? text.wins : left} ${tint(look, 'dim', `(${decimal(expected, 1, language)})`)}`;
  const cells = steps.map((each, turn) => [
    smallRow(look, rows[turn]),
    figures(each.played),
    coachsWord(look, each) + (isBeaten(each) ? ' *' : ''),
    figures(each.best),
  ]);
  const { guess, left, coach, wouldLeave } = text.headings;
  const lines = table(look, [guess, left, coach, wouldLeave], cells, 'llll');
  const rated = steps[step - 1];
  const said = [text.rating(rated.skill, rated.luck), ...remainingSentences(rated, language)];
  return [
    ...lines.slice(step === 1 ? 0 : step, step + 1),
    ...(steps.findIndex(isBeaten) === step - 1 ? aside(`* ${text.beaten}`) : []),
    ...[...said, ...ending(reviewed, step, language, true)].flatMap((each) => wrap(each, LINE_COLUMNS)),
  ];
}

function ratingCell(look: Look, value: number, [poor, good]: readonly number[], hasBar: boolean): string {
  const tone = value >= good ? 'good' : value < poor ? 'bad' : 'accent';
  const number = tint(look, tone, `${value}`.padStart(3));
  return hasBar ? `${number} ${progressBar(look, value / 100, BAR_WIDTH, tone)}` : number;
}

function tableLines({ rows, steps }: Reviewed, step: number, look: Look, isWide: boolean): string[] {
  const text = reviewText[look.language];
  const cells = rows.map((row, turn) => {
    const rated = steps.at(turn);
    const guess = tint(look, 'title', turn === step - 1 ? '› ' : '  ') + smallRow(look, row, Number(isWide));
    if (!rated) return [guess];
    return [
      guess,
      `${rated.played.left || text.wins}`,
      ratingCell(look, rated.skill, [60, 90], isWide),
      ratingCell(look, rated.luck, [25, 75], isWide),
      coachsWord(look, rated),
    ];
  });
  const { guess, left, skill, luck, coach } = text.headings;
  // Laid out whole and then cut, so that the columns stay put from step to step.
  const lines = table(look, [`  ${guess}`, left, skill, luck, coach], cells, 'lrlll');
  return lines.map((line, index) => (index > step ? '' : line));
}

function onScreen(reviewed: Reviewed, step: number, look: Look, space: Space): string[] {
  const { language } = look;
  const text = reviewText[language];
  const width = Math.max(measureIn(space.columns), Math.min(space.columns, WIDE));
  const say = (tone: Tone, ...sentences: string[]): string[] =>
    sentences.flatMap((sentence) => tintedLines(look, tone, withDistinctEnye(look, sentence), width));
  const lines = tableLines(
    reviewed,
    step,
    look,
    width >= WIDE + 5 * Math.max(0, lengthOf(reviewed.state.puzzle) - WORD_LENGTH),
  );
  const isAiry = space.rows >= 2 * lines.length + TEXT_ROWS;
  const rated = reviewed.steps[step - 1] as ReviewStep | undefined;
  const first = reviewed.steps.at(0);
  const said = [
    ...say('strong', ...ending(reviewed, step, language)),
    ...(rated ? say('plain', ...remainingSentences(rated, language)) : []),
    ...(rated ? say('plain', comparison(rated, rated.best.guess.toUpperCase(), language)) : []),
    ...(rated && isBeaten(rated) ? say('dim', text.beaten) : []),
    ...say('dim', text.scale),
  ];
  return [
    padEnd(tint(look, 'dim', first ? text.atStart(first.before) : commonText[language].thinking), width),
    '',
    ...(isAiry ? lines.flatMap((line) => [line, '']) : [...lines, '']),
    ...said,
  ];
}

export function review(state: WordleState, look: Look): Replay<ReviewStep[]> {
  const { language } = look;
  const match = matchOf(state);
  const rows = rowsOf(match);
  /** One answer of the coach covers every step. */
  let steps: readonly ReviewStep[] | undefined;
  return {
    title: `${wordleLabels.title[language]} · ${wordleLabels.rules[state.puzzle.rules][language]}`,
    steps: rows.length,
    consultation: () => consult(wordleReviewer, steps ? undefined : { match, source: state.source }),
    draw(step, space, verdict) {
      steps ??= verdict;
      const reviewed = { state, rows, steps: steps ?? [] };
      if (space) return onScreen(reviewed, step, look, space);
      if (!steps?.length) return [];
      return (look.screenReader ? spoken : scrolling)(reviewed, step, look);
    },
  };
}
