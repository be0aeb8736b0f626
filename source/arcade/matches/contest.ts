/** From what a game tells of itself to its `Contest`, and playing a shared puzzle as a challenge. */
import { newId } from '../../store/ids.js';
import { readResult, readSave } from '../../store/matches.js';
import type { Finished } from '../../store/results.js';
import { END_KEYS, type KeyTable } from '../../ui/keys.js';
import { END_ENTER } from '../../ui/text/key-hints.js';
import type { App, Contest, MoveLog, SharedPuzzle, Terms } from '../contract.js';
import { COMPARE_LABEL, contestText } from '../messages/contest.js';
import { figureOf } from '../views/performance.js';
import { type ContestRules, equalBytes, limitedLines } from './contest-rules.js';
import { restoreSave } from './open-match.js';
import { playMatch } from './play-match.js';
import { playRound } from './play-round.js';
import type { OpenMatch } from './recorder.js';

/** It is a match like any other, but it has one try, and its ending leads on to the comparison. */
async function playChallenge<State extends MoveLog, Action, Data>(
  app: App,
  rules: ContestRules<State, Action, Data>,
  fresh: OpenMatch<State> & { readonly id: string },
  terms: Terms,
): Promise<Finished | undefined> {
  const { rival, clue, menu } = terms;
  const save = readSave(app.folder, fresh.id);
  const match = (save && restoreSave(app, rules.game, save)) ?? fresh;
  const { game, state, data } = await rules.stage(app, match, terms);
  const theirs = rival && rules.readPlay(fresh.state, rival.play)?.performance;
  const barred = [END_KEYS.again.command, ...(rules.barred?.always ?? [])];
  let result: Finished | undefined;

  const keys = (table: KeyTable): KeyTable => [
    ...table.filter(({ command }) => !barred.includes(command)),
    { command: END_ENTER, keys: [], label: COMPARE_LABEL },
  ];
  const playLines = limitedLines(
    { ...game, share: undefined },
    {
      words: ['undo', 'retry', 'again'],
      refusal: (word, language) => contestText[language].notInChallenge(word),
      showsEnding: true,
    },
  );
  await playMatch(
    app,
    { ...game, playLines },
    { ...match, state },
    {
      data,
      menu,
      keys,
      occasion: rival && theirs ? `${rival.name}: ${figureOf(rules, theirs, app.language())}` : clue,
      onFinish: (finished) => (result = finished),
    },
  );
  // Another terminal may have been the one to finish it.
  return readResult(app.folder, fresh.id) ?? result;
}

export function makeContest<State extends MoveLog, Action, Data>(
  rules: ContestRules<State, Action, Data>,
): Contest {
  const { game, ranksBy, countsShare, variants, describeTries, setter } = rules;
  const variantIn = (state: State): string => rules.variantOf?.(state) ?? game.progress(state, 0).variant;

  function stateOf(puzzle: SharedPuzzle): State {
    const state = rules.readPuzzle(puzzle);
    if (!state) throw new Error(`Not a puzzle of ${game.name}`);
    return state;
  }

  function puzzleOf(state: State): SharedPuzzle {
    const puzzle = rules.packPuzzle(state);
    if (!puzzle) throw new Error(`No puzzle of ${game.name} was dealt`);
    return puzzle;
  }

  return {
    ranksBy,
    countsShare,
    variants,
    describeTries,
    setter,
    deal: async (variant, seed, language) => puzzleOf(await rules.deal(variant, seed, language)),
    async another(puzzle, seed, language) {
      const state = stateOf(puzzle);
      return puzzleOf(rules.another?.(state, seed) ?? (await rules.deal(variantIn(state), seed, language)));
    },
    variantOf(puzzle, limits) {
      const state = rules.readPuzzle(puzzle, limits);
      // Bytes that the game would not have written could pass one puzzle off as two.
      return state && equalBytes(puzzleOf(state), puzzle) ? variantIn(state) : undefined;
    },
    pack(progress) {
      const state = game.restore(progress);
      const puzzle = state && rules.packPuzzle(state);
      return state && puzzle && { puzzle, play: rules.packPlay(state) };
    },
    read: (puzzle, play) => rules.readPlay(stateOf(puzzle), play),
    dailyKind: async (puzzle, day) => rules.dailyKind?.(stateOf(puzzle), day),
    play(app, puzzle, terms) {
      const { id = newId(), origin = { chosen: true, daily: null } } = terms.match ?? {};
      const match = { state: stateOf(puzzle), id, origin };
      return (terms.isRound ? playRound : playChallenge)(app, rules, match, terms);
    },
  };
}
