// The Mastermind coach: how well it plays beside Knuth's rule, and the cost of one advice in a fresh process.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { range, sum } from '../source/core/lists.js';
import { createRandom } from '../source/core/random.js';
import {
  type Config,
  DEFAULT_CONFIG,
  type Row,
  markGuess,
  randomCode,
} from '../source/games/mastermind/engine/rules.js';
import { advise } from '../source/games/mastermind/solver/advise.js';
import { ANSWERS, type Packed, answer, split, unpack } from '../source/games/mastermind/solver/packed.js';
import { allCodes } from '../source/games/mastermind/solver/remaining.js';
import { columns } from '../source/ui/text/layout.js';

const ROOT = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));

const COLD_ADVICE = `
  import { advise } from './source/games/mastermind/solver/advise.js';
  const start = process.cpuUsage();
  advise(...JSON.parse(process.argv[2]));
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([(user + system) / 1000, process.memoryUsage().rss / 1e6]));
`;

function node(...args: string[]) {
  const env = { ...process.env, BUSCAMINAS_HOME: scratch };
  return JSON.parse(execFileSync(process.execPath, args, { env, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

function autoplay(...flags: string[]): { games: number; guesses: number; worst: number; seconds: number } {
  return node(join(ROOT, 'dist/cli.cjs'), 'autoplay', 'mastermind', '--json', ...flags);
}

/** Game lengths under Knuth's rule: the smallest largest part, then a possible secret, then the lowest code. */
function knuth(guesses: readonly Packed[], secrets: readonly Packed[], turn = 1): number[] {
  const costs = guesses.map((guess) => {
    const parts = new Array<number>(ANSWERS).fill(0);
    for (const secret of secrets) parts[answer(guess, secret)]++;
    return 2 * Math.max(...parts) + Number(!secrets.includes(guess));
  });
  const best = guesses[costs.indexOf(Math.min(...costs))];
  const rest = split(best, secrets).flatMap((part) => knuth(guesses, part, turn + 1));
  return secrets.includes(best) ? [turn, ...rest] : rest;
}

/** The slowest advice and the most memory over some games. Every other game opens at random, off the book. */
function adviceCost(config: Config, games: number): string {
  const costs: [number, number][] = [];
  for (const game of range(games)) {
    const random = createRandom(`bench/${game}`);
    const secret = randomCode(config, random);
    for (const rows: Row[] = []; rows.at(-1)?.guess !== secret;) {
      costs.push(node(join(scratch, 'advice.cjs'), JSON.stringify([config, rows])));
      const advice = advise(config, rows);
      const isAdvised = advice.ok && (game % 2 === 0 || rows.length > 0);
      const guess = isAdvised ? advice.value.guess : randomCode(config, random);
      rows.push({ guess, marks: markGuess(secret, guess) });
    }
  }
  const most = (index: number) => Math.max(...costs.map((cost) => cost[index])).toFixed(0);
  return `${most(0)} ms of CPU, ${most(1)} MB (worst of ${costs.length})`;
}

try {
  buildSync({
    stdin: { contents: COLD_ADVICE, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    outfile: join(scratch, 'advice.cjs'),
  });
  const text = (code: Packed) => unpack(code, DEFAULT_CONFIG);
  const codes = allCodes(DEFAULT_CONFIG).toSorted((one, other) => Number(text(one)) - Number(text(other)));
  const baseline = knuth(codes, codes);
  const [usual, large] = [autoplay(), autoplay('--pegs', '5', '--colors', '8')];
  const rows = [
    ['Mastermind', 'measured', 'target', 'reference'],
    [
      '4×6 guesses, worst',
      `${usual.guesses}, ${usual.worst}`,
      '5626, 5',
      `Knuth's rule, this run: ${sum(baseline)}, ${Math.max(...baseline)}`,
    ],
    [
      '5×8 mean guesses',
      `${(large.guesses / large.games).toFixed(4)} in ${large.seconds} s`,
      'at most 5.49',
      'entropy rule, not run here: 5.4856',
    ],
    ['4×6 advice', adviceCost(DEFAULT_CONFIG, 6), 'under 100 ms', ''],
    ['8×10 advice', adviceCost({ ...DEFAULT_CONFIG, pegs: 8, colors: 10, tries: 20 }, 2), '1 s, 200 MB', ''],
  ];
  console.log(columns(rows, 'llll').join('\n'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
