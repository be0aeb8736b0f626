/** Keeps the terminal filling the window, in letters that leave room for the games. */
import { FitAddon } from '@xterm/addon-fit';
import type { Terminal } from '@xterm/xterm';

const WANTED = { cols: 80, rows: 24 };
/** A finger needs larger cells than a mouse does. A phone gets fewer columns rather than letters too small to read. */
const FONT_SIZES = { tablet: 24, desk: 17, smallest: 10 };

export function keepFitted(terminal: Terminal, holder: HTMLElement, isTablet: boolean): void {
  const addon = new FitAddon();
  terminal.loadAddon(addon);

  function fit(): void {
    for (let size = isTablet ? FONT_SIZES.tablet : FONT_SIZES.desk; size >= FONT_SIZES.smallest; size--) {
      terminal.options.fontSize = size;
      const { cols = 0, rows = 0 } = addon.proposeDimensions() ?? {};
      if (cols >= WANTED.cols && rows >= WANTED.rows) break;
    }
    addon.fit();
  }

  /** A soft keyboard covers the window without making it smaller. A pinch changes only the scale. */
  function avoidKeyboard(this: VisualViewport): void {
    document.body.style.height = `${Math.round(this.height * this.scale)}px`;
    if (this.scale === 1) window.scrollTo(0, 0);
  }

  window.visualViewport?.addEventListener('resize', avoidKeyboard);
  new ResizeObserver(fit).observe(holder);
  fit();
}
