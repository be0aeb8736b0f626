/** Metasweeper's replays, versions 0 to 4. */
import { makeGrid } from '../../../../core/grid.js';
import { type Layout, type Shape, countMines } from '../../buscaminas.js';
import { type ByteReader, decodeName } from './bytes.js';
import { type EventName, type Tape, eventAt, modeOf, parseMoment } from './tape.js';

const NEWEST = 4;
const CONVERTED = 0x08;
const WON = 0x80;
/** The mode of a program that states no rules. */
const NO_RULE = 65535;
/** By code. 0 ends the list, and 1 only moves the pointer. */
const NAMES = [undefined, undefined, 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const;
const OLD_CHECKSUM_BYTES = 32;
const END_UNSIGNED = 255;
const PAUSE = 255;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;

/** It has no magic number, so the header must make sense. A later version is taken to begin like the newest. */
export function looksLikeEvf(bytes: Uint8Array): boolean {
  const [version, summary] = bytes;
  const [height, width, minesHigh, minesLow, cellSize, modeHigh, modeLow] = bytes.subarray(
    version < 3 ? 2 : 3,
    10,
  );
  const hasFlags = (summary & 0x07) === 0 && (version < 3 || (bytes[2] & 0x1f) === 0);
  const hasBoard = minesHigh * 256 + minesLow < width * height && cellSize >= 5;
  const mode = modeHigh * 256 + modeLow;
  return version <= 8 && hasFlags && hasBoard && (mode < 32 || mode === NO_RULE);
}

function skipTexts(reader: ByteReader, count: number): void {
  for (let index = 0; index < count; index++) reader.until(0);
}

function readNames(
  reader: ByteReader,
  version: number,
  summary: number,
): Pick<Tape, 'player' | 'program' | 'playedAt'> {
  // The game's time; then the country, and when it began and ended.
  reader.skip(version < 4 ? 3 : 4 + 2);
  const [began] = version < 4 ? [] : [reader.unsigned(8), reader.unsigned(8)];
  const program = decodeName(reader.until(0));
  if (version === 4 && summary & CONVERTED) skipTexts(reader, 2);
  const player = decodeName(reader.until(0));
  skipTexts(reader, 2);
  if (began !== undefined) {
    reader.skip(reader.unsigned(2));
    return { player, program, playedAt: Math.floor(began / 1000) };
  }
  const playedAt = parseMoment(decodeName(reader.until(0)));
  skipTexts(reader, version < 2 ? 2 : 3);
  return { player, program, playedAt };
}

function readMines(reader: ByteReader, shape: Shape): Layout {
  const bits = reader.take(Math.ceil((shape.width * shape.height) / 8));
  const mines = makeGrid(reader.checkSize(shape), (row, column) => {
    const bit = row * shape.width + column;
    return (bits[bit >> 3] & (0x80 >> (bit & 7))) !== 0;
  });
  if (countMines(mines) !== shape.mineCount) reader.damaged(bits.length);
  return reader.checkMines(mines);
}

function readOldEvents(reader: ByteReader, cellSize: number): void {
  for (let code = reader.unsigned(1); code !== END_UNSIGNED; code = reader.unsigned(1)) {
    if (code === 0) return reader.skip(OLD_CHECKSUM_BYTES);
    if (code >= NAMES.length) reader.damaged();
    const name: EventName | undefined = NAMES[code];
    if (name)
      reader.keep(eventAt(name, reader.unsigned(3), reader.unsigned(2), reader.unsigned(2), cellSize));
    else reader.skip(7);
  }
}

/** Each event holds its differences from the one before. */
function readEvents(reader: ByteReader, cellSize: number): void {
  let [ms, x, y] = [0, 0, 0];
  for (let code = reader.unsigned(1); code !== 0; code = reader.unsigned(1)) {
    ms += reader.unsigned(code === PAUSE ? 2 : 1);
    if (code < NAMES.length) {
      x += reader.signed16();
      y += reader.signed16();
      const name = NAMES[code];
      if (name) reader.keep(eventAt(name, ms, x, y, cellSize));
    } else if (code >= 100 && code <= 121) reader.skip(2);
    else if (code === NUMBER_METRIC) reader.skip(2 + 8);
    else if (code === TEXT_METRIC) {
      reader.skip(2);
      reader.until(0);
    } else if (code !== PAUSE && (code < 81 || code > 99)) reader.damaged(2);
  }
  reader.skip(reader.unsigned(2));
}

export function readEvf(reader: ByteReader): Tape {
  const version = reader.unsigned(1);
  if (version > NEWEST) reader.refuse({ key: 'replay-version', format: 'EVF', version });
  const summary = reader.unsigned(1);
  // Programs disagree on what the settings say of question marks, and none is known to use them.
  if (version >= 3) reader.skip(1);
  const shape = { height: reader.unsigned(1), width: reader.unsigned(1), mineCount: reader.unsigned(2) };
  const cellSize = reader.unsigned(1);
  const mode = reader.unsigned(2);
  reader.skip(2);
  const names = readNames(reader, version, summary);
  const layout = readMines(reader, shape);
  if (version < 4) readOldEvents(reader, cellSize);
  else {
    skipTexts(reader, reader.unsigned(2));
    readEvents(reader, cellSize);
  }
  const rules = mode === NO_RULE ? { mustWin: (summary & WON) !== 0 } : modeOf(mode);
  return { layout, events: reader.events, hasQuestionMarks: false, ...rules, ...names };
}
