import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';

it('reads or clearly refuses spoilt files of every format, within a cap on time and memory', () => {
  const args = ['--max-old-space-size=100', '--import', 'tsx', join(import.meta.dirname, 'fuzz.ts'), '2000'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 50_000 });
  expect([status, stderr]).toEqual([0, '']);
  expect(Math.min(...Object.values<number>(JSON.parse(stdout)))).toBeGreaterThan(100);
}, 60_000);
