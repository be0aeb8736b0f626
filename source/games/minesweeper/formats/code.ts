/** Share codes, which saves use too: version 1 must stay readable. docs/formats.md has the layout. */
import { makeGrid, toIndex, toPosition } from '../../../core/grid.js';
import { fail } from '../../../core/result.js';
import { type Layout, shapeOf } from '../buscaminas.js';
import { type Parsed, checkLayout, sizeProblem } from './problem.js';

const VERSION = '1';
const CODE = /^bm(\d+)-([\w-]*)$/i;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;
const SIDE_BITS = 9;
/** The largest prime that two digits hold without `-` or `_`, which chat programs drop from a word's end. */
const CHECK_PRIME = 3833;
const CHECK_BASE = 62;

export function looksLikeCode(text: string): boolean {
  return CODE.test(text);
}

/** Two digits that change with any one wrong digit, and with any two neighbours swapped. */
function checkDigits(body: string): string {
  let check = 1;
  for (const digit of body) check = (check * DIGITS.length + DIGITS.indexOf(digit)) % CHECK_PRIME;
  return DIGITS[Math.floor(check / CHECK_BASE)] + DIGITS[check % CHECK_BASE];
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

/** The Rice parameter: how many low bits of each gap between mines are written in binary. */
function lowBitsOfGap(cellCount: number, mineCount: number): number {
  return Math.max(0, bitLength(Math.floor(cellCount / (mineCount + 1))) - 1);
}

function writeBits({ mines, start }: Layout): number[] {
  const bits: number[] = [];
  const write = (value: number, length: number): void => {
    for (let bit = length - 1; bit >= 0; bit--) bits.push((value >> bit) & 1);
  };
  const shape = shapeOf(mines);
  const cellCount = shape.width * shape.height;
  write(shape.width, SIDE_BITS);
  write(shape.height, SIDE_BITS);
  write(shape.mineCount, bitLength(cellCount));
  write(start ? toIndex(shape, start) + 1 : 0, bitLength(cellCount));
  const lowBits = lowBitsOfGap(cellCount, shape.mineCount);
  let gap = 0;
  for (const row of mines) {
    for (const mine of row) {
      if (mine) {
        for (let high = gap >> lowBits; high > 0; high--) bits.push(1);
        bits.push(0);
        write(gap, lowBits);
      }
      gap = mine ? 0 : gap + 1;
    }
  }
  return bits;
}

export function makeCode(layout: Layout): string {
  const bits = writeBits(layout);
  let body = '';
  for (let offset = 0; offset < bits.length; offset += DIGIT_BITS) {
    let value = 0;
    for (let bit = 0; bit < DIGIT_BITS; bit++) value = 2 * value + (bits[offset + bit] ?? 0);
    body += DIGITS[value];
  }
  return `bm${VERSION}-${body}${checkDigits(body)}`;
}

function readBody(body: string): Parsed<Layout> {
  const damaged = fail({ key: 'code-damaged' });
  const digits = Uint8Array.from(body, (digit) => DIGITS.indexOf(digit));
  let offset = 0;
  // Past the end it reads zeros, and the length is checked last.
  const read = (length: number): number => {
    let value = 0;
    for (const end = offset + length; offset < end; offset++) {
      const digit = digits[Math.floor(offset / DIGIT_BITS)] ?? 0;
      value = 2 * value + ((digit >> (DIGIT_BITS - 1 - (offset % DIGIT_BITS))) & 1);
    }
    return value;
  };
  const size = { width: read(SIDE_BITS), height: read(SIDE_BITS) };
  if (sizeProblem(size)) return damaged;
  const cellCount = size.width * size.height;
  const mineCount = read(bitLength(cellCount));
  const start = read(bitLength(cellCount));
  const lowBits = lowBitsOfGap(cellCount, mineCount);
  const mines = makeGrid(size, () => false);
  for (let placed = 0, index = 0; placed < mineCount; placed++, index++) {
    while (read(1) === 1) index += 1 << lowBits;
    index += read(lowBits);
    if (index >= cellCount) return damaged;
    mines[Math.floor(index / size.width)][index % size.width] = true;
  }
  const padding = body.length * DIGIT_BITS - offset;
  if (padding < 0 || padding >= DIGIT_BITS || read(padding) !== 0) return damaged;
  return checkLayout(mines, start === 0 ? undefined : toPosition(size, start - 1));
}

export function parseCode(text: string): Parsed<Layout> {
  const match = CODE.exec(text.trim());
  if (!match) return fail({ key: 'code-damaged' });
  const [, version, digits] = match;
  if (version !== VERSION) return fail({ key: 'code-version', version });
  const body = digits.slice(0, -2);
  return digits.slice(-2) === checkDigits(body) ? readBody(body) : fail({ key: 'code-damaged' });
}
