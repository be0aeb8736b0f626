import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { textWidth } from '../../core/width.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { padEnd, tintedLines, widest, wrap } from '../../ui/text/layout.js';
import { tint } from '../../ui/text/look.js';
import type { Menu } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Screen } from '../Screen.js';
import { useClick, useKeys, useWheel } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { navigate } from './navigation.js';

type Props<Value> = { readonly menu: Menu<Value>; readonly onDone: (value: Value | undefined) => void };

export function MenuScreen<Value>({ menu, onDone }: Props<Value>): ReactElement {
  const { look, room } = useScreenContext();
  const text = commonText[look.language];
  const { choices } = menu;
  const last = choices.length - 1;
  const [selected, setSelected] = useState(clamp(menu.initial ?? 0, 0, last));
  const [scroll, setScroll] = useState(0);

  // A row for each choice, and `undefined` between groups while there is room for that.
  const intro = menu.intro ? [...wrap(menu.intro, room.columns), ''] : [];
  const spaced = choices.flatMap(({ gap }, index) => (gap && index > 0 ? [undefined, index] : [index]));
  const free = room.rows - 4;
  const rows = intro.length + spaced.length <= free ? spaced : [...choices.keys()];
  const picture = menu.picture?.(room.columns) ?? [];
  const showsPicture = picture.length > 0 && picture.length + 1 + intro.length + rows.length <= free;
  const above = ['', ...(showsPicture ? [...picture, ''] : []), ...intro.slice(0, Math.max(0, free - 2))];
  const height = Math.min(rows.length, free + 1 - above.length);
  const at = rows.indexOf(selected);
  const top = clamp(clamp(scroll, at - height + 1, at), 0, rows.length - height);
  if (top !== scroll) setScroll(top);

  useKeys((key) => {
    const choice =
      key === 'enter' || key === 'space' ? choices[selected] : choices.find((each) => each.key === key);
    if (choice || key === 'escape') onDone(choice?.value);
    else if (key === 'up' && selected === 0) setSelected(last);
    else if (key === 'down' && selected === last) setSelected(0);
    else setSelected(navigate(key, selected, last, height) ?? selected);
  });
  useWheel((down) => setSelected(clamp(selected + down, 0, last)));

  const shown = rows.slice(top, top + height);
  const labelOf = (index: number): string =>
    [choices[index].key, choices[index].label].filter(Boolean).join('  ');
  const width = widest(shown.map((index) => (index === undefined ? '' : labelOf(index))));
  const lines = shown.map((index) => {
    if (index === undefined) return '';
    const label = `${index === selected ? '›' : ' '} ${padEnd(labelOf(index), width)} `;
    return `${tint(look, index === selected ? 'selected' : 'plain', label)} ${tint(look, 'dim', choices[index].detail ?? '')}`;
  });
  const ref = useClick(
    (x, y) => (x < textWidth(lines[y]) ? shown[y] : undefined),
    (index, button) => (button === 'left' ? onDone(choices[index].value) : setSelected(index)),
  );

  // A detail that the window cuts short is given whole under the list, while its choice is selected.
  const isCut = textWidth(lines[at - top] ?? '') > room.columns;
  const below = isCut ? tintedLines(look, 'dim', choices[selected].detail ?? '', room.columns) : [];
  const spare = room.rows - 2 - above.length - height;

  const position = rows.length > height ? `${selected + 1}/${choices.length}` : '';
  const hints = [
    { keys: '↑↓', label: text.move },
    keyHint('enter', text.choose, look.language),
    keyHint('escape', menu.back ?? text.back, look.language),
  ];
  return (
    <Screen
      title={menu.title}
      aside={tint(look, 'dim', [menu.aside, position].filter(Boolean).join('   '))}
      hints={hints}
    >
      <Lines lines={above} />
      <Lines ref={ref} lines={lines} />
      <Lines lines={spare > below.length ? ['', ...below] : below} height={spare} />
    </Screen>
  );
}
