import { execFile } from 'node:child_process';
import { writeOut } from '../../platform/output.js';

const ESC = '\u001B';

/** Asks the terminal to copy a text (OSC 52). It never says whether it did. False where there is none to ask. */
export function copyToClipboard(text: string): boolean {
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return false;
  const request = `${ESC}]52;c;${Buffer.from(text).toString('base64')}\u0007`;
  writeOut(request);
  if (!process.env.TMUX) return true;
  // As it comes, tmux passes on neither the request nor the wrapped one, but it does pass on its own buffer.
  writeOut(`${ESC}Ptmux;${ESC}${request}${ESC}\\`);
  const tmux = execFile('tmux', ['load-buffer', '-w', '-'], { timeout: 2000 }, () => undefined);
  tmux.stdin?.on('error', () => undefined).end(text);
  return true;
}
