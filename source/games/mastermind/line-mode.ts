/** Mastermind in line mode, played either way round. */
import { exitFor } from '../../ui/line/console.js';
import type { LineIo } from '../../ui/line/line-io.js';
import { commonText, parseWord, parseYesOrNo } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import { tint } from '../../ui/text/look.js';
import { contradictedRow } from './engine/contradiction.js';
import { type Config, type Row, palette, parseCode } from './engine/rules.js';
import { reverseText } from './messages/menu.js';
import { describeProblem, mastermindText } from './messages/play.js';
import { type MastermindAction, type MastermindState, outcomeOf } from './reducer/reducer.js';
import { type ReverseAction, type ReverseState, fitsPegs, isSolved, parseMarks } from './reducer/reverse.js';
import { inlineCode } from './views/pegs.js';
import {
  type MastermindData,
  adviceLines,
  hitsNothing,
  playerLine,
  resultLine,
  secretLine,
} from './views/play.js';
import { reverseRemark } from './views/reverse.js';
import { spokenGuess, spokenPosition, spokenSetup, spokenState } from './views/spoken.js';

function printSetup(config: Config, io: LineIo): void {
  const { language, screenReader } = io.look;
  const text = mastermindText[language];
  if (screenReader) io.print(...spokenSetup(config, language));
  else io.print(text.setup(config), `${text.colors}: ${inlineCode(io.look, palette(config).join(''))}`);
}

function rowLine({ look }: LineIo, { guess, marks }: Row): string {
  return `${inlineCode(look, guess)}  ${mastermindText[look.language].marks(marks)}`;
}

async function askAgain(io: LineIo, isMatch: boolean, printState: () => void, next?: string): Promise<Exit> {
  const { language } = io.look;
  const text = mastermindText[language];
  for (;;) {
    const line = await io.ask(`${next ? text.goOn(next) : text.again} ${commonText[language].yesOrNo}: `);
    const word = parseWord(line);
    const exit = exitFor({ word, isYes: parseYesOrNo(line) }, isMatch);
    if (exit) return exit;
    if (word === 'state') printState();
    else io.print(commonText[language].answerYesOrNo);
  }
}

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

type MastermindSession = LineSession<MastermindState, MastermindAction, MastermindData>;

function printState(state: MastermindState, io: LineIo): void {
  const { language, screenReader } = io.look;
  if (state.clue) io.print(mastermindText[language].clue(state.clue));
  io.print(...(screenReader ? spokenState(state, language) : state.rows.map((row) => rowLine(io, row))));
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
  const state = await session.dispatch({ type: 'typed', text: line });
  const { problem, rows } = state;
  if (problem) return io.print(tint(io.look, 'bad', describeProblem(problem, language)));
  if (io.look.screenReader) return io.print(...spokenGuess(state, language));
  io.print(rowLine(io, rows[rows.length - 1]));
  if (hitsNothing(rows.at(-1))) io.print(mastermindText[language].nothing);
}

export async function playMastermindLines(session: MastermindSession, io: LineIo): Promise<Exit> {
  const { next } = session.data;
  // The rank and points are slow to read, so this line waits for the first guess.
  const player = (): string[] =>
    session.nick && !next ? [playerLine(io.look, session.nick, session.data.record.read().standing)] : [];
  const { language } = io.look;
  const text = mastermindText[language];
  const { config, secret } = session.state;
  const firstTurn = session.state.rows.length;
  const isPlaying = (): boolean => !outcomeOf(session.state);
  const repeat = (): void => printState(session.state, io);
  // Back from the review, only the question is left.
  if (!isPlaying()) return askAgain(io, true, repeat, next);
  printSetup(config, io);
  const example = palette(config).join('').repeat(config.pegs).slice(0, config.pegs);
  if (!io.look.screenReader) io.printWrapped(text.lineIntro(example));
  repeat();
  while (isPlaying()) {
    const turn = session.state.rows.length;
    const line = await io.ask(text.prompt(turn + 1, config.tries));
    const [first, ...rest] = line.trim().split(/\s+/);
    const word = parseWord(first);
    if (word === 'quit') return 'save';
    if (word === undefined) await guess(session, line, io);
    else if (word === 'hint') await hint(session, rest.join(''), io);
    else if (word === 'giveUp') await session.dispatch({ type: 'resign' });
    else if (word === 'state') repeat();
    else if (word === 'help')
      io.printWrapped(
        ...text.rules,
        commonText[language].lineWords,
        text.lineHelp,
        text.lineWords,
        ...player(),
      );
    else io.refuseWord(line);
    if (turn === firstTurn && session.state.rows.length > turn && isPlaying()) io.print(...player());
  }
  io.print(resultLine(io.look, session.state), secretLine(io.look, secret));
  io.flush();
  io.print(...player(), text.lineReview);
  return askAgain(io, true, repeat, next);
}
