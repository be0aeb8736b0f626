import { sum } from '../../../core/lists.js';
import { createRandom } from '../../../core/random.js';
import { type Code, type Config, type Row, markGuess, randomCode } from '../engine/rules.js';
import { chooseGuess } from './choose.js';
import { type Packed, pack, split, unpack } from './packed.js';
import { type Remaining, allCodes, findRemaining, isListable } from './remaining.js';

export type Autoplay = {
  games: number;
  /** Added up over all the games. */
  guesses: number;
  worst: number;
  /** Whether the secrets are a sample, which they are when there are over 100,000. */
  sampled: boolean;
  /** Each play ends with its secret, even if that takes more than the configuration's tries. */
  plays: Record<Code, Code[]>;
};

type AutoplayOptions = {
  /** Chooses the sample. */
  seed?: string;
  /** How many secrets a sample has: at most 100,000. By default 1,000, or 200 from seven pegs up. */
  sampleSize?: number;
  /** Called after each game. */
  onProgress?: (done: number, games: number) => void;
};

function sampleSecrets(config: Config, size: number, seed: string): Packed[] {
  const random = createRandom(seed);
  const secrets = new Set<Code>();
  while (secrets.size < Math.min(size, 100_000)) secrets.add(randomCode(config, random));
  return [...secrets].map(pack);
}

/** Follows the coach against every secret. Games that have had the same marks so far share one advice. */
export function autoplay(config: Config, options: AutoplayOptions = {}): Autoplay {
  const { seed = 'mastermind/autoplay', sampleSize = config.pegs < 7 ? 1000 : 200, onProgress } = options;
  const sampled = !isListable(config);
  const everySecret = sampled ? sampleSecrets(config, sampleSize, seed) : allCodes(config);
  const plays: Code[][] = [];

  function play(secrets: readonly Packed[], rows: readonly Row[], before?: Remaining): void {
    const remaining = findRemaining(config, rows, before);
    const { guess } = chooseGuess(config, rows, remaining);
    const packed = pack(guess);
    if (secrets.some((secret) => secret.pegs === packed.pegs)) {
      plays.push([...rows.map((row) => row.guess), guess]);
      onProgress?.(plays.length, everySecret.length);
    }
    for (const part of split(packed, secrets)) {
      play(part, [...rows, { guess, marks: markGuess(unpack(part[0], config), guess) }], remaining);
    }
  }
  play(everySecret, []);

  const lengths = plays.map((guesses) => guesses.length);
  return {
    games: plays.length,
    guesses: sum(lengths),
    worst: lengths.reduce((most, length) => Math.max(most, length), 0),
    sampled,
    plays: Object.fromEntries(plays.map((guesses) => [guesses[guesses.length - 1], guesses])),
  };
}
