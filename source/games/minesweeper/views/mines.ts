/** What both front ends say about a match of the full game. */
import { occasionWords } from '../../../arcade/views/occasion.js';
import type { Language } from '../../../core/language.js';
import { type Occasion, endOf } from '../../../core/match.js';
import { isAssisted } from '../../../store/results.js';
import { wrap } from '../../../ui/text/layout.js';
import type { Look } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { visibleBoard } from '../buscaminas.js';
import { classicText } from '../messages/classic.js';
import { minesLabels } from '../messages/entry.js';
import { minesText } from '../messages/mines.js';
import { type MinesState, hasBegun } from '../mines/reducer/state.js';
import { codeOf, variantOf } from '../mines/stored.js';
import { inWords } from '../spoken/cells.js';
import { wrongFlagSentences } from '../spoken/state.js';
import { gameFigures } from './figures.js';
import { type MarkOf, marksOf } from './marks.js';
import { plainBoard } from './plain-board.js';
import { raceResult } from './race.js';
import { stillBoard } from './tiles/still.js';
import { variantName } from './variant.js';
import { lossSentence } from './verdicts.js';

/** The board's own first cell, until the game begins. */
export function startMark(state: MinesState): MarkOf | undefined {
  const start = state.puzzle.layout?.start;
  return start && !hasBegun(state) ? marksOf([['safe', [start]]]) : undefined;
}

export function remarkSentence({ remark }: MinesState, language: Language): string | undefined {
  return remark === 'outside' || remark === 'revealed'
    ? classicText[language][remark]
    : remark && minesText[language].remarks[remark];
}

function figures({ field, stopwatch, clicks }: MinesState, language: Language): string[] {
  return gameFigures(field, stopwatch.banked, clicks, language).map((figure) => figure.join(' '));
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
  const result = classicText[language][field.status];
  const code = text.code(codeOf(puzzle.layout));
  if (look.screenReader) {
    const why = [...fatal.map((line) => inWords(line, language)), ...wrongFlagSentences(field, language)];
    return [result, ...race, ...why, facts, code];
  }
  return [
    result,
    '',
    ...(space ? stillBoard(look, field, state.cursor, space) : plainBoard(look, visibleBoard(field))),
    '',
    ...[...fatal, facts, ...race].flatMap((line) => wrap(line, space?.columns ?? Infinity)),
    code,
  ];
}

/** What was played and when, how it went and whether it counts; then how to play the same board. */
export function sharedLines(state: MinesState, { language }: Look, occasion: Occasion): string[] {
  const { puzzle, field } = state;
  if (!puzzle.layout) return [];
  const words = occasionWords(
    occasion,
    { outcome: endOf(field.status), isAssisted: isAssisted(state) },
    language,
  );
  return [
    [minesLabels.title[language], variantName(variantOf(puzzle), language), ...words].join(' · '),
    figures(state, language).join(' · '),
    '',
    minesText[language].playIt(codeOf(puzzle.layout)),
  ];
}
