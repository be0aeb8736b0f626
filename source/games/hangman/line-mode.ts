import { asciiFor } from '../../core/charset.js';
import { fold } from '../../core/text.js';
import { exitFor } from '../../ui/line/again.js';
import type { LineIo } from '../../ui/line/io.js';
import { commonText, parseWord, parseYesOrNo } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import { hangmanText } from './messages/play.js';
import { type Round, type RoundAction, outcomeOf } from './reducer.js';
import {
  clueLine,
  currentGallows,
  endSentence,
  panelLines,
  remarkSentence,
  rulesParagraphs,
  sentenceLines,
  wordLines,
} from './views/round.js';

/** Nothing is put side by side or wrapped, so that a script or a screen reader gets one fact a line. */
function printRound(round: Round, io: LineIo, nick: string | null): void {
  const { look } = io;
  io.print(
    '',
    ...currentGallows(round, look).map((line) => [...line].map(asciiFor).join('')),
    ...panelLines(round, look, { nick, width: Infinity }),
    clueLine(round, look),
    ...wordLines(round, look, Infinity),
    '',
  );
}

async function askAgain(io: LineIo): Promise<Exit> {
  const text = hangmanText[io.look.language];
  const common = commonText[io.look.language];
  io.print('', ` 1  ${text.again}`, ` 2  ${text.leave}`);
  for (;;) {
    const typed = fold((await io.ask(common.option)).trim());
    const isFirst = typed === '1' || typed === fold(text.again);
    const isSecond = typed === '2' || typed === fold(text.leave);
    const isYes = isFirst || isSecond ? isFirst : parseYesOrNo(typed);
    const exit = exitFor({ word: parseWord(typed), isYes }, false);
    if (exit) return exit;
    io.print(common.badOption('1, 2'));
  }
}

export async function playHangmanLines(session: LineSession<Round, RoundAction>, io: LineIo): Promise<Exit> {
  const nick = session.nick ?? null;
  const { look } = io;
  const { language } = look;
  const text = hangmanText[language];
  printRound(session.state, io, nick);
  io.printWrapped(text.lineIntro);
  while (!outcomeOf(session.state)) {
    const line = await io.ask(text.prompt);
    const word = parseWord(line);
    if (word === 'quit') return 'save';
    if (word === 'help') {
      io.printWrapped(
        ...rulesParagraphs(session.state.puzzle.rules, language),
        commonText[language].lineWords,
      );
    } else if (word === undefined || word === 'hint') {
      const { moves } = session.state;
      const round = await session.dispatch(word ? { type: 'hint' } : { type: 'guess', text: line, language });
      io.print(...sentenceLines(remarkSentence(round, language), look, Infinity));
      if (round.moves !== moves) printRound(round, io, nick);
    } else io.refuseWord(line);
  }
  io.print(...sentenceLines(endSentence(session.state, language), look, Infinity));
  io.flush();
  return askAgain(io);
}
