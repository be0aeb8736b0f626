import { expect, onTestFinished } from 'vitest';
import { newFolder, start } from './program.js';

/** A game with `--screen-reader`, played a line at a time by someone who has only what it says. */
export async function listenTo(args: string) {
  const { child, output } = start([...args.split(' '), '--screen-reader', '--lang', 'en'], newFolder());
  onTestFinished(() => void child.kill());
  let from = 0;

  /** The sentences up to the next prompt. */
  async function hear() {
    await expect.poll(() => output.stdout.slice(from), { timeout: 30_000, interval: 5 }).toMatch(/\n.*: $/);
    const heard = output.stdout.slice(from);
    from = output.stdout.length;
    expect(heard).toMatch(/^[ -~\n]*$/);
    expect(heard).not.toMatch(/ {2}/);
    return heard.split('\n').slice(0, -1);
  }

  return {
    opening: await hear(),
    async say(line: string) {
      child.stdin.write(`${line}\n`);
      return (await hear()).slice(1);
    },
  };
}
