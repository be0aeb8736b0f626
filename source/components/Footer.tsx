import type { ReactElement } from 'react';
import { textWidth } from '../core/width.js';
import { commonText } from '../ui/messages/common.js';
import { type KeyHint, fitHints, footerLine, hintAt } from '../ui/text/key-hints.js';
import { marginFor, spread } from '../ui/text/layout.js';
import { tint } from '../ui/text/look.js';
import { Lines } from './Lines.js';
import { useClick } from './input.js';
import { useScreenContext } from './screen-context.js';

/** The keys that matter now. A click on one presses it. */
export function Footer({ hints }: { readonly hints: readonly KeyHint[] }): ReactElement {
  const { look, space, isSaving, press } = useScreenContext();
  const badge = isSaving ? '' : commonText[look.language].notSaving;
  const width = space.columns - (badge ? textWidth(badge) + 1 : 0);
  const shown = fitHints(hints, width);
  const line = footerLine(look, shown);
  const margin = marginFor(textWidth(line), width);
  const ref = useClick((x) => hintAt(shown, x - margin)?.key, press);
  return (
    <Lines ref={ref} lines={[spread(' '.repeat(margin) + line, tint(look, 'bad', badge), space.columns)]} />
  );
}
