/** Text on its way out of the program. */
import { inCharset } from '../core/charset.js';
import { terminalCharset } from './environment.js';

const MOST_HELD = 100;

/** A pipe always gets UTF-8, since scripts read it. A terminal gets what its locale says. */
function write(stream: NodeJS.WriteStream, text: string): void {
  const charset = stream.isTTY ? terminalCharset() : 'unicode';
  if (charset === 'unicode' || charset === 'ascii') return void stream.write(text);
  stream.write(
    [...text].map((character) => inCharset(character, charset)).join(''),
    charset === 'latin1' ? 'latin1' : 'utf8',
  );
}

export function writeOut(text: string): void {
  write(process.stdout, text);
}

export function writeError(text: string): void {
  write(process.stderr, text);
}

/** Resolves once the reader has taken all that was written. So a slow one holds us back, and a closed pipe stops us. */
export function outputTaken(): Promise<void> {
  return new Promise((done) => process.stdout.write('', () => setImmediate(done)));
}

/** Keeps back whatever is written to standard error, by anyone, until the returned function lets it through. */
export function holdErrors(): () => void {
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
