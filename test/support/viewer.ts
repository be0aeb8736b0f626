/** Reading and driving a program through an emulator of its terminal. */
import type { Terminal } from '@xterm/headless';
import { KEY, click } from './keys.js';

/** `changed` resolves when the screen is worth another look. */
export function viewerOf(
  emulator: Terminal,
  write: (input: string) => void,
  changed: () => Promise<unknown>,
) {
  const lines = () => {
    const buffer = emulator.buffer.active;
    return Array.from(
      { length: emulator.rows },
      (_, y) =>
        buffer
          .getLine(buffer.baseY + y)
          ?.translateToString(true)
          .replaceAll('\u00a0', ' ')
          .trimEnd() ?? '',
    );
  };
  const screen = () => lines().join('\n');

  async function waitFor(wanted: string | RegExp | (() => boolean)) {
    const holds =
      typeof wanted === 'function'
        ? wanted
        : () => (typeof wanted === 'string' ? screen().includes(wanted) : wanted.test(screen()));
    const limit = Date.now() + Number(process.env.TEST_PATIENCE ?? 90_000);
    // A frame may come in several reads, and half of one proves nothing.
    while (emulator.modes.synchronizedOutputMode || !holds()) {
      if (Date.now() > limit) throw new Error(`Never saw ${wanted} on:\n${screen()}`);
      await changed();
    }
  }

  /** Sends input, and waits for what it should bring. */
  async function send(input: string, wanted?: Parameters<typeof waitFor>[0]) {
    write(input);
    if (wanted) await waitFor(wanted);
  }

  /** Where a text is on the screen. */
  function find(text: string) {
    const y = lines().findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No ${text} on:\n${screen()}`);
    return { x: lines()[y].indexOf(text), y };
  }

  /** The classic grid on the screen, without the margin that centres it. */
  function grid(height = 8) {
    const { x, y } = find('---+');
    return lines()
      .slice(y - 1, y + 1 + height)
      .map((line) => line.slice(x));
  }

  /** The label under a menu's cursor: what is in inverse video on its row. */
  function selected() {
    const { active } = emulator.buffer;
    const row = active.getLine(active.baseY + lines().findIndex((line) => line.includes('›')));
    const cells = Array.from({ length: emulator.cols }, (_, x) => row?.getCell(x));
    return cells.map((cell) => (cell?.isInverse() ? cell.getChars() || ' ' : '')).join('');
  }

  /** Picks an item of the menu on screen with the keyboard. */
  async function choose(label: string, wanted?: Parameters<typeof waitFor>[0]) {
    await waitFor(() => screen().includes(label) && screen().includes('›'));
    while (!selected().includes(label)) {
      const before = find('›').y + screen();
      await send(KEY.down, () => screen().includes('›') && find('›').y + screen() !== before);
    }
    await send(KEY.enter, wanted);
  }

  const clickOn = (text: string, wanted?: Parameters<typeof waitFor>[0]) =>
    send(click(find(text).x, find(text).y), wanted);
  return { emulator, lines, screen, waitFor, send, find, choose, selected, grid, clickOn };
}
