import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { MARGIN, measureIn, wrap } from '../../ui/text/layout.js';
import {
  COLUMN_GAP,
  type MenuRow,
  across,
  arrangeMenu,
  lineWidth,
  menuLines,
} from '../../ui/text/menu-layout.js';
import type { Menu } from '../../ui/ui.js';
import type { Space } from '../../world/world.js';
import { Lines } from '../Lines.js';
import { Screen, bodyOf } from '../Screen.js';
import { useKeys, useWheel } from '../input.js';
import { Paragraph, Row } from '../prose.js';
import { useScreenContext } from '../screen-context.js';
import { Caption } from './Caption.js';
import { MenuColumn } from './MenuColumn.js';
import { navigate } from './navigation.js';

type Props<Value> = { readonly menu: Menu<Value>; readonly onDone: (value: Value | undefined) => void };

type Plan = {
  readonly picture: string[];
  readonly introRows: number;
  readonly columns: MenuRow[][];
  readonly listRows: number;
  /** For each choice, what is said under the list while it is selected. */
  readonly notes: (string | undefined)[];
  readonly noteRows: number;
  readonly spareRows: number;
};

/** Shares the window out. The list comes first, and the picture only takes what is left over. */
function planOf<Value>({ choices, header, ...menu }: Menu<Value>, body: Space): Plan {
  const measure = measureIn(body.columns);
  const width = body.columns - 2 * MARGIN;
  const introRows = menu.intro
    ? Math.min(wrap(menu.intro, measure).length, Math.max(0, body.rows - 4)) + 1
    : 0;
  // A detail that the window cuts short is given whole.
  const lines = menuLines(choices, [...choices.keys()], -1);
  const notes = choices.map(
    ({ about, detail }, index) => about ?? (lineWidth(lines[index]) > width ? detail : undefined),
  );
  const longest = Math.max(0, ...notes.map((note) => (note ? wrap(note, measure).length + 1 : 0)));
  const free = body.rows - introRows - (header ? 1 : 0) - (body.rows > 18 ? 2 : body.rows > 12 ? 1 : 0);
  const noteRows = Math.min(longest, free >> 2);
  const columns = arrangeMenu(choices, { columns: width, rows: free - noteRows });
  const listRows = clamp(Math.max(...columns.map((rows) => rows.length)), 1, Math.max(1, free - noteRows));
  const picture = menu.picture?.(width) ?? [];
  const spareRows = free - noteRows - listRows;
  const hasPicture = picture.length > 0 && picture.length < spareRows;
  return {
    picture: hasPicture ? [...picture, ''] : [],
    introRows,
    columns,
    listRows,
    notes,
    noteRows,
    spareRows,
  };
}

export function MenuScreen<Value>({ menu, onDone }: Props<Value>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = commonText[language];
  const { choices, header } = menu;
  const last = choices.length - 1;
  const [selected, setSelected] = useState(clamp(menu.initial ?? 0, 0, last));
  const plan = useMemo(() => planOf(menu, bodyOf(space)), [menu, space]);
  const shortcuts = (menu.shortcuts ?? [])
    .map((shortcut) => ({ ...shortcut, value: shortcut.answer(choices[selected].value) }))
    .filter(({ value }) => value !== undefined);

  useKeys((key) => {
    const isEnter = key === 'enter' || key === 'space';
    const answer = isEnter
      ? choices[selected]
      : [...choices, ...shortcuts].find((each) => each.key === key.toLowerCase());
    if (answer || key === 'escape') onDone(answer?.value);
    else if (key === 'left' || key === 'right') setSelected(across(plan.columns, selected));
    else if (key === 'up' && selected === 0) setSelected(last);
    else if (key === 'down' && selected === last) setSelected(0);
    else setSelected(navigate(key, selected, last, plan.listRows) ?? selected);
  });
  useWheel((down) => setSelected(clamp(selected + down, 0, last)));

  const position = plan.columns[0].length > plan.listRows ? `${selected + 1}/${choices.length}` : '';
  const hints = [
    ...(shortcuts.length > 0 ? [] : [{ keys: plan.columns.length > 1 ? '←↑↓→' : '↑↓', label: text.move }]),
    keyHint('enter', menu.enter ?? text.choose, language),
    ...shortcuts.map(({ key, label }) => keyHint(key, label, language)),
    keyHint('escape', menu.back ?? text.back, language),
  ];
  const aside = [menu.aside, position].filter(Boolean).join('   ');
  return (
    <Screen
      title={menu.title}
      aside={aside}
      hints={hints}
      help={[...(menu.help ?? []), text.menuHelp].join('\n\n')}
    >
      {menu.picture ? (
        <Lines lines={plan.picture} />
      ) : (
        <Caption title={menu.title} spareRows={plan.spareRows} />
      )}
      <Box flexDirection="column">
        {plan.introRows > 0 && (
          <Box height={plan.introRows - 1} marginBottom={1} overflowY="hidden" flexShrink={0}>
            <Paragraph>{menu.intro}</Paragraph>
          </Box>
        )}
        {header && <Row tone="dim">{`  ${header}`}</Row>}
        <Box gap={COLUMN_GAP}>
          {plan.columns.map((rows, index) => (
            <MenuColumn
              key={index}
              choices={choices}
              rows={rows}
              selected={selected}
              mostRows={plan.listRows}
              onClick={(at, button) => (button === 'left' ? onDone(choices[at].value) : setSelected(at))}
            />
          ))}
        </Box>
      </Box>
      <Box height={plan.noteRows} paddingTop={Math.min(1, plan.noteRows)} overflowY="hidden">
        <Paragraph tone="dim" isCentered>
          {plan.notes[selected]}
        </Paragraph>
      </Box>
    </Screen>
  );
}
