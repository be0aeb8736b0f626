import type { Finished } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import { unstyled } from '../../ui/text/look.js';
import type { App } from '../contract.js';

/** A finished match, and the tag of the challenge that it replies to, if that is known. */
type Source = { readonly result: Finished; readonly answers?: string };

/** Copies some lines to the clipboard, and shows them. Those of a match end with its challenge, if it can be one. */
export async function share(app: App, lines: readonly string[], source?: Source): Promise<void> {
  const sent =
    source &&
    (await (await import('../challenges/send.js')).challengeLine(app, source.result, source.answers));
  // Pasted into a menu of line mode, an empty line would leave it before the code came.
  const shared = sent ? [...lines.filter(Boolean), sent] : lines;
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
