/** Telling whether two lists are versions of one, so that its marks outlast a correction. */
import { fold } from '../../../core/text.js';

/** How much of the longer version the two must have in common. */
const LEAST_SHARE = 2 / 3;
/** Past this many pairs of words that came and went, none is taken for a correction. */
const MOST_PAIRS = 200_000;
/** In a longer list, the place of a changed word is not looked for. */
const MOST_TRIED = 100;

/** The same for the spellings that a game takes for one word. */
export function wordKey(word: string): string {
  return fold(word).replace(/[\s'-]/g, '');
}

/** Whether so many letters added, dropped, changed or swapped turn one text into the other. */
function isWithin(edits: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (edits < Math.max(1, Math.abs(one.length - other.length))) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  const goesOn = (skipped: number, otherSkipped: number): boolean =>
    isWithin(edits - 1, one.slice(same + skipped), other.slice(same + otherSkipped));
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  return goesOn(1, 1) || goesOn(1, 0) || goesOn(0, 1) || (isSwap && goesOn(2, 2));
}

function isCorrection(before: string, after: string): boolean {
  return isWithin(Math.min(before.length, after.length) > 5 ? 2 : 1, before, after);
}

/** An earlier list. Of one that was not stored, only the words that were played are known. */
export type Version = {
  readonly words: readonly string[];
  readonly isWhole: boolean;
  /** Whether these are all its words. */
  readonly is: (words: readonly string[]) => boolean;
};

/** Each present word, and how much of it the earlier version had: a saying was once cut at its comma. */
function asCut(earlier: Version, present: readonly string[]): Map<string, string> {
  const [before, now] = [earlier.words, present].map((words) => new Set(words.map(wordKey)));
  return new Map(
    present.map((word) => {
      const [head] = word.split(/[,;:(]/, 1);
      const wasCut = before.has(wordKey(head)) && !now.has(wordKey(head)) && !before.has(wordKey(word));
      return [word, wasCut ? head : word];
    }),
  );
}

/** Whether one word alone was changed for another, which in a short list may be most of what is known of it. */
function isOneApart(earlier: Version, gone: string, present: readonly string[]): boolean {
  if (present.length < 2 || present.length > MOST_TRIED) return false;
  return present.some((_, place) =>
    earlier.is(present.map((word, index) => (index === place ? gone : word))),
  );
}

/**
 * The present spelling of the words of an earlier version, by their keys; nothing if it is another list. One reading
 * of a file may take a kind of word that another leaves out, so only the kinds that both have are compared.
 */
export function presentSpellings(
  earlier: Version,
  present: readonly string[],
  kindOf: (word: string) => unknown,
): Map<string, string> | undefined {
  const cut = [...asCut(earlier, present)];
  const [oldKinds, newKinds] = [earlier.words, cut.map(([, read]) => read)].map(
    (words) => new Set(words.map(kindOf)),
  );
  const before = new Map(
    earlier.words.filter((word) => newKinds.has(kindOf(word))).map((word) => [wordKey(word), word]),
  );
  const now = new Map(
    cut.filter(([, read]) => oldKinds.has(kindOf(read))).map(([word, read]) => [wordKey(read), word]),
  );
  const spellings = new Map([...now].filter(([key]) => before.has(key)));
  const gone = [...before].filter(([key]) => !now.has(key));
  const added = [...now].filter(([key]) => !before.has(key));
  if (before.size === 0 || (gone.length > 1 && spellings.size < Math.floor(before.size / 2)))
    return undefined;
  for (const [key] of gone.length * added.length > MOST_PAIRS ? [] : gone) {
    const index = added.findIndex(([other]) => isCorrection(key, other));
    if (index >= 0) spellings.set(key, added.splice(index, 1)[0][1]);
  }
  const longer = earlier.isWhole ? Math.max(before.size, now.size) : before.size;
  if (spellings.size >= LEAST_SHARE * longer) return spellings;
  return gone.length === 1 && isOneApart(earlier, gone[0][1], [...now.values()]) ? spellings : undefined;
}
