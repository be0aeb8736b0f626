import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { MARGIN, clip, measureIn, padEnd, widest } from '../../ui/text/layout.js';
import type { Page } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Screen, bodyOf } from '../Screen.js';
import { useKeys, useWheel } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { Caption, navigate } from './shared.js';

type Props = { readonly page: Page; readonly onDone: (goesOn: boolean) => void };

const WIDEST = 100;

export function PageScreen({ page, onDone }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const text = commonText[look.language];
  const width = page.isWide ? Math.min(WIDEST, space.columns - 2 * MARGIN) : measureIn(space.columns);
  const height = bodyOf(space).rows - 2;
  const lines = useMemo(
    () => evenLines(page.lines(width, height), space.columns - 2 * MARGIN),
    [page, width, height, space.columns],
  );
  const last = Math.max(0, lines.length - height);
  const [scroll, setScroll] = useState(0);
  const top = Math.min(scroll, last);

  useKeys((key) => {
    if (key === 'enter' || key === 'escape' || (page.isHelp && (key === '?' || key === 'f1')))
      onDone(key === 'enter');
    else setScroll(navigate(key === 'space' ? 'pagedown' : key, top, last, height - 1) ?? top);
  });
  useWheel((down) => setScroll(clamp(top + 3 * down, 0, last)));

  const shown = lines.slice(top, top + height);
  const { pinned = top } = page;
  if (pinned < top || pinned >= top + height) shown[pinned < top ? 0 : height - 1] = lines[pinned];
  const hints = [
    ...(last > 0 ? [{ keys: '↑↓', label: text.scroll, key: 'pagedown' }] : []),
    ...(page.next ? [keyHint('enter', page.next, look.language)] : []),
    keyHint('escape', page.back ?? text.back, look.language),
  ];
  const position =
    last > 0 ? `${top > 0 ? '↑' : ' '}${top < last ? '↓' : ' '} ${top + height}/${lines.length}` : '';
  return (
    <Screen
      title={page.title}
      aside={[page.aside, position].filter(Boolean).join('   ')}
      hints={hints}
      help={page.isHelp ? undefined : [...(page.help ?? []), text.pageHelp].join('\n\n')}
      takesMouse={!page.isSelectable}
    >
      <Caption title={page.title} spareRows={page.isTitlePage ? 0 : height - lines.length} />
      <Lines lines={shown} />
    </Screen>
  );
}

/** Lines of one width, so that a list does not shift as it scrolls. */
function evenLines(lines: readonly string[], most: number): string[] {
  const width = Math.min(most, widest(lines));
  return lines.map((line) => padEnd(clip(line, width), width));
}
