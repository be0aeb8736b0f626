/** Game IDs of Simon Tatham's Mines, `WxH:x,y,mHEX`, alone or in a link. */
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { makeGrid, sizeOf } from '../../../core/grid.js';
import { fail } from '../../../core/result.js';
import { type Layout, countMines } from '../buscaminas.js';
import { type Parsed, checkLayout, sizeProblem } from './problem.js';

const ID = /^(\d+)x(\d+)(?:n(\d+))?a?(?:X\d+Y\d+)?:(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i;
/** Until the first click, a game has only what it needs to deal its mines. */
const UNDEALT = /^[^:]*:r\d+,/;
/** What comes before an ID in the links of the web and phone versions. */
const LINK = /(?:^#|\bmines(?:\.html?)?\/?(?:#|\?id=|:))(\d+x\d+[\w:,#]*)/i;

/** The ID that a link holds, or else the text. Either may be percent-encoded, even twice. */
export function withoutLink(text: string): string {
  const plain = text.replace(/%(?:25)?(2[3cf]|3[adf])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return LINK.exec(plain)?.[1].replace(/,$/, '') ?? plain;
}

/** Also true of the IDs that hold a seed instead of mines, so that they get an answer about IDs. */
export function looksLikeTatham(text: string): boolean {
  return /^\d+x\d+(n\d+)?a?(X\d+Y\d+)?[:#]/i.test(text);
}

/** Bare digits with no first cell must be as many as the size asks for: `9x9:10` is somebody's title. */
export function isWholeTatham(text: string): boolean {
  const [, width, height, , x, , kind, hex] = ID.exec(text) ?? [];
  return Boolean(kind || x) || hex?.length === Math.ceil((Number(width) * Number(height)) / 4);
}

/** XORs `target` with SHA-1(key + "0"), SHA-1(key + "1"), … */
function applyMask(target: Uint8Array, key: Uint8Array): void {
  const keyed = sha1.create().update(key);
  for (let offset = 0, block = 0; offset < target.length; block++) {
    const mask = keyed
      .clone()
      .update(utf8ToBytes(String(block)))
      .digest();
    for (let index = 0; index < mask.length && offset < target.length; index++)
      target[offset++] ^= mask[index];
  }
}

/** Masking and unmasking are the same two steps in opposite order. */
function maskSteps(bytes: Uint8Array, cellCount: number): (() => void)[] {
  const front = bytes.subarray(0, bytes.length >> 1);
  const back = bytes.subarray(front.length);
  const maskBack = (): void => {
    applyMask(back, front);
    back[back.length - 1] &= 0xff << (8 * bytes.length - cellCount);
  };
  return [() => applyMask(front, back), maskBack];
}

export function parseTatham(text: string): Parsed<Layout> {
  const match = ID.exec(text);
  if (UNDEALT.test(text)) return fail({ key: 'tatham-undealt' });
  if (!match) return fail({ key: 'tatham-syntax', value: text });
  const [, width, height, count, x, y, kind, hex] = match;
  const size = { width: Number(width), height: Number(height) };
  const problem = sizeProblem(size);
  if (problem) return fail(problem);
  const cellCount = size.width * size.height;
  const expected = Math.ceil(cellCount / 4);
  if (hex.length !== expected) return fail({ key: 'tatham-length', found: hex.length, expected });
  const bytes = hexToBytes(expected % 2 === 0 ? hex : `${hex}0`);
  if (kind.toLowerCase() === 'm') for (const step of maskSteps(bytes, cellCount).reverse()) step();
  const mines = makeGrid(size, (row, column) => {
    const bit = row * size.width + column;
    return (bytes[bit >> 3] & (0x80 >> (bit & 7))) !== 0;
  });
  const found = countMines(mines);
  if (count && Number(count) !== found)
    return fail({ key: 'wrong-mine-count', declared: Number(count), found });
  return checkLayout(mines, x ? { row: Number(y), column: Number(x) } : undefined);
}

export function makeTatham({ mines, start }: Layout): string {
  const { width, height } = sizeOf(mines);
  const cellCount = width * height;
  const bytes = new Uint8Array(Math.ceil(cellCount / 8));
  for (let row = 0, bit = 0; row < height; row++) {
    for (let column = 0; column < width; column++, bit++) {
      if (mines[row][column]) bytes[bit >> 3] |= 0x80 >> (bit & 7);
    }
  }
  for (const step of maskSteps(bytes, cellCount)) step();
  const hex = bytesToHex(bytes).slice(0, Math.ceil(cellCount / 4));
  return `${width}x${height}:${start ? `${start.column},${start.row},` : ''}m${hex}`;
}

const RECORD = /^[\s"]*([A-Z]{2,8})\s*:(\d+):(.*)$/;

/** Nothing unless the lines are such a file, or enough of one. */
export function parseTathamSave(lines: readonly string[]): Parsed<Layout> | undefined {
  const records = new Map<string, string>();
  let cutLine: number | undefined;
  for (const [index, text] of lines.entries()) {
    const [, key, length, value] = RECORD.exec(text) ?? [];
    if (!key) continue;
    if (key === 'DESC' && records.has(key)) return fail({ key: 'several-boards', line: index + 1 });
    if (['GAME', 'CPARAMS', 'DESC'].includes(key) && value.length < Number(length)) cutLine ??= index + 1;
    records.set(key, value.slice(0, Number(length)));
  }
  if (!records.has('SAVEFILE') && !records.has('DESC')) return undefined;
  if (cutLine) return fail({ key: 'tatham-save-cut', line: cutLine });
  const game = records.get('GAME') ?? 'Mines';
  if (game !== 'Mines') return fail({ key: 'tatham-other-game', value: game });
  // The mine count beside the size is the last one chosen, which a board entered by its ID need not have.
  const size = /^\d+x\d+/.exec(records.get('CPARAMS') ?? records.get('PARAMS') ?? '')?.[0];
  const description = records.get('DESC');
  if (!size || !description) return fail({ key: 'tatham-save-cut', line: lines.length });
  return parseTatham(`${size}:${description}`);
}
