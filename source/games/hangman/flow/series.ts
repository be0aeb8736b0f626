/** Dealing words, and the rounds of one launch. */
import type { App } from '../../../arcade/contract.js';
import { newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import type { Finished } from '../../../store/results.js';
import { wordKey } from '../../words/class/versions.js';
import { type Category, loadHangmanWords } from '../../words/dictionaries.js';
import { hangmanGame } from '../game.js';
import { type Puzzle, type Round, earned, isListSource, secretOf, startRound } from '../reducer.js';
import { dealWord, preferring } from '../rules.js';
import { showClosing } from './closing.js';
import { roundsBeside } from './list-rounds.js';
import { type FullSetup, askWord, categoriesOf, completeSetup } from './questions.js';
import { ANY_CATEGORY, type Setup } from './setup.js';

// The next word to guess.

async function categoriesInPlay(app: App, options: FullSetup): Promise<readonly Category[]> {
  const { rules, list, category = ANY_CATEGORY } = options;
  if (rules === 'categories')
    return (await categoriesOf(app, options)).filter(
      ({ id }) => category === ANY_CATEGORY || id === category,
    );
  const words =
    list?.words.map(({ word }) => word) ?? (await loadHangmanWords(DICTIONARY_OF[app.language()]));
  return [{ id: '', name: '', words }];
}

/** `seen` has the series' secrets. While some word `isWanted`, no other is dealt. */
export async function nextPuzzle(
  app: App,
  options: FullSetup,
  seen: readonly string[],
  isWanted: (word: string) => boolean,
): Promise<Puzzle | undefined> {
  const { rules, level, list, category = ANY_CATEGORY } = options;
  if (options.isTwoPlayers) {
    const typed = await askWord(app);
    return typed === undefined
      ? undefined
      : { rules, level, ...secretOf(typed), clue: null, source: 'two-players' };
  }
  const categories = await categoriesInPlay(app, options);
  if (options.secret !== undefined && seen.length === 0) {
    const clue = category === ANY_CATEGORY ? null : categories[0].name || null;
    return { rules, level, ...secretOf(options.secret), clue, source: 'secret' };
  }
  const { secret, clue } = dealWord(
    list ? preferring(categories, isWanted) : categories,
    seen,
    app.nextSeed(),
  );
  const listed = list?.words.find(
    (each) => each.word === secret && (rules === 'dictionary' || each.category === clue),
  );
  const definition = listed?.clue ? { definition: listed.clue } : {};
  return {
    rules,
    level,
    ...secretOf(secret),
    clue,
    ...definition,
    source: list?.source ?? null,
    ...(list && { list: list.spellings }),
  };
}

type Series = {
  readonly results: readonly Finished[];
  /** Whether the player wants to go on. */
  play: (match: OpenMatch<Round>, options: Setup) => Promise<boolean>;
  /** Plays `first`, if there is one, and deals more rounds for as long as the player goes on. */
  playOn: (options: FullSetup, first?: OpenMatch<Round>) => Promise<void>;
};

function createSeries(app: App): Series {
  const results: Finished[] = [];
  const seen: string[] = [];
  const resultsOf = (): Finished[] => results.filter(({ player }) => player === (app.player?.id ?? null));

  /** Whether whoever is playing has had a word of a list before. */
  function knowerOf(puzzle: Pick<Puzzle, 'source' | 'list'>): (word: string) => boolean {
    const rounds = roundsBeside(app.folder, puzzle, results);
    const own = rounds.filter(({ result }) => result.player === (app.player?.id ?? null));
    const known = new Set(own.map(({ marking }) => wordKey(marking.word)));
    return (word) => known.has(wordKey(word));
  }

  /** Nothing if the player backs out of typing a secret. */
  async function deal(options: FullSetup): Promise<OpenMatch<Round> | undefined> {
    const { list } = options;
    // A seed deals the same words to everyone.
    const knows = knowerOf(
      list && !app.isSeeded ? { source: list.source, list: list.spellings } : { source: null },
    );
    const puzzle = await nextPuzzle(app, options, seen, (word) => !knows(word));
    const carried = sum(resultsOf().map(earned));
    return puzzle && newMatch(app, startRound(puzzle, carried), puzzle.source !== null);
  }

  async function play(match: OpenMatch<Round>, { rounds }: Setup): Promise<boolean> {
    const { secret, source } = match.state.puzzle;
    const turn = rounds === undefined ? undefined : { round: (resultsOf().length % rounds) + 1, rounds };
    const data = {
      turn,
      isClass: false,
      isRepeat: knowerOf(match.state.puzzle)(secret),
    };
    seen.push(secret);
    const { exit } = await playMatch(app, hangmanGame, match, {
      data,
      // A first go at a list's word counts in that list's table, so it is not called practice.
      isQuiet: isListSource(source) && !data.isRepeat,
      onFinish: (result) => results.push(result),
    });
    return exit === 'again' && (!turn || turn.round < turn.rounds);
  }

  async function playOn(options: FullSetup, first?: OpenMatch<Round>): Promise<void> {
    let match = first ?? (await deal(options));
    while (match && (await play(match, options))) match = await deal(options);
  }

  return { results, play, playOn };
}

/** A resumed round comes first, and the options that it leaves open are asked only if another follows it. */
export async function playSeries(app: App, given: FullSetup, resumed?: OpenMatch<Round>): Promise<void> {
  const series = createSeries(app);
  if (!resumed) await series.playOn(given);
  else if (await series.play(resumed, given)) {
    const options = await completeSetup(app, given);
    if (options) await series.playOn(options);
  }
  if (series.results.length > 0) await showClosing(app, series.results);
}
