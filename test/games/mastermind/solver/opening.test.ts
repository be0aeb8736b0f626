import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import type * as Autoplay from '../../../../source/games/mastermind/solver/autoplay.js';
import { configOf } from '../support.js';

it('plays the stored opening against every secret of 5 × 8 in at most 5.49 guesses on average', () => {
  // Bundled, because calls between modules are several times slower under the test runner.
  const outfile = join(process.env.TEST_SANDBOX!, 'autoplay.cjs');
  buildSync({
    entryPoints: ['source/games/mastermind/solver/autoplay.ts'],
    bundle: true,
    platform: 'node',
    outfile,
  });
  const { autoplay } = createRequire(import.meta.url)(outfile) as typeof Autoplay;
  const { games, guesses } = autoplay(configOf(5, 8));
  expect(games).toBe(32_768);
  expect(guesses / games).toBeLessThanOrEqual(5.49);
}, 300_000);
