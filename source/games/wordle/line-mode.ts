import { exitFor } from '../../ui/line/console.js';
import type { LineIo } from '../../ui/line/line-io.js';
import { type Word, commonText, parseWord } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import type { Look } from '../../ui/text/look.js';
import { lengthOf, rowsOf } from './engine/rules.js';
import type { WordleData } from './flow/series.js';
import { parseAgain, wordleText } from './messages/play.js';
import { wordleSpokenText } from './messages/spoken.js';
import { type WordleAction, type WordleState, matchOf, outcomeOf } from './reducer.js';
import {
  clueSentences,
  recordSentences,
  refusalSentence,
  resultSentence,
  ruleParagraphs,
  shareLines,
  squares,
  squaresLegend,
  tipSentence,
  voiceOf,
} from './views/sentences.js';
import { spokenGuess, spokenState } from './views/spoken.js';

type Session = LineSession<WordleState, WordleAction, WordleData>;

/** Whether it prints the classic transcript, which has no slash words: `/pista` is a guess of six characters. */
function isExact({ puzzle }: WordleState, { look }: LineIo): boolean {
  return puzzle.rules === 'classic' && !look.screenReader;
}

/** Not even `--ascii` changes the classic transcript. */
function lookOf(state: WordleState, io: LineIo): Look {
  return isExact(state, io) && !io.hasScreen ? { ...io.look, charset: 'unicode' } : io.look;
}

function printRows(state: WordleState, io: LineIo, from = 0): void {
  for (const row of rowsOf(matchOf(state)).slice(from))
    io.print(squares(lookOf(state, io), row), [...row.guess].map((letter) => `${letter} `).join(''));
}

function printState(state: WordleState, io: LineIo): void {
  const { language, screenReader } = io.look;
  if (screenReader) return io.print(...spokenState(state, language));
  io.print(...clueSentences(state, language));
  printRows(state, io);
}

function printHelp(state: WordleState, io: LineIo): void {
  const { language, screenReader } = io.look;
  io.printWrapped(
    ...ruleParagraphs(state, language),
    ...(screenReader ? [] : [squaresLegend(lookOf(state, io))]),
    commonText[language].lineWords,
    wordleText[language].lineWords,
    wordleText[language].lineEnd,
  );
}

function printEnd({ state, data }: Session, io: LineIo): void {
  const { language, screenReader } = io.look;
  if (!screenReader) io.print(resultSentence(state, language, voiceOf(true, language)), '');
  if (isExact(state, io)) return;
  const shared = shareLines(state, lookOf(state, io), data.shareFacts);
  // On one line a script cannot take it for more guesses. The daily's is the one that people paste.
  io.print(
    ...(state.day ? shared : [shared.join(' ')]),
    ...recordSentences(data.series.record.read(), language),
  );
  io.flush();
  io.print(wordleText[language].lineEnd, '');
}

async function guess(session: Session, text: string, io: LineIo): Promise<void> {
  const { language, screenReader } = io.look;
  const state = await session.dispatch({ type: 'guess', text });
  const refusal = refusalSentence(state, language);
  if (refusal) return io.print(refusal);
  if (screenReader) io.print(...spokenGuess(state, language));
  else printRows(state, io, -1);
  if (outcomeOf(state)) printEnd(session, io);
}

/** Asks until the line is more than a wish for the help or the state. */
async function read(state: WordleState, prompt: string, io: LineIo): Promise<{ line: string; word?: Word }> {
  for (;;) {
    const line = await io.ask(prompt);
    const word = isExact(state, io) ? undefined : parseWord(line);
    if (word === 'help') printHelp(state, io);
    else if (word === 'state') printState(state, io);
    else return { line, word };
  }
}

async function askAgain({ state, data }: Session, io: LineIo): Promise<Exit> {
  const { language, screenReader } = io.look;
  const voice = voiceOf(!screenReader, language);
  for (;;) {
    const { line, word } = await read(state, voice.again, io);
    const exit = exitFor({ word, isYes: parseAgain(line, language) }, true);
    if (exit === 'done') io.print('', ...data.series.summary());
    if (exit) return exit;
    io.print(voice.yesOrNo);
  }
}

export async function playWordleLines(session: Session, io: LineIo): Promise<Exit> {
  const { language, screenReader } = io.look;
  const voice = voiceOf(!screenReader, language);
  const length = lengthOf(session.state.puzzle);
  if (!outcomeOf(session.state)) {
    if (screenReader) io.print(wordleSpokenText[language].intro(length));
    printState(session.state, io);
  }
  while (!outcomeOf(session.state)) {
    const { line, word } = await read(
      session.state,
      voice.prompt(session.state.moves.length + 1, length),
      io,
    );
    if (word === 'quit') return 'save';
    if (word === undefined) await guess(session, line, io);
    else if (word !== 'hint') io.refuseWord(line);
    else io.print(tipSentence(await session.dispatch({ type: 'hint' }), language, !screenReader) ?? '');
  }
  return askAgain(session, io);
}
