import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonOf, outputOf } from '../../../support/output.js';
import { PROGRAM, newFile, newFolder, run } from '../../../support/program.js';
import { avf, click, evf, rawvf } from '../formats/replay-files.js';
import { minesOf } from '../formats/support.js';

const script = { mines: minesOf('*..', '..*'), events: [...click(0, 'l', 0, 1), ...click(1500, 'l', 1, 0)] };

it('takes a replay as a board, whatever its name, and keeps its game in RAWVF', () => {
  const path = newFile(avf(script), 'game.mbf');
  expect(jsonOf(`inspect ${path}`)).toMatchObject({ width: 3, height: 2, mines: 2, start: null });
  expect(outputOf(['convert', path, '--to', 'rawvf'])).toContain('\n1.500 lr 1 2 (8 24)\n');
  expect(outputOf('convert 3x2:1,0,u84 --to rawvf')).toMatch(
    /Mines: 2\nInk_FirstCell: 1 2\nBoard:\n\*00\n00\*\nEvents:\n$/,
  );
});

describe('--output', () => {
  it('writes the bytes to a file, replacing it, and leaves nothing else', () => {
    const path = newFile('old');
    expect(run(`convert 3x2:u84 --to mbf --output ${path}`)).toMatchObject({ status: 0, stdout: '' });
    expect([[...readFileSync(path)], readdirSync(join(path, '..'))]).toEqual([
      [3, 2, 0, 2, 0, 0, 2, 1],
      ['file'],
    ]);
  });

  it('keeps a file when the input is bad, or is that same file', () => {
    const path = newFile('*.\n..\n');
    expect(run(`convert 3x2:u8 --to code --output ${path}`).status).toBe(1);
    expect(run(`convert ${path} --to code --output ${path}`).stderr).toContain('es lo que se lee');
    expect(readFileSync(path, 'utf8')).toBe('*.\n..\n');
  });

  it('names a file that it cannot write', () => {
    const { status, stderr } = run(`convert 3x2:u84 --to code --output ${join(newFolder(), 'no', 'board')}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Error: .*board/)]);
  });
});

it.each([
  ['clicks', () => `${rawvf(script)}${'2 mr (0 0)\n'.repeat(1_000_001)}`, 'más de 500000 clics'],
  ['line ends', () => `${rawvf(script)}${'\n'.repeat(5_000_000)}`, 'más de 5000000 líneas'],
  ['pauses', () => Buffer.concat([evf(4, script).subarray(0, -7), Buffer.alloc(9_000_000, 255)]), 'cortada'],
  ['spoilers', () => `${'||:one:'.repeat(2500)}\n`.repeat(400), 'No se reconoce'],
  ['stray bytes', () => Buffer.concat([rawvf(script), Buffer.alloc(30_000_000, 0x85)]), 'dañada'],
])('refuses a flood of %s within a cap on time and memory', (_, content, message) => {
  const args = ['--max-old-space-size=200', PROGRAM, 'convert', newFile(content()), '--to', 'rawvf'];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 25_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
