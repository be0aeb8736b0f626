/** The prompts of a lesson or a drill. */
import { middleOf, sizeOf } from '../../../core/grid.js';
import type { LineIo } from '../../../ui/line/io.js';
import { parseOwnWord, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { playText } from '../board/messages.js';
import { spokenText } from '../board/spoken/messages.js';
import { readingFor } from '../board/spoken/reading.js';
import { parseMove } from '../engine/notation.js';
import { schoolText } from './messages/school.js';
import type { SchoolAction } from './reducer/actions.js';
import { nextTurn } from './reducer/reason.js';
import { boardLines, changeLines, headingOf, messageLines } from './views/lines.js';
import type { Lecture, Staged } from './views/scene.js';

type Session<State> = LineSession<State, SchoolAction, Staged<State>>;

const OWN_WORDS = { back: ['volver', 'back', 'lecciones', 'lessons', 'progreso', 'progress'] };

function sceneOf<State>({ data, state }: Session<State>, { look }: LineIo): Lecture {
  return data.sceneOf(state, { look });
}

function printScene(scene: Lecture, io: LineIo): void {
  const { look } = io;
  const text = schoolText[look.language];
  const said = [...messageLines(scene, look), ...(scene.note ? [scene.note] : [])];
  io.print('', headingOf(scene, look));
  if (look.screenReader) return io.print(...said, ...boardLines(scene, look));
  io.print(...boardLines(scene, look));
  io.printWrapped(...(scene.isFirst ? [text.signs] : []), ...said);
}

/** Dispatches an action, and prints what came of it. With coordinates, the whole of a reason has all its links. */
async function perform<State>(session: Session<State>, action: SchoolAction, io: LineIo): Promise<void> {
  const { look } = io;
  const before = sceneOf(session, io);
  await session.dispatch(action);
  const scene = sceneOf(session, io);
  const { reason, remark, note, message } = scene;
  const changes = changeLines(before, scene, look);
  // An explanation that has gone brings the task back, which need not be read again.
  const isNews = reason !== undefined || message.tone !== 'title' || action.type === 'hint';
  io.print(...changes);
  if (remark) io.printWrapped(remark.text);
  else if (isNews) io.printWrapped(...messageLines(scene, look));
  const turn = reason && nextTurn(reason);
  if (turn === 'why') return io.print(schoolText[look.language].hintAgain);
  if (turn === 'solution') return perform(session, { type: 'more' }, io);
  if (note && isNews && !remark && (reason || scene.labels.next)) io.printWrapped(note);
}

export async function playSchoolLines<State>(session: Session<State>, io: LineIo): Promise<Exit> {
  const { language, screenReader } = io.look;
  const text = schoolText[language];
  const { prompt, remarks } = playText[language];
  printScene(sceneOf(session, io), io);
  for (;;) {
    const scene = sceneOf(session, io);
    const { next } = scene.labels;
    const line = await io.ask(next ? text.enterTo(next) : prompt);
    const now = io.clock.now();
    const [word, move] = [parseWord(line), parseMove(line)];
    const reading = readingFor(
      line,
      scene.board,
      scene.decor.cursor ?? middleOf(sizeOf(scene.board)),
      language,
    );
    if (word === 'quit') return 'save';
    if (parseOwnWord(line, OWN_WORDS)) return 'done';
    if (reading) io.printWrapped(...reading);
    else if (word === 'state') printScene(scene, io);
    else if (word === 'help')
      io.printWrapped(text.lineHelp, ...(screenReader ? spokenText[language].help : [text.signs]));
    else if (word === 'hint' && !next) await perform(session, { type: 'hint', now }, io);
    else if (word) io.refuseWord(line);
    else if (!next && move) await perform(session, { type: 'move', move, now }, io);
    else if (!next || move) io.printWrapped(next ? text.isDone : remarks.badMove);
    else if (scene.isLast) return 'again';
    else {
      await session.dispatch({ type: 'next' });
      printScene(sceneOf(session, io), io);
    }
  }
}
