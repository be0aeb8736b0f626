/** Ahorcado as a class plays it. */
import type { App, Classes, Classwork } from '../../../arcade/contract.js';
import { newMatch, restoreSave } from '../../../arcade/matches/open-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import type { Settings } from '../../../arcade/settings/settings.js';
import { sum } from '../../../core/lists.js';
import { type ClassGame, type ClassRound, playInClass } from '../../words/class/class-game.js';
import { classworkFromCommand, classworkFromMenu } from '../../words/class/classwork.js';
import { playClass } from '../../words/class/turns.js';
import { measure } from '../contest.js';
import { hangmanGame } from '../game.js';
import { type Round, earned, isListSource, startRound } from '../reducer.js';
import { creditsPage, rankingPage } from './closing.js';
import { HANGMAN } from './list-rounds.js';
import { listGame, makeList } from './list.js';
import type { FullSetup } from './questions.js';
import { nextPuzzle } from './series.js';
import { ANY_CATEGORY, type Setup, setupFromFlags, withCheckedList, withSettings } from './setup.js';

/** Nothing if the player backs out of typing a secret. */
async function matchFor(
  app: App,
  setup: FullSetup,
  round: ClassRound,
): Promise<OpenMatch<Round> | undefined> {
  const left = round.save && restoreSave(app, hangmanGame, round.save);
  if (left) return left;
  const puzzle = await nextPuzzle(app, setup, round.seen, round.isWanted);
  return puzzle && newMatch(app, startRound(puzzle), puzzle.source !== null);
}

async function play(app: App, setup: FullSetup, round: ClassRound): Promise<boolean> {
  const match = await matchFor(app, setup, round);
  if (!match) return false;
  const { turn } = round;
  const { puzzle } = match.state;
  const isListed = isListSource(puzzle.source);
  const state = {
    ...match.state,
    puzzle: isListed ? { ...puzzle, list: puzzle.list ?? setup.list?.spellings, turn: turn.rounds } : puzzle,
    carried: sum(round.earlier.map(earned)),
  };
  const isRepeat = isListed && round.knows(puzzle.secret);
  round.seen.push(puzzle.secret);
  const exit = await playInClass(
    app,
    hangmanGame,
    { ...match, state },
    {
      ...round,
      measure,
      data: () => ({ turn, isClass: true, isInRoom: app.lobby !== undefined, isRepeat }),
    },
  );
  return exit === 'again';
}

function classGame(setup: FullSetup): ClassGame {
  const { list, rules, category = ANY_CATEGORY } = setup;
  const isInPlay = (id: string): boolean =>
    rules === 'dictionary' || category === ANY_CATEGORY || id === category;
  const inPlay = list?.categories.flatMap(({ id, words }) => (isInPlay(id) ? words : [])) ?? [];
  return {
    ...HANGMAN,
    list: list && { path: list.path, words: list.spellings, inPlay },
    play: (app, round) => play(app, setup, round),
    points: { page: rankingPage, credits: creditsPage },
  };
}

export function playHangmanClass(app: App, setup: FullSetup): Promise<void> {
  return playClass(app, classGame(setup), setup);
}

/** A room asks no questions about the rules: what the flags and the settings leave open is as usual. */
function roomGame(given: Setup, settings: Settings): ClassGame {
  const { rules = 'categories', level = 'normal', ...setup } = withSettings(given, settings);
  return classGame({ ...setup, rules, level });
}

export const classes: Classes = {
  async fromCommand(call) {
    const setup = await setupFromFlags(
      { ...call, options: { ...call.options, class: true } },
      call.context.warn,
    );
    const workOf = (each: Setup): Promise<Classwork> =>
      classworkFromCommand(call, roomGame(each, call.context.settings), each);
    return {
      ...(await workOf(setup)),
      checked: (app) => withCheckedList(app, setup).then((checked) => checked && workOf(checked)),
    };
  },
  fromMenu: (app) =>
    classworkFromMenu(app, listGame(app.language()), (list) =>
      roomGame({ list: makeList(list) }, app.settings),
    ),
};
