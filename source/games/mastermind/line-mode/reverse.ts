import type { LineIo } from '../../../ui/line/io.js';
import { parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { tint } from '../../../ui/text/look.js';
import { reverseText } from '../messages/menu.js';
import { mastermindText } from '../messages/play.js';
import { type ReverseAction, type ReverseState, fitsPegs, isSolved, parseMarks } from '../reducer/reverse.js';
import { inlineCode } from '../views/pegs.js';
import { reverseRemark } from '../views/reverse.js';
import { spokenPosition } from '../views/spoken.js';
import { askAgain, printSetup, rowLine } from './shared.js';

function printPosition(state: ReverseState, io: LineIo, withRows = false): void {
  const { look } = io;
  if (look.screenReader) return io.print(...spokenPosition(state, look.language, withRows));
  const { rows, advice, problem } = state;
  if (problem || withRows) io.print(...rows.map((row, index) => `${index + 1}: ${rowLine(io, row)}`));
  io.print(tint(look, ...reverseRemark(look.language, state)));
  if (advice && !isSolved(state))
    io.print(`${reverseText[look.language].guess(rows.length + 1)} ${inlineCode(look, advice.guess)}`);
}

export async function playReverseLines(
  session: LineSession<ReverseState, ReverseAction>,
  io: LineIo,
): Promise<Exit> {
  const text = reverseText[io.look.language];
  const { config } = session.state;
  const repeat = (): void => printPosition(session.state, io, true);
  printSetup(config, io);
  io.printWrapped(text.lineHelp);
  printPosition(session.state, io);
  while (!isSolved(session.state)) {
    const line = await io.ask(text.prompt(session.state.selected + 1));
    const word = parseWord(line);
    const marked = parseMarks(line, session.state);
    if (word === 'quit') return 'done';
    if (marked && !fitsPegs(config, marked.marks)) io.print(tint(io.look, 'bad', text.tooMany(config.pegs)));
    else if (marked) printPosition(await session.dispatch({ type: 'mark', ...marked }), io);
    else if (word === 'state') repeat();
    else if (word === 'help')
      io.printWrapped(mastermindText[io.look.language].rules[1], text.rules, text.lineHelp);
    else if (word) io.refuseWord(line);
    else io.printWrapped(text.lineHelp);
  }
  return askAgain(io, false, repeat);
}
