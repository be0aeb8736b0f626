/**
 * `npx tsx scripts/stress.ts [events] [seed]`: a seeded random player goes through every screen, then several share
 * a room, and then the built program gets a smaller share in a real terminal and in line mode. An event is a key, a
 * mouse report or a resize. The seed fixes the players' dice, but not a room's deals or the date, so two runs may
 * drift apart.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { stressLines, stressPty } from './stress/built.js';

/** A shorter run is still loading code and word lists, and cannot reach every screen. */
const FULL_RUN = 100_000;
const ROOMS_SHARE = 0.25;
const MOST_GROWTH_MB = 5;

const [events, seed] = [Number(process.argv[2] ?? FULL_RUN), process.argv[3] ?? 'stress'];
if (!Number.isSafeInteger(events) || events < 1) {
  console.error('Usage: npx tsx scripts/stress.ts [events] [seed]');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'buscaminas-stress-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const program = process.env.TEST_PROGRAM ?? join(folder, 'dist', 'cli.cjs');
if (!process.env.TEST_PROGRAM)
  execFileSync(process.execPath, [join(import.meta.dirname, 'build.js'), join(folder, 'dist')]);

// Whatever is written where no folder was named is thrown away with the rest.
process.chdir(folder);
register('./stress/as-built.js', import.meta.url);
const { crash, fault, watch } = await import('./stress/watch.js');
const { makeFiles } = await import('./stress/files.js');
const { stressScreens } = await import('./stress/screens.js');
const { stressRooms } = await import('./stress/room.js');
console.error = console.warn = (...parts) => fault(format(...parts));
process.on('uncaughtException', (error) => crash(error));

const files = makeFiles(folder);
const heap = await stressScreens(Math.ceil(events * (1 - ROOMS_SHARE)), seed, folder, files).catch(crash);
const alone = watch.events;
console.log(`One player: ${alone} events`);
const rooms = await stressRooms(Math.ceil(events * ROOMS_SHARE), seed, folder, files).catch(crash);
console.log(`Rooms: ${watch.events - alone} events in ${rooms} rooms`);
const { screens, missed, inEveryLanguage, finished } = watch.coverage.report();
console.log(`${watch.frames} frames, ${finished} games finished`);
console.log(`Screens: ${screens - missed.length} of ${screens}, ${inEveryLanguage} in every language`);
if (missed.length > 0 && missed.length < screens / 2) console.log(`Not reached: ${missed.join(', ')}`);

const share = Math.ceil(events / 20);
const lines = stressLines(program, 4 * share, seed, folder);
console.log(`Line mode: ${lines.inputs} lines offered in ${lines.runs} runs`);
const pty = await stressPty(program, share, seed, folder);
console.log(`Real terminal: ${pty.inputs} inputs in ${pty.runs} runs`);

const faults = [...watch.faults, ...lines.faults, ...pty.faults];
if (heap && events >= FULL_RUN) {
  const growth = Math.min(...heap.slice(-3)) - Math.min(...heap.slice(5, 8));
  if (growth > MOST_GROWTH_MB) faults.push(`The heap grew by ${growth.toFixed(1)} MB`);
}
console.log([...faults, `Faults: ${faults.length}`].join('\n\n'));
process.exit(faults.length > 0 ? 1 : 0);
