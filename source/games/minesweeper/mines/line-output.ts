/** What line mode prints of a match: grids, or for a screen reader, sentences. */
import { withPlainSpaces } from '../../../core/catalogue.js';
import { elapsed } from '../../../core/stopwatch.js';
import type { LineIo } from '../../../ui/line/io.js';
import { commonText } from '../../../ui/messages/common.js';
import { inWords } from '../board/spoken/cells.js';
import { spokenText } from '../board/spoken/messages.js';
import { plainBoard } from '../board/views/plain-board.js';
import { minesLeftIn } from '../buscaminas.js';
import { teachingText } from '../explain/messages/teaching.js';
import { sentenceOf } from '../explain/views/explanations.js';
import type { MarkOf } from '../explain/views/marks.js';
import { minesText } from './messages.js';
import { type MinesState, hasBegun } from './reducer/state.js';
import { spokenChange, spokenState } from './spoken.js';
import type { Advice } from './views/advice.js';
import { remarkSentence } from './views/mines.js';
import { raceLine } from './views/race.js';

function gridLines(state: MinesState, { look }: LineIo, marks?: MarkOf): string[] {
  const text = minesText[look.language];
  // The first cell is told in words, so that a script reads the grid as it always does.
  const start = hasBegun(state) ? undefined : state.puzzle.layout?.start;
  return [
    ...plainBoard(look, state.field.board, { marks }),
    '',
    `${text.minesLeft}: ${minesLeftIn(state.field, state.puzzle.shape.mineCount)}`,
    ...(start ? [text.lineStart(start.row + 1, start.column + 1)] : []),
  ];
}

function raceLines(state: MinesState, { look, clock }: LineIo): string[] {
  const { rival, stopwatch } = state;
  if (!rival || !hasBegun(state)) return [];
  return [raceLine({ ...state, rival }, elapsed(stopwatch, clock.now()), look.language)];
}

export function printState(state: MinesState, io: LineIo): void {
  const { screenReader, language } = io.look;
  io.print(
    ...(screenReader ? spokenState(state, io.clock.now(), language) : gridLines(state, io)),
    ...raceLines(state, io),
  );
}

/** The links of a long step come together, so a hint's last word is always the one that plays it. */
function adviceSentence(advice: Advice, { look: { language } }: LineIo): string {
  const text = teachingText[language];
  const next = advice.next && advice.next !== 'more' ? ` [${text.next[advice.next](text.hintWord)}]` : '';
  return sentenceOf(advice) + next;
}

/** What came of an action in a game that goes on. */
export function printChange(
  before: MinesState,
  state: MinesState,
  advice: Advice | undefined,
  io: LineIo,
): void {
  const { screenReader, language } = io.look;
  const hasMoved = state.field !== before.field;
  if (screenReader && hasMoved) io.print(...spokenChange(before, state, language));
  if (!screenReader && (hasMoved || (advice && advice.action !== 'anySafe')))
    io.print('', ...gridLines(state, io, advice?.marks));
  if (state.field.safeLeft !== before.field.safeLeft) io.print(...raceLines(state, io));
  for (const sentence of [advice && adviceSentence(advice, io), remarkSentence(state, language)])
    if (sentence) io.print(withPlainSpaces(screenReader ? inWords(sentence, language) : sentence));
}

export function printHelp(io: LineIo): void {
  const { screenReader, language } = io.look;
  const text = minesText[language];
  const spoken = spokenText[language];
  io.printWrapped(
    text.rules[0],
    text.rules[1],
    screenReader ? spoken.hint : text.lineHint,
    text.lineHelp,
    commonText[language].lineWords,
    text.lineMoreWords,
    ...(screenReader ? spoken.help : []),
  );
}
