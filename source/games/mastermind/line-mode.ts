import { contradictedRow } from './engine/contradiction.js';
import { type ReverseAction, type ReverseState, fitsPegs, isSolved, parseMarks } from './reducer/reverse.js';
import { type Config, type Row, palette, parseCode } from './engine/rules.js';
import { type MastermindAction, type MastermindState, statusOf } from './reducer/reducer.js';
import { commonText, parseWord, parseYesOrNo } from '../../ui/messages/common.js';
import { describeProblem, mastermindText } from './messages/play.js';
import { reverseText } from './messages/menu.js';
import type { Exit, Table } from '../../arcade/contract.js';
import { tint } from '../../ui/text/look.js';
import { inlineCode } from './views/pegs.js';
import { adviceLines, hitsNothing, secretLine, verdictLine } from './views/play.js';
import { reverseRemark } from './views/reverse.js';
import { exitFor } from '../../ui/line/again.js';
import type { LineIo } from '../../ui/line/io.js';

type MastermindTable = Table<MastermindState, MastermindAction>;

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
async function hint(table: MastermindTable, typed: string, io: LineIo): Promise<void> {
  const { language } = io.look;
  const text = mastermindText[language];
  const code = typed === '' ? undefined : parseCode(typed, table.state.config);
  if (code && !code.ok) return io.print(describeProblem(code.error, language));
  const { config, rows, advice } = await table.dispatch({ type: 'hint' });
  if (!code) return io.print(...(advice ? adviceLines(io.look, advice) : []));
  const row = contradictedRow(config, rows, code.value);
  io.print(row === undefined ? text.consistent : text.contradicts(row + 1));
}

async function guess(table: MastermindTable, line: string, io: LineIo): Promise<void> {
  const { language } = io.look;
  const { problem, rows } = await table.dispatch({ type: 'typed', text: line });
  if (problem) return io.print(tint(io.look, 'bad', describeProblem(problem, language)));
  io.print(rowLine(io, rows[rows.length - 1]));
  if (hitsNothing(rows.at(-1))) io.print(mastermindText[language].nothing);
}

/** `player` gives the line with the nick, rank and points. It is slow, so it waits for the first guess. */
export async function playMastermindLines(
  table: MastermindTable,
  io: LineIo,
  player: () => string[],
): Promise<Exit> {
  const { language } = io.look;
  const text = mastermindText[language];
  const { config, secret } = table.state;
  const firstTurn = table.state.rows.length;
  const isPlaying = (): boolean => statusOf(table.state) === 'playing';
  // Back from the review, only the question is left.
  if (!isPlaying()) return askAgain(io, true);
  printSetup(config, io);
  io.printWrapped(text.lineIntro(palette(config).join('').repeat(config.pegs).slice(0, config.pegs)));
  io.print(...table.state.rows.map((row) => rowLine(io, row)));
  while (isPlaying()) {
    const turn = table.state.rows.length;
    const line = await io.ask(text.prompt(turn + 1, config.tries));
    const [first, ...rest] = line.trim().split(/\s+/);
    const word = parseWord(first);
    if (word === 'quit') return 'save';
    if (word === undefined) await guess(table, line, io);
    else if (word === 'hint') await hint(table, rest.join(''), io);
    else if (word === 'giveUp') await table.dispatch({ type: 'resign' });
    else if (word === 'help')
      io.printWrapped(...text.rules, commonText[language].lineWords, text.lineHelp, ...player());
    else io.refuseWord(line);
    if (turn === firstTurn && table.state.rows.length > turn && isPlaying()) io.print(...player());
  }
  io.print(verdictLine(io.look, table.state), secretLine(io.look, secret));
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

export async function playReverseLines(table: Table<ReverseState, ReverseAction>, io: LineIo): Promise<Exit> {
  const text = reverseText[io.look.language];
  const { config } = table.state;
  printSetup(config, io);
  io.printWrapped(text.lineHelp);
  printPosition(table.state, io);
  while (!isSolved(table.state)) {
    const line = await io.ask(text.prompt(table.state.selected + 1));
    const word = parseWord(line);
    const marked = parseMarks(line, table.state);
    if (word === 'quit') return 'done';
    if (marked && !fitsPegs(config, marked.marks)) io.print(tint(io.look, 'bad', text.tooMany(config.pegs)));
    else if (marked) printPosition(await table.dispatch({ type: 'mark', ...marked }), io);
    else if (word === 'help')
      io.printWrapped(mastermindText[io.look.language].rules[1], text.rules, text.lineHelp);
    else if (word) io.refuseWord(line);
    else io.printWrapped(text.lineHelp);
  }
  return askAgain(io, false);
}
