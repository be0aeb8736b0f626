/** Replay files of our own making, in each format, from one script of mouse events. */
import type { Mines } from '../../../../source/games/minesweeper/buscaminas.js';

/** Milliseconds, a RAWVF name, and a cell from 0. */
export type Event = readonly [ms: number, name: string, row: number, column: number];

export type Script = {
  mines: Mines;
  events: readonly Event[];
  marks?: boolean;
  player?: string | Uint8Array;
  cellSize?: number;
  mode?: number;
  earlyFlags?: readonly (readonly [row: number, column: number])[];
};

const be = (value: number, length: number) =>
  Array.from({ length }, (_, index) =>
    Number(BigInt.asUintN(8, BigInt(value) >> BigInt(8 * (length - 1 - index)))),
  );
const bytesOf = (text: string | Uint8Array) => [...Buffer.from(text)];
const z = (text: string | Uint8Array) => [...bytesOf(text), 0];
const filler = (length: number) => Array<number>(length).fill(7);
const pixel = (cell: number, size: number) => cell * size + 3;
const placesOf = (mines: Mines) =>
  mines.flatMap((cells, row) => cells.flatMap((mine, column) => (mine ? [[row, column]] : [])));
const CODES = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];

export const click = (ms: number, button: string, row: number, column: number): Event[] => [
  [ms, `${button}c`, row, column],
  [ms, `${button}r`, row, column],
];

export function avf({ mines, events, marks, player = 'Ana' }: Script) {
  const kinds = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65 } as Record<string, number>;
  const places = placesOf(mines);
  const records = events.flatMap(([ms, name, row, column]) => {
    const [x, y, second] = [pixel(column, 16), pixel(row, 16), Math.floor(ms / 1000) + 1].map((each) =>
      be(each, 2),
    );
    return [kinds[name], x[0], second[1], x[1], Math.floor((ms % 1000) / 10), y[0], second[0], y[1]];
  });
  return Buffer.from(
    [
      [52, 9, 9, 9, 9, 6, mines[0].length - 1, mines.length - 1, ...be(places.length, 2)],
      places.flatMap(([row, column]) => [row + 1, column + 1]),
      [...bytesOf('[x'), marks ? 17 : 127, 50],
      bytesOf('[3|W4H3M2|1.1.2020.10:00:00:0000|1.10:00:09:0000|B1T1,00]'),
      filler(6),
      records,
      [1, 0, 0, 0, 0, 0, 0, 0, ...bytesOf('123cs='), 13, ...filler(15)],
      [...bytesOf('\rRealTime: 1.00\rSkin: 3.1\r'), ...bytesOf(player)],
      bytesOf('\rMinesweeper Arbiter 0.52.3. Copyright 2005'),
    ].flat(),
  );
}

function evfDifferences(events: readonly Event[], size: number) {
  return events.flatMap(([ms, name, row, column], index) => {
    const [lastMs, , lastRow, lastColumn] = events[index - 1] ?? [0, '', -3 / size, -3 / size];
    const pauses: number[] = [];
    let wait = ms - lastMs;
    for (; wait > 255; wait -= Math.min(wait, 65535)) pauses.push(255, ...be(Math.min(wait, 65535), 2));
    const [dx, dy] = [column - lastColumn, row - lastRow].map((cells) => be(Math.round(cells * size), 2));
    // A cell's change and two metrics follow each event.
    const others = [100, 0, 1, 1, 200, 0, 0, 0, ...filler(8), 201, 0, 0, 1, ...z('a')];
    return [...pauses, CODES.indexOf(name), wait, ...dx, ...dy, ...(name === 'mv' ? [] : others)];
  });
}

