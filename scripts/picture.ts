/** Plays a game of the built program with the mouse, in a pty, and writes the README's picture of it. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deal, hint, play, startGame } from '../source/index.js';
import { click } from '../test/support/keys.js';
import { PROGRAM } from '../test/support/program.js';
import { openPty } from '../test/support/pty.js';
import { type Still, animatedSvg, stillOf } from './svg.js';

/** A short game, with a 1-2-1 in it. */
const SEED = 'foto9';
const TILE = { width: 4, height: 2 };
const MS = { move: 330, look: 1200, read: 4500, frame: 120 };

function must<Value>(result: { ok: true; value: Value } | { ok: false; error: { message: string } }): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const home = mkdtempSync(join(tmpdir(), 'buscaminas-picture-'));
const env = { BUSCAMINAS_HOME: home, LC_ALL: 'C.UTF-8', COLORTERM: 'truecolor' };
const args = `mines --seed ${SEED} --lang en --color --theme dark --player ana`.split(' ');
const terminal = openPty(process.execPath, [PROGRAM, ...args], { env });
const stills: Still[] = [];

/** Each still lasts as long as it did, so the game's clock is true. */
async function film(input: string, ms: number): Promise<void> {
  await terminal.send(input);
  await sleep(ms);
  stills.push(stillOf(terminal.emulator, ms));
}

await terminal.waitFor('1   2   3');
const labels = terminal.find('1   2   3');
const layout = must(deal('beginner', { seed: SEED }));
let game = must(startGame(layout));

async function move(
  kind: 'reveal' | 'flag',
  { row, column }: { row: number; column: number },
): Promise<void> {
  if (game.board[row][column] !== '#') return;
  game = must(play(game, { kind, row, column }));
  const [x, y] = [labels.x + column * TILE.width, labels.y + 1 + row * TILE.height];
  await film(click(x, y, kind === 'flag' ? 'right' : 'left'), game.status === 'playing' ? MS.move : MS.frame);
}

await film('', MS.look);
await move('reveal', layout.start!);
let poster = 0;
while (game.status === 'playing') {
  const { numbers, mines, safe } = must(hint(game))!;
  if (numbers.length > 1 && poster === 0) {
    await film('!', MS.look);
    await film('!', MS.read);
    poster = stills.length - 1;
  }
  for (const cell of mines) await move('flag', cell);
  for (const cell of safe) await move('reveal', cell);
}
for (let frame = 0; frame < 8; frame++) await film('', MS.frame);
await film('', MS.read);

// It opens on the hint, which is also what a viewer without animation shows.
const looped = [...stills.slice(poster), ...stills.slice(0, poster)];
writeFileSync(join(import.meta.dirname, '../docs/mines.svg'), animatedSvg(looped, terminal.emulator));
terminal.pty.kill();
await terminal.exited;
rmSync(home, { recursive: true });
