/** Importing a long history of replays, beside only reading them. */
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../source/core/lists.js';
import { createRandom } from '../source/core/random.js';
import { type Mines, placeMines } from '../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { chartOf } from '../source/games/minesweeper/engine/par/chart.js';
import { ziniMoves } from '../source/games/minesweeper/engine/par/zini.js';
import { parseRecording } from '../source/games/minesweeper/formats/recording.js';
import { type Event, avf, click } from '../test/games/minesweeper/formats/replay-files.js';
import { ms, newFolder, row, runProgram, timed, times } from './measure.js';

const REPLAYS = 5000;
const BOARDS = 50;
const BUTTONS = { reveal: 'l', flag: 'r', chord: 'm' };
/** A real Expert AVF is some 80 KB, nearly all of it the pointer's path. */
const REPORTS_A_CLICK = 80;

function fileOf(mines: Mines): Buffer {
  const events = ziniMoves(chartOf(mines)).flatMap(({ kind, row, column }, index) => [
    ...Array<Event>(REPORTS_A_CLICK).fill([400 * index, 'mv', row, column]),
    ...click(400 * index, BUTTONS[kind], row, column),
  ]);
  return avf({ mines, events });
}

const folder = newFolder();
for (const board of range(BOARDS)) {
  const file = fileOf(placeMines(LEVELS.expert, createRandom(`import ${board}`)));
  // Each copy takes a second longer over its last click, which makes it another game.
  const lastSecond = file.indexOf('123cs=') - 2 * 8 + 2;
  for (const copy of range(REPLAYS / BOARDS)) {
    file[lastSecond]++;
    writeFileSync(join(folder, `${board}-${copy}.avf`), file);
  }
}

const paths = readdirSync(folder).map((name) => join(folder, name));
const loading = timed(() => paths.forEach((path) => readFileSync(path)));
const reading = timed(() => paths.forEach((path) => parseRecording(readFileSync(path))));
const env = { BUSCAMINAS_HOME: newFolder() };

function importing(expected: number): number {
  return timed(() => {
    const { replays } = JSON.parse(runProgram(`import ${folder} --json`, { env }));
    if (replays !== expected) throw new Error(`${replays} replays came in, not ${expected}`);
  });
}

const first = importing(REPLAYS);
row(
  `Reading ${REPLAYS} Expert replays into their moves`,
  ms(reading),
  `their bytes alone take ${ms(loading)}`,
);
row(
  'Importing them',
  `${ms(first)}, ${times(first / reading)}`,
  'at most 3× reading them',
  first <= 3 * reading,
);
row('Importing them again', ms(importing(0)));
row('The records, straight after', ms(timed(() => runProgram('records', { env }))));