export function evf(version: number, { mines, events, player = 'Ana', cellSize = 20, mode = 0 }: Script) {
  const cells = mines.flat();
  const bitmap = Array.from({ length: Math.ceil(cells.length / 8) }, (_, byte) =>
    cells.slice(8 * byte, 8 * byte + 8).reduce((bits, mine, bit) => bits | (mine ? 0x80 >> bit : 0), 0),
  );
  const head = [
    ...[version, version === 4 ? 0x08 : 0, ...(version < 3 ? [] : [0x40]), mines.length, mines[0].length],
    ...[...be(placesOf(mines).length, 2), cellSize, ...be(mode, 2), 0, 1],
  ];
  if (version === 4) {
    const names = ['Meta', 'converter', 'utf-8', player, '', 'id'].flatMap(z);
    const metrics = [0, 2, ...z('one'), ...z('two')];
    const end = [82, 0, 0, 0, 2, 7, 7];
    const parts = [
      head,
      filler(22),
      names,
      [0, 1, 7],
      bitmap,
      metrics,
      evfDifferences(events, cellSize),
      end,
    ];
    return Buffer.from(parts.flat());
  }
  const names = ['Meta', player, '', 'id', '1', '2', 'ES', ...(version < 2 ? [] : ['device'])].flatMap(z);
  const records = events.flatMap(([ms, name, row, column]) => [
    ...[CODES.indexOf(name), ...be(ms, 3)],
    ...[column, row].flatMap((cell) => be(pixel(cell, cellSize), 2)),
  ]);
  return Buffer.from(
    [head, filler(3), names, bitmap, records, version === 3 ? [0, ...filler(32)] : [255]].flat(),
  );
}

export function rmv(version: number, script: Script) {
  const { mines, events, marks, player = 'Ana', cellSize = 24, mode = 0, earlyFlags = [] } = script;
  const [size, left, top] = version === 1 ? [16, 12, 56] : [cellSize, 0, 0];
  const pairs = (places: readonly (readonly number[])[]) => [
    ...be(places.length, 2),
    ...places.flatMap(([row, column]) => [column, row]),
  ];
  const opening = events.findIndex(([, name]) => name === 'lc');
  const records = events.flatMap(([ms, name, row, column], index) => {
    const at = [...be(pixel(column, size) + left, 2), ...be(pixel(row, size) + top, 2)];
    const others = version === 1 ? [0, ...filler(4), 19, 0, 0] : [28, 1, 0x10, 9, 0, 0];
    return index === opening ? [] : [CODES.indexOf(name), ...be(ms, 3), 0, ...at, ...others];
  });
  const sections = [
    ...(version === 1 ? [bytesOf('#3BV:1#')] : []),
    bytesOf('Vienna Minesweeper Copyright (C) 2008'),
    [0, 2, bytesOf(player).length, ...bytesOf(player), 0],
    [...filler(4), mines[0].length, mines.length, ...pairs(placesOf(mines))],
    earlyFlags.length > 0 ? pairs(earlyFlags) : [],
    [Number(Boolean(marks)), 0, mode, 3, ...(version === 1 ? [] : [1, 0, size])],
    ...(version === 2 ? [[0, 1, 1, 97, 1, 98]] : []),
  ];
  const tail = [...records, 16, ...filler(8)];
  const head = [...bytesOf('*rmv'), 0, version, ...(version === 2 ? [1, 5] : []), ...filler(4)];
  const lengths = [...sections.flatMap((each) => be(each.length, 2)), ...be(tail.length, 4), 0, 18];
  return Buffer.from([head, lengths, ...sections, tail, filler(18)].flat());
}

export function rawvf({ mines, events, marks, player = 'Ana', cellSize = 16 }: Script) {
  const lines = events.map(
    ([ms, name, row, column]) =>
      `${(ms / 1000).toFixed(3)} ${name} (${pixel(column, cellSize)} ${pixel(row, cellSize)})\n`,
  );
  const rows = mines.map((cells) => `${cells.map((mine) => (mine ? '*' : '0')).join('')}\n`);
  return Buffer.from(
    `Player: ${player}\nWidth: ${mines[0].length}\nHeight: ${mines.length}\nSquareSize: ${cellSize}\n` +
      `Marks: ${marks ? 'On' : 'Off'}\nBoard:\n${rows.join('')}Events:\n${lines.join('')}`,
  );
}

export const BINARY_WRITERS: Record<string, (script: Script) => Buffer> = {
  AVF: avf,
  'RMV 1': (script) => rmv(1, script),
  'RMV 2': (script) => rmv(2, script),
  'EVF 1': (script) => evf(1, script),
  'EVF 2': (script) => evf(2, script),
  'EVF 3': (script) => evf(3, script),
  'EVF 4': (script) => evf(4, script),
};
export const WRITERS = { ...BINARY_WRITERS, RAWVF: rawvf };
