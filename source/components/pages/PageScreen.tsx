import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { tint } from '../../ui/text/look.js';
import type { Page } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Screen } from '../Screen.js';
import { useKeys, useWheel } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { navigate } from './navigation.js';

type Props = { readonly page: Page; readonly onDone: (goesOn: boolean) => void };

export function PageScreen({ page, onDone }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const text = commonText[look.language];
  const lines = useMemo(() => page.lines(room.columns), [page, room.columns]);
  const height = room.rows - 4;
  const last = Math.max(0, lines.length - height);
  const [scroll, setScroll] = useState(0);
  const top = Math.min(scroll, last);

  useKeys((key) => {
    if (key === 'enter' || key === 'escape' || (key === '?' && !page.next)) onDone(key === 'enter');
    else setScroll(navigate(key === 'space' ? 'pagedown' : key, top, last, height - 1) ?? top);
  });
  useWheel((down) => setScroll(clamp(top + 3 * down, 0, last)));

  const shown = lines.slice(top, top + height);
  const { pinned = top } = page;
  if (pinned < top || pinned >= top + height) shown[pinned < top ? 0 : height - 1] = lines[pinned];
  const hints = [
    ...(last > 0 ? [{ keys: '↑↓', label: text.scroll, key: 'pagedown' }] : []),
    ...(page.next ? [keyHint('enter', page.next, look.language)] : []),
    keyHint('escape', text.back, look.language),
  ];
  const position =
    last > 0 ? `${top > 0 ? '↑' : ' '}${top < last ? '↓' : ' '} ${top + height}/${lines.length}` : '';
  return (
    <Screen title={page.title} aside={tint(look, 'dim', position)} hints={hints}>
      <Lines lines={['', ...shown]} />
    </Screen>
  );
}
