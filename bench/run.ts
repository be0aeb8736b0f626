/** `npm run bench` runs every part; `npm run bench -- start keys` runs those named. */
import { cpus } from 'node:os';

const PARTS = [
  'start',
  'keys',
  'tiles',
  'replay',
  'par',
  'import',
  'long-game',
  'records',
  'school',
  'dealing',
  'solver',
  'storage',
  'room',
  'grinder',
  'wordle-coach',
  'mastermind',
  'win-rate',
];
const named = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of named.length > 0 ? named : PARTS) {
  if (!PARTS.includes(part)) throw new Error(`No part ${part}; there are: ${PARTS.join(', ')}`);
  console.log(`\n${part}`);
  await import(`./${part}.js`);
}
