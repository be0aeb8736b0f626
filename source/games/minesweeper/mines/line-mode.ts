import type { LineIo } from '../../../ui/line/io.js';
import { commonText, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { minesText } from '../messages/mines.js';
import { teachingText } from '../messages/teaching.js';
import { viewOf } from '../solver/view.js';
import { heatMap } from '../views/heat-map.js';
import { endLines, hintSentences, marksFor, minesLeft, plainBoard, remarkSentence } from '../views/mines.js';
import type { MinesData } from './data.js';
import type { MinesAction } from './reducer/reducer.js';
import { type MinesState, hasBegun } from './reducer/state.js';

type MinesSession = LineSession<MinesState, MinesAction, MinesData>;

function printBoard(state: MinesState, io: LineIo): void {
  const text = minesText[io.look.language];
  // The first cell is told in words, so that a script reads the grid as it always does.
  const start = hasBegun(state) ? undefined : state.puzzle.layout?.start;
  io.print(
    ...plainBoard(io.look, state.field.board, state.hint && marksFor(state)),
    '',
    `${text.minesLeft}: ${minesLeft(state)}`,
  );
  if (start) io.print(text.lineStart(start.row + 1, start.column + 1));
}

/** Dispatches an action, and prints what came of it. */
async function perform(session: MinesSession, action: MinesAction, io: LineIo): Promise<void> {
  const { language } = io.look;
  const before = session.state;
  const state = await session.dispatch(action);
  if (state.field.status !== 'playing') return io.print(...endLines(state, io.look));
  const hint =
    state.hint === before.hint ? undefined : hintSentences(state, teachingText[language].hintWord, language);
  if (state.field !== before.field || hint) {
    io.print('');
    printBoard(state, io);
  }
  for (const sentence of [hint, remarkSentence(state, language)])
    if (sentence) io.print(sentence.replaceAll('\u00a0', ' '));
  if (state.odds?.analysis) {
    io.print(
      ...heatMap(io.look, viewOf(state.field.board, state.puzzle.shape.mineCount), state.odds.analysis),
    );
    await session.dispatch({ type: 'odds', now: performance.now() });
  }
  if (state.isPaused) {
    await io.ask(minesText[language].linePaused);
    await session.dispatch({ type: 'pause', now: performance.now() });
  }
}

export async function playMinesLines(session: MinesSession, io: LineIo): Promise<Exit> {
  const { language } = io.look;
  const text = minesText[language];
  if (session.state.field.status === 'playing') {
    printBoard(session.state, io);
    io.printWrapped(text.lineIntro);
  }
  for (;;) {
    const { status } = session.state.field;
    const line = await io.ask(status === 'playing' ? text.prompt : text.lineEnd(status === 'lost'));
    const word = parseWord(line);
    if (word === 'again' || word === 'retry') return word;
    if (status !== 'playing' && !(word === 'undo' && status === 'lost')) {
      if (word === 'review') return word;
      if (word === undefined || word === 'quit') return 'done';
    } else if (word === 'quit') return 'save';
    else if (word === undefined)
      await perform(session, { type: 'typed', text: line, now: performance.now() }, io);
    else if (word === 'undo' || word === 'hint' || word === 'odds' || word === 'pause')
      await perform(session, { type: word, now: performance.now() }, io);
    else if (word !== 'help') io.refuseWord(line);
    else
      io.printWrapped(
        text.rules[0],
        text.rules[1],
        text.rules[3],
        text.lineHelp,
        commonText[language].lineWords,
      );
  }
}
