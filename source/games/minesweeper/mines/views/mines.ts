/** What both front ends say about a match of the full game. */
import { shareWords } from '../../../../arcade/views/matches.js';
import { preciseDuration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { type ShareFacts, endOf } from '../../../../core/match.js';
import { isAssisted } from '../../../../store/results.js';
import { wrap } from '../../../../ui/text/layout.js';
import type { Look } from '../../../../ui/text/look.js';
import type { Space } from '../../../../world/terminal.js';
import { minesLabels } from '../../board/labels.js';
import { gridText } from '../../board/messages.js';
import { inWords, wrongFlagSentences } from '../../board/spoken/cells.js';
import { stillBoard } from '../../board/tiles/skin.js';
import { buttonFigures, estimateFigures, gameFigures, parFigures } from '../../board/views/figures.js';
import { plainBoard } from '../../board/views/plain-board.js';
import { variantName } from '../../board/views/variant.js';
import { visibleBoard } from '../../buscaminas.js';
import { type MarkOf, marksOf } from '../../explain/views/marks.js';
import { lossSentence } from '../../explain/views/verdicts.js';
import { codeOf, variantOf } from '../../formats/stored.js';
import type { MinesData } from '../data.js';
import { minesText } from '../messages.js';
import { type MinesState, hasBegun } from '../reducer/state.js';
import { raceResult } from './race.js';

/** The board's own first cell, until the game begins. */
export function startMark(state: MinesState): MarkOf | undefined {
  const start = state.puzzle.layout?.start;
  return start && !hasBegun(state) ? marksOf([['safe', [start]]]) : undefined;
}

export function remarkSentence({ remark }: MinesState, language: Language): string | undefined {
  return remark === 'outside' || remark === 'revealed'
    ? gridText[language][remark]
    : remark && minesText[language].remarks[remark];
}

function figures({ field, stopwatch, clicks }: MinesState, language: Language): string[] {
  return gameFigures(field, stopwatch.banked, clicks, language).map((figure) => figure.join(' '));
}

/** Nothing until there is more to it than the game in view. */
export function sittingSentence(
  { puzzle, field }: MinesState,
  { sitting }: MinesData,
  language: Language,
): string | undefined {
  const { games = 0, wins = 0, bestMs } = sitting?.(variantOf(puzzle)) ?? {};
  if (games < (field.status === 'playing' ? 1 : 2)) return undefined;
  return minesText[language].sitting(
    games,
    wins,
    bestMs === undefined ? undefined : preciseDuration(bestMs, language),
  );
}

/** The end of a game as lines that scroll: line mode's, or with a `space` what Ink leaves behind. */
export function endLines(state: MinesState, look: Look, space?: Space): string[] {
  const { field, verdict, puzzle, rival, stopwatch } = state;
  const { language } = look;
  if (field.status === 'playing' || !puzzle.layout) return [];
  const text = minesText[language];
  const { exploded } = field;
  const cause = verdict ? ` ${lossSentence(verdict, language)}` : '';
  const fatal = exploded ? [text.fatal(exploded.row + 1, exploded.column + 1) + cause] : [];
  const race = rival ? [raceResult({ puzzle, field, rival }, stopwatch.banked, language).text] : [];
  const facts = [...figures(state, language), ...(isAssisted(state) ? [text.assisted] : [])].join(' · ');
  const more = [
    ...buttonFigures(state.clicks, language),
    ...parFigures(state.par),
    ...estimateFigures(field, stopwatch.banked, language),
  ]
    .map((figure) => figure.join(' '))
    .join(' · ');
  const result = gridText[language][field.status];
  const code = text.code(codeOf(puzzle.layout));
  if (look.screenReader) {
    const why = [...fatal.map((line) => inWords(line, language)), ...wrongFlagSentences(field, language)];
    return [result, ...race, ...why, facts, more, code];
  }
  return [
    result,
    '',
    ...(space ? stillBoard(look, field, state.cursor, space) : plainBoard(look, visibleBoard(field))),
    '',
    ...[...fatal, facts, more, ...race].flatMap((line) => wrap(line, space?.columns ?? Infinity)),
    code,
  ];
}

/** What was played and when, how it went and whether it counts; then how to play the same board. */
export function sharedLines(state: MinesState, { language }: Look, shareFacts: ShareFacts): string[] {
  const { puzzle, field } = state;
  if (!puzzle.layout) return [];
  const words = shareWords(
    shareFacts,
    { outcome: endOf(field.status), isAssisted: isAssisted(state) },
    language,
  );
  return [
    [minesLabels.title[language], variantName(variantOf(puzzle), language), ...words].join(' · '),
    figures(state, language).join(' · '),
    '',
    // That command would open a daily as practice, and spoil it. Its challenge opens it as the daily.
    minesText[language][shareFacts.daily ? 'code' : 'playIt'](codeOf(puzzle.layout)),
  ];
}
