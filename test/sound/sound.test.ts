import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { EFFECTS, TRACKS } from '../../source/sound/scores.js';
import { type Sound, createSound } from '../../source/sound/sound.js';
import { type Score, makeWav, render } from '../../source/sound/synth.js';

const sandbox = process.env.TEST_SANDBOX!;
const script = join(sandbox, 'jukebox.cjs');
const onUnavailable = vi.fn();
let folder: string;
let sound: Sound;

/** A fake player that notes its name, its process and its parent, and the size of its file. */
function install(name: string, then: 'exec /bin/sleep 30' | 'exit 1' | 'exit 0'): void {
  const note = `echo ${name} $$ $PPID $(/usr/bin/wc -c < "$file") >> '${folder}/log'`;
  writeFileSync(join(folder, name), `#!/bin/sh\nfor file; do :; done\n${note}\n${then}\n`, { mode: 0o755 });
}

function plays(): { name: string; pid: number; jukebox: number; bytes: number }[] {
  const lines = readFileSync(join(folder, 'log'), 'utf8').split('\n').filter(Boolean);
  return lines
    .map((line) => line.split(' '))
    .map(([name, pid, jukebox, bytes]) => ({ name, pid: +pid, jukebox: +jukebox, bytes: +bytes }));
}

/** A zombie, which only waits for its parent to notice, is not running. */
function isRunning(pid: number): boolean {
  try {
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const until = (check: () => boolean) => vi.waitUntil(check, { timeout: 30_000, interval: 20 });
const played = (count: number) => until(() => plays().length >= count);
const bytesOf = (score: Score) => makeWav(render(score)).length;

async function expectAllStopped(): Promise<void> {
  await until(() => plays().every((play) => !isRunning(play.pid) && !isRunning(play.jukebox)));
  expect(readdirSync(join(folder, 'tmp'))).toEqual([]);
}

describe.skipIf(process.platform === 'win32')('sound', () => {
  beforeAll(() => {
    const entryPoints = ['source/sound/jukebox.ts', 'source/sound/sound.ts'];
    buildSync({
      entryPoints,
      bundle: true,
      platform: 'node',
      outdir: sandbox,
      outExtension: { '.js': '.cjs' },
    });
  });

  beforeEach(() => {
    folder = mkdtempSync(join(sandbox, 'sound-'));
    mkdirSync(join(folder, 'tmp'));
    writeFileSync(join(folder, 'log'), '');
    vi.stubEnv('PATH', folder);
    vi.stubEnv('TMPDIR', join(folder, 'tmp'));
    onUnavailable.mockClear();
    sound = createSound({ script, onUnavailable });
  });

  afterEach(() => {
    sound.close();
    vi.unstubAllEnvs();
  });

  it('starts nothing while muted, and plays only the remembered track once unmuted', async () => {
    install('aplay', 'exec /bin/sleep 30');
    const loaded = vi.spyOn(process, 'getBuiltinModule');
    sound.music(3);
    sound.effect('win');
    await sleep(100);
    expect(loaded).not.toHaveBeenCalled();
    sound.setMuted(false);
    await played(1);
    expect(loaded).toHaveBeenCalledOnce();
    loaded.mockRestore();
    sound.effect('hit');
    await played(2);
    expect(plays().map((play) => play.bytes)).toEqual([bytesOf(TRACKS[3]), bytesOf(EFFECTS.hit)]);
    sound.close();
    await expectAllStopped();
    expect(onUnavailable).not.toHaveBeenCalled();
  });

  it('changes track, stops on mute and comes back', async () => {
    install('aplay', 'exec /bin/sleep 30');
    sound.setMuted(false);
    sound.music(1);
    await played(1);
    sound.music(3);
    await played(2);
    await until(() => !isRunning(plays()[0].pid));
    sound.setMuted(true);
    await expectAllStopped();
    sound.setMuted(false);
    await played(3);
    expect(plays()[2].bytes).toBe(plays()[1].bytes);
    sound.music(0);
    await until(() => !isRunning(plays()[2].pid));
  });

  it('falls through to the next player', async () => {
    install('aplay', 'exit 1');
    install('ffplay', 'exit 0');
    sound.setMuted(false);
    sound.effect('miss');
    await played(2);
    sound.effect('loss');
    await played(3);
    expect(plays().map((play) => play.name)).toEqual(['aplay', 'ffplay', 'ffplay']);
    expect(onUnavailable).not.toHaveBeenCalled();
  });

  it.each([[[]], [['aplay', 'ffplay']]])(
    'says once that nothing works, with broken players %j',
    async (names) => {
      for (const name of names) install(name, 'exit 1');
      sound.setMuted(false);
      sound.effect('hit');
      await until(() => onUnavailable.mock.calls.length > 0);
      sound.setMuted(true);
      sound.setMuted(false);
      sound.effect('hit');
      await sleep(200);
      expect(onUnavailable).toHaveBeenCalledOnce();
      expect(plays().map((play) => play.name)).toEqual(names);
      await expectAllStopped();
    },
  );

  it('stops the players when the jukebox is killed', async () => {
    install('aplay', 'exec /bin/sleep 30');
    sound.setMuted(false);
    sound.music(3);
    await played(1);
    process.kill(plays()[0].jukebox, 'SIGKILL');
    await until(() => !isRunning(plays()[0].pid));
    expect(onUnavailable).toHaveBeenCalledOnce();
  });

  const game = (wait: string) => `
    const sound = require(${JSON.stringify(join(sandbox, 'sound.cjs'))}).createSound({ script: ${JSON.stringify(script)} });
    sound.music(3);
    sound.setMuted(false);
    ${wait}`;

  it.each(['SIGKILL', 'SIGINT'] as const)('stops when the game gets %s', async (signal) => {
    install('aplay', 'exec /bin/sleep 30');
    const child = spawn(process.execPath, ['-e', game('process.stdin.resume();')]);
    await played(1);
    expect(isRunning(plays()[0].pid)).toBe(true);
    child.kill(signal);
    await expectAllStopped();
  });

  it('does not keep alive a game that never closes it', async () => {
    install('aplay', 'exec /bin/sleep 30');
    const wait = `const timer = setInterval(() => fs.statSync('log').size && clearInterval(timer), 20);`;
    expect(spawnSync(process.execPath, ['-e', game(wait)], { cwd: folder, timeout: 25_000 }).status).toBe(0);
    await expectAllStopped();
  });
});
