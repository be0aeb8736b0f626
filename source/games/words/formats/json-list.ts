/** A list as JSON, in whatever shape: words, objects, categories of either, or the rows of a table. */
import { splitLines } from '../../../core/text.js';
import { withoutInvisible } from './cells.js';
import { type Role, roleOf } from './names.js';
import { readTable } from './table.js';
import type { Contents, Item, Note, Reading, SourceLine } from './word-list.js';

type Field = readonly [key: string, value: unknown];

const MAX_DEPTH = 20;
/** Keys that hold a list without naming a category. */
const CONTAINER =
  /^(?:data|datos|lista?|items|elementos|entries|entradas|cards|tarjetas|results|rows|filas)$/i;
const TITLE = /^(?:t[ií]tulo|title|label)$/i;

/** A heading such as `[frutas]` opens with a bracket too. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*(?:\{|\[\s*"|"[^"\n]*"\s*(?:,|\]\s*$)|\]\s*$))/.test(text);
}

/** One value, or one a line. Nothing if it is neither. */
function parseJson(text: string): unknown {
  for (const whole of [text, `[${splitLines(text.trim()).filter(Boolean).join()}]`]) {
    try {
      return JSON.parse(whole);
    } catch {
      // The next form may fit.
    }
  }
  return undefined;
}

/** Gives the place of each string in turn, since the parser keeps none. */
function createFinder(text: string): (value: string) => SourceLine {
  const lines = new Map<string, number[]>();
  splitLines(text).forEach((line, index) => {
    for (const [quoted] of line.matchAll(/"(?:[^"\\]|\\.){0,2000}"/g)) {
      const value = String(parseJson(quoted));
      if (!lines.get(value)?.push(index + 1)) lines.set(value, [index + 1]);
    }
  });
  for (const places of lines.values()) places.reverse();
  return (value) => ({ line: lines.get(value)?.pop() ?? 1, text: value });
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function textOf(fields: readonly Field[], role: Role): string | undefined {
  return fields
    .filter(([key]) => roleOf(key) === role)
    .map(([, value]) => (role === 'clue' && Array.isArray(value) ? value[0] : value))
    .find((value) => typeof value === 'string');
}

/** Nothing if the text is not well formed. */
export function readJsonList(text: string, reading?: Reading): Contents | undefined {
  const root = parseJson(text);
  if (root === undefined) return undefined;
  const placeOf = createFinder(text);
  const items: Item[] = [];
  const notes: Note[] = [];

  function add(word: string, category?: string, clue?: string): void {
    items.push({ kind: 'word', ...placeOf(word), word: withoutInvisible(word), category, clue });
  }

  function readRows(rows: readonly unknown[][], category?: string): void {
    const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : '')));
    const table = readTable(
      cells.map((row) => ({ line: placeOf(row[0] ?? '').line, text: row.join(', '), cells: row })),
      { reading },
    );
    for (const item of table.items)
      items.push(item.kind === 'word' ? { ...item, category: item.category ?? category } : item);
    notes.push(...table.notes);
  }

  /** `name` is the key that the object is under; one in a list has none. */
  function readObject(fields: readonly Field[], depth: number, category?: string, name?: string): void {
    const texts = fields.flatMap(([, value]) => (typeof value === 'string' ? value : []));
    const inner = fields.filter(([key, value]) => isContainer(value) && roleOf(key) !== 'clue');
    const lists = inner.filter(([key]) => roleOf(key) === 'word' || CONTAINER.test(key));
    const own = textOf(fields, 'category');
    const clue = textOf(fields, 'clue');
    const word =
      textOf(fields, 'word') ?? (inner.length === 0 || clue ? textOf(fields, 'subject') : undefined);
    const isRecord = name === undefined ? depth > 0 : fields.every(([key]) => roleOf(key));
    if (lists.length === 0 && isRecord && (word ?? (clue && name)))
      return add(
        word ?? name ?? '',
        own ?? category,
        clue ?? texts.find((each) => each !== word && each !== own),
      );
    if (inner.length > 0) {
      const title = fields.find(([key, value]) => TITLE.test(key) && typeof value === 'string')?.[1];
      const named = own ?? textOf(fields, 'subject') ?? (title as string | undefined) ?? (name || category);
      for (const [key, value] of lists.length > 0 ? lists : inner) {
        const isGeneric = lists.length > 0 || (roleOf(key) === 'category' && !/\d/.test(key));
        read(value, depth + 1, named, isGeneric ? '' : key);
      }
    } else if (name === undefined && depth > 0 && texts.length > 1) {
      const [first, second] = texts.filter((each) => each !== own && each !== clue);
      add(first ?? '', own ?? category, clue ?? second);
    } else {
      for (const [key, value] of fields)
        add(key, name || category, typeof value === 'string' ? value : undefined);
    }
  }

  function read(value: unknown, depth: number, category?: string, name?: string): void {
    if (typeof value === 'string') return add(value, category);
    if (!isContainer(value) || depth > MAX_DEPTH)
      return add(isContainer(value) ? '' : String(value ?? ''), category);
    if (!Array.isArray(value)) return readObject(Object.entries(value), depth, category, name);
    if (value.length > 0 && value.every(Array.isArray)) return readRows(value, name || category);
    for (const each of value) read(each, depth + 1, name || category);
  }

  read(root, 0);
  return { items, notes };
}
