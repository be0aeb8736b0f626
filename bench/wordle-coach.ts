// The Wordle coach: how well it plays, and the CPU time of one piece of advice in a process that has just started.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { LANGUAGES } from '../source/core/language.js';
import { createRandom, pick } from '../source/core/random.js';
import { fold } from '../source/core/text.js';
import { MAX_TRIES, RULES, type Rules, markGuess, rowsOf } from '../source/games/wordle/engine/rules.js';
import { secretsFor } from '../source/games/wordle/engine/secrets.js';
import { autoplay } from '../source/games/wordle/solver/autoplay.js';
import { loadWordleWords } from '../source/games/words/dictionaries.js';

const POSITIONS = 20;

const COLD_ADVICE = `
  import { createCoach } from './wordle/solver/advise.js';
  import { loadWordleWords } from './words/dictionaries.js';
  const [language, rules, rows] = JSON.parse(process.argv[2]);
  const words = await loadWordleWords(language);
  const start = process.cpuUsage();
  createCoach(rules, words)(rows);
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1000);
`;

/** The baseline: the length of every game when each guess is the first word that still fits. */
function firstFit(rules: Rules, candidates: readonly string[], turn = 1): number[] {
  const [guess, ...others] = candidates;
  const groups = new Map<string, string[]>();
  for (const word of others) {
    const marks = markGuess(rules, word, guess).join();
    groups.set(marks, [...(groups.get(marks) ?? []), word]);
  }
  return [turn, ...[...groups.values()].flatMap((group) => firstFit(rules, group, turn + 1))];
}

const folder = mkdtempSync(join(tmpdir(), 'wordle-coach-'));
try {
  await build({
    stdin: { contents: COLD_ADVICE, resolveDir: fileURLToPath(new URL('../source/games', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    outfile: join(folder, 'advice.mjs'),
  });
  const table = [];
  for (const language of LANGUAGES) {
    const words = await loadWordleWords(language);
    const dictionary = [...words.guesses];
    for (const rules of RULES) {
      const secrets = secretsFor(rules, words).map(fold);
      const start = process.cpuUsage();
      const { games, guesses, worst } = autoplay(rules, words);
      const { user, system } = process.cpuUsage(start);
      const baseline = firstFit(rules, secrets);

      const random = createRandom(`${language} ${rules}`);
      const times = Array.from({ length: POSITIONS }, (_, index) => {
        const played = Array.from({ length: [0, 1, 1, 1, 2][index % 5] }, () => pick(dictionary, random));
        const rows = rowsOf({ puzzle: { rules, secret: pick(secrets, random) }, guesses: played });
        const position = JSON.stringify([language, rules, rows]);
        return Number(
          execFileSync(process.execPath, [join(folder, 'advice.mjs'), position], { encoding: 'utf8' }),
        );
      }).sort((one, other) => one - other);

      table.push({
        game: `${language} ${rules}`,
        games,
        mean: (guesses / games).toFixed(3),
        worst,
        'CPU s': ((user + system) / 1e6).toFixed(1),
        'first-fit mean': (baseline.reduce((total, length) => total + length) / games).toFixed(3),
        'first-fit losses': baseline.filter((length) => length > MAX_TRIES).length,
        'advice ms': Math.round(times[POSITIONS / 2]),
        'slowest ms': Math.round(times[POSITIONS - 1]),
      });
    }
  }
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
