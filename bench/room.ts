/** The built room on loopback: thirty visitors on Expert, and then five hundred visits. */
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Position } from '../source/core/grid.js';
import { range } from '../source/core/lists.js';
import { type Layout, createField, isRevealed } from '../source/games/minesweeper/buscaminas.js';
import { applyMove } from '../source/games/minesweeper/engine/moves.js';
import { parseCode } from '../source/games/minesweeper/formats/code.js';
import { KEY } from '../test/support/keys.js';
import { type Served, joinBySsh, joinByWeb, savesIn, serve } from '../test/support/served.js';
import { median, ms, newFolder, quantile, row, times } from './measure.js';

const VISITORS = 30;
const KEY_EVERY_MS = 200;
const KEYS = 100;
const VISITS = 500;
const SIZE = { columns: 120, rows: 40 };

/** Loaded into the host, which then reports on itself at a signal. */
const PROBE = `
require('node:v8').setFlagsFromString('--expose-gc');
const collect = require('node:vm').runInNewContext('gc');
process.on('SIGURG', () => {
  const { user, system } = process.cpuUsage();
  collect();
  collect();
  const { rss, heapUsed, external } = process.memoryUsage();
  const [peak, held] = [process.resourceUsage().maxRSS * 1024, heapUsed + external];
  console.error(JSON.stringify({ cpuMs: (user + system) / 1000, rss, peak, held }));
});`;

async function openRoom(): Promise<Served> {
  const [probe, before] = [join(newFolder(), 'probe.cjs'), process.env.NODE_OPTIONS ?? ''];
  writeFileSync(probe, PROBE);
  process.env.NODE_OPTIONS = `${before} --require ${JSON.stringify(probe)}`;
  const room = await serve(newFolder(), '--max', `${VISITORS}`);
  process.env.NODE_OPTIONS = before;
  process.on('exit', () => void room.stop());
  return room;
}

async function usageOf({ child }: Served): Promise<Record<'cpuMs' | 'rss' | 'peak' | 'held', number>> {
  child.kill('SIGURG');
  return JSON.parse((await once(child.stderr, 'data'))[0]);
}

const mb = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** One in three comes by SSH. */
async function enter(room: Served, index: number) {
  const visitor = await (index % 3 === 2 ? joinBySsh(room, { size: SIZE }) : joinByWeb(room, { size: SIZE }));
  await visitor.waitFor('Tu nombre:');
  await visitor.send(`Visita ${index}\r`, /En la sala|Ronda/);
  return visitor;
}

type Visitor = Awaited<ReturnType<typeof enter>>;

async function pickExpert(visitor: Visitor): Promise<void> {
  await visitor.send(KEY.enter, 'Experto');
  await visitor.choose('Experto', '⚑ 99');
}

async function playAlone(visitor: Visitor): Promise<void> {
  await visitor.send(KEY.escape, 'Retos de hoy');
  await pickExpert(visitor);
  await visitor.send(' ', 'riesgo');
}

function layoutOf(room: Served, known: Set<string>): Layout {
  const code = savesIn(room).find(({ puzzle }) => !known.has(puzzle.board))?.puzzle.board ?? '';
  const layout = parseCode(code);
  if (!layout.ok) throw new Error('The room has stored no new board');
  known.add(code);
  return layout.value;
}

/** From the top left corner, row after row: an arrow to each cell, and a move, which is saved, on each closed one. */
function keysFor({ mines, start }: Layout): string[] {
  let field = applyMove(createField(mines), { kind: 'reveal', ...(start as Position) });
  const width = mines[0].length;
  return mines.flatMap((cells, row) =>
    range(width).flatMap((step) => {
      const column = row % 2 === 0 ? step : width - 1 - step;
      const arrow = step === width - 1 ? KEY.down : row % 2 === 0 ? KEY.right : KEY.left;
      if (isRevealed(field.board[row][column])) return [arrow];
      if (!cells[column]) field = applyMove(field, { kind: 'reveal', row, column });
      return [cells[column] ? 'f' : ' ', arrow];
    }),
  );
}

/**
 * The time from each key to the next update of the board: the clock and the standings are outside it. Two keys may
 * share an update, so a key waits for the answer to the one before, and that wait counts as its own.
 */
