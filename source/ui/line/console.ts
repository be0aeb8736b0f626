/** Prompts and answers that scroll down, with no cursor codes. */
import { encodingOf } from '../../core/charset.js';
import { Fault } from '../../core/fault.js';
import { excerpt, printable } from '../../core/text.js';
import { type Word, commonText, parseWord } from '../messages/common.js';
import type { Exit } from '../playable.js';
import { wrap } from '../text/layout.js';
import { type Host, Quit } from '../ui.js';
import { SPOKEN_COLUMNS, aloud, linesAloud } from './aloud.js';
import { readLines } from './input-lines.js';
import type { LineIo } from './line-io.js';

type Reply = { readonly word: Word | undefined; readonly isYes: boolean | undefined };

/**
 * Where a reply to "another game?" leads. Each game words the question, and reads a yes, in its own way.
 * Only a match can be reviewed and shared.
 */
export function exitFor({ word, isYes }: Reply, isMatch: boolean): Exit | undefined {
  if (isMatch && (word === 'review' || word === 'share')) return word;
  if (isYes || word === 'again') return 'again';
  return isYes === false || word === 'quit' ? 'done' : undefined;
}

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

export function openConsole({ look, terminal, clock, exit }: Host): Console {
  let isHiding = false;
  const columns = (): number =>
    look().screenReader ? SPOKEN_COLUMNS : Math.min(100, terminal.size()?.columns ?? 80);
  const held: string[] = [];
  let lines: AsyncGenerator<string, undefined> | undefined;

  function print(...text: readonly string[]): void {
    const { screenReader, language } = look();
    const shown = screenReader ? linesAloud(text, language) : text;
    if (shown.length > 0) terminal.write(`${shown.join('\n')}\n`);
  }

  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of terminal.read()) {
      // With typing hidden, Ctrl+C and Ctrl+D come as bytes.
      if (isHiding && (chunk.includes(3) || chunk.includes(4))) exit();
      yield chunk;
    }
  }

  async function read(): Promise<string> {
    try {
      const { value } = await (lines ??= readLines(
        chunks(),
        terminal.hasKeyboard ? encodingOf(terminal.charset()) : undefined,
      )).next();
      if (value !== undefined) return value;
    } catch (error) {
      if (error instanceof Fault) throw error;
      // Input that cannot be read, as when the terminal has gone, has ended.
    }
    terminal.write('\n');
    throw new Quit();
  }

  function hide(isOn: boolean): void {
    isHiding = isOn;
    terminal.setRaw(isOn);
  }

  async function ask(prompt: string, { masked = false } = {}): Promise<string> {
    const hides = masked && terminal.hasKeyboard;
    print(...held.splice(0));
    if (hides) hide(true);
    terminal.write(look().screenReader ? `${aloud(prompt, look().language)} ` : prompt);
    await terminal.taken();
    const line = hides ? edit(await read().finally(() => hide(false))) : await read();
    if (masked) terminal.write(`${look().screenReader ? '' : '*'.repeat(Math.min(line.length, 20))}\n`);
    else if (!terminal.hasKeyboard) terminal.write(`${printable(line)}\n`);
    return line;
  }

  function refuseWord(line: string): void {
    const { unknownWord, wordNotNow } = commonText[look().language];
    const refusal = parseWord(line) === 'unknown' ? unknownWord : wordNotNow;
    print(refusal(excerpt(line.trim())));
  }

  return {
    clock,
    hasScreen: terminal.size() !== undefined,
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
    close: () => void (lines && terminal.stopReading()),
  };
}
