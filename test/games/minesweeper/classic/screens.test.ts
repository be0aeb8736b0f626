import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { KEY, click } from '../../../support/keys.js';
import { expectRestored, play } from '../../../support/play.js';
import { PROGRAM, fixture, newFile, newFolder, readFixture } from '../../../support/program.js';
import { openPty } from '../../../support/pty.js';

const LOSS = ['--board', fixture('transcripts/classic-loss.board')];

it('plays a pasted game with CI set, offers another, and leaves the result in the scrollback', async () => {
  const game = play(LOSS, { env: { CI: 'true' } });
  await game.waitFor('Fila:');
  expect(game.grid()).toEqual(readFixture('transcripts/classic-loss.out').split('\n').slice(0, 10));
  await game.send('5\r5\r4\r4\r1\r', /¡BOOM![^]*Intro otra/);
  await game.send('n\r');
  await game.exited;
  expect(game.screen().trimEnd()).toBe(
    readFixture('transcripts/classic-loss.out').split('\n').slice(-13).join('\n').trimEnd(),
  );
  expectRestored(game);
});

it('highlights the typed row, edits, and keeps mouse reports out of the prompt', async () => {
  const game = play(LOSS);
  await game.send(`77${KEY.ctrlU}${click(1, 1)}39${KEY.backspace}\r`, /Fila: 3\n +Columna:/);
  const { x, y } = game.find(' 1 |');
  const isLit = (row: number) =>
    Boolean(
      game.emulator.buffer.active
        .getLine(y + row - 1)!
        .getCell(x + 6)!
        .isInverse(),
    );
  expect([2, 3, 4].map(isLit)).toEqual([false, true, false]);
});

it('scrolls a large board to the move, and survives a tiny window', async () => {
  const game = play('--width 200 --height 120 --seed a');
  await game.send('110\r150\r', '110 |');
  expect(game.lines()[1]).toContain(' 150 ');
  game.resize(10, 3);
  await game.waitFor('Agranda');
  game.resize(80, 24);
  await game.waitFor('110 |');
});

it('opens the menu with Esc and comes back; keys typed ahead do not cross over', async () => {
  const game = play(LOSS);
  await game.send('5\r5\r', '5 |  #  #  #  #  2');
  await game.send(`${KEY.escape}${click(0, 0)}${KEY.down}\r`, '› Volver a la partida');
  await game.send(KEY.escape, '5 |  #  #  #  #  2');
});

it.each(['\r', 'si\r', 's\r', '+'])('plays again after %j', async (keys) => {
  const game = play(LOSS);
  await game.send('4\r4\r', '¡BOOM!');
  await game.send(keys, 'Fila:');
  expect(game.grid().join()).not.toContain('*');
});

it('states the goal, and gives English by the keys that it names', async () => {
  const game = play('');
  await game.waitFor(/hay 10 minas.*English: Esc, then e/);
  await game.send(KEY.escape, 'e English');
  await game.send('e', 'e Español');
  await game.send(KEY.escape, /Row:[^]*10 mines/);
});

it('uses line mode with --plain or on a dumb terminal', async () => {
  for (const game of [play([...LOSS, '--plain']), play(LOSS, { env: { TERM: 'dumb' } })]) {
    await game.waitFor('Fila:');
    await game.send('4\r4\r');
    await game.exited;
    expect(game.output().replaceAll(/\[\d+m/g, '')).not.toContain('\u001B[');
  }
});

describe('under a shell, the terminal is left as it was found', () => {
  /** The game is mines, which also turns the mouse on. */
  async function launch(nodeFlags = '') {
    const shell = openPty('bash', ['--norc', '--noediting'], {
      env: { PS1: '$ ', BUSCAMINAS_HOME: newFolder() },
    });
    onTestFinished(() => shell.pty.kill('SIGKILL'));
    const pidFile = newFile('');
    await shell.send(
      `before=$(stty -g); sh -c 'echo $$ > ${pidFile}; exec ${process.execPath} ${nodeFlags} ${PROGRAM} mines'\r`,
      'bandera',
    );
    await shell.waitFor(() => shell.emulator.modes.mouseTrackingMode !== 'none');
    const pid = Number(readFileSync(pidFile, 'utf8'));
    async function expectShell(status: string) {
      await shell.waitFor(
        () => shell.emulator.buffer.active.type === 'normal' && shell.screen().trimEnd().endsWith('$'),
      );
      await shell.send(
        's=$?; [ "$before" = "$(stty -g)" ] && echo "same $s"\r',
        new RegExp(`same ${status}`),
      );
      expectRestored(shell);
    }
    return { shell, pid, expectShell };
  }

  it('after Ctrl+C', async () => {
    const { shell, expectShell } = await launch();
    await shell.send(KEY.ctrlC);
    await expectShell('0');
  });

  it('after SIGTERM', async () => {
    const { pid, expectShell } = await launch();
    process.kill(pid, 'SIGTERM');
    await expectShell('143');
  });

  it('after a crash, which is told without a stack trace', async () => {
    const { shell, pid, expectShell } = await launch(
      `-r ${newFile('process.on("SIGUSR2", () => { throw new Error("planted") })', 'crash.cjs')}`,
    );
    process.kill(pid, 'SIGUSR2');
    await expectShell('1');
    expect(shell.screen()).toContain('El juego ha fallado (Error: planted)');
    expect(shell.screen()).not.toMatch(/^\s+at /m);
  });

  it('after Ctrl+Z, and fg brings the game back, paused', async () => {
    const { shell, expectShell } = await launch();
    await shell.send(' ', /00:01/);
    await shell.send(KEY.ctrlZ);
    await expectShell('1\\d\\d');
    await shell.send('fg\r', 'En pausa');
    await shell.send('p?', 'Acorde');
    expect(shell.emulator.modes.mouseTrackingMode).not.toBe('none');
  });
});
