/** Viennasweeper's replays, versions 1 and 2. */
import { range, sum } from '../../../../core/lists.js';
import { type ByteReader, decodeName } from './bytes.js';
import { type Tape, eventAt, modeOf } from './tape.js';

const MAGIC = '*rmv';
/** By code. 1 only moves the pointer. */
const NAMES = [undefined, undefined, 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'] as const;
const SHORT_MOVE = 28;
const OLD_CELL_SIZE = 16;
/** Version 1 counts pixels from the corner of the window. */
const OLD_MARGIN = { x: 12, y: 56 };

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC && !(bytes[MAGIC.length] > 0);
}

/** Reads a section, and goes on from its end, whatever more it holds. */
function inSection<Value>(reader: ByteReader, length: number, read: () => Value): Value {
  const end = reader.offset + length;
  const value = read();
  if (reader.offset > end) reader.damaged(reader.offset - end);
  reader.offset = end;
  return value;
}

/** The name, or else the nickname. */
function readPlayer(reader: ByteReader): string | undefined {
  const count = Math.min(2, reader.unsigned(2));
  return range(count)
    .map(() => decodeName(reader.take(reader.unsigned(1))))
    .find((name) => name.trim() !== '');
}

function readBoard(reader: ByteReader): Pick<Tape, 'layout' | 'playedAt'> {
  const playedAt = 1000 * reader.unsigned(4);
  const size = { width: reader.unsigned(1), height: reader.unsigned(1) };
  return { layout: reader.mineList(size, reader.unsigned(2), (column, row) => ({ row, column })), playedAt };
}

function readEarlyFlags(reader: ByteReader): void {
  for (let left = reader.unsigned(2); left > 0; left--)
    reader.keep({ name: 'pf', ms: 0, column: reader.unsigned(1), row: reader.unsigned(1) });
}

function readEvents(reader: ByteReader, version: number, cellSize: number): void {
  const margin = version === 1 ? OLD_MARGIN : { x: 0, y: 0 };
  let hasBegun = false;
  for (let code = reader.unsigned(1); code < 15 || code > 17; code = reader.unsigned(1)) {
    if (code === 0 && version === 1) reader.skip(4);
    else if (code >= 9 && code <= SHORT_MOVE) reader.skip(2);
    else if (code === 0 || code >= NAMES.length) reader.damaged();
    else {
      const ms = reader.unsigned(3);
      reader.skip(1);
      const [x, y] = [reader.signed16() - margin.x, reader.signed16() - margin.y];
      const name = NAMES[code];
      // The press that began the game is not stored.
      if (name === 'lr' && !hasBegun) reader.keep(eventAt('lc', ms, x, y, cellSize));
      hasBegun ||= name === 'lr';
      if (name) reader.keep(eventAt(name, ms, x, y, cellSize));
    }
  }
}

export function readRmv(reader: ByteReader): Tape {
  reader.skip(MAGIC.length);
  const version = reader.unsigned(2);
  if (version !== 1 && version !== 2) reader.refuse({ key: 'replay-version', format: 'RMV', version });
  // Version 2 names its program here. The file's size follows, which real files get wrong.
  reader.skip(version === 1 ? 4 : 6);
  const lengths = {
    result: version === 1 ? reader.unsigned(2) : 0,
    program: reader.unsigned(2),
    player: reader.unsigned(2),
    board: reader.unsigned(2),
    earlyFlags: reader.unsigned(2),
    properties: reader.unsigned(2),
    extensions: version === 2 ? reader.unsigned(2) : 0,
    events: reader.unsigned(4),
    checksum: reader.unsigned(2),
  };
  if (reader.offset + sum(Object.values(lengths)) > reader.bytes.length) reader.cut();
  reader.skip(lengths.result);
  const [program] = decodeName(reader.take(lengths.program)).split(/ Copyright| \(c\)/i);
  const player = inSection(reader, lengths.player, () => readPlayer(reader));
  const board = inSection(reader, lengths.board, () => readBoard(reader));
  if (lengths.earlyFlags > 0) inSection(reader, lengths.earlyFlags, () => readEarlyFlags(reader));
  const properties = reader.take(lengths.properties);
  const cellSize = version === 1 ? OLD_CELL_SIZE : properties[6];
  if (!cellSize) reader.damaged(properties.length);
  reader.skip(lengths.extensions);
  readEvents(reader, version, cellSize);
  const hasQuestionMarks = properties[0] > 0;
  return { ...board, events: reader.events, hasQuestionMarks, ...modeOf(properties[2]), player, program };
}
