/** JSON as tables, in whatever shape: words, objects, categories of either, or rows of cells. */
import { splitLines } from '../../../core/text.js';
import { rowOf, withoutInvisible } from './cells.js';
import { type Role, roleOf } from './names.js';
import type { Doubt, Row, Table } from './word-list.js';

type Field = readonly [key: string, value: unknown];

const MAX_DEPTH = 20;
const MAX_KEYS = 30;
/** Keys that hold a list without naming a category. */
const CONTAINER =
  /^(?:dat(?:a|os)|lista?|items|elementos|entr(?:ies|adas)|cards|tarjetas|results|rows|filas)$/i;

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
function createFinder(text: string): (value: unknown) => number {
  const lines = new Map<unknown, number[]>();
  for (const [index, line] of [...splitLines(text).entries()].reverse())
    for (const value of line.match(/"(?:[^"\\]|\\.){0,2000}"/g)?.map(parseJson) ?? [])
      if (!lines.get(value)?.push(index + 1)) lines.set(value, [index + 1]);
  return (value) => lines.get(value)?.pop() ?? 1;
}

/** The fields that hold a text. Of several clues, the first counts. */
function textsOf(fields: readonly Field[]): Map<string | undefined, string> {
  const firsts = fields.map(([key, all]) => [
    key,
    Array.isArray(all) && roleOf(key) === 'clue' ? all[0] : all,
  ]);
  return new Map(firsts.filter((field): field is [string, string] => typeof field[1] === 'string'));
}

function keyOf(fields: readonly Field[], role: Role): string | undefined {
  return [...textsOf(fields.filter(([key]) => roleOf(key) === role)).keys()][0];
}

/** One value, or one a line. Nothing if the text is not well formed. */
export function readJsonTables(text: string): Table[] | undefined {
  const root = parseJson(text) ?? parseJson(`[${splitLines(text.trim()).filter(Boolean).join()}]`);
  if (root === undefined) return undefined;
  const lineOf = createFinder(text);
  const [rows, headings, others]: [Row[], string[], Table[]] = [[], ['', '', ''], []];
  let doubt: Doubt | undefined;

  /** Objects need not be alike, so the first three columns are each one's word, clue and category. */
  function add(fields: readonly Field[], group = ''): void {
    const texts = textsOf(fields);
    const [category, named] = [keyOf(fields, 'category'), keyOf(fields, 'clue')];
    const spare = [...texts.keys()].filter((key) => key !== category && key !== named);
    const word = keyOf(fields, 'word') ?? keyOf(fields, 'subject') ?? spare[0];
    const clue = named ?? spare.find((key) => texts.get(key) !== texts.get(word));
    const roles = [word, clue].map((key) => key && (roleOf(key) ?? 'other'));
    if (roles.includes('other') || roles.every((role) => role === 'subject')) doubt = 'columns';
    [word, clue, category ?? (group && 'category')].forEach((key = '', at) => (headings[at] ||= key));
    for (const key of spare)
      if (key && headings.length < MAX_KEYS && !headings.includes(key)) headings.push(key);
    const cells = [word, clue, category, ...headings.slice(3)].map((key) => texts.get(key) ?? '');
    const own = cells.with(2, cells[2].trim() || group).map(withoutInvisible);
    rows.push({ line: lineOf(cells[0]), text: cells[0], whole: cells[0], cells: own });
  }

  /** `name` is the key that the object is under; one in a list has none. */
  function readObject(fields: readonly Field[], depth: number, group?: string, name?: string): void {
    const texts = textsOf(fields);
    const textOf = (role: Role): string | undefined => texts.get(keyOf(fields, role));
    const inner = fields.filter(([key, value]) => value instanceof Object && roleOf(key) !== 'clue');
    const lists = inner.filter(([key]) => roleOf(key) === 'word' || CONTAINER.test(key));
    const word = textOf('word') ?? (inner.length === 0 || textOf('clue') ? textOf('subject') : undefined);
    const isRecord = name === undefined ? depth > 0 : [...texts.keys()].every((key = '') => roleOf(key));
    if (lists.length === 0 && isRecord && (word ?? (textOf('clue') && name)))
      return add(word === undefined ? [['word', name], ...fields] : fields, group);
    if (inner.length === 0) {
      if (name === undefined && depth > 0 && texts.size > 1) return add(fields, group);
      // Keys that are names of fields are more likely a record of an unknown kind.
      if (name && (/^\d+$/.test(name) || fields.some(([key]) => roleOf(key)))) doubt = 'columns';
      return fields.forEach(([key, clue]) => add(Object.entries({ word: key, clue }), name || group));
    }
    const title =
      textOf('subject') ?? [...texts].find(([key = '']) => /^(?:t[ií]tulo|title|label)$/i.test(key))?.[1];
    // The name of the whole list may not be meant as a category.
    if (depth === 0 && title && !textOf('category')) doubt = 'header';
    for (const [key, value] of lists.length > 0 ? lists : inner) {
      const isGeneric = lists.length > 0 || (roleOf(key) === 'category' && !/\d/.test(key));
      read(value, depth + 1, textOf('category') ?? title ?? (name || group), isGeneric ? '' : key);
    }
  }

  function read(value: unknown, depth: number, group?: string, name?: string): void {
    if (!(value instanceof Object)) add([['word', String(value ?? '')]], group);
    else if (depth > MAX_DEPTH) add([], group);
    else if (!Array.isArray(value)) readObject(Object.entries(value), depth, group, name);
    else if (!value.every(Array.isArray)) for (const each of value) read(each, depth + 1, name || group);
    else {
      const table = value.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : '')));
      others.push({ name: name || group, rows: table.map((cells) => rowOf(lineOf(cells[0]), cells, ', ')) });
    }
  }

  read(root, 0);
  const [clue, category] = [1, 2].map((column) => (headings[column] ? column : undefined));
  return [{ rows, headings, doubt, usual: { reading: 'clues', word: 0, clue, category } }, ...others];
}
