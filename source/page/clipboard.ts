/** Copying and pasting, on a page that is often plain HTTP and so has no `navigator.clipboard`. */
import type { Terminal } from '@xterm/xterm';
import { texts } from './messages.js';
import { ask } from './overlays.js';

/** More than the game takes, and far less than would pass for a flood. */
const LONGEST_PASTE = 16_384;

/** False if the browser refuses, as it does unless a key or a click has just come. */
function copy(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('copy', supply, true);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', supply, true);
  return isCopied;
}

/** The text of an OSC 52 request. One that asks to read the clipboard has none. */
function requestedText(request: string): string | undefined {
  const encoded = /^\w*;((?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/i.exec(request)?.[1];
  if (!encoded) return undefined;
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0)));
}

function paste(terminal: Terminal, text: string): void {
  terminal.paste(text.slice(0, LONGEST_PASTE));
}

/** For a tablet, whose own way to paste needs a field to press on. */
export function askToPaste(terminal: Terminal): void {
  ask({ label: texts.askPaste, action: texts.paste, onAnswer: (text) => paste(terminal, text) });
}

export function connectClipboard(terminal: Terminal, holder: HTMLElement): void {
  terminal.parser.registerOscHandler(52, (request) => {
    const text = requestedText(request);
    if (text && !copy(text))
      ask({ label: texts.askCopy, action: texts.copy, shown: text, onAnswer: () => copy(text) });
    return true;
  });
  holder.addEventListener(
    'paste',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      paste(terminal, event.clipboardData?.getData('text/plain') ?? '');
    },
    true,
  );
}