async function play(visitor: Visitor, layout: Layout, beginsIn: number): Promise<number[]> {
  const ruler = visitor.lines().findIndex((line) => /^ +1 .* 30\b/.test(line));
  const right = visitor.lines()[ruler].indexOf(' 30') + 5;
  const isOnBoard = ([, y, x]: string[]): boolean => +y > ruler && +y < SIZE.rows - 1 && +x <= right;
  const updates = new EventEmitter();
  visitor.listen((text) => [...text.matchAll(/\[(\d+);(\d+)H/g)].some(isOnBoard) && updates.emit('board'));
  visitor.type(KEY.pageUp + KEY.home);
  await sleep(2000 + beginsIn);
  const began = performance.now();
  const waits: number[] = [];
  for (const [index, key] of keysFor(layout).slice(0, KEYS).entries()) {
    // Unevenly, so that visitors neither keep in step nor keep apart.
    const due = began + (index + Math.random() / 2) * KEY_EVERY_MS;
    const isEarly = performance.now() < due;
    if (isEarly) await sleep(due - performance.now());
    const from = isEarly ? performance.now() : due;
    visitor.type(key);
    await once(updates, 'board', { signal: AbortSignal.timeout(30_000) });
    waits.push(performance.now() - from);
  }
  return waits;
}

async function crowd(
  what: string,
  prepare: (room: Served, count: number) => Promise<[Visitor, Layout][]>,
): Promise<void> {
  async function measure(count: number) {
    const room = await openRoom();
    const players = await prepare(room, count);
    const before = await usageOf(room);
    const waits = await Promise.all(
      players.map(([visitor, layout], index) => play(visitor, layout, (index * KEY_EVERY_MS) / count)),
    );
    const after = await usageOf(room);
    await room.stop();
    return { waits: waits.flat(), cpuMs: after.cpuMs - before.cpuMs, peak: after.peak };
  }
  const [lone, all] = [await measure(1), await measure(VISITORS)];
  const [usual, slow] = [median(lone.waits), quantile(all.waits, 0.95)];
  const each = (all.peak - lone.peak) / (VISITORS - 1);
  row(`A lone visitor's key ${what}`, ms(usual));
  row(`  ${VISITORS} visitors at five keys a second: the median`, ms(median(all.waits)));
  row('  95% of their keys', `${ms(slow)}, ${times(slow / usual)}`, 'at most 10×', slow <= 10 * usual);
  const load = all.cpuMs / (KEYS * KEY_EVERY_MS);
  row(
    "  the host's processor time",
    `${ms(all.cpuMs / all.waits.length)} a key`,
    `${Math.round(100 * load)}% of a core`,
  );
  row(
    '  peak memory for each visitor',
    `${mb(each)}, of ${mb(all.peak)}`,
    'at most 20 MB',
    each <= 20 * 2 ** 20,
  );
}

await crowd('on an Expert board', async (room, count) => {
  const players: [Visitor, Layout][] = [];
  const known = new Set<string>();
  for (const index of range(count)) {
    const visitor = await enter(room, index);
    await playAlone(visitor);
    players.push([visitor, layoutOf(room, known)]);
  }
  return players;
});

await crowd('in an Expert round', async (room, count) => {
  const visitors = await Promise.all(range(count).map((index) => enter(room, index)));
  await pickExpert(visitors[0]);
  await Promise.all(visitors.map((visitor) => visitor.waitFor('⚑ 99')));
  // Tab goes to a closed cell, and a flag there has the round stored.
  await visitors[0].send('\tf', '⚑ 98');
  await visitors[0].send('f', '⚑ 99');
  const layout = layoutOf(room, new Set());
  return visitors.map((visitor) => [visitor, layout]);
});

const room = await openRoom();
let visits = 0;

/** Five at a time. Half leave, and half drop out, whose games the room keeps for as many as it has places. */
async function visitUntil(total: number): ReturnType<typeof usageOf> {
  await Promise.all(
    range(5).map(async () => {
      while (visits < total) {
        const index = visits++;
        const visitor = await enter(room, index);
        await playAlone(visitor);
        if (index % 2 === 0) visitor.type(KEY.ctrlC);
        else visitor.hangUp();
        await visitor.closed;
      }
    }),
  );
  await sleep(3000);
  return usageOf(room);
}

const [warm, used] = [await visitUntil(100), await visitUntil(100 + VISITS)];
await room.stop();
row('Memory in use after 100 visits', mb(warm.held), `resident: ${mb(warm.rss)}`);
row(
  `  after ${VISITS} more`,
  `${mb(used.held)}, ${times(used.held / warm.held)}`,
  `at most 1.1×; resident: ${mb(used.rss)}`,
  used.held <= 1.1 * warm.held,
);
