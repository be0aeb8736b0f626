import type { Finished } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import { unstyled } from '../../ui/text/look.js';
import type { App } from '../contract.js';

/** A finished match, and the tag of the challenge that it replies to, if that is known. */
type Source = { readonly result: Finished; readonly answers?: string };

/** Copies some lines to the clipboard, and shows them. Those of a match end with its challenge, if it can be one. */
export async function share(app: App, lines: readonly string[], source?: Source): Promise<void> {
  if (!source) return void (await showShared(app, lines));
  const { result, answers } = source;
  const { challengeLine } = await import('../challenges/send.js');
  await shareChallenge(app, lines, result.player === null, () => challengeLine(app, result, answers));
}

/** A guest is offered to sign it, and `lastLine` is then made again. */
export async function shareChallenge(
  app: App,
  lines: readonly string[],
  isGuests: boolean,
  lastLine: () => Promise<string | undefined>,
): Promise<void> {
  const { askSignature, signLabel } = await import('../challenges/signature.js');
  for (;;) {
    const sent = await lastLine();
    const next = sent && isGuests ? signLabel(app) : undefined;
    // Pasted into a menu of line mode, an empty line would leave it before the code came.
    const isEntered = await showShared(app, sent ? [...lines.filter(Boolean), sent] : lines, next);
    if (!next || !isEntered) return;
    await askSignature(app);
  }
}

function showShared(app: App, shared: readonly string[], next?: string): Promise<boolean> {
  const look = app.look();
  const text = commonText[look.language];
  const isCopied = app.copy(unstyled(shared.join('\n')));
  const note = (width: number): string[] =>
    isCopied ? ['', ...tintedLines(look, 'dim', text.shareNote, Math.min(width, 60))] : [];
  return app.ui.show({
    title: text.shareTitle,
    isWide: true,
    isSelectable: true,
    next,
    lines: (width) => [...shared.flatMap((line) => wrap(line, width)), ...note(width)],
    printed: { lines: (width) => [...shared, ...note(width)], next: undefined },
  });
}
