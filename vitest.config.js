import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait for a program of their own, so even two cores keep three of them busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 120_000,
  },
});
