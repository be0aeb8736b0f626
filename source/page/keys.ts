/** Which keys are the browser's, and the bar of keys for a screen that has no keyboard. */
import type { Terminal } from '@xterm/xterm';
import { range } from '../core/lists.js';
import { askToPaste } from './clipboard.js';
import { texts } from './messages.js';
import { element } from './overlays.js';

/** The soft keyboard stays up from one question to the next. */
const BETWEEN_LINES_MS = 200;

/** Pasting, copying what is selected, reloading, zooming and the full screen. */
function isForBrowser({ key, ctrlKey, altKey }: KeyboardEvent, hasSelection: boolean): boolean {
  if (/^F(?:5|11|12)$/.test(key)) return true;
  return ctrlKey && !altKey && (/^[v+=0-]$/i.test(key) || (hasSelection && /^c$/i.test(key)));
}

function addButton(label: string, onPress: () => void, spoken = label): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { textContent: label, onclick: onPress });
  button.setAttribute('aria-label', spoken);
  // The terminal keeps the focus, and so the soft keyboard stays as it is.
  button.onmousedown = (event) => event.preventDefault();
  return element('#keys').appendChild(button);
}

/** Whether the game shows a line to type in. Its caret is a lone cell in inverse video, with no colour. */
function showsCaret({ buffer, rows, cols }: Terminal): boolean {
  const scratch = buffer.active.getNullCell();
  return range(rows).some((row) => {
    const line = buffer.active.getLine(buffer.active.viewportY + row);
    const inverted = range(cols).filter((column) => {
      const cell = line?.getCell(column, scratch);
      return cell?.isInverse() && cell.isFgDefault() && cell.isBgDefault();
    });
    return inverted.length === 1;
  });
}

/** The soft keyboard comes with its button, or with a tap while there is a line to type in, and goes with that line. */
function connectSoftKeyboard(terminal: Terminal, field: HTMLTextAreaElement): () => void {
  let isForLine = false;
  function mark(isShown: boolean): void {
    field.inputMode = isShown ? 'text' : 'none';
    button.setAttribute('aria-pressed', String(isShown));
    isForLine = isShown && showsCaret(terminal);
  }
  function show(isShown: boolean): void {
    // A browser looks at the mode only as a field gains the focus.
    field.blur();
    mark(isShown);
    field.focus();
  }
  const button = addButton(texts.keyboard, () => show(field.inputMode !== 'text'));
  field.addEventListener('blur', () => mark(false));
  let timer: number | undefined;
  terminal.onWriteParsed(() => {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => isForLine && !showsCaret(terminal) && show(false), BETWEEN_LINES_MS);
  });
  mark(false);
  return () => showsCaret(terminal) && show(true);
}

/** Gives what a tap on the terminal does to the soft keyboard. */
function showBar(terminal: Terminal): () => void {
  const key = (label: string, keys: string, spoken?: string): unknown =>
    addButton(label, () => terminal.input(keys), spoken);
  key('Esc', '\u001B');
  key('←', '\u001B[D', texts.arrows.left);
  key('↑', '\u001B[A', texts.arrows.up);
  key('↓', '\u001B[B', texts.arrows.down);
  key('→', '\u001B[C', texts.arrows.right);
  key(texts.enter, '\r');
  addButton(texts.paste, () => askToPaste(terminal));
  element('#keys').hidden = false;
  return connectSoftKeyboard(terminal, terminal.textarea as HTMLTextAreaElement);
}

/** Gives what to call when the terminal is tapped. */
export function connectKeys(terminal: Terminal, isTablet: boolean): () => void {
  terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event, terminal.hasSelection()));
  let offerKeyboard = isTablet ? showBar(terminal) : undefined;
  // A laptop with a touch screen, or a classroom's board, gets the bar once it is tapped.
  return () => (offerKeyboard ??= showBar(terminal))();
}
