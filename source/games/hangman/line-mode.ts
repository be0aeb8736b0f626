import { asciiFor } from '../../core/charset.js';
import { capital, fold } from '../../core/text.js';
import { exitFor } from '../../ui/line/console.js';
import type { LineIo } from '../../ui/line/line-io.js';
import { commonText, parseWord, parseYesOrNo } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import type { RoundData } from './data.js';
import { hangmanSpokenText, hangmanText } from './messages/play.js';
import { type Round, type RoundAction, outcomeOf } from './reducer.js';
import {
  clueLine,
  currentGallows,
  definitionLines,
  panelLines,
  remarkSentence,
  resultSentence,
  rulesParagraphs,
  sentenceLines,
  wordLines,
} from './views/round.js';
import { spokenMove, spokenState } from './views/spoken.js';

type Session = LineSession<Round, RoundAction, RoundData>;

/** Nothing is put side by side or wrapped, so that a script gets one fact a line. */
function printRound({ state: round, nick }: Session, io: LineIo): void {
  const { look } = io;
  if (look.screenReader) return io.print(...spokenState(round, look.language));
  io.print(
    '',
    ...currentGallows(round, look).map((line) => [...line].map(asciiFor).join('')),
    ...panelLines(round, look, { nick: nick ?? null, width: Infinity }),
    clueLine(round, look),
    ...definitionLines(round, look, Infinity),
    ...wordLines(round, look, Infinity),
    '',
  );
}

function printHelp({ state }: Session, io: LineIo): void {
  const { language, screenReader } = io.look;
  const paragraphs = [...rulesParagraphs(state.puzzle.rules, language), commonText[language].lineWords];
  if (screenReader) io.print(...paragraphs, hangmanSpokenText[language].words);
  else io.printWrapped(...paragraphs, hangmanSpokenText[language].words);
}

async function move(session: Session, io: LineIo, action: RoundAction): Promise<void> {
  const { look } = io;
  const { moves } = session.state;
  const round = await session.dispatch(action);
  if (look.screenReader) return io.print(...spokenMove(round, look.language));
  io.print(...sentenceLines(remarkSentence(round, look.language), look, Infinity));
  if (round.moves !== moves) printRound(session, io);
}

async function askAgain(session: Session, io: LineIo): Promise<Exit> {
  const { language, screenReader } = io.look;
  const text = hangmanText[language];
  const common = commonText[language];
  const again = capital(session.data.next ?? text.again);
  if (!screenReader) io.print('', ` 1  ${again}`, ` 2  ${text.leave}`);
  for (;;) {
    const typed = fold(
      (await io.ask(screenReader ? hangmanSpokenText[language].again : common.option)).trim(),
    );
    const word = parseWord(typed);
    const isFirst = typed === '1' || typed === fold(again);
    const isSecond = typed === '2' || typed === fold(text.leave);
    const exit = exitFor({ word, isYes: isFirst || isSecond ? isFirst : parseYesOrNo(typed) }, true);
    if (exit) return exit;
    else if (word === 'state') printRound(session, io);
    else if (word === 'help') printHelp(session, io);
    else io.print(screenReader ? common.answerYesOrNo : common.badOption('1, 2'));
  }
}

export async function playHangmanLines(session: Session, io: LineIo): Promise<Exit> {
  const { look } = io;
  const { language, screenReader } = look;
  const text = hangmanText[language];
  const { turn, isRepeat } = session.data;
  if (turn) io.print('', `${text.round} ${text.outOf(turn.round, turn.rounds)}.`);
  printRound(session, io);
  if (!outcomeOf(session.state)) {
    if (screenReader) io.print(hangmanSpokenText[language].intro);
    else io.printWrapped(text.lineIntro);
  }
  while (!outcomeOf(session.state)) {
    const line = await io.ask(text.prompt);
    const word = parseWord(line);
    if (word === 'quit') return 'save';
    if (word === 'help') printHelp(session, io);
    else if (word === 'state') printRound(session, io);
    else if (word === 'hint') await move(session, io, { type: 'hint' });
    else if (word === undefined) await move(session, io, { type: 'guess', text: line, language });
    else io.refuseWord(line);
  }
  if (!screenReader) io.print(...sentenceLines(resultSentence(session.state, language), look, Infinity));
  if (isRepeat) io.print(text.alreadyPlayed);
  io.flush();
  // A set number of rounds needs no asking.
  return turn ? 'again' : askAgain(session, io);
}
