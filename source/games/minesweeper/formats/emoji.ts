/** Boards from chats: grids of emoji or of their `:names:`, bare or behind spoilers. */
import { fail } from '../../../core/result.js';
import { FLAG, type Layout, MINE, countAdjacentMines } from '../buscaminas.js';
import { MAX_SIDE } from '../constants.js';
import { MOST_LINE_LENGTH, cleanLine } from './cells.js';
import type { Parsed } from './problem.js';
import { parseText } from './text.js';

const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MEANINGS: [cell: string, token: RegExp][] = [
  [MINE, /^(?:[💣💥🧨]|:(?:bomb|boom|collision|firecracker|mine|mina|bomba):)$/u],
  [FLAG, /^(?:[🚩⛳]|:(?:triangular_flag(?:_on_post)?|flag):)$/u],
  [
    '.',
    /^(?:[⬜⬛◻◼◽◾▫▪□■🔲🔳🟦🟩🟨🟧🟪🟫⚪⚫⏹]|:(?:(?:white|black|blue|green|yellow|orange|purple|brown|large_\w+)_(?:\w+_)?square(?:_button)?|(?:white|black)_circle|stop_button|blank|empty):)$/u,
  ],
];
/** Spoilers as Discord, Telegram, Reddit and forums write them; quoting; separators; and what only styles an emoji. */
const WRAPPING = />!|!<|^(?:\s*>(?!!))+|\[\/?spoiler\]|<\/?(?:tg-)?spoiler>|[|`,;\\]|[\ufe0e\ufe0f]/gi;
/** A server's own emoji is `<:name:id>`. A name may be cut by the end of a message. */
const TOKEN = /<a?(:\w{1,40}:)\d+>|:\w{1,40}:|:[a-z_]+\s*$|\d\u20e3|[\p{L}\d]+(?!\u20e3)|\S/gu;
const PICTURE = /^:\w|\u20e3|[\p{Extended_Pictographic}□■]/u;

/** On a narrower board, a title may have nearly as many cells as a row. */
const LEAST_TELLING_WIDTH = 5;

type Row = { readonly line: number; readonly tokens: readonly string[] };

function tokensOf(line: string): string[] {
  const text = cleanLine(line).replace(WRAPPING, (mark) => (/[\ufe0e\ufe0f]/.test(mark) ? '' : ' '));
  return Array.from(text.matchAll(TOKEN), ([token, name]) => (name ?? token).toLowerCase());
}

/** Nothing if there is far more than the largest board takes. */
function tokenRows(lines: readonly string[]): Row[] | undefined {
  const rows: Row[] = [];
  let count = 0;
  for (const text of lines) {
    if (text.length > MOST_LINE_LENGTH || count > 1.2 * MAX_SIDE ** 2) return undefined;
    const tokens = tokensOf(text);
    rows.push({ line: rows.length + 1, tokens });
    count += tokens.length;
  }
  return rows;
}

/** The cell as the text format writes it; several, for digits written together. */
function cellOf(token: string): string | undefined {
  if (/^[0-8]+\u20e3?$/.test(token)) return token.replace('\u20e3', '');
  const number = NUMBER_NAMES.indexOf(token.slice(1, -1));
  return token[0] === ':' && number >= 0
    ? String(number)
    : MEANINGS.find(([, each]) => each.test(token))?.[0];
}

/** A title has words and few cells. A row that is cut or has a typo must count, or the board would lose it. */
function rowsAmong(lines: readonly Row[]): Row[] {
  const isNumber = (token: string): boolean => PICTURE.test(token) && /\d/.test(cellOf(token) ?? '');
  const hasPlainDigits = !lines.some(({ tokens }) => tokens.some(isNumber));
  const isCellLike = (token: string): boolean =>
    PICTURE.test(token) || (hasPlainDigits && cellOf(token) !== undefined);
  const cellsIn = ({ tokens }: Row): number =>
    tokens.filter((token) => isCellLike(token) && cellOf(token)).length;
  const isClear = (row: Row): boolean =>
    cellsIn(row) > 2 * row.tokens.filter((token) => !isCellLike(token)).join('').length;
  const width = Math.max(LEAST_TELLING_WIDTH, ...lines.filter(isClear).map(cellsIn));
  return lines.filter((row) => isClear(row) || cellsIn(row) >= width - 1);
}

/** With dots for digits, no row can pass for a title. */
function asText(cells: string): string {
  return cells.replaceAll(FLAG, MINE).replace(/\d/g, '.');
}

/** A game in progress hides mines that its numbers tell of, and its flags may be wrong. */
function disagrees(cells: string, row: number, { mines }: Layout, hasFlags: boolean): boolean {
  return [...cells].some((cell, column) => {
    const missing = Number(cell === '.' ? NaN : cell) - countAdjacentMines(mines, row, column);
    return missing > 0 || (hasFlags && missing < 0);
  });
}

/** A chat cuts a long board into messages. Two rows are of one board if a number in one counts a mine in the other. */
function areJoined(upper: string, lower: string): boolean {
  const counts = (numbers: string, mines: string): boolean =>
    [...numbers].some(
      (cell, at) => /[1-8]/.test(cell) && mines.slice(Math.max(0, at - 1), at + 2).includes(MINE),
    );
  return counts(upper, lower) || counts(lower, upper);
}

/** The rows as one board, whatever parts them, if every number is exact and some reach across each gap. */
function acrossGaps(written: readonly string[]): Parsed<Layout> | undefined {
  const rows = written.filter(Boolean);
  const layout = parseText(rows.map(asText));
  if (!layout.ok || rows.some((cells, row) => disagrees(cells, row, layout.value, true))) return undefined;
  let upper = written[0];
  for (const [index, cells] of written.entries()) {
    if (cells && written[index - 1] === '' && !areJoined(upper, cells)) return undefined;
    upper = cells || upper;
  }
  return layout;
}

/** Nothing unless the lines hold such a grid. Emoji above a text board are only its title. */
export function parseEmoji(lines: readonly string[]): Parsed<Layout> | undefined {
  if (!lines.some((line) => /[\u20e3-\uffff]|:\w{1,40}:/.test(line))) return undefined;
  const all = tokenRows(lines);
  if (!all) return undefined;
  const isTextRow = ({ tokens }: Row): boolean => /^(?=.*[*.#])[*.#\d]{2,}$/.test(tokens.join(''));
  const rows = rowsAmong(all);
  const hasPictures = rows.some(({ tokens }) => tokens.some((token) => PICTURE.test(token)));
  if (!hasPictures || all.filter(isTextRow).length >= 2) return undefined;

  const body = all.slice(rows[0].line - 1, rows[rows.length - 1].line);
  for (const { line, tokens } of body) {
    const value = tokens.find((token) => !cellOf(token));
    if (value !== undefined) return fail({ key: 'bad-emoji', line, value });
  }
  const written = body.map(({ tokens }) => tokens.map(cellOf).join(''));
  const above = Array<string>(rows[0].line - 1).fill('');
  const layout = parseText([...above, ...written.map(asText)]);
  if (!layout.ok) return (layout.error.key === 'several-boards' && acrossGaps(written)) || layout;
  const hasFlags = written.some((row) => row.includes(FLAG));
  const wrong = written
    .filter(Boolean)
    .findIndex((cells, row) => disagrees(cells, row, layout.value, hasFlags));
  if (wrong < 0) return layout;
  return fail({ key: 'hidden-mines', line: body.filter(({ tokens }) => tokens.length > 0)[wrong].line });
}
