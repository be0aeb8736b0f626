/** The prompts of a lesson or a drill. */
import { withPlainSpaces } from '../../../core/catalogue.js';
import { isInside, middleOf, samePosition, sizeOf } from '../../../core/grid.js';
import { capital } from '../../../core/text.js';
import type { LineIo } from '../../../ui/line/line-io.js';
import { parseOwnWord, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { wholeBoard } from '../../../ui/text/viewport.js';
import { playText } from '../board/messages.js';
import { boardSentences, cellList, inWords, rowSentences } from '../board/spoken/cells.js';
import { spokenText } from '../board/spoken/messages.js';
import { changeSentences, readingFor } from '../board/spoken/reading.js';
import { oddsLines, plainBoard } from '../board/views/plain-board.js';
import { parseMove } from '../engine/moves.js';
import { schoolText } from './messages/school.js';
import { type SchoolAction, nextTurn } from './reducer/actions.js';
import type { Lecture, Message, Staged } from './views/scene.js';

// A lesson or a drill as lines that scroll: a grid, or for a screen reader sentences.

function counters({ minesLeft, tally }: Lecture, { language }: Look): string {
  return `${spokenText[language].unflagged(minesLeft)}${tally ? ` ${tally}.` : ''}`;
}

function spokenBoard({ board, part, lit }: Lecture, { language }: Look): string[] {
  const text = schoolText[language];
  const { top, left, width, height } = part ?? wholeBoard(sizeOf(board));
  const isShown = (row: number, column: number): boolean =>
    isInside({ width, height }, { row: row - top, column: column - left });
  return [
    ...(lit.length > 0 ? [text.marked(cellList(lit, language))] : []),
    text.part(top + 1, top + height, left + 1, left + width),
    ...(part ? rowSentences(board, language, isShown) : boardSentences(board, language)),
  ];
}

function grid({ board, part, decor, odds }: Lecture, look: Look): string[] {
  return odds ? oddsLines(look, board, odds) : plainBoard(look, board, { marks: decor.markOf, part });
}

/** Where the part that is shown ends before the board does. */
function cutSentences({ board, part }: Lecture, { language }: Look): string[] {
  if (!part) return [];
  const { sides, goesOn } = schoolText[language];
  const { width, height } = sizeOf(board);
  const cut = [
    part.top > 0 && sides.top,
    part.top + part.height < height && sides.bottom,
    part.left > 0 && sides.left,
    part.left + part.width < width && sides.right,
  ].filter((side) => side !== false);
  return cut.length > 0 ? [goesOn(cut)] : [];
}

function boardLines(scene: Lecture, look: Look): string[] {
  const board = (look.screenReader ? spokenBoard : grid)(scene, look);
  return [...board, ...cutSentences(scene, look), counters(scene, look)];
}

function headingOf({ title, details }: Lecture, look: Look): string {
  return tint(look, 'title', [title, ...details].join(' · '));
}

/** Unwrapped. A title that the `details` of the printed heading have said is left out. */
function messageLines({ title, text }: Message, details: readonly string[], look: Look): string[] {
  const lead = details.includes(title) ? '' : `${title}${/[.?!]$/.test(title) ? '' : '.'}`;
  const parts = text.split('\n');
  const lines = parts.length > 1 ? [lead, ...parts] : [`${lead} ${text}`];
  return lines
    .map((line) => withPlainSpaces(line).trim())
    .filter(Boolean)
    .map((line) => (look.screenReader ? capital(inWords(line, look.language)) : line));
}

/** What a move or a hint did to the board. None if it looks as it did. */
function changeLines(before: Lecture, after: Lecture, look: Look): string[] {
  const { language } = look;
  if (!look.screenReader) {
    const [was, is] = [before, after].map((scene) => boardLines(scene, look));
    return was.join() === is.join() ? [] : ['', ...is];
  }
  const isNewlyLit = after.lit.some((cell, index) => !samePosition(cell, before.lit[index]));
  return [
    ...changeSentences(before.board, after.board, language),
    ...(isNewlyLit ? [schoolText[language].marked(cellList(after.lit, language))] : []),
    ...(after.odds && !before.odds ? oddsLines(look, after.board, after.odds) : []),
    ...(after.tally === before.tally ? [] : [counters(after, look)]),
  ];
}

type Session<State> = LineSession<State, SchoolAction, Staged<State>>;

const OWN_WORDS = { back: ['volver', 'back', 'lecciones', 'lessons', 'progreso', 'progress'] };

function sceneOf<State>({ data, state }: Session<State>, { look }: LineIo): Lecture {
  return data.sceneOf(state, { look });
}

function printScene(scene: Lecture, io: LineIo): void {
  const { look } = io;
  const text = schoolText[look.language];
  const said = [...messageLines(scene.message, scene.details, look), ...(scene.note ? [scene.note] : [])];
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
  else if (isNews) io.printWrapped(...messageLines(message, before.details, look));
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
    if (scene.goesOnAlone) return 'again';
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
