/** JSON as tables, in whatever shape: words, objects, categories of either, or rows of cells. */
import { splitLines } from '../../../core/text.js';
import { withoutInvisible } from './cells.js';
import { type Role, roleOf } from './names.js';
import type { Row, Table } from './word-list.js';

type Field = readonly [key: string, value: unknown];

const MAX_DEPTH = 20;
const MAX_KEYS = 30;
/** Keys that hold a list without naming a category. */
const CONTAINER =
  /^(?:data|datos|lista?|items|elementos|entries|entradas|cards|tarjetas|results|rows|filas)$/i;
const TITLE = /^(?:t[ií]tulo|title|label)$/i;

/** A heading such as `[frutas]` opens with a bracket too. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*(?:\{|\[\s*"|"[^"\n]*"\s*(?:,|\]\s*$)|\]\s*$))/.test(text);
}

/** Nothing if it is not JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the line of each string in turn, since the parser keeps none. */
function createFinder(text: string): (value: string) => number {
  const lines = new Map<string, number[]>();
  splitLines(text).forEach((line, index) => {
    for (const [quoted] of line.matchAll(/"(?:[^"\\]|\\.){0,2000}"/g)) {
      const value = String(parseJson(quoted));
      if (!lines.get(value)?.push(index + 1)) lines.set(value, [index + 1]);
    }
  });
  for (const places of lines.values()) places.reverse();
  return (value) => lines.get(value)?.pop() ?? 1;
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The fields that hold a text. Of several clues, the first counts. */
function textsOf(fields: readonly Field[]): [string, string][] {
  return fields.flatMap(([key, value]) => {
    const text = Array.isArray(value) && roleOf(key) === 'clue' ? value[0] : value;
    return typeof text === 'string' ? [[key, text] as [string, string]] : [];
  });
}

/** One value, or one a line. Nothing if the text is not well formed. */
export function readJsonTables(text: string): Table[] | undefined {
  const root = parseJson(text) ?? parseJson(`[${splitLines(text.trim()).filter(Boolean).join()}]`);
  if (root === undefined) return undefined;
  const lineOf = createFinder(text);
  const rows: Row[] = [];
  const headings: string[] = [];
  const others: Table[] = [];
  let isGuess = false;

  /** Each key is a column. The row says by itself which hold its parts, since objects need not be alike. */
  function add(fields: readonly Field[], group?: string): void {
    const texts = new Map(textsOf(fields));
    const keys = [...texts.keys()];
    const named = (role: Role): string | undefined => keys.find((key) => roleOf(key) === role);
    const spare = keys.filter((key) => key !== named('category') && key !== named('clue'));
    const word = named('word') ?? named('subject') ?? spare[0];
    const clue = named('clue') ?? spare.find((key) => key !== word && texts.get(key) !== texts.get(word));
    isGuess ||= [word, clue].some((key) => key !== undefined && (roleOf(key) ?? 'other') === 'other');
    isGuess ||= [word, clue].every((key) => roleOf(key ?? '') === 'subject');
    for (const key of [word, clue, named('category'), ...(headings.length < MAX_KEYS ? keys : [])])
      if (key !== undefined && !headings.includes(key) && headings.length < 4 * MAX_KEYS) headings.push(key);
    const at = (key?: string): number => (key === undefined ? -1 : headings.indexOf(key));
    const layout = {
      reading: 'clues',
      word: at(word),
      clue: at(clue),
      category: at(named('category')),
    } as const;
    const whole = texts.get(word) ?? '';
    const cells = headings.map((key) => withoutInvisible(texts.get(key) ?? ''));
    rows.push({ line: lineOf(whole), text: whole, whole, cells, group, layout });
  }

  function addRows(values: readonly unknown[][], name?: string): void {
    const table = values.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? withoutInvisible(cell) : '')),
    );
    const own = table.map((cells) => ({
      line: lineOf(cells[0]),
      text: cells.join(', '),
      whole: cells.join(', '),
      cells,
    }));
    others.push({ name, rows: own });
  }

  /** `name` is the key that the object is under; one in a list has none. */
  function readObject(fields: readonly Field[], depth: number, group?: string, name?: string): void {
    const texts = textsOf(fields);
    const textOf = (role: Role): string | undefined => texts.find(([key]) => roleOf(key) === role)?.[1];
    const inner = fields.filter(([key, value]) => isContainer(value) && roleOf(key) !== 'clue');
    const lists = inner.filter(([key]) => roleOf(key) === 'word' || CONTAINER.test(key));
    const word = textOf('word') ?? (inner.length === 0 || textOf('clue') ? textOf('subject') : undefined);
    const isRecord =
      name === undefined
        ? depth > 0
        : fields.every(([key, value]) => roleOf(key) || typeof value !== 'string');
    if (lists.length === 0 && isRecord && (word ?? (textOf('clue') && name)))
      return add(word === undefined ? [['word', name], ...fields] : fields, group);
    if (inner.length > 0) {
      const title = texts.find(([key]) => TITLE.test(key))?.[1];
      const named = textOf('category') ?? textOf('subject') ?? title ?? (name || group);
      for (const [key, value] of lists.length > 0 ? lists : inner) {
        const isGeneric = lists.length > 0 || (roleOf(key) === 'category' && !/\d/.test(key));
        read(value, depth + 1, named, isGeneric ? '' : key);
      }
    } else if (name === undefined && depth > 0 && texts.length > 1) add(fields, group);
    else {
      // Keys that are names of fields are more likely a record of an unknown kind.
      isGuess ||= Boolean(name) && (/^\d+$/.test(name ?? '') || fields.some(([key]) => roleOf(key)));
      for (const [key, clue] of fields) add(Object.entries({ word: key, clue }), name || group);
    }
  }

  function read(value: unknown, depth: number, group?: string, name?: string): void {
    if (!isContainer(value) || depth > MAX_DEPTH)
      return add([['word', isContainer(value) ? '' : String(value ?? '')]], group);
    if (!Array.isArray(value)) return readObject(Object.entries(value), depth, group, name);
    if (value.length > 0 && value.every(Array.isArray)) return addRows(value, name || group);
    for (const each of value) read(each, depth + 1, name || group);
  }

  read(root, 0);
  return [{ rows, headings, doubt: isGuess ? 'columns' : undefined }, ...others];
}
