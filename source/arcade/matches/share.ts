import { commonText } from '../../ui/messages/common.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import { unstyled } from '../../ui/text/look.js';
import type { App } from '../contract.js';

/** Copies some lines to the clipboard, and shows them. */
export async function share(app: App, shared: readonly string[]): Promise<void> {
  const look = app.look();
  const text = commonText[look.language];
  const isCopied = app.copy(unstyled(shared.join('\n')));
  const note = (width: number): string[] =>
    isCopied ? ['', ...tintedLines(look, 'dim', text.shareNote, Math.min(width, 60))] : [];
  await app.ui.show({
    title: text.shareTitle,
    isWide: true,
    isSelectable: true,
    lines: (width) => [...shared.flatMap((line) => wrap(line, width)), ...note(width)],
    printed: { lines: (width) => [...shared, ...note(width)] },
  });
}
