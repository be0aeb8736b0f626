/** The page of a room: a terminal that fills the window, joined to the game that runs on the host. */
import { Terminal } from '@xterm/xterm';
import { LONGEST_CODE } from '../platform/doors/wire.js';
import type { Space } from '../world/terminal.js';
import { connectClipboard } from './clipboard.js';
import { THEME } from './colours.js';
import { keepFitted } from './fit.js';
import { connectKeys } from './keys.js';
import { type LinkState, createLink } from './link.js';
import { language, texts } from './messages.js';
import { ask, element, notify } from './overlays.js';
import { paintCells } from './paint.js';
import { connectPointer } from './pointer.js';
import { claimToken } from './token.js';

const RESET = '\u001Bc';

function openTerminal(): Terminal {
  const holder = element('#terminal');
  const isTablet = matchMedia('(pointer: coarse)').matches;
  const terminal = new Terminal({
    fontFamily: 'Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace',
    theme: THEME,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    macOptionClickForcesSelection: true,
    altClickMovesCursor: false,
  });
  terminal.open(holder);
  const screen = element('.xterm-screen');
  const onTap = connectKeys(terminal, isTablet);
  connectPointer(terminal, holder, screen, onTap);
  connectClipboard(terminal, holder);
  paintCells(terminal, screen);
  keepFitted(terminal, holder, isTablet);
  // A click on the margin must not take the keys away.
  holder.addEventListener('mousedown', (event) => event.preventDefault());
  return terminal;
}

/** It follows the `#`, which a browser sends to no server, so that it is in no proxy's log. */
function codeInLink(): string {
  const written = location.hash.slice(1);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

function join(terminal: Terminal, token: string): void {
  const size = (): Space => ({ columns: terminal.cols, rows: terminal.rows });
  const link = createLink({
    greeting: () => ({
      type: 'join',
      code: codeInLink().slice(0, LONGEST_CODE),
      token,
      size: size(),
      language,
    }),
    onText: (text) => terminal.write(text),
    onState,
  });

  function askCode(label: string): void {
    notify();
    ask({
      label,
      action: texts.join,
      isRequired: true,
      onAnswer(code) {
        history.replaceState(null, '', `#${encodeURIComponent(code.trim())}`);
        link.open();
      },
    });
  }

  function onState(state: LinkState): void {
    if (state === 'wrongCode') return askCode(texts.wrongCode);
    if (state === 'full') return notify(texts.full, { label: texts.retry, run: link.open });
    if (state === 'over') return notify(texts.over, { label: texts.rejoin, run: link.open });
    if (state !== 'joined') return notify(texts[state]);
    notify();
    terminal.write(RESET);
    terminal.focus();
  }

  terminal.onData(link.type);
  terminal.onResize(() => link.resize(size()));
  window.addEventListener('hashchange', () => location.reload());
  if (codeInLink() === '') askCode(texts.askCode);
  else link.open();
}

if (language) document.documentElement.lang = language;
const terminal = openTerminal();
void claimToken().then((token) => join(terminal, token));
