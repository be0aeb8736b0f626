/** The process's own terminal: its standard streams, and the signals that go with them. */

import { isatty } from 'node:tty';
import { inCharset } from '../core/charset.js';
import { once } from '../core/lists.js';
import { clipboardRequest } from '../core/text.js';
import type { Terminal, TerminalEvents } from '../world/terminal.js';
import { terminalCharset } from './environment.js';

const ESC = '\u001B';
const MOST_HELD = 100;

/** Keeps back whatever is written to standard error, by anyone, until the returned function lets it through. */
function holdErrors(): () => void {
  const { stderr } = process;
  const { write: original } = stderr;
  const held: (string | Uint8Array)[] = [];
  stderr.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (held.length < MOST_HELD) held.push(chunk);
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  return () => {
    stderr.write = original;
    for (const chunk of held.splice(0)) stderr.write(chunk);
  };
}

function takeOver({ onBytes, onResize, onSuspend }: TerminalEvents): () => void {
  const { stdin, stdout, stderr } = process;
  let releaseErrors: (() => void) | undefined;
  function enter(): void {
    // Node skips the call if it believes that raw mode is on, which it still does after a SIGSTOP.
    stdin.setRawMode(false).setRawMode(true);
    if (stderr.isTTY) releaseErrors = holdErrors();
  }
  function leave(): void {
    stdin.setRawMode(false);
    releaseErrors?.();
  }
  function stop(): void {
    onSuspend(true);
    leave();
    process.off('SIGTSTP', stop);
    // The whole job stops, as with a real Ctrl+Z: under `npx`, the shell is waiting for our parent.
    process.kill(0, 'SIGTSTP');
    // Reached after `fg`, or at once where there is no shell to stop for.
    process.on('SIGTSTP', stop);
    enter();
    // A resize while stopped sent its signal to the shell.
    process.kill(process.pid, 'SIGWINCH');
    onSuspend(false);
  }
  if (process.platform !== 'win32') process.on('SIGTSTP', stop);
  // The window is gone: there is nothing to restore, and nobody to tell.
  stdin.on('error', () => process.exit()).on('end', () => process.exit());
  stdout.on('resize', onResize);
  enter();
  stdin.on('data', onBytes).resume();
  return () => {
    leave();
    process.off('SIGTSTP', stop);
    stdout.off('resize', onResize);
    stdin.off('data', onBytes).pause();
  };
}

/** As it comes, tmux passes on neither the request nor the wrapped one, but it does pass on its own buffer. */
function copyThroughTmux(text: string, request: string): void {
  process.stdout.write(`${ESC}Ptmux;${ESC}${request}${ESC}\\`);
  const { execFile } = process.getBuiltinModule('node:child_process');
  const tmux = execFile('tmux', ['load-buffer', '-w', '-'], { timeout: 2000 }, () => undefined);
  tmux.stdin?.on('error', () => undefined).end(text);
}

export function processTerminal(): Terminal {
  const { stdout, stderr, env } = process;
  const charset = once(() => terminalCharset(env));

  /** A pipe always gets UTF-8, since scripts read it. A terminal gets what it can show. */
  function write(stream: NodeJS.WriteStream, content: string | Uint8Array): void {
    const shown = stream.isTTY ? charset() : 'unicode';
    if (typeof content !== 'string' || shown === 'unicode' || shown === 'ascii')
      return void stream.write(content);
    stream.write(
      [...content].map((character) => inCharset(character, shown)).join(''),
      shown === 'latin1' ? 'latin1' : 'utf8',
    );
  }

  return {
    hasKeyboard: isatty(0),
    size: () => (stdout.isTTY ? { columns: stdout.columns || 80, rows: stdout.rows || 24 } : undefined),
    charset,
    write: (content) => write(stdout, content),
    taken: () => new Promise((done) => stdout.write('', () => setImmediate(done))),
    writeError: (text) => write(stderr, text),
    showsErrors: Boolean(stderr.isTTY),
    read: () => process.stdin,
    stopReading: () => process.stdin.destroy(),
    setRaw: (isOn) => process.stdin.setRawMode(isOn),
    takeOver,
    suspend: () => process.emit('SIGTSTP'),
    copy(text) {
      if (!stdout.isTTY || env.TERM === 'dumb') return false;
      const request = clipboardRequest(text);
      stdout.write(request);
      if (env.TMUX) copyThroughTmux(text, request);
      return true;
    },
  };
}
