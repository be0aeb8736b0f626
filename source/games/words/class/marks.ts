/** The marks of a class, worked out from its rounds. */
import type { ListRound } from '../../../arcade/contract.js';
import { groupBy, sum } from '../../../core/lists.js';
import { sortedByName } from '../../../store/player.js';
import { type Finished, isAssisted } from '../../../store/results.js';
import { wordKey } from './versions.js';

const [PASS, TOP] = [5, 10];

/** A word found with no miss is a 10, and on the last try a 5. One that was lost, or found with a hint, is a 0. */
export function markOf(result: Finished, { misses, tries }: { misses: number; tries: number }): number {
  if (result.outcome === 'lost' || isAssisted(result)) return 0;
  return TOP - ((TOP - PASS) * misses) / (tries - 1);
}

type Marked = Pick<ListRound, 'marking'>;

/** `rounds` ends with the turn's last. `done` counts those played in class. */
export type FirstTurn<Round> = { readonly rounds: Round[]; readonly done: number; readonly isOver: boolean };

/** Of one pupil's rounds in one game, oldest first. A class that did not note its turns' length had one turn. */
export function firstTurn<Round extends Marked>(own: readonly Round[]): FirstTurn<Round> {
  const inClass = own.filter(({ marking }) => marking.isClass);
  const unmeasured = inClass.findLastIndex(({ marking }) => marking.turn === undefined) + 1;
  const length = unmeasured || (inClass.at(0)?.marking.turn ?? Infinity);
  const isOver = inClass.length >= length;
  const rounds = own.slice(0, isOver ? own.indexOf(inClass[length - 1]) + 1 : undefined);
  return { rounds, done: Math.min(length, inClass.length), isOver };
}

/** The first go at each word, of one pupil's rounds in one game. */
export function firstGoes<Round extends Marked>(own: readonly Round[]): Round[] {
  return [...groupBy(own, ({ marking }) => wordKey(marking.word)).values()].map(([first]) => first);
}

/** `key` is the same for one pupil in any folder. */
export type Pupil = { readonly key: string; readonly name: string };
export type PupilRound = ListRound & { readonly pupil: Pupil };

type Tally = { readonly right: number; readonly played: number };

/** `mark` is `null` for a pupil who has not played. */
export type PupilMark = Tally & {
  readonly name: string;
  readonly mark: number | null;
  readonly failed: readonly string[];
  readonly isUnfinished: boolean;
};

export type Marks = {
  /** In alphabetical order. */
  readonly pupils: readonly PupilMark[];
  /** Those that were played, the most failed first. */
  readonly words: readonly (Tally & { readonly word: string })[];
  /** Those who have played the list and are not of the class. */
  readonly others: readonly string[];
};

function tally(rounds: readonly Marked[]): Tally {
  return { right: rounds.filter(({ marking }) => marking.mark > 0).length, played: rounds.length };
}

function wordTallies(rounds: readonly Marked[]): Marks['words'] {
  const words = [...groupBy(rounds, ({ marking }) => wordKey(marking.word)).values()].map((own) => ({
    word: own[0].marking.word,
    ...tally(own),
  }));
  return sortedByName(words, ({ word }) => word).sort(
    (one, other) => other.played - other.right - (one.played - one.right) || one.right - other.right,
  );
}

/** A pupil who has played in class is marked on that alone, whatever they play by themselves. */
function forMark(own: readonly PupilRound[]): readonly PupilRound[] {
  const inClass = own.filter(({ marking }) => marking.isClass);
  return inClass.length > 0 ? inClass : own;
}

/** Who is on the sheet. Unless the `names` are `isClosed`, so is anyone who has played in class. */
export type ClassNames = { readonly names: readonly Pupil[]; readonly isClosed: boolean };

/** `rounds` come oldest first. With no class at all, everyone who has played is a pupil. */
export function marksOf(rounds: readonly PupilRound[], { names, isClosed }: ClassNames): Marks {
  const byPupil = groupBy(rounds, ({ pupil }) => pupil.key);
  const inClass = rounds.filter(({ marking }) => marking.isClass);
  const joined = isClosed ? [] : names.length + inClass.length > 0 ? inClass : rounds;
  const members = new Map(
    [...joined.map(({ pupil }) => pupil), ...names].map(({ key, name }) => [key, name]),
  );
  const rows = [...members].map(([key, name]) => {
    const own = forMark(byPupil.get(key) ?? []);
    const turns = [...groupBy(own, ({ result }) => result.game).values()].map(firstTurn);
    const marked = turns.flatMap((turn) => firstGoes(turn.rounds));
    return { name, marked, isUnfinished: turns.some(({ done, isOver }) => done > 0 && !isOver) };
  });
  const others = [...byPupil].flatMap(([key, [{ pupil }]]) => (members.has(key) ? [] : pupil.name));
  return {
    pupils: sortedByName(rows, ({ name }) => name).map(({ name, marked, isUnfinished }) => {
      const total = sum(marked.map(({ marking }) => marking.mark));
      return {
        name,
        mark: marked.length > 0 ? Math.round((10 * total) / marked.length) / 10 : null,
        ...tally(marked),
        failed: marked.flatMap(({ marking }) => (marking.mark > 0 ? [] : marking.word)),
        isUnfinished,
      };
    }),
    words: wordTallies(rows.flatMap(({ marked }) => marked)),
    others: sortedByName(others, (name) => name),
  };
}
