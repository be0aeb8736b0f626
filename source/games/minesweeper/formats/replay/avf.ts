/** Minesweeper Arbiter's replays. */
import { range } from '../../../../core/lists.js';
import type { Shape } from '../../buscaminas.js';
import { type ByteReader, decodeName } from './bytes.js';
import { type EventName, type Tape, eventAt, parseMoment } from './tape.js';

const LEVEL_BYTE = 5;
const CUSTOM = 6;
const LEVELS: Record<number, Shape | undefined> = {
  3: { width: 8, height: 8, mineCount: 10 },
  4: { width: 16, height: 16, mineCount: 40 },
  5: { width: 30, height: 16, mineCount: 99 },
};
const MOVE = 1;
const NAMES: Record<number, EventName | undefined> = {
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};
const CELL_SIZE = 16;
const EVENT_BYTES = 8;
const CHECKSUM_BYTES = 16;
const QUESTION_MARKS_ON = 17;
/** The mines of the largest board, and the opaque bytes after them. */
const MOST_HEADER_BYTES = 140_000;
const USUAL_GAP_BYTES = 6;
const MOST_SUMMARY_BYTES = 128;
const MOST_GAP_BYTES = 64;
const MOST_TRAILER_BYTES = 4096;
const [OPEN, CLOSE, BAR, ZERO, RETURN] = [...'[]|0\r'].map((character) => character.charCodeAt(0));

/** Where the game's summary begins, as `[2|`. A bare `[` may come earlier. */
function findSummary(bytes: Uint8Array, from: number): number {
  const head = bytes.subarray(0, MOST_HEADER_BYTES);
  for (let at = head.indexOf(OPEN, from); at >= 0; at = head.indexOf(OPEN, at + 1)) {
    if (head[at + 1] >= ZERO && head[at + 1] <= ZERO + 3 && head[at + 2] === BAR) return at;
  }
  return -1;
}

/** It has no magic number. One that is cut before its summary still has Arbiter's version, 0.35 to 0.59. */
export function looksLikeAvf(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_BYTE];
  if (!LEVELS[level] && level !== CUSTOM) return false;
  const isLikeMbf = bytes[2] === 0 && bytes.length <= 4 + 2 * bytes[3];
  return (bytes[0] >= 35 && bytes[0] < 60 && !isLikeMbf) || (bytes[0] < 100 && findSummary(bytes, 0) >= 0);
}

function readShape(reader: ByteReader): Shape {
  reader.skip(LEVEL_BYTE);
  return (
    LEVELS[reader.unsigned(1)] ?? {
      width: reader.unsigned(1) + 1,
      height: reader.unsigned(1) + 1,
      mineCount: reader.unsigned(2),
    }
  );
}

/** A few opaque bytes come first. The first event is in the first second, which is written 1. */
function skipToEvents(reader: ByteReader): void {
  const { bytes, offset } = reader;
  const isEvent = (at: number): boolean =>
    (bytes[at] === MOVE || NAMES[bytes[at]] !== undefined) && bytes[at + 2] === 1;
  const starts = range(MOST_GAP_BYTES).filter((gap) => isEvent(offset + gap));
  // The high byte of x tells a true start from a chance one, unless the game began far right on a wide board.
  const gap = starts.find((each) => each <= USUAL_GAP_BYTES && bytes[offset + each + 1] <= 1) ?? starts[0];
  reader.skip(gap ?? MOST_GAP_BYTES);
  if (gap === undefined) reader.damaged(MOST_GAP_BYTES);
}

function readEvents(reader: ByteReader): void {
  const { bytes } = reader;
  const signed = (high: number, low: number): number => ((bytes[high] << 24) >> 16) | bytes[low];
  for (;;) {
    const at = reader.offset;
    reader.skip(EVENT_BYTES);
    const second = bytes[at + 6] * 256 + bytes[at + 2];
    if (second === 0) return;
    if (bytes[at] === MOVE) continue;
    const name = NAMES[bytes[at]] ?? reader.damaged(EVENT_BYTES);
    const ms = (second - 1) * 1000 + bytes[at + 4] * 10;
    reader.keep(eventAt(name, ms, signed(at + 1, at + 3), signed(at + 5, at + 7), CELL_SIZE));
  }
}

/** After `cs=` and the checksum come lines, of which the last two are the player and the program. */
function readNames(reader: ByteReader): Pick<Tape, 'player' | 'program'> {
  const trailer = reader.bytes.subarray(reader.offset, reader.offset + MOST_TRAILER_BYTES);
  const mark = String.fromCharCode(...trailer).indexOf('cs=');
  if (mark < 0 && trailer.length === MOST_TRAILER_BYTES) reader.damaged(EVENT_BYTES);
  if (mark < 0) reader.cut();
  reader.skip(mark + 'cs='.length + CHECKSUM_BYTES + 1);
  const nextLine = (): string => decodeName(reader.until(RETURN));
  let player = nextLine();
  for (const header of ['RealTime:', 'Skin:']) if (player.startsWith(header)) player = nextLine();
  return { player, program: decodeName(reader.bytes.subarray(reader.offset)).split(/\.? Copyright|\r/)[0] };
}

export function readAvf(reader: ByteReader): Tape {
  const shape = readShape(reader);
  const layout = reader.mineList(shape, shape.mineCount, (row, column) => ({
    row: row - 1,
    column: column - 1,
  }));
  const summary = findSummary(reader.bytes, reader.offset);
  if (summary < 0 && reader.bytes.length > reader.offset + MOST_TRAILER_BYTES) reader.damaged(0);
  if (summary < 0) reader.cut();
  reader.offset = summary;
  const fields = String.fromCharCode(...reader.until(CLOSE).subarray(0, MOST_SUMMARY_BYTES)).split('|');
  // A custom board's size comes before the date.
  const playedAt = parseMoment(fields[1]) ?? parseMoment(fields[2]);
  skipToEvents(reader);
  readEvents(reader);
  const hasQuestionMarks = reader.bytes[summary - 2] === QUESTION_MARKS_ON;
  return { layout, events: reader.events, hasQuestionMarks, playedAt, ...readNames(reader) };
}
