import { middleOf } from '../../../core/grid.js';
import { LANGUAGES } from '../../../core/language.js';
import { parseInteger } from '../../../core/text.js';
import type { LineIo } from '../../../ui/line/line-io.js';
import { commonText, parseOwnWord, parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { tint } from '../../../ui/text/look.js';
import { inWords } from '../board/spoken/cells.js';
import { spokenText } from '../board/spoken/messages.js';
import { readingFor } from '../board/spoken/reading.js';
import { oddsLines, plainBoard } from '../board/views/plain-board.js';
import { sentenceOf } from '../explain/views/explanations.js';
import type { ReviewData } from './keys.js';
import { reviewText } from './messages.js';
import type { ReviewAction } from './reducer/reducer.js';
import { type ReviewState, cellOf, fieldOf, lastStep, moveToDrill } from './reducer/state.js';
import { helpComment, stepTitle } from './views/comment.js';
import { stepGrid, stepSentences, summaryLines } from './views/lines.js';

type ReviewSession = LineSession<ReviewState, ReviewAction, ReviewData>;

const WORDS = {
  mistake: ['error', 'mistake'],
  guess: ['apuesta', 'guess'],
  clicks: ['clics', 'clicks'],
  par: ['par', 'par'],
  back: ['anterior', 'back'],
  summary: ['resumen', 'summary'],
  playOn: ['jugar', 'play'],
  race: ['carrera', 'race'],
  drill: ['entrenar', 'drill'],
};

const ACTIONS: Partial<Record<string, ReviewAction>> = {
  mistake: { type: 'jump', to: 'needless', by: 1 },
  guess: { type: 'jump', to: 'forced', by: 1 },
  pause: { type: 'jump', to: 'slow', by: 1 },
  clicks: { type: 'jump', to: 'costly', by: 1 },
  par: { type: 'par' },
  back: { type: 'step', by: -1 },
  summary: { type: 'summary' },
};

const EXITS = { playOn: 'retry', race: 'race', drill: 'drill' } as const;
const OFFERS = Object.keys(EXITS) as (keyof typeof EXITS)[];

function printStep(state: ReviewState, io: LineIo): void {
  const { look } = io;
  if (state.lacks) return io.print(reviewText[look.language].lacks[state.lacks]);
  if (state.focus === 'summary') return io.printWrapped('', ...summaryLines(state, look));
  io.print('', tint(look, 'strong', stepTitle(state, look.language)), ...stepGrid(state, look));
  io.printWrapped(...stepSentences(state, look));
}

async function printHintOrOdds(session: ReviewSession, type: 'hint' | 'odds', io: LineIo): Promise<void> {
  const { look } = io;
  const state = await session.dispatch({ type });
  const { board } = fieldOf(state);
  const odds = state.help?.answer?.odds;
  const comment = helpComment(state, { language: look.language, coordinates: true });
  if (odds) io.print(...oddsLines(look, board, odds));
  if (comment?.marks && !look.screenReader) io.print(...plainBoard(look, board, { marks: comment.marks }));
  const sentence = comment && sentenceOf(comment);
  if (sentence) io.printWrapped(look.screenReader ? inWords(sentence, look.language) : sentence);
  await session.dispatch({ type });
}

export async function playReviewLines(session: ReviewSession, io: LineIo): Promise<Exit> {
  const { language } = io.look;
  const text = reviewText[language];
  const offers = OFFERS.filter((offer) => session.data[offer]);
  io.print(tint(io.look, 'title', text.title));
  if (session.state.focus === 'summary') printStep({ ...session.state, step: 0, focus: 'last' }, io);
  printStep(session.state, io);
  io.printWrapped(text.lineIntro);
  for (;;) {
    const line = await io.ask(commonText[language].nextStep);
    const own = parseOwnWord(line, WORDS);
    const word = own?.rest === '' ? own.word : parseWord(line);
    const action = word && ACTIONS[word];
    const offer = offers.find((each) => each === word);
    const step = parseInteger(line);
    const { state } = session;
    const steps = lastStep(state);
    const reading = readingFor(line, fieldOf(state).board, cellOf(state) ?? middleOf(state.shape), language);
    if (word === 'quit') return 'done';
    if (offer && (offer !== 'drill' || moveToDrill(state) !== undefined)) return EXITS[offer];
    if (reading) io.print(...reading);
    else if (action) printStep(await session.dispatch(action), io);
    else if (word === 'hint' || word === 'odds') await printHintOrOdds(session, word, io);
    else if (word === 'state') printStep({ ...state, lacks: undefined }, io);
    else if (word === 'help')
      io.printWrapped(
        text.lineHelp,
        ...offers.map((each) => text.lineOffers[each]),
        ...(io.look.screenReader ? spokenText[language].help : []),
      );
    else if (own)
      io.print(commonText[language].wordNotNow(`/${WORDS[own.word][LANGUAGES.indexOf(language)]}`));
    else if (word) io.refuseWord(line);
    else if (step !== undefined && (step < 0 || step > steps)) io.print(text.noSuchMove(steps));
    else if (step !== undefined) printStep(await session.dispatch({ type: 'goTo', step }), io);
    else if (await stepOn(session, io)) return 'done';
  }
}

/** True once the last move has been told, which ends the review; but not straight after a jump to it, nor on the par line. */
async function stepOn(session: ReviewSession, io: LineIo): Promise<boolean> {
  const before = session.state;
  if (before.game && before.step === lastStep(before)) {
    printStep(await session.dispatch({ type: 'par' }), io);
    return false;
  }
  const state = await session.dispatch({ type: 'step', by: 1 });
  if (before.focus !== 'last' || state.step > before.step) printStep(state, io);
  return state.step === lastStep(state) && before.focus !== 'next' && !state.game;
}
