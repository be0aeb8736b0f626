/** What a game supplies to a class, at one keyboard or in a room. */
import type { App, Game, MoveLog, Performance, Terms } from '../../../arcade/contract.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { shareFactsOf } from '../../../arcade/matches/share-facts.js';
import type { ShareFacts } from '../../../core/match.js';
import type { Finished, Save } from '../../../store/results.js';
import { END_KEYS } from '../../../ui/keys.js';
import type { FlowExit } from '../../../ui/playable.js';
import type { Page } from '../../../ui/ui.js';
import type { Roster } from './roster.js';
import type { WordGame } from './rounds.js';

/** One round of a pupil's turn. */
export type ClassRound = Pick<Terms, 'onProgress' | 'menu'> & {
  /** `round` is from 1. */
  readonly turn: { readonly round: number; readonly rounds: number };
  /** The match to go on with, if the pupil left one. */
  readonly save?: Save;
  /** While some word of the list is wanted, no other is dealt. */
  readonly isWanted: (word: string) => boolean;
  /** Whether the pupil has had a word before. */
  readonly knows: (word: string) => boolean;
  /** The words that have been on this screen, in order. The round adds its own. */
  readonly seen: string[];
  /** The turn's rounds so far. */
  readonly earlier: readonly Finished[];
  readonly onFinish: (result: Finished) => void;
};

export type ClassList = {
  readonly path: string;
  readonly words: readonly string[];
  /** Those that may be dealt, such as one category's. */
  readonly inPlay: readonly string[];
};

/** `rounds` is the length of a turn. */
export type ClassTable = { readonly rounds: number; readonly isPupil: (player: string | null) => boolean };

/** A game with the options that the teacher has chosen. */
export type ClassGame = WordGame & {
  /** Missing where the class plays the game's own words. */
  readonly list?: ClassList;
  /** Whether the pupil goes on with their turn. */
  readonly play: (app: App, round: ClassRound) => Promise<boolean>;
  /** A table of points of the game's own, over a sitting's results, and the page that closes it. */
  readonly points?: {
    readonly page: (app: App, sitting: readonly Finished[], table: ClassTable) => Page;
    readonly credits: (app: App) => Page;
  };
};

type Staging<State, Data> = {
  readonly data: (shareFacts: ShareFacts) => Data;
  readonly measure: (state: State) => Performance;
  readonly occasion?: string;
};

/** Plays a pupil's round. It counts for a mark, so it is never shown or shared as practice. */
export async function playInClass<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  match: OpenMatch<State>,
  { menu, onFinish, onProgress, data, measure, occasion }: ClassRound & Staging<State, Data>,
): Promise<FlowExit> {
  const { share } = game;
  const since = app.clock.now();
  const { exit } = await playMatch(
    app,
    { ...game, share: share && ((state, look, facts) => share(state, look, { ...facts, chosen: false })) },
    match,
    {
      data: data({ ...shareFactsOf(match, app.clock), chosen: false }),
      isQuiet: match.origin.chosen,
      menu,
      // In a room the others have yet to play this word, and its code would let them try it first.
      keys: (table) => table.filter(({ command }) => !app.lobby || command !== END_KEYS.share.command),
      occasion,
      onFinish,
      onChange: (state) => onProgress?.({ ...measure(state), timeMs: Math.round(app.clock.now() - since) }),
    },
  );
  return exit;
}

/** `roster` is `null` where pupils type their own names, and missing if the teacher has not said. */
export type ClassOptions = { readonly rounds?: number; readonly roster?: Roster | null };
