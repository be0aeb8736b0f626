/** Which keys are the browser's, and the bar of keys for a screen that has no keyboard. */
import type { Terminal } from '@xterm/xterm';
import { askToPaste } from './clipboard.js';
import { texts } from './messages.js';
import { element } from './overlays.js';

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

function addKeyboardButton(field: HTMLTextAreaElement): void {
  function show(isShown: boolean): void {
    field.inputMode = isShown ? 'text' : 'none';
    button.setAttribute('aria-pressed', String(isShown));
  }
  const button = addButton(texts.keyboard, () => {
    const wasShown = field.inputMode === 'text';
    // A browser looks at the mode only as a field gains the focus.
    field.blur();
    show(!wasShown);
    field.focus();
  });
  field.addEventListener('blur', () => show(false));
  show(false);
}

function showBar(terminal: Terminal): void {
  const bar = element('#keys');
  if (!bar.hidden || !terminal.textarea) return;
  const key = (label: string, keys: string, spoken?: string): unknown =>
    addButton(label, () => terminal.input(keys), spoken);
  key('Esc', '\u001B');
  key('←', '\u001B[D', texts.arrows.left);
  key('↑', '\u001B[A', texts.arrows.up);
  key('↓', '\u001B[B', texts.arrows.down);
  key('→', '\u001B[C', texts.arrows.right);
  key(texts.enter, '\r');
  addButton(texts.paste, () => askToPaste(terminal));
  addKeyboardButton(terminal.textarea);
  bar.hidden = false;
}

export function connectKeys(terminal: Terminal, isTablet: boolean): void {
  terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event, terminal.hasSelection()));
  if (isTablet) showBar(terminal);
  // A laptop with a touch screen, or a classroom's board, gets the bar once it is touched.
  window.addEventListener('touchend', () => showBar(terminal), { once: true });
}
