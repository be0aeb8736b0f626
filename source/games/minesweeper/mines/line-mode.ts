import { isInside } from '../../../core/grid.js';
import { excerpt } from '../../../core/text.js';
import type { LineIo } from '../../../ui/line/io.js';
import { commonText, parseOwnWord, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { visibleBoard } from '../buscaminas.js';
import { parseMove } from '../engine/notation.js';
import { MINES_WORDS, minesText } from './messages.js';
import { spokenText } from '../board/spoken/messages.js';
import { readingFor } from '../board/spoken/reading.js';
import { adviceOf } from './views/advice.js';
import { endLines } from './views/mines.js';
import { oddsLines } from '../board/views/plain-board.js';
import { raceIntro } from './views/race.js';
import type { MinesData } from './data.js';
import { printChange, printHelp, printState } from './line-output.js';
import type { MinesAction } from './reducer/reducer.js';
import { type MinesState, hasBegun, lastMove, offersDrill } from './reducer/state.js';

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
  io.print(...endLines(state, io.look));
  if (data.hasKeyboard) io.printWrapped(minesText[io.look.language].lineOffers(offersDrill(state)));
}

async function explain(session: MinesSession, cell: string, io: LineIo): Promise<void> {
  const { shape } = session.state.puzzle;
  const at = parseMove(cell);
  if (at?.kind !== 'reveal' || !isInside(shape, at))
    return io.print(minesText[io.look.language].whichCell(shape.height, shape.width));
  await session.dispatch({ type: 'point', at: { row: at.row, column: at.column } });
  await perform(session, { type: 'explain', now: io.clock.now() }, io);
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
  if (own?.word === 'explain') return explain(session, own.rest, io);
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
