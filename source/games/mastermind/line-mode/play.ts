import type { LineIo } from '../../../ui/line/io.js';
import { commonText, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { tint } from '../../../ui/text/look.js';
import { contradictedRow } from '../engine/contradiction.js';
import { palette, parseCode } from '../engine/rules.js';
import { describeProblem, mastermindText } from '../messages/play.js';
import { type MastermindAction, type MastermindState, outcomeOf } from '../reducer/reducer.js';
import {
  type MastermindData,
  adviceLines,
  hitsNothing,
  playerLine,
  resultLine,
  secretLine,
} from '../views/play.js';
import { spokenGuess, spokenState } from '../views/spoken.js';
import { askAgain, printSetup, rowLine } from './shared.js';

type MastermindSession = LineSession<MastermindState, MastermindAction, MastermindData>;

function printState(state: MastermindState, io: LineIo): void {
  const { language, screenReader } = io.look;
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
  // The rank and points are slow to read, so this line waits for the first guess.
  const player = (): string[] =>
    session.nick ? [playerLine(io.look, session.nick, session.data.record.read().standing)] : [];
  const { language } = io.look;
  const text = mastermindText[language];
  const { config, secret } = session.state;
  const firstTurn = session.state.rows.length;
  const isPlaying = (): boolean => !outcomeOf(session.state);
  const repeat = (): void => printState(session.state, io);
  // Back from the review, only the question is left.
  if (!isPlaying()) return askAgain(io, true, repeat);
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
  return askAgain(io, true, repeat);
}
