import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ONE_LINE,
  median,
  medians,
  ms,
  row,
  runProcess,
  runProgram,
  timed,
  times,
  watch,
  watchProgram,
} from './measure.js';

const ROUNDS = 21;
const transcript = join(import.meta.dirname, '../test/fixtures/transcripts/classic-loss');
const answers: number[] = [];
const memory: number[] = [];

async function baselineInPty(): Promise<number> {
  const node = watch(process.execPath, ONE_LINE);
  return node.until('ready').finally(node.stop);
}

async function firstBoard(): Promise<number> {
  const game = watchProgram('--seed a');
  const shown = await game.until('Fila:');
  game.pty.write('5\r5\r');
  // The blue of the revealed number.
  answers.push(await game.until('94m'));
  memory.push(game.peakMb());
  await game.stop();
  return shown;
}

const [inPty, board] = await medians(ROUNDS, baselineInPty, firstBoard);
row('Node printing one line, in a pty', ms(inPty));
row('First board on screen', `${ms(board)}, ${times(board / inPty)}`, 'at most 2.5×', board <= 2.5 * inPty);
row(
  'A move typed then is answered, from the launch',
  `${ms(median(answers))}, ${times(median(answers) / inPty)}`,
  'at most 7×',
  median(answers) <= 7 * inPty,
);
row('Peak memory', `${Math.max(...memory).toFixed(0)} MB`, 'under 90 MB', Math.max(...memory) < 90);

const input = readFileSync(`${transcript}.in`, 'utf8');
const [overPipes, game] = await medians(
  ROUNDS,
  () => timed(() => runProcess(process.execPath, ONE_LINE)),
  () => timed(() => runProgram(`--board ${transcript}.board`, { input })),
);
row('Node printing one line, to a pipe', ms(overPipes));
row(
  'A whole piped game, its result stored',
  `${ms(game)}, ${times(game / overPipes)}`,
  'at most 2.5×',
  game <= 2.5 * overPipes,
);
