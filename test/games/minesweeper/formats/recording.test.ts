import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeGrid } from '../../../../source/core/grid.js';
import { LANGUAGES } from '../../../../source/core/language.js';
import { printable } from '../../../../source/core/text.js';
import { createField } from '../../../../source/games/minesweeper/buscaminas.js';
import { type Recording, applyRecorded } from '../../../../source/games/minesweeper/engine/recording.js';
import { parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { parseRecording } from '../../../../source/games/minesweeper/formats/recording.js';
import { describeFormatProblem } from '../../../../source/games/minesweeper/formats/messages.js';
import { BINARY_WRITERS, type Event, WRITERS, avf, click, evf, rawvf, rmv } from './replay-files.js';
import { layouts, makeRawvf, minesOf, read } from './support.js';

const mines = minesOf('*...*', '.....', '.....', '*.*..');

/** A reveal, a flag that slides into a chord, three clicks that do nothing, a pause, and a mine. */
const events: Event[] = [
  [0, 'lc', 2, 2],
  [40, 'mv', 1, 2],
  [80, 'lr', 1, 1],
  [500, 'rc', 0, 0],
  [550, 'lc', 0, 0],
  [700, 'rr', 1, 1],
  [720, 'lr', 1, 1],
  ...click(900, 'l', 1, 1),
  ...click(950, 'r', 1, 1),
  ...click(990, 'm', 4, 5),
  ...click(300_080, 'l', 3, 0),
  ...click(300_500, 'l', 3, 4),
];

function game(content: string | Uint8Array) {
  const parsed = parseRecording(Buffer.from(content));
  return (parsed.ok ? parsed.value : parsed.error) as Recording;
}

const movesOf = (content: Uint8Array) =>
  game(content).moves.map(({ kind, row, column }) => `${kind} ${row} ${column}`);
const endOf = (recording: Recording) =>
  recording.moves.reduce(
    (field, move) => applyRecorded(recording, field, move),
    createField(recording.layout.mines),
  );

describe.each(Object.entries(WRITERS))('%s', (_, write) => {
  it('gives its game, and its board', () => {
    const file = write({ mines, events, player: 'Begoña' });
    expect(game(file)).toMatchObject({
      layout: { mines, start: { row: 1, column: 1 } },
      moves: [
        { kind: 'reveal', row: 1, column: 1, atMs: 0 },
        { kind: 'flag', row: 0, column: 0, atMs: 420 },
        { kind: 'chord', row: 1, column: 1, atMs: 620 },
        { kind: 'reveal', row: 3, column: 0, atMs: 300_000 },
      ],
      clicks: { left: 3, right: 2, double: 2 },
      timeMs: 300_000,
      safeStart: 'anywhere',
      sparesFlags: true,
      player: 'Begoña',
    });
    expect(read(file)).toEqual({ mines });
  });

  it('makes a name safe to print, and short', () => {
    const { player } = game(write({ mines, events, player: `\x1b]0;x\x07\u202e${'a'.repeat(200)}` }));
    expect(player).toBe(`?]0;x??${'a'.repeat(50)}...`);
  });

  it('reads twenty minutes on 60×36, begun at the far corner', () => {
    const wide = makeGrid({ width: 60, height: 36 }, (row, column) => row % 2 === 0 && column % 2 === 0);
    const safe = wide.flatMap((cells, row) => cells.flatMap((mine, column) => (mine ? [] : [[row, column]])));
    const all = safe.reverse().flatMap(([row, column], index) => click(750 * index, 'l', row, column));
    const recording = game(write({ mines: wide, events: all }));
    expect([endOf(recording).status, recording.timeMs]).toEqual(['won', 1_214_250]);
  });
});

it.each(Object.entries(BINARY_WRITERS))('%s is called cut wherever it is cut', (name, write) => {
  const file = write({ mines, events });
  const end = name === 'AVF' ? file.lastIndexOf('\r') : file.length - 1;
  for (let found = 10; found <= end; found++) {
    const problem = { key: 'replay-cut', format: name.slice(0, 3), found };
    expect([game(file.subarray(0, found)), read(file.subarray(0, found))]).toEqual([problem, problem]);
  }
});

describe('the buttons', () => {
  const opening = click(0, 'l', 1, 1);

  it.each([avf, rawvf, WRITERS['RMV 2']])(
    'cycle through a question mark where the file has them on',
    (write) => {
      const marks = [1, 2, 3, 4].flatMap((ms) => click(100 * ms, 'r', 0, 0));
      const [off, on] = [false, true].map((each) =>
        game(write({ mines, events: [...opening, ...marks], marks: each })),
      );
      expect(off.moves.map(({ atMs }) => atMs)).toEqual([0, 100, 200, 300, 400]);
      expect(on.moves.map(({ atMs }) => atMs)).toEqual([0, 100, 200, 400]);
      expect(on.clicks.right).toBe(4);
    },
  );

  it('switch question marks, open one, and chord with Shift', () => {
    const twice = (row: number, column: number) => [
      ...click(0, 'r', row, column),
      ...click(0, 'r', row, column),
    ];
    const all: Event[] = [
      [0, 'mt', 0, 0],
      ...twice(1, 1),
      ...opening,
      ...twice(0, 0),
      ...twice(0, 0),
      [5, 'sc', 1, 1],
      [6, 'lr', 1, 1],
    ];
    expect(movesOf(rawvf({ mines, events: all }))).toEqual([
      ...['flag 1 1', 'flag 1 1', 'reveal 1 1'],
      ...['flag 0 0', 'flag 0 0', 'flag 0 0', 'chord 1 1'],
    ]);
  });

  it("follow EVF's early flags, pairs and toggles", () => {
    const names = ['l', 'l', 'l', 'cc', 'r', 'l'].map((name): Event => [9, name, 1, 1]);
    const file = evf(4, { mines, events: [[0, 'pf', 0, 0], ...names] });
    expect(movesOf(file)).toEqual(['flag 0 0', 'reveal 1 1', 'chord 1 1']);
    expect(game(file).clicks).toEqual({ left: 1, right: 1, double: 1 });
  });

  it("leave RMV's early flag shut beside a zero", () => {
    const recording = game(rmv(2, { mines, events: click(50, 'l', 1, 2), earlyFlags: [[0, 2]] }));
    expect([endOf(recording).board[0], recording.timeMs]).toEqual([['#', 1, 'F', 1, '#'], 0]);
  });

  it('promise no safe start where the first reveal is a mine', () => {
    expect(game(rawvf({ mines, events: click(0, 'l', 0, 0) }))).toMatchObject({ safeStart: 'none' });
  });
});

it.each([
  [[0xcd, 0xf5, 0xbc, 0xce], '王嘉'],
  [[...Buffer.from('Conceição', 'latin1')], 'Conceição'],
  [[...Buffer.from('José', 'latin1')], 'José'],
])('reads the name %j, of no stated encoding', (bytes, name) => {
  expect(game(avf({ mines, events, player: Uint8Array.from(bytes) })).player).toBe(name);
});

describe('RAWVF', () => {
  const TEXT =
    'width: 3\nHEIGHT: 2\nBoard:\n*00\n00*\nEvents:\n-0.50 lc (20 3)\n-0.001 lr 2 1 (20 3) (l)\n1.0 lc (3 20)\n1.001 lr (3 20)\n';

  it.each([
    ['as it is', TEXT],
    ['with no Events line', TEXT.replace('Events:\n', '')],
    ['with other lines', TEXT.replace('Events:', 'number1 2 1\n0.000 start\n0.1 sx 20\n\n0.2 mv (-4 -9)')],
    ['with empty headers', `Mines:\nSquareSize:\nMode:\n${TEXT}`],
    ['with decimal commas', TEXT.replaceAll('.', ',')],
    ['from a spreadsheet', TEXT.replace(/.+/g, '"$&";;')],
    ['in UTF-16', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('is read %s', (_, content) => {
    expect(game(content)).toMatchObject({ timeMs: 1002, clicks: { left: 2 } });
    expect(read(content)).toEqual({ mines: minesOf('*..', '..*') });
  });

  it.each([
    [TEXT.slice(0, -3), { key: 'rawvf-bad-event', line: 10 }],
    [TEXT.slice(0, -9), { key: 'rawvf-bad-event', line: 10 }],
    [TEXT.replace('1.0 lc', 'x lc'), { key: 'rawvf-bad-event', line: 9 }],
    [`${TEXT}number1 1`, { key: 'rawvf-cut', moves: 2 }],
    [`Status: Won\n${TEXT}`, { key: 'rawvf-cut', moves: 2 }],
    [TEXT.replace('1.001', '-9.0'), { key: 'replay-clock', move: 2 }],
    [`SquareSize: 0\n${TEXT}`, { key: 'rawvf-bad-number', line: 1 }],
    [`Mode: Cheat\n${TEXT}`, { key: 'replay-mode', mode: 'cheat' }],
    [`Level: marathon\n${TEXT}`, { key: 'replay-mode', mode: 'marathon' }],
    [TEXT.split('Events')[0], { key: 'no-game' }],
    [TEXT + TEXT, { key: 'several-boards', line: 13 }],
  ])('refuses %j', (content, problem) => expect(game(content)).toMatchObject(problem));
});

it.each([
  [evf(4, { mines, events, mode: 2 }), { key: 'replay-mode' }],
  [evf(4, { mines, events, mode: 65535 }), { safeStart: 'anywhere' }],
  [rmv(2, { mines, events, mode: 12 }), { key: 'replay-mode' }],
  [evf(3, { mines, events, mode: 9 }), { isLuckless: true }],
  [evf(4, { mines, events }).with(0, 5), { key: 'replay-version', format: 'EVF', version: 5 }],
  [rmv(2, { mines, events }).with(5, 3), { key: 'replay-version', format: 'RMV', version: 3 }],
  [avf({ mines, events }).with(10, 9), { key: 'replay-damaged', format: 'AVF', byte: 11 }],
  [evf(3, { mines, events }).with(6, 5), { key: 'replay-damaged', format: 'EVF' }],
  ['*..\n..*\n', { key: 'no-game' }],
  ['hola', { key: 'no-replay' }],
])('tells what is odd about file %#', (file, problem) => expect(game(file)).toMatchObject(problem));

it.each(['utf8', 'utf16le'] as const)('reads a %s RAWVF of over 8 MB as it does a short one', (encoding) => {
  const text = rawvf({ mines, events }).toString().replace(/\r?\n/g, '\r\n');
  const travel = '0.040 mv (100 100)\r\n'.repeat(encoding === 'utf8' ? 430_000 : 215_000);
  const long = text.replace('Events:\r\n', `Events:\r\n${travel}`);
  const read = (content: string) => game(Buffer.from(`\ufeff${content}`, encoding));
  expect(read(long)).toEqual(game(text));
  expect(read(`${long}9.000 lr (4`)).toMatchObject({ key: 'rawvf-bad-event', line: long.split('\n').length });
});

describe('writing RAWVF', () => {
  const asked = fc.tuple(
    fc.constantFrom('reveal', 'flag', 'flag', 'chord'),
    fc.nat(),
    fc.nat(),
    fc.nat(3000),
  );
  const options = fc.record({
    sparesFlags: fc.boolean(),
    untimed: fc.constantFrom(0, 0, 2, Infinity),
    extra: fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -1, max: 3 }))),
    idleMs: fc.constantFrom(0, 1234),
    isDealt: fc.boolean(),
  });
  const recordings = fc
    .tuple(layouts, fc.array(asked, { minLength: 1, maxLength: 40, size: 'max' }), options)
    .map(([dense, steps, { sparesFlags, untimed, extra, idleMs, isDealt }]): Recording => {
      // Few mines, so that zeros meet flags.
      const layout = {
        ...dense,
        mines: dense.mines.map((cells, row) =>
          cells.map((mine, column) => mine && (row * 3 + column) % 7 === 0),
        ),
      };
      const moves: Recording['moves'][0][] = [];
      let [field, ms] = [createField(layout.mines), 0];
      for (const [kind, y, x, wait] of steps) {
        const move = { kind, row: y % layout.mines.length, column: x % layout.mines[0].length };
        const next = applyRecorded({ sparesFlags }, field, move);
        if (next === field) continue;
        if (moves.some((each) => each.kind === 'reveal')) ms += wait;
        moves.push({ ...move, atMs: moves.length < untimed ? null : ms });
        field = next;
      }
      const [left, right, double] = ['reveal', 'flag', 'chord'].map((kind, index) =>
        Math.max(0, moves.filter((move) => move.kind === kind).length + extra[index]),
      );
      const safeStart = isDealt ? 'anywhere' : layout.start ? 'marked' : 'none';
      return {
        layout,
        moves,
        clicks: { left, right, double },
        timeMs: ms + idleMs,
        safeStart,
        sparesFlags,
        player: 'Ana',
        program: 'Ink 1',
      };
    })
    .filter(({ moves }) => moves.length > 0);

  it('reads back as the same game, and plays to the same board without our headers', () => {
    fc.assert(
      fc.property(recordings, (recording) => {
        const text = makeRawvf(recording);
        expect(JSON.parse(JSON.stringify(game(text)))).toEqual(JSON.parse(JSON.stringify(recording)));
        const [ours, theirs] = [recording, game(text.replace(/^Ink_.*\n/gm, ''))].map(endOf);
        expect(theirs.board.join('/')).toBe(ours.board.join('/'));
      }),
      { numRuns: 200 },
    );
  });

  it('takes off a flag that a zero opened, and keeps wasted clicks', () => {
    const text = makeRawvf({
      layout: { mines: minesOf('...*', '....'), start: { row: 0, column: 0 } },
      moves: [
        { kind: 'flag', row: 0, column: 1, atMs: 0 },
        { kind: 'reveal', row: 0, column: 0, atMs: 0 },
        { kind: 'reveal', row: 1, column: 3, atMs: 1001 },
      ],
      clicks: { left: 2, right: 1, double: 1 },
      timeMs: 1001,
      safeStart: 'anywhere',
      sparesFlags: false,
    });
    expect(text).toContain(
      'Time: 1.001\nBBBV: 2\nStatus: won\nInk_Moves: 3\nInk_OpenedFlags: 2\nBoard:\n000*\n0000\nEvents:\n',
    );
    expect(text.match(/^\S+ .r \d+ \d+/gm)).toEqual([
      '0.000 rr 2 1',
      '0.000 rr 2 1',
      '0.000 lr 1 1',
      '1.001 mr 4 1',
      '1.001 lr 4 2',
    ]);
    expect(game(text.replace(/1\.001 lc[^]*/, ''))).toEqual({ key: 'rawvf-cut', moves: 2 });
  });
});

it('gives a playable game or a printable message, however a file is spoilt', () => {
  const files = Object.values(WRITERS).map((write) => write({ mines, events, earlyFlags: [[3, 2]] }));
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 255))), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.constantFrom(...files), changes, fc.boolean(), (file, edits, drops) => {
      const bytes = [...file];
      for (const [at, byte] of edits) bytes.splice(at % bytes.length, 1, ...(drops ? [] : [byte]));
      const parsed = parseRecording(Uint8Array.from(bytes));
      if (parsed.ok) expect(game(makeRawvf(parsed.value)).moves).toEqual(parsed.value.moves);
      for (const result of [parsed, parseBoard(Uint8Array.from(bytes))]) {
        const messages = LANGUAGES.map((language) =>
          result.ok ? '' : describeFormatProblem(result.error, language),
        ).join('');
        expect(messages).toBe(printable(messages));
        expect(messages).not.toMatch(/undefined|NaN/);
      }
    }),
    { numRuns: 2000 },
  );
});
