/** Wordle as a class plays it. */
import { choiceOption, excludes, integerOption, onlyWith, textOption } from '../../../arcade/command-line.js';
import type { Activity, App, Call, Classes, Classwork } from '../../../arcade/contract.js';
import { limitedLines } from '../../../arcade/matches/contest-rules.js';
import { newMatch, restoreSave } from '../../../arcade/matches/open-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import type { Settings } from '../../../arcade/settings/settings.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import {
  type ClassGame,
  type ClassOptions,
  type ClassRound,
  playInClass,
} from '../../words/class/class-game.js';
import { classworkFromCommand, classworkFromMenu } from '../../words/class/classwork.js';
import { pupilsOption } from '../../words/class/roster.js';
import { playClass } from '../../words/class/turns.js';
import { type OpenedList, ROUNDS, rememberList } from '../../words/flow/list.js';
import { classText } from '../../words/messages/class.js';
import { measure } from '../contest.js';
import { drawSecret } from '../engine/secrets.js';
import { wordleGame } from '../game.js';
import { type OwnWords, type WordleState, startWordle } from '../reducer.js';
import { USUAL_RULES } from '../settings.js';
import { loadWords } from '../words.js';
import { lengthOption } from './length.js';
import { type GivenList, WORDLE, listArgument, listGame, ownWords } from './list.js';
import { createSeries } from './series.js';

/** The classic rules have a transcript of their own, with no room for a class. */
const CLASS_RULES = ['standard', 'hard'] as const;
type ClassRules = (typeof CLASS_RULES)[number];

/** A turn has a set number of rounds, so line mode does not ask for another. */
const playOnce = limitedLines(
  { ...wordleGame, share: undefined },
  { words: [], refusal: () => '', showsEnding: true },
);

/** Line mode has no heading, so it prints which round this is. */
function announcing(round: string): typeof wordleGame {
  return {
    ...wordleGame,
    playLines(session, io) {
      io.flush();
      io.print(`${round}.`);
      return playOnce(session, io);
    },
  };
}

async function matchFor(
  app: App,
  rules: ClassRules,
  own: OwnWords,
  round: ClassRound,
): Promise<OpenMatch<WordleState>> {
  const left = round.save && restoreSave(app, wordleGame, round.save);
  if (left) return left;
  const source = { ...own, language: DICTIONARY_OF[app.language()] };
  const { answers } = await loadWords(source);
  const wanted = answers.filter(round.isWanted);
  const secret = drawSecret(wanted.length > 0 ? wanted : answers, round.seen, app.nextSeed());
  return newMatch(app, startWordle({ rules, secret }, source), own.list !== undefined);
}

async function play(app: App, rules: ClassRules, own: OwnWords, round: ClassRound): Promise<boolean> {
  const match = await matchFor(app, rules, own, round);
  const { puzzle, source } = match.state;
  const { turn } = round;
  const dictionary = (await loadWords(source)).guesses;
  const state = { ...match.state, dictionary, turn: source.list && turn.rounds };
  const occasion = classText[app.language()].round(turn.round, turn.rounds);
  round.seen.push(puzzle.secret);
  const exit = await playInClass(
    app,
    announcing(occasion),
    { ...match, state },
    {
      ...round,
      measure,
      occasion,
      data: (shareFacts) => ({
        series: createSeries(app),
        shareFacts,
        turn,
        isInRoom: app.lobby !== undefined,
      }),
    },
  );
  return exit === 'again' || exit === 'done';
}

function classGame(rules: ClassRules, list: OpenedList | undefined): ClassGame {
  const own = list ? ownWords(list) : {};
  const words = own.list ?? [];
  return {
    ...WORDLE,
    list: list && { path: list.path, words, inPlay: words },
    play: (app, round) => play(app, rules, own, round),
  };
}

function usualRules(settings: Settings): ClassRules {
  return settings.get(USUAL_RULES) === 'hard' ? 'hard' : 'standard';
}

export function playWordleClass(app: App, list: OpenedList, options: ClassOptions): Promise<void> {
  return playClass(app, classGame(usualRules(app.settings), list), options);
}

async function readFlags(call: Call): Promise<ClassOptions & { rules: ClassRules; given?: GivenList }> {
  const path = textOption(call, 'words');
  return {
    rules: choiceOption(call, 'rules', CLASS_RULES) ?? usualRules(call.context.settings),
    rounds: integerOption(call, 'rounds', 1, ROUNDS.most),
    given: path === undefined ? undefined : await listArgument(call, path, lengthOption(call) ?? 'any'),
    roster: await pupilsOption(call),
  };
}

export async function classFromCommand(call: Call): Promise<Activity> {
  onlyWith(call, 'class', ['pupils', 'rounds']);
  excludes(call, 'class', ['daily', 'date', 'secret']);
  const { rules, given, ...options } = await readFlags(call);
  return async (app) => {
    const list = await given?.checked(app);
    if (given && !list) return;
    if (list) rememberList(app, list);
    return playClass(app, classGame(rules, list), options);
  };
}

export const classes: Classes = {
  async fromCommand(call) {
    const { rules, given, ...options } = await readFlags(call);
    const workOf = (list?: OpenedList): Promise<Classwork> =>
      classworkFromCommand(call, classGame(rules, list), options);
    return {
      ...(await workOf(given?.list)),
      checked: async (app) => given?.checked(app).then((list) => list && workOf(list)),
    };
  },
  fromMenu: (app) =>
    classworkFromMenu(app, listGame(app.language()), (list) => classGame(usualRules(app.settings), list)),
};
