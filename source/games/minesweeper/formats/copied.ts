/** Boards as other programs put them on the clipboard: a calculator's link, Metasweeper's text, an MBF in hex. */
import { hexToBytes } from '@noble/hashes/utils.js';
import { type Size, makeGrid, toIndex } from '../../../core/grid.js';
import { fail } from '../../../core/result.js';
import { type Layout, shapeOf } from '../buscaminas.js';
import { cleanLine, fieldsOf } from './cells.js';
import { parseEmoji } from './emoji.js';
import { parseMbf } from './mbf.js';
import { type Parsed, checkLayout, sizeProblem } from './problem.js';
import { parseText } from './text.js';

/** By the one digit that a link gives in place of a size. */
const LINK_SIZES: Record<string, Size | undefined> = {
  1: { width: 9, height: 9 },
  2: { width: 16, height: 16 },
  3: { width: 30, height: 16 },
};
const CELLS_A_DIGIT = 5;

function linkSize(digits: string): Size | undefined {
  const half = digits.length / 2;
  if (!/^(?:\d\d){1,3}$/.test(digits)) return /^\d$/.test(digits) ? LINK_SIZES[digits] : undefined;
  return { width: Number(digits.slice(0, half)), height: Number(digits.slice(half)) };
}

/** A link of PTTACGfans' calculator or of LlamaSweeper: `b` is the size, and `m` the mines in base 32. */
function parseLink(link: string): Parsed<Layout> | undefined {
  const [b, m] = ['b', 'm'].map((name) => new RegExp(`[?#&](?:amp;)?${name}=(\\w*)`).exec(link)?.[1]);
  if (b === undefined || m === undefined) return undefined;
  const size = linkSize(b);
  if (!size || !/^[0-9a-v]*$/i.test(m)) return fail({ key: 'link-damaged' });
  const problem = sizeProblem(size);
  if (problem) return fail(problem);
  const isMine = (cell: number): boolean =>
    (parseInt(m[Math.floor(cell / CELLS_A_DIGIT)] ?? '0', 32) & (16 >> (cell % CELLS_A_DIGIT))) !== 0;
  for (let cell = size.width * size.height; cell < m.length * CELLS_A_DIGIT; cell++)
    if (isMine(cell)) return fail({ key: 'link-damaged' });
  return checkLayout(makeGrid(size, (row, column) => isMine(toIndex(size, { row, column }))));
}

/** Its `[real]` part has the mines, and its `[view]` what the player saw. The header must agree with them. */
function parseMetasweeper(lines: readonly string[]): Parsed<Layout> | undefined {
  const clean = lines.map((line) => cleanLine(line.slice(0, 80)).trim().toLowerCase());
  const start = clean.indexOf('[real]');
  if (start < 0) return undefined;
  const second = clean.indexOf('[real]', start + 1);
  if (second >= 0) return fail({ key: 'several-boards', line: second + 1 });
  const end = clean.findIndex((line, index) => index > start && line.startsWith('['));
  // The other lines are blanked and not dropped, so that a message gives the right line number.
  const rows = lines.slice(0, end < 0 ? undefined : end).map((line, index) => (index > start ? line : ''));
  const layout = parseEmoji(rows) ?? parseText(rows);
  if (!layout.ok) return layout;
  const { width, height, mineCount } = shapeOf(layout.value.mines);
  const declared = (name: string, found: number): number =>
    Number(clean.find((line) => line.startsWith(`${name}:`))?.slice(name.length + 1) ?? found);
  const [line, expectedRows, expectedColumns] = [
    start + 2,
    declared('rows', height),
    declared('columns', width),
  ];
  if (expectedRows > height)
    return fail({ key: 'missing-rows', line: start + 1 + height, found: height, expected: expectedRows });
  if (expectedRows < height)
    return fail({ key: 'extra-row', line: line + expectedRows, expected: expectedRows });
  if (expectedColumns !== width)
    return fail({ key: 'ragged-row', line, found: width, expected: expectedColumns });
  const expected = declared('mines', mineCount);
  return expected === mineCount
    ? layout
    : fail({ key: 'wrong-mine-count', declared: expected, found: mineCount });
}

/** Whether a text is bytes in hex, two digits each and apart, and enough of them for an MBF's header. */
export function looksLikeHex(text: string): boolean {
  const fields = fieldsOf(text);
  return fields.length >= 4 && fields.every((field) => /^(?:0x)?[0-9a-f]{2}$/i.test(field));
}

/** Digits written together may be a row of a text board, so they count only if they are a sound MBF. */
function parseHex(lines: readonly string[]): Parsed<Layout> | undefined {
  if (!lines.every((line) => /^[\s,;"'0-9a-fx]*$/i.test(line))) return undefined;
  const text = cleanLine(lines.join(' '));
  const digits = fieldsOf(text).join('').replace(/0x/gi, '');
  if (digits.length % 2 !== 0 || /x/i.test(digits)) return undefined;
  const mbf = parseMbf(hexToBytes(digits));
  // A text board of two columns is pairs of digits too, but has one to a line.
  return mbf.ok || lines.some(looksLikeHex) ? mbf : undefined;
}

/** Nothing unless the lines hold one of these, sound or damaged. */
export function parseCopied(lines: readonly string[]): Parsed<Layout> | undefined {
  const links = lines.flatMap((text, index) => {
    const layout = /https?:\/\//i.test(text) ? parseLink(cleanLine(text)) : undefined;
    return layout ? { layout, line: index + 1 } : [];
  });
  if (links.length > 1) return fail({ key: 'several-boards', line: links[1].line });
  return parseMetasweeper(lines) ?? links.at(0)?.layout ?? parseHex(lines);
}
