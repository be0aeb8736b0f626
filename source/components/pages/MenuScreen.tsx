/** A menu on the screen: how its choices are arranged, and how one is picked. */
import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { textWidth } from '../../core/width.js';
import { commonText } from '../../ui/messages/common.js';
import type { MouseButton } from '../../ui/terminal/decoder.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { MARGIN, measureIn, padEnd, widest, wrap } from '../../ui/text/layout.js';
import { type Tone, unstyled } from '../../ui/text/look.js';
import type { Choice, Menu, Notice } from '../../ui/ui.js';
import type { Space } from '../../world/terminal.js';
import { Lines } from '../Lines.js';
import { Screen, bodyOf } from '../Screen.js';
import { useClick, useKeys, usePaste, useWheel } from '../input.js';
import { Paragraph, TextRow, Words } from '../prose.js';
import { useScreenContext } from '../screen-context.js';
import { Caption, navigate } from './shared.js';

type MenuColumnProps = {
  readonly choices: readonly Choice<unknown>[];
  readonly rows: readonly MenuRow[];
  readonly selected: number;
  /** With more rows than this, it scrolls to keep the selected one in view. */
  readonly mostRows: number;
  readonly onClick: (index: number, button: MouseButton) => void;
};

function MenuColumn({ choices, rows, selected, mostRows, onClick }: MenuColumnProps): ReactElement {
  const { space } = useScreenContext();
  const [scroll, setScroll] = useState(0);
  const height = Math.min(rows.length, mostRows);
  const at = rows.indexOf(selected);
  const withHeading = typeof rows[at - 1] === 'string' && height > 1 ? at - 1 : at;
  const top = clamp(clamp(scroll, at - height + 1, withHeading), 0, rows.length - height);
  if (top !== scroll) setScroll(top);

  const ref = useClick((_x, y) => {
    const row = rows[top + y];
    return typeof row === 'number' ? row : undefined;
  }, onClick);
  const lines = menuLines(choices, rows, selected);
  // As wide as all of its rows, so that it does not shift as it scrolls.
  const width = Math.min(space.columns - 2 * MARGIN, Math.max(0, ...lines.map(lineWidth)));
  return (
    <Box ref={ref} flexDirection="column" width={width} flexShrink={0}>
      {lines.slice(top, top + height).map(({ label, tone, detail }, index) => (
        <TextRow key={top + index}>
          <Words tone={tone}>{label}</Words>
          {detail && <Words tone={detail.tone}>{detail.text}</Words>}
        </TextRow>
      ))}
    </Box>
  );
}

// Where a menu's choices go: in groups, in two columns if it asks for that, and closer as the window shrinks.

type Choices = readonly Choice<unknown>[];

/** The index of a choice, or a heading, which is empty between groups. */
type MenuRow = number | string;

const COLUMN_GAP = 3;

function rowsOf(choices: Choices, from: number, to: number, isSpaced: boolean): MenuRow[] {
  return choices
    .slice(from, to)
    .flatMap(({ gap, heading }, offset) => [
      ...(isSpaced && offset > 0 && (gap || heading) ? [''] : []),
      ...(heading ? [heading] : []),
      from + offset,
    ]);
}

/** A row of a column, padded so that the details line up. A heading has only a `label`. */
type MenuLine = { readonly label: string; readonly tone: Tone; readonly detail?: Notice };

/** Each has room for the cursor's mark. */
function menuLines(choices: Choices, rows: readonly MenuRow[], selected: number): MenuLine[] {
  const labelOf = (index: number): string =>
    [choices[index].key, choices[index].label].filter(Boolean).join('  ');
  const indexes = rows.filter((row) => typeof row === 'number');
  const widths = {
    all: widest(indexes.map(labelOf)),
    detailed: widest(indexes.filter((row) => choices[row].detail).map(labelOf)),
  };
  return rows.map((row) => {
    if (typeof row === 'string') return { label: row && `  ${row}`, tone: 'accent' };
    const { detail, tone = 'dim' } = choices[row];
    const label = `${row === selected ? '›' : ' '} ${padEnd(labelOf(row), detail ? widths.detailed : widths.all)} `;
    return {
      // A label's own colours would cut the cursor's bar.
      label: row === selected ? unstyled(label) : label,
      tone: row === selected ? 'selected' : 'plain',
      detail: detail ? { text: ` ${detail}`, tone } : undefined,
    };
  });
}

function lineWidth({ label, detail }: MenuLine): number {
  return textWidth(label + (detail?.text ?? ''));
}

/** The roomiest arrangement that fits; failing that, one column that has to scroll. */
function arrangeMenu(choices: Choices, space: Space): MenuRow[][] {
  const split = choices.findIndex(({ startsColumn }) => startsColumn);
  const all = choices.length;
  const inTwo = (isSpaced: boolean): MenuRow[][] => [
    rowsOf(choices, 0, split, isSpaced),
    rowsOf(choices, split, all, isSpaced),
  ];
  const isShort = (columns: MenuRow[][]): boolean => columns.every((rows) => rows.length <= space.rows);
  const widthOf = (columns: MenuRow[][]): number =>
    columns.reduce(
      (sum, rows) => sum + Math.max(0, ...menuLines(choices, rows, -1).map(lineWidth)),
      COLUMN_GAP,
    );
  const two = split > 0 ? [inTwo(true), inTwo(false)].find(isShort) : undefined;
  if (two && widthOf(two) <= space.columns) return two;
  return [[rowsOf(choices, 0, all, true)]].find(isShort) ?? [rowsOf(choices, 0, all, false)];
}

/** The choice in the other column that is nearest to `selected`. */
function across(columns: readonly MenuRow[][], selected: number): number {
  const own = columns.find((rows) => rows.includes(selected)) ?? [];
  const other = columns.find((rows) => rows !== own) ?? own;
  const at = clamp(own.indexOf(selected), 0, other.length - 1);
  return other.slice(at).find((row) => typeof row === 'number') ?? selected;
}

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
  usePaste((pasted) => {
    const answer = menu.pasted?.(pasted);
    if (answer !== undefined) onDone(answer);
    return answer !== undefined;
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
        {header && <TextRow tone="dim">{`  ${header}`}</TextRow>}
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
