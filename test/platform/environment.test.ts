import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { dataFolder } from '../../source/platform/data-folder.js';
import { patiently } from '../../source/store/durable.js';
import { charsetOf, colorDepth, hasTrueColor, isConsole } from '../../source/platform/environment.js';
import { PROGRAM, newFile, newFolder, run } from '../support/program.js';

it.each([
  ['es_CU', 'UTF-8', 'unicode'],
  ['es_ES', 'ISO-8859-1', 'latin1'],
  ['es_ES@euro', 'ISO-8859-15', 'latin1'],
  ['es_ES.ISO8859-1', '', 'latin1'],
  ['es_ES.utf8', '', 'unicode'],
  ['ru_RU.KOI8-R', '', 'ascii'],
  ['C', '', 'ascii'],
  ['', '', 'unicode'],
])('takes the locale "%s" (%s) for %s', (LANG, system, expected) => {
  expect(charsetOf({ LANG }, () => system)).toBe(expected);
});

it('knows the terminals that have 16 colours', () => {
  const few = ['linux', 'vt220', 'xterm', 'screen', 'rxvt-unicode', 'xterm-16color'];
  const many = ['xterm-256color', 'screen-256color', 'rxvt-unicode-256color', 'xterm-kitty', 'foot', ''];
  expect([...few, ...many].map((TERM) => colorDepth({ TERM }))).toEqual([
    ...few.map(() => 16),
    ...many.map(() => 256),
  ]);
  expect(colorDepth({ TERM: 'xterm', COLORTERM: 'truecolor' })).toBe(256);
});

it.runIf(process.platform === 'linux')('ignores a relative XDG_DATA_HOME', () => {
  expect(dataFolder({ XDG_DATA_HOME: 'here' })).toBe(dataFolder({}));
  expect(dataFolder({ XDG_DATA_HOME: '/data' })).toBe(join('/data', 'buscaminas-ink'));
});

it('plays for a user with no home, and says that nothing is saved', () => {
  const homeless = newFile(
    `const os = require('os'); os.homedir = os.userInfo = () => { throw new Error('ENOENT'); };`,
    'homeless.cjs',
  );
  const env = { NODE_OPTIONS: `-r ${homeless}`, XDG_DATA_HOME: '' };
  expect(run('--version', { home: '', env })).toMatchObject({ status: 0, stderr: '' });
  expect(run(['--board', newFile('*.\n..\n')], { home: '', env, input: '1\n1\n' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('¡BOOM!'),
    stderr: expect.stringContaining('no tiene carpeta personal'),
  });
});

it('tries a change again on Windows while the file is held, and only there', () => {
  const held = () => {
    throw Object.assign(new Error('held'), { code: 'EBUSY' });
  };
  const change = vi.fn().mockImplementationOnce(held).mockImplementationOnce(held);
  patiently(change, 'win32');
  expect(change).toHaveBeenCalledTimes(3);
  expect(() => patiently(vi.fn().mockImplementationOnce(held), 'linux')).toThrow('held');
});

it('plays no further than its reader has read', () => {
  const home = newFolder();
  const moves = `${'f 1 1\n'.repeat(40)}/salir\n`;
  const script = `"$@" mines --width 300 --height 300 | { sleep 2; head -1; }; "$@" resume --json`;
  const { stdout } = spawnSync('bash', ['-c', script, '-', process.execPath, PROGRAM], {
    input: moves,
    encoding: 'utf8',
    env: { ...process.env, BUSCAMINAS_HOME: home },
  });
  expect(stdout.split('\n')[1]).toBe('[]');
});

it.each([
  [{ TERM: 'xterm-256color' }, true],
  [{ TERM: 'screen-256color', TMUX: '/tmp/tmux' }, true],
  [{ TERM: 'screen.xterm-256color' }, false],
  [{ TERM: 'xterm-256color', STY: '1.pts-0' }, false],
])('trusts COLORTERM under %j: %s', (variables, expected) => {
  expect(hasTrueColor({ COLORTERM: 'truecolor', ...variables })).toBe(expected);
});

it.each([
  [{ TERM: 'linux' }, 'linux', true],
  [{ TERM: 'xterm' }, 'linux', false],
  [{}, 'win32', true],
  [{ WT_SESSION: 'a' }, 'win32', false],
] as const)('takes %j on %s for a console: %s', (variables, platform, expected) => {
  expect(isConsole(variables, platform)).toBe(expected);
});
