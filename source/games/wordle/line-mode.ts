import { exitFor } from '../../ui/line/again.js';
import type { LineIo } from '../../ui/line/io.js';
import { type Word, commonText, parseWord } from '../../ui/messages/common.js';
import type { Exit, LineSession } from '../../ui/playable.js';
import type { Look } from '../../ui/text/look.js';
import { type Row, rowsOf } from './engine/rules.js';
import { parseAgain, wordleText } from './messages/play.js';
import { type WordleAction, type WordleState, endingOf, matchOf } from './reducer.js';
import type { Series } from './series.js';
import {
  question,
  recordSentences,
  refusalSentence,
  resultSentence,
  ruleParagraphs,
  shareLines,
  squares,
  squaresLegend,
  tipSentence,
} from './views/sentences.js';

type WordleSession = LineSession<WordleState, WordleAction, Series>;

/** Not even `--ascii` changes the classic transcript. */
function lookOf({ puzzle }: WordleState, { look }: LineIo): Look {
  return puzzle.rules === 'classic' && !process.stdout.isTTY ? { ...look, charset: 'unicode' } : look;
}

function printRow(row: Row, io: LineIo, look: Look): void {
  io.print(squares(look, row), [...row.guess].map((letter) => `${letter} `).join(''));
}

function printHelp(state: WordleState, io: LineIo): void {
  const { language } = io.look;
  io.printWrapped(
    ...ruleParagraphs(state, language),
    squaresLegend(lookOf(state, io)),
    commonText[language].lineWords,
    wordleText[language].lineEnd,
  );
}

function printEnd(state: WordleState, io: LineIo, series: Series): void {
  const { language } = io.look;
  io.print(resultSentence(state, language), '');
  if (state.puzzle.rules === 'classic') return;
  const shared = shareLines(state, lookOf(state, io));
  const record = series.record();
  io.print(
    // On one line a script cannot take it for more guesses. The daily's is the one that people paste.
    ...(state.day ? shared : [shared.join(' ')]),
    ...(record.played > 0 ? recordSentences(record, language) : []),
  );
  io.flush();
  io.print(wordleText[language].lineEnd, '');
}

/** The classic rules have no slash words: `/pista` is a guess of six characters. */
async function read(state: WordleState, io: LineIo): Promise<{ line: string; word: Word | undefined }> {
  const line = await io.ask(question(state, io.look.language));
  return { line, word: state.puzzle.rules === 'classic' ? undefined : parseWord(line) };
}

async function askAgain(state: WordleState, io: LineIo, series: Series): Promise<Exit> {
  const { language } = io.look;
  for (;;) {
    const { line, word } = await read(state, io);
    const exit = exitFor({ word, isYes: parseAgain(line, language) }, true);
    if (exit === 'done') io.print('', ...series.summary());
    if (exit) return exit;
    if (word === 'help') printHelp(state, io);
    else io.print(wordleText[language].yesOrNo);
  }
}

export async function playWordleLines(session: WordleSession, io: LineIo): Promise<Exit> {
  const series = session.data;
  const { language } = io.look;
  const look = lookOf(session.state, io);
  const rows = (): Row[] => rowsOf(matchOf(session.state));
  if (!endingOf(session.state)) for (const row of rows()) printRow(row, io, look);
  while (!endingOf(session.state)) {
    const { line, word } = await read(session.state, io);
    if (word === 'quit') return 'save';
    if (word === 'help') printHelp(session.state, io);
    else if (word === 'hint') io.print(tipSentence(await session.dispatch({ type: 'hint' }), language) ?? '');
    else if (word) io.refuseWord(line);
    else {
      const state = await session.dispatch({ type: 'guess', text: line });
      const refusal = refusalSentence(state, language);
      if (refusal) io.print(refusal);
      else printRow(rows()[state.moves.length - 1], io, look);
      if (endingOf(state)) printEnd(state, io, series);
    }
  }
  return askAgain(session.state, io, series);
}
