/** Telling whether two lists are versions of one, so that its marks outlast a correction. */
import { fold } from '../../../core/text.js';

/** How much of the longer version the two must have in common. */
const LEAST_SHARE = 2 / 3;
/** Past this many pairs of words that came and went, none is taken for a correction. */
const MOST_PAIRS = 200_000;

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
export type Version = { readonly words: readonly string[]; readonly isWhole: boolean };

/**
 * The present spelling of the words of an earlier version, by their keys; nothing if it is another list. One reading
 * of a file may take a kind of word that another leaves out, so only the kinds that both have are compared.
 */
export function presentSpellings(
  earlier: Version,
  present: readonly string[],
  kindOf: (word: string) => unknown,
): Map<string, string> | undefined {
  function comparable(words: readonly string[], others: readonly string[]): Map<string, string> {
    const kinds = new Set(others.map(kindOf));
    return new Map(words.filter((word) => kinds.has(kindOf(word))).map((word) => [wordKey(word), word]));
  }
  const before = [...comparable(earlier.words, present).keys()];
  const now = comparable(present, earlier.words);
  const spellings = new Map(before.filter((key) => now.has(key)).map((key) => [key, now.get(key) ?? key]));
  if (before.length === 0 || spellings.size < Math.floor(before.length / 2)) return undefined;
  const gone = before.filter((key) => !now.has(key));
  const added = [...now].filter(([key]) => !spellings.has(key));
  for (const key of gone.length * added.length > MOST_PAIRS ? [] : gone) {
    const index = added.findIndex(([other]) => isCorrection(key, other));
    if (index >= 0) spellings.set(key, added.splice(index, 1)[0][1]);
  }
  const longer = earlier.isWhole ? Math.max(before.length, now.size) : before.length;
  return spellings.size >= LEAST_SHARE * longer ? spellings : undefined;
}
