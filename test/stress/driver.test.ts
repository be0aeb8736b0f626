import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { allScreens } from '../../scripts/stress/coverage.js';
import { faultIn } from '../../scripts/stress/frames.js';

it('takes a quick share of the stress run without a fault, alone, among friends and in a class', () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/stress.ts', '600', 'quick'],
    // React's development checks, which the screens' own tests have, would take most of the time.
    { encoding: 'utf8', timeout: 110_000, env: { ...process.env, NODE_ENV: 'production' } },
  );
  expect(stdout + stderr).toMatch(/\nFaults: 0\n$/);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Rooms: \d{3,} events in [2-9] rooms/);
  expect(Number(/Screens: (\d+)/.exec(stdout)?.[1])).toBeGreaterThan(10);
});

it('lists the screens that a verb opens, and those that a helper opens for its caller', () => {
  const files = allScreens().map((screen) => screen.split(':')[0]);
  expect(files).toEqual(
    expect.arrayContaining([
      'arcade/matches/open-match.ts',
      'arcade/records/progress-page.ts',
      'arcade/room/page.ts',
    ]),
  );
});

it('tells a frame that does not fit, or that has a control code, from a sound one', () => {
  const frames = [['\u001B[1mabcd\u001B[0m', '漢字'], ['', '', ''], ['漢字a'], ['\u001B[2J'], ['a\u0007']];
  expect(frames.map((lines) => faultIn(lines, { columns: 4, rows: 2 })?.split(' ')[3])).toEqual([
    undefined,
    'taller',
    'wider',
    'a',
    'a',
  ]);
});
