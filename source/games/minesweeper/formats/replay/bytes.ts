/** Reading a binary replay front to back. The first thing wrong with it ends the reading. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Position, type Size, isInside, makeGrid } from '../../../../core/grid.js';
import { fail, ok } from '../../../../core/result.js';
import type { Layout, Mines } from '../../buscaminas.js';
import { type FormatProblem, type Parsed, type ReplayFormat, checkLayout, sizeProblem } from '../problem.js';
import { MOST_EVENTS, type Tape, type TapeEvent } from './tape.js';

const MOST_NAME_BYTES = 1024;

class Refusal extends Error {
  readonly problem: FormatProblem;

  constructor(problem: FormatProblem) {
    super(problem.key);
    this.problem = problem;
  }
}

/** Numbers are big-endian. */
export class ByteReader {
  offset = 0;
  /** The buttons' events so far. */
  readonly events: TapeEvent[] = [];
  readonly bytes: Uint8Array;
  readonly format: ReplayFormat;

  constructor(bytes: Uint8Array, format: ReplayFormat) {
    this.bytes = bytes;
    this.format = format;
  }

  refuse(problem: FormatProblem): never {
    throw new Refusal(problem);
  }

  cut(): never {
    this.refuse({ key: 'replay-cut', format: this.format, found: this.bytes.length });
  }

  /** Blames what was last read, which began `back` bytes ago. */
  damaged(back = 1): never {
    this.refuse({ key: 'replay-damaged', format: this.format, byte: this.offset - back + 1 });
  }

  skip(length: number): void {
    if (this.offset + length > this.bytes.length) this.cut();
    this.offset += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.offset - length; at < this.offset; at++) value = 256 * value + this.bytes[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes before the next `end`, which is passed too. */
  until(end: number): Uint8Array {
    const found = this.bytes.indexOf(end, this.offset);
    if (found < 0) this.cut();
    return this.take(found + 1 - this.offset).subarray(0, -1);
  }

  keep(event: TapeEvent): void {
    if (this.events.push(event) > MOST_EVENTS) this.refuse({ key: 'replay-too-long', most: MOST_EVENTS });
  }

  checkSize(size: Size): Size {
    const problem = sizeProblem(size);
    return problem ? this.refuse(problem) : size;
  }

  checkMines(mines: Mines): Layout {
    const layout = checkLayout(mines);
    return layout.ok ? layout.value : this.refuse(layout.error);
  }

  /** A list of mines, of two bytes each. */
  mineList(size: Size, count: number, cellOf: (first: number, second: number) => Position): Layout {
    const mines = makeGrid(this.checkSize(size), () => false);
    for (let placed = 0; placed < count; placed++) {
      const at = cellOf(this.unsigned(1), this.unsigned(1));
      if (!isInside(size, at) || mines[at.row][at.column]) this.damaged(2);
      mines[at.row][at.column] = true;
    }
    return this.checkMines(mines);
  }
}

export function readBytes(
  bytes: Uint8Array,
  format: ReplayFormat,
  read: (reader: ByteReader) => Tape,
): Parsed<Tape> {
  try {
    return ok(read(new ByteReader(bytes, format)));
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Old files name no encoding, and many are Chinese. GBK's bytes come in pairs, and seldom inside a Latin word. */
export function decodeName(whole: Uint8Array): string {
  const bytes = whole.subarray(0, MOST_NAME_BYTES);
  const shape = Array.from(bytes, (byte) => (byte > 0x7f ? '^' : String.fromCharCode(byte))).join('');
  const isChinese = /\^\^/.test(shape) && !/[a-z]\^{1,2}[a-z]/i.test(shape);
  return (
    decodeStrictly(bytes, 'utf-8') ??
    (isChinese ? decodeStrictly(bytes, 'gbk') : undefined) ??
    legacyHookDecode(bytes, 'windows-1252')
  );
}
