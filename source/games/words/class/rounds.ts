/** The rounds that have been played with a list, in any of its versions, and which of them score. */
import type { ListRound, WordFacts } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import type { Localized } from '../../../core/catalogue.js';
import { groupBy } from '../../../core/lists.js';
import type { Folder } from '../../../store/folder.js';
import { listIdOf, readList } from '../../../store/lists.js';
import { readResult } from '../../../store/matches.js';
import { type Finished, type Match, type Summary, isAssisted } from '../../../store/results.js';
import { firstGoes, firstTurn, markOf } from './marks.js';
import { presentSpellings, wordKey } from './versions.js';

export type RoundFacts = WordFacts & {
  readonly clue: string | null;
  readonly tries: number;
  /** The same for the rounds of one version of a list. Missing for a word that was not dealt from a list. */
  readonly version?: string;
  /** That version's words, if the match holds them itself. */
  readonly list?: readonly string[];
  /** In a class, how many rounds a turn has. */
  readonly turn?: number;
};

/** What the marks need of a game. */
export type WordGame = {
  readonly name: string;
  readonly title: Localized;
  /** Nothing if what was stored is not a match of this game. */
  readonly factsOf: (match: Match) => RoundFacts | undefined;
  /** False spares reading the result. */
  readonly mayHaveList: (summary: Summary) => boolean;
  /** The `version` that these words make. */
  readonly versionOf: (words: readonly string[]) => string;
  /** A reading of a file takes all its words of one kind, or none. */
  readonly kindOf: (word: string) => unknown;
};

type Read<Stored> = RoundFacts & { readonly match: Stored };
type Unscored = Omit<ListRound, 'counts' | 'score' | 'isExtra'>;

/** A word that a player has seen earns them nothing, and nor does a class's round after their turn. */
function scored(rounds: readonly Unscored[]): ListRound[] {
  const players = [...groupBy(rounds, ({ result }) => result.player).values()];
  const firsts = new Set(players.flatMap(firstGoes));
  const inTurn = new Set(players.flatMap((own) => firstTurn(own).rounds));
  return rounds.map((round) => {
    const { result, marking } = round;
    const isExtra = marking.isClass && !inTurn.has(round);
    const counts = firsts.has(round) && !isExtra;
    return { ...round, counts, isExtra, score: counts && !isAssisted(result) ? result.score : 0 };
  });
}

function unscored(read: Read<Finished>, marking: Omit<ListRound['marking'], 'mark'>): Unscored {
  const { match: result, word, misses, clue } = read;
  return { result, word, misses, clue, marking: { ...marking, mark: markOf(result, read) } };
}

/** The rounds of a class that has no list, which only its own sitting knows. */
export function sittingRounds(game: WordGame, results: readonly Finished[], turn: number): ListRound[] {
  return scored(
    results.flatMap((match) => {
      const facts = game.factsOf(match);
      return facts ? unscored({ ...facts, match }, { word: facts.word, isClass: true, turn }) : [];
    }),
  );
}

export type ListLog = {
  /** Oldest first. A `sitting` may have results that could not be written, and only its own guests' then count. */
  readonly rounds: (folder: Folder, sitting?: readonly Finished[]) => ListRound[];
  /** The word of a match as the list spells it now. Nothing if it is not of this list. */
  readonly wordOf: (folder: Folder, match: Match) => string | undefined;
};

/** It reads each result once, however often it is asked. */
export function openListLog(
  game: WordGame,
  words: readonly string[],
  version = game.versionOf(words),
): ListLog {
  const results = new Map<string, Read<Finished> | undefined>();
  const verdicts = new Map<string, ReadonlyMap<string, string> | undefined>();

  function withFacts<Stored extends Match>(match: Stored | undefined): Read<Stored> | undefined {
    const facts = match && game.factsOf(match);
    return facts?.version === undefined || !match ? undefined : { ...facts, match };
  }

  function read(folder: Folder, id: string): Read<Finished> | undefined {
    if (!results.has(id)) results.set(id, withFacts(readResult(folder, id)));
    return results.get(id);
  }

  function hasList({ list, match }: Read<Match>): boolean {
    return list !== undefined || listIdOf(match) !== undefined;
  }

  /** For the matches of one version. Nothing if it is another list's. */
  function spellingsOf(folder: Folder, own: readonly Read<Match>[]): ReadonlyMap<string, string> | undefined {
    const id = own[0].version ?? '';
    if (id === version) return new Map();
    if (verdicts.has(id)) return verdicts.get(id);
    const holder = own.find(hasList);
    const stored = holder && (holder.list ?? readList(folder, listIdOf(holder.match) ?? '')?.words);
    const known = stored ?? [...new Set(own.map(({ word }) => word))];
    const is = (others: readonly string[]): boolean => game.versionOf(others) === id;
    const isWhole = stored !== undefined || is(known);
    const spellings = presentSpellings({ words: known, isWhole, is }, words, game.kindOf);
    if (isWhole) verdicts.set(id, spellings);
    return spellings;
  }

  return {
    rounds(folder, sitting) {
      for (const result of sitting ?? []) results.set(result.id, withFacts(result));
      const stored = loadRecords(folder, game.name).results.filter(
        (each) => game.mayHaveList(each) && (!sitting || each.player !== null),
      );
      const all = [...new Set([...stored, ...(sitting ?? [])].map(({ id }) => id))].flatMap(
        (id) => read(folder, id) ?? [],
      );
      const versions = [...groupBy(all, (each) => each.version)];
      const spellings = new Map(versions.map(([id, own]) => [id, spellingsOf(folder, own)]));
      const rounds = all.flatMap((each) => {
        const { word, turn } = each;
        const spelt = spellings.get(each.version);
        // A round from before lists were stored with it does not say whether it was a class's.
        const isClass = turn !== undefined || !hasList(each);
        return spelt ? unscored(each, { word: spelt.get(wordKey(word)) ?? word, turn, isClass }) : [];
      });
      return scored(rounds.sort((one, other) => one.result.endedAt - other.result.endedAt));
    },
    wordOf(folder, match) {
      const own = withFacts(match);
      const spellings = own && spellingsOf(folder, [own]);
      return spellings && (spellings.get(wordKey(own.word)) ?? own.word);
    },
  };
}
