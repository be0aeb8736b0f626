import { exitFor } from '../../ui/line/again.js';
import type { LineIo } from '../../ui/line/io.js';
import { commonText, parseWord, parseYesOrNo } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import { tint } from '../../ui/text/look.js';
import { contradictedRow } from './engine/contradiction.js';
import { type Config, type Row, palette, parseCode } from './engine/rules.js';
import { reverseText } from './messages/menu.js';
import { describeProblem, mastermindText } from './messages/play.js';
import { type MastermindAction, type MastermindState, statusOf } from './reducer/reducer.js';
import { type ReverseAction, type ReverseState, fitsPegs, isSolved, parseMarks } from './reducer/reverse.js';
import { inlineCode } from './views/pegs.js';
import {
  type ReadStanding,
  adviceLines,
  hitsNothing,
  playerLine,
  secretLine,
  verdictLine,
} from './views/play.js';
import { reverseRemark } from './views/reverse.js';

type MastermindSession = LineSession<MastermindState, MastermindAction, ReadStanding>;

function printSetup(config: Config, io: LineIo): void {
  const text = mastermindText[io.look.language];
  io.print(text.setup(config), `${text.colors}: ${inlineCode(io.look, palette(config).join(''))}`);
}

function rowLine({ look }: LineIo, { guess, marks }: Row): string {
  return `${inlineCode(look, guess)}  ${mastermindText[look.language].marks(marks)}`;
}

async function askAgain(io: LineIo, hasReview: boolean): Promise<Exit> {
  const { language } = io.look;
  for (;;) {
    const line = await io.ask(`${mastermindText[language].again} ${commonText[language].yesOrNo}: `);
    const exit = exitFor({ word: parseWord(line), isYes: parseYesOrNo(line) }, hasReview);
    if (exit) return exit;
    io.print(commonText[language].answerYesOrNo);
  }
}

/** The advice, or with a guess after the word, whether that guess contradicts a row. */
async function hint(session: MastermindSession, typed: string, io: LineIo): Promise<void> {
  const { language } = io.look;
  const text = mastermindText[language];
  const code = typed === '' ? undefined : parseCode(typed, session.state.config);
  if (code && !code.ok) return io.print(describeProblem(code.error, language));
  const { config, rows, advice } = await session.dispatch({ type: 'hint' });
  if (!code) return io.print(...(advice ? adviceLines(io.look, advice) : []));
  const row = contradictedRow(config, rows, code.value);
  io.print(row === undefined ? text.consistent : text.contradicts(row + 1));
}

async function guess(session: MastermindSession, line: string, io: LineIo): Promise<void> {
  const { language } = io.look;
  const { problem, rows } = await session.dispatch({ type: 'typed', text: line });
  if (problem) return io.print(tint(io.look, 'bad', describeProblem(problem, language)));
  io.print(rowLine(io, rows[rows.length - 1]));
  if (hitsNothing(rows.at(-1))) io.print(mastermindText[language].nothing);
}

export async function playMastermindLines(session: MastermindSession, io: LineIo): Promise<Exit> {
  // The rank and points are slow to read, so this line waits for the first guess.
  const player = (): string[] => (session.nick ? [playerLine(io.look, session.nick, session.data())] : []);
  const { language } = io.look;
  const text = mastermindText[language];
  const { config, secret } = session.state;
  const firstTurn = session.state.rows.length;
  const isPlaying = (): boolean => statusOf(session.state) === 'playing';
  // Back from the review, only the question is left.
  if (!isPlaying()) return askAgain(io, true);
  printSetup(config, io);
  io.printWrapped(text.lineIntro(palette(config).join('').repeat(config.pegs).slice(0, config.pegs)));
  io.print(...session.state.rows.map((row) => rowLine(io, row)));
  while (isPlaying()) {
    const turn = session.state.rows.length;
    const line = await io.ask(text.prompt(turn + 1, config.tries));
    const [first, ...rest] = line.trim().split(/\s+/);
    const word = parseWord(first);
    if (word === 'quit') return 'save';
    if (word === undefined) await guess(session, line, io);
    else if (word === 'hint') await hint(session, rest.join(''), io);
    else if (word === 'giveUp') await session.dispatch({ type: 'resign' });
    else if (word === 'help')
      io.printWrapped(...text.rules, commonText[language].lineWords, text.lineHelp, ...player());
    else io.refuseWord(line);
    if (turn === firstTurn && session.state.rows.length > turn && isPlaying()) io.print(...player());
  }
  io.print(verdictLine(io.look, session.state), secretLine(io.look, secret));
  io.flush();
  io.print(...player(), text.lineReview);
  return askAgain(io, true);
}

function printPosition(state: ReverseState, io: LineIo): void {
  const { look } = io;
  const { rows, advice, problem } = state;
  if (problem) io.print(...rows.map((row, index) => `${index + 1}: ${rowLine(io, row)}`));
  io.print(tint(look, ...reverseRemark(look, state)));
  if (advice && !isSolved(state))
    io.print(`${reverseText[look.language].guess(rows.length + 1)} ${inlineCode(look, advice.guess)}`);
}

export async function playReverseLines(
  session: LineSession<ReverseState, ReverseAction>,
  io: LineIo,
): Promise<Exit> {
  const text = reverseText[io.look.language];
  const { config } = session.state;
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
    else if (word === 'help')
      io.printWrapped(mastermindText[io.look.language].rules[1], text.rules, text.lineHelp);
    else if (word) io.refuseWord(line);
    else io.printWrapped(text.lineHelp);
  }
  return askAgain(io, false);
}
