/** Prompts and answers that scroll down, with no cursor codes. */
import { excerpt, printable } from '../../core/text.js';
import { Fault } from '../../platform/fault.js';
import { readLines } from '../../platform/input-lines.js';
import { outputTaken, writeOut } from '../../platform/output.js';
import { commonText, parseWord } from '../messages/common.js';
import { Quit } from '../quit.js';
import { wrap } from '../text/layout.js';
import type { Look } from '../text/look.js';
import { SPOKEN_COLUMNS, aloud, linesAloud } from './aloud.js';

export type LineIo = {
  readonly look: Look;
  /** The width to wrap paragraphs to. */
  readonly columns: number;
  /** For a screen reader it leaves out drawings and blank lines, and turns alignment into commas. */
  print: (...lines: readonly string[]) => void;
  /** Prints paragraphs, each wrapped to `columns`. */
  printWrapped: (...paragraphs: readonly string[]) => void;
  /** Prints a prompt and reads a line. The end of input leaves the program. */
  ask: (prompt: string, options?: { masked?: boolean }) => Promise<string>;
  /** Prints the news that is waiting, such as points won. The next prompt does it otherwise. */
  flush: () => void;
  /** Says that a line such as `/pisat` is no word at all, or none that the game takes now. */
  refuseWord: (line: string) => void;
};

type Console = LineIo & {
  /** Holds a line back until the game has printed the move that caused it. */
  later: (line: string) => void;
  close: () => void;
};

/** Raw mode is the only way to hide typing, and it leaves the editing keys to us. */
function edit(typed: string): string {
  const kept: string[] = [];
  for (const character of typed) {
    if (character === '\u007F' || character === '\b') kept.pop();
    else if (character === '\u0015') kept.length = 0;
    else kept.push(character);
  }
  return kept.join('');
}

function quitOnInterrupt(chunk: Buffer): void {
  if (chunk.includes(3) || chunk.includes(4)) process.exit();
}

export function openConsole(look: () => Look): Console {
  const { stdout } = process;
  const columns = (): number => (look().screenReader ? SPOKEN_COLUMNS : Math.min(100, stdout.columns || 80));
  const held: string[] = [];
  let lines: AsyncGenerator<string, undefined> | undefined;

  function print(...text: readonly string[]): void {
    const { screenReader, language } = look();
    const shown = screenReader ? linesAloud(text, language) : text;
    if (shown.length > 0) writeOut(`${shown.join('\n')}\n`);
  }

  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of process.stdin) {
      if (process.stdin.isRaw) quitOnInterrupt(chunk);
      yield chunk;
    }
  }

  async function read(): Promise<string> {
    try {
      const { value } = await (lines ??= readLines(chunks())).next();
      if (value !== undefined) return value;
    } catch (error) {
      if (error instanceof Fault) throw error;
      // Input that cannot be read, as when the terminal has gone, has ended.
    }
    writeOut('\n');
    throw new Quit();
  }

  async function ask(prompt: string, { masked = false } = {}): Promise<string> {
    const { stdin } = process;
    const hides = masked && stdin.isTTY;
    print(...held.splice(0));
    if (hides) stdin.setRawMode(true);
    writeOut(look().screenReader ? `${aloud(prompt, look().language)} ` : prompt);
    await outputTaken();
    const line = hides ? edit(await read().finally(() => stdin.setRawMode(false))) : await read();
    if (masked) writeOut(`${look().screenReader ? '' : '*'.repeat(Math.min(line.length, 20))}\n`);
    else if (!stdin.isTTY) writeOut(`${printable(line)}\n`);
    return line;
  }

  function refuseWord(line: string): void {
    const { unknownWord, wordNotNow } = commonText[look().language];
    const refusal = parseWord(line) === 'unknown' ? unknownWord : wordNotNow;
    print(refusal(excerpt(line.trim())));
  }

  return {
    get look() {
      return look();
    },
    get columns() {
      return columns();
    },
    print,
    printWrapped: (...paragraphs) => print(...paragraphs.flatMap((each) => wrap(each, columns()))),
    ask,
    refuseWord,
    later: (line) => held.push(line),
    flush: () => print(...held.splice(0)),
    close: () => void (lines && process.stdin.destroy()),
  };
}
