import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { makeGrid } from '../source/core/grid.js';
import { createField } from '../source/games/minesweeper/buscaminas.js';
import { applyMove } from '../source/games/minesweeper/engine/moves.js';
import { KEY } from '../test/support/keys.js';
import {
  ONE_LINE,
  median,
  medians,
  ms,
  newFolder,
  quantile,
  row,
  runProcess,
  timed,
  times,
  watch,
  watchProgram,
} from './measure.js';

type Watched = ReturnType<typeof watch>;

const FREESWEEP = '/usr/games/freesweep';
const repeat = (key: string, count: number): string[] => Array(count).fill(key);
const lap = ([right, down, left, up]: string[], side: number): string[] =>
  [right, down, left, up].flatMap((key) => repeat(key, side));
const ARROWS = [KEY.right, KEY.down, KEY.left, KEY.up];

async function pressAll(
  game: Watched,
  keys: string[],
  quietMs?: number,
): Promise<{ ms: number; bytes: number[] }> {
  const answers = [];
  for (const key of keys) answers.push(await game.answer(key, quietMs));
  return { ms: median(answers.map((each) => each.ms)), bytes: answers.map((each) => each.bytes) };
}

/** With the first cell opened, so that the cursor crosses numbers; the clock's digits then share a few answers. */
async function opened(args: string): Promise<Watched> {
  const game = watchProgram(`mines ${args} --seed a`, { COLORTERM: 'truecolor' });
  await game.until('Esc');
  await game.answer(' ', 300);
  return game;
}

const [node] = await medians(11, () => timed(() => runProcess(process.execPath, ONE_LINE)));
const laps = (keys: string[]): string[] => repeat('', 8).flatMap(() => lap(keys, 5));

const expert = await opened('--level expert');
const arrows = await pressAll(expert, laps(ARROWS));
const bytes = quantile(arrows.bytes, 0.9);
row(
  'An arrow key on Expert',
  ms(arrows.ms),
  `at most ${ms(node / 10)}, a tenth of Node's start`,
  arrows.ms <= node / 10,
);
row('  bytes written', `median ${median(arrows.bytes)}, p90 ${bytes}`, 'at most 128', bytes <= 128);

// Faster than any keyboard repeats.
for (const key of laps(ARROWS)) {
  expert.pty.write(key);
  await sleep(10);
}
const afterHolding = await expert.answer(KEY.right);
row(
  '  after 160 keys at 100 a second',
  ms(afterHolding.ms),
  'no backlog: within a 16 ms frame',
  afterHolding.ms < 16,
);

expert.seen.text = '';
await sleep(5000);
// eslint-disable-next-line no-control-regex
const idle = expert.seen.text.replace(/\u001B\[[\d;]*[A-Za-z]/g, '');
row(
  'Idle for 5 s',
  `${expert.seen.text.length} bytes, text "${idle}"`,
  "only the clock's digits",
  /^\d{4,7}$/.test(idle),
);
row('Peak memory on Expert', `${expert.peakMb().toFixed(0)} MB`, 'under 100 MB', expert.peakMb() < 100);
await expert.answer('!', 500);
row(
  "  with a hint, and so the solver's thread",
  `${expert.peakMb().toFixed(0)} MB`,
  'under 100 MB',
  expert.peakMb() < 100,
);
await expert.stop();

// Built inside the project, where its imports resolve.
const stockFile = join(import.meta.dirname, '../dist/stock-ink.mjs');
buildSync({
  entryPoints: [join(import.meta.dirname, 'stock-ink.tsx')],
  outfile: stockFile,
  format: 'esm',
  jsx: 'automatic',
});
const stock = watch(process.execPath, [stockFile], { NODE_ENV: 'production', CI: 'false', FORCE_COLOR: '1' });
await stock.until('ready').then(() => sleep(300));
const stockArrows = await pressAll(stock, lap(ARROWS, 5).concat(lap(ARROWS, 5)), 80);
row('The same key on Ink as it comes', `${ms(stockArrows.ms)}, ${median(stockArrows.bytes)} bytes`);
await stock.stop();
rmSync(stockFile);

if (existsSync(FREESWEEP)) {
  const peer = watch(FREESWEEP, ['-w', '30', '-h', '16', '-m', '99'], { HOME: newFolder() });
  await sleep(500);
  // It asks about each preference, and then whether to save them, before it shows its board.
  for (let asked = 0; !peer.seen.text.includes('FreeSweep'); asked++) {
    if (asked > 20) throw new Error('freesweep never showed its board');
    await peer.answer(peer.seen.text.includes('Save these') ? 'n' : '\r', 300);
  }
  const peerArrows = await pressAll(peer, laps([...'ljhk']));
  row('The same key on freesweep', `${ms(peerArrows.ms)}, ${median(peerArrows.bytes)} bytes`);
  await peer.stop();
}

/** 57×32 fills a 120×40 window. A lap of 25 stays inside it; on 500×500 a lap of 100 mostly scrolls. */
const [filling, huge] = [
  await opened('--width 57 --height 32 --deal opening'),
  await opened('--width 500 --height 500 --deal opening'),
];
const small = await pressAll(filling, laps(ARROWS));
const large = await pressAll(huge, laps(ARROWS));
const scrolling = await pressAll(huge, lap(ARROWS, 100));
row('A key on a board that fills the window', ms(small.ms));
row(
  'A key on 500×500',
  `${ms(large.ms)}, ${times(large.ms / small.ms)}`,
  'at most 2×',
  large.ms <= 2 * small.ms,
);
row(
  '  while it scrolls',
  `${ms(scrolling.ms)}, ${times(scrolling.ms / small.ms)}`,
  'at most 2×',
  scrolling.ms <= 2 * small.ms,
);
await Promise.all([filling.stop(), huge.stop()]);

const flood = (side: number): (() => number) => {
  const field = createField(makeGrid({ width: side, height: side }, (y, x) => x + y === 0));
  return () => timed(() => applyMove(field, { kind: 'reveal', row: side - 1, column: side - 1 }));
};
const [fifty, fiveHundred] = await medians(31, flood(50), flood(500));
row(
  'Flood fill of 500×500, against 50×50',
  `${ms(fiveHundred)}, ${times(fiveHundred / fifty)}`,
  'at most 150×',
  fiveHundred <= 150 * fifty,
);
