/** The full game in line mode: what it prints, and its loop of prompts. */
import { withPlainSpaces } from '../../../core/catalogue.js';
import { inReadingOrder, isInside } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { elapsed } from '../../../core/stopwatch.js';
import { excerpt } from '../../../core/text.js';
import type { LineIo } from '../../../ui/line/line-io.js';
import { commonText, parseOwnWord, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { cellList, inWords, stateSentences } from '../board/spoken/cells.js';
import { spokenText } from '../board/spoken/messages.js';
import { changeSentences, readingFor } from '../board/spoken/reading.js';
import { oddsLines, plainBoard } from '../board/views/plain-board.js';
import { flagsOn, minesLeftIn, visibleBoard } from '../buscaminas.js';
import { parseMove } from '../engine/moves.js';
import { teachingText } from '../explain/messages/teaching.js';
import { sentenceOf } from '../explain/views/explanations.js';
import type { MarkOf } from '../explain/views/marks.js';
import type { MinesData } from './data.js';
import { MINES_WORDS, minesText } from './messages.js';
import type { MinesAction } from './reducer/reducer.js';
import { type MinesState, hasBegun, lastMove, offersDrill } from './reducer/state.js';
import { type Advice, adviceOf } from './views/advice.js';
import { endLines, remarkSentence, sittingSentence } from './views/mines.js';
import { raceIntro, raceLine } from './views/race.js';

/** How the game stands: when it opens, and for `/estado`. */
export function spokenState(state: MinesState, now: number, language: Language): string[] {
  const { field, puzzle, stopwatch } = state;
  const start = puzzle.layout?.start;
  if (hasBegun(state)) {
    const seconds = Math.floor(elapsed(stopwatch, now) / 1000);
    return [
      ...stateSentences(field, puzzle.shape, lastMove(state), language),
      spokenText[language].time(seconds),
    ];
  }
  return [
    ...stateSentences(field, puzzle.shape, undefined, language),
    ...(start ? [minesText[language].lineStart(start.row + 1, start.column + 1)] : []),
  ];
}

/** What an action did to the board, and the mines that are left if it moved a flag. */
function spokenChange(before: MinesState, { field, puzzle }: MinesState, language: Language): string[] {
  const [flagsBefore, flags] = [before.field, field].map(({ board }) => flagsOn(board).length);
  return [
    ...changeSentences(before.field.board, field.board, language),
    ...(flags === flagsBefore ? [] : [spokenText[language].unflagged(puzzle.shape.mineCount - flags)]),
  ];
}

// What line mode prints of a match: grids, or for a screen reader, sentences.

function gridLines(state: MinesState, { look }: LineIo, marks?: MarkOf): string[] {
  const text = minesText[look.language];
  // The first cell is told in words, so that a script reads the grid as it always does.
  const start = hasBegun(state) ? undefined : state.puzzle.layout?.start;
  return [
    ...plainBoard(look, state.field.board, { marks, pencilled: state.pencilled }),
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

function pencilSentence({ pencilled }: MinesState, language: Language): string {
  const text = minesText[language];
  const inOrder = pencilled.toSorted(inReadingOrder);
  return pencilled.length > 0 ? text.pencilled(cellList(inOrder, language)) : text.noPencil;
}

function printState(state: MinesState, io: LineIo): void {
  const { screenReader, language } = io.look;
  io.print(
    ...(screenReader ? spokenState(state, io.clock.now(), language) : gridLines(state, io)),
    ...(screenReader && state.pencilled.length > 0 ? [pencilSentence(state, language)] : []),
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
function printChange(before: MinesState, state: MinesState, advice: Advice | undefined, io: LineIo): void {
  const { screenReader, language } = io.look;
  const hasMoved = state.field !== before.field;
  if (screenReader && hasMoved) io.print(...spokenChange(before, state, language));
  if (!screenReader && (hasMoved || (advice && advice.action !== 'anySafe')))
    io.print('', ...gridLines(state, io, advice?.marks));
  if (state.field.safeLeft !== before.field.safeLeft) io.print(...raceLines(state, io));
  for (const sentence of [advice && adviceSentence(advice, io), remarkSentence(state, language)])
    if (sentence) io.print(withPlainSpaces(screenReader ? inWords(sentence, language) : sentence));
}

function printHelp(io: LineIo): void {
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
    text.linePencil,
    ...(screenReader ? spoken.help : []),
  );
}

type MinesSession = LineSession<MinesState, MinesAction, MinesData>;

/** Dispatches an action, and prints what came of it. */
async function perform(session: MinesSession, action: MinesAction, io: LineIo): Promise<void> {
  const { language } = io.look;
  const before = session.state;
  const state = await session.dispatch(action);
  if (state.field.status !== 'playing' && !state.remark) return printEnd(session, io);
  const isNew = state.hint !== before.hint || state.question !== before.question;
  const advice = isNew ? adviceOf(state, { language, coordinates: true }) : undefined;
  printChange(before, state, advice, io);
  if (advice?.next === 'more') return perform(session, action, io);
  if (state.odds?.analysis) {
    io.print(...oddsLines(io.look, state.field.board, state.odds.analysis));
    await session.dispatch({ type: 'odds', now: io.clock.now() });
  }
  if (state.isPaused) {
    await io.ask(minesText[language].linePaused);
    await session.dispatch({ type: 'pause', now: io.clock.now() });
  }
}

function printEnd({ state, data }: MinesSession, io: LineIo): void {
  const sitting = sittingSentence(state, data, io.look.language);
  io.print(...endLines(state, io.look), ...(sitting ? [sitting] : []));
  if (data.hasKeyboard) io.printWrapped(minesText[io.look.language].lineOffers(offersDrill(state)));
}

/** A word that is about one cell. */
async function atCell(
  session: MinesSession,
  word: 'explain' | 'pencil',
  cell: string,
  io: LineIo,
): Promise<void> {
  const { language, screenReader } = io.look;
  const { shape } = session.state.puzzle;
  const at = parseMove(cell);
  if (at?.kind !== 'reveal' || !isInside(shape, at))
    return io.print(minesText[language].whichCell(word, shape.height, shape.width));
  const state = await session.dispatch({
    type: word === 'pencil' ? word : 'point',
    at: { row: at.row, column: at.column },
  });
  if (word === 'explain') return perform(session, { type: word, now: io.clock.now() }, io);
  const refusal = remarkSentence(state, language);
  if (refusal) io.print(refusal);
  else io.print(...(screenReader ? [pencilSentence(state, language)] : ['', ...gridLines(state, io)]));
}

/** Answers a line in mid-game. Gives an exit if it asks for one. */
async function whilePlaying(session: MinesSession, line: string, io: LineIo): Promise<Exit | void> {
  const now = io.clock.now();
  const word = parseWord(line);
  const own = parseOwnWord(line, MINES_WORDS);
  if (word === undefined)
    return perform(session, { type: 'typed', text: line, now, startsAnywhere: true }, io);
  if (word === 'undo' || word === 'hint' || word === 'odds' || word === 'pause')
    return perform(session, { type: word, now }, io);
  if (word === 'quit') return 'save';
  if (word === 'help') return printHelp(io);
  if (own?.word === 'explain' || own?.word === 'pencil') return atCell(session, own.word, own.rest, io);
  if (own?.word === 'anySafe') return perform(session, { type: 'anySafe', now }, io);
  if (own?.word === 'lesson' && session.state.moves.length === 0) return 'lesson';
  return own ? io.print(commonText[io.look.language].wordNotNow(excerpt(line.trim()))) : io.refuseWord(line);
}

/** After the result an empty line leaves. So does a script's next line, unless it is a word. */
async function onceOver(session: MinesSession, line: string, io: LineIo): Promise<Exit | void> {
  const { state } = session;
  const word = parseWord(line);
  const own = parseOwnWord(line, MINES_WORDS)?.word;
  const isPerson = session.data.hasKeyboard || io.look.screenReader;
  if (word === 'quit' || (word === undefined && (!isPerson || line.trim() === ''))) return 'done';
  if (word === 'review' || word === 'share') return word;
  if (own === 'race' || own === 'lesson' || (own === 'drill' && offersDrill(state))) return own;
  if (own === 'drill') return io.print(minesText[io.look.language].noDrill);
  if (word === 'undo' && state.field.status === 'lost')
    return perform(session, { type: 'undo', now: io.clock.now() }, io);
  if (isPerson) io.printWrapped(minesText[io.look.language].notAWord);
}

function printOpening({ state, data }: MinesSession, io: LineIo): void {
  const { language, screenReader } = io.look;
  const text = minesText[language];
  if (state.rival && !hasBegun(state)) io.printWrapped(raceIntro(state.rival, language));
  printState(state, io);
  io.printWrapped(
    text.lineIntro,
    ...(screenReader ? [spokenText[language].intro] : []),
    ...(data.offersLesson && state.moves.length === 0 ? [text.lineLesson] : []),
  );
}

export async function playMinesLines(session: MinesSession, io: LineIo): Promise<Exit> {
  const { language, screenReader } = io.look;
  const text = minesText[language];
  if (session.state.field.status === 'playing') printOpening(session, io);
  for (;;) {
    const { state } = session;
    const isOver = state.field.status !== 'playing';
    const line = await io.ask(
      isOver ? text.lineEnd(state.field.status === 'lost' && !state.isUnaided) : text.prompt,
    );
    const word = parseWord(line);
    if (word === 'again' || word === 'retry') return word;
    const reading =
      screenReader && readingFor(line, visibleBoard(state.field), lastMove(state) ?? state.cursor, language);
    if (reading) io.print(...reading);
    else if (word === 'state' && isOver) io.print(...endLines(state, io.look));
    else if (word === 'state') printState(state, io);
    else {
      const exit = await (isOver ? onceOver : whilePlaying)(session, line, io);
      if (exit) return exit;
    }
  }
}
