import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

it('reads or clearly refuses spoilt files of every format, within a cap on time and memory', () => {
  const script = fileURLToPath(new URL('./fuzz.ts', import.meta.url));
  const args = ['--max-old-space-size=100', '--import', 'tsx', script, '2000'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 50_000 });
  expect([status, stderr]).toEqual([0, '']);
  expect(Math.min(...Object.values<number>(JSON.parse(stdout)))).toBeGreaterThan(100);
}, 60_000);
