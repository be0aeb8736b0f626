/** A puzzle's `list` of words is stored once, in `lists/`, if it is long. The match keeps a `listId` instead. */
import type { Match } from './results.js';
import type { Folder } from './folder.js';
import { idFor } from './ids.js';
import { ID_PATTERN, LIST, type StoredList } from './schemas.js';

const MOST_INLINE = 100;

/** Worked out once a list, since every move is saved. */
const ids = new WeakMap<readonly string[], string>();

function fieldsOf({ puzzle }: Match): Record<string, unknown> {
  return typeof puzzle === 'object' && puzzle !== null ? (puzzle as Record<string, unknown>) : {};
}

/** The match without its long list, and that list. */
export function takeList<Stored extends Match>(match: Stored): [Stored, StoredList?] {
  const { list: words, ...rest } = fieldsOf(match);
  if (!Array.isArray(words) || words.length <= MOST_INLINE) return [match];
  if (!ids.has(words) && words.some((word) => typeof word !== 'string')) return [match];
  const id = ids.get(words) ?? idFor(JSON.stringify(words), 20);
  ids.set(words, id);
  return [
    { ...match, puzzle: { ...rest, listId: id } },
    { id, words },
  ];
}

export function listIdOf(match: Match): string | undefined {
  const { listId } = fieldsOf(match);
  return typeof listId === 'string' && ID_PATTERN.test(listId) ? listId : undefined;
}

export function readList(folder: Folder, id: string): StoredList | undefined {
  return folder.read(`lists/${id}`, LIST, (list) => list.id === id);
}

export function keepList(folder: Folder, list: StoredList): boolean {
  return folder.exists(`lists/${list.id}`) || folder.create(`lists/${list.id}`, list) !== 'failed';
}

/** The match as it is written; nothing if its list could not be. */
export function withListStored<Stored extends Match>(folder: Folder, match: Stored): Stored | undefined {
  const [slim, list] = takeList(match);
  return !list || keepList(folder, list) ? slim : undefined;
}

/** The match as its game reads it. If the list has been lost, it goes on without one. */
export function withListRead<Stored extends Match>(folder: Folder, match: Stored): Stored {
  const id = listIdOf(match);
  const list = id === undefined ? undefined : readList(folder, id);
  return list ? { ...match, puzzle: { ...fieldsOf(match), list: list.words } } : match;
}
