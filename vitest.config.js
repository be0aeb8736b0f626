import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
const mocking = files.filter((file) => /\bvi\.(?:mock|doMock)\(/.test(readFileSync(file, 'utf8')));

const INK = /\/node_modules\/ink(?:-testing-library|-text-input)?\/.*\.js$/;

/** Ink measures text with the same stand-in that the build gives it. */
const asBuilt = {
  name: 'as-built',
  enforce: 'pre',
  resolveId(name, importer) {
    if (name === 'string-width' && INK.test(importer)) return this.resolve('/scripts/shims/string-width.ts');
  },
  // Left to load them itself, Vite warns of each one's source map, whose sources are not published.
  load: (id) => (INK.test(id) ? readFileSync(id, 'utf8') : undefined),
};

const common = {
  plugins: [asBuilt],
  // React as the program has it. Its development build takes a stack trace for every element.
  oxc: { jsx: { development: false } },
  test: {
    env: { NODE_ENV: 'production' },
    server: { deps: { inline: [INK] } },
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
const project = (test) => ({ ...common, test: { ...common.test, ...test } });

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts'],
    // Most tests wait for a program of their own, so even two cores keep three of them busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // A worker loads the source once for all its files. Only one that replaces a module needs a worker to itself.
    projects: [
      project({ name: 'shared', include: ['test/**/*.test.{ts,tsx}'], exclude: mocking, isolate: false }),
      project({ name: 'isolated', include: mocking }),
    ],
  },
});
