/**
 * Plays in the built room with Chromium and `ssh`, on loopback:
 *
 *   npm run test:browser -- [--pictures FOLDER]
 */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Served, serve } from '../test/support/served.js';
import { laptopAgainstSsh } from './browser/laptop.js';
import { type Trial, launch } from './browser/tab.js';
import { tabletAlone } from './browser/tablet.js';

const { pictures } = parseArgs({ options: { pictures: { type: 'string' } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'buscaminas-browser-'));
const rooms: Served[] = [];
process.on('exit', () => {
  for (const room of rooms) void room.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
const browser = await launch();

async function inRoom(name: string, play: (trial: Trial) => Promise<void>): Promise<void> {
  const room = await serve(join(scratch, name));
  rooms.push(room);
  await play({
    browser,
    room,
    async step(what, work) {
      await work();
      console.log(`ok  ${name}: ${what}`);
    },
    async picture({ page }, subject) {
      if (pictures) await page.screenshot({ path: join(pictures, `${name}-${subject}.png`) });
    },
  });
  assert.equal(room.output.stderr, '');
}

await Promise.all([inRoom('laptop', laptopAgainstSsh), inRoom('tablet', tabletAlone)]);
await browser.close();
process.exit(0);
