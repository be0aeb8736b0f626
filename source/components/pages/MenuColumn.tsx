import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/lists.js';
import type { MouseButton } from '../../ui/terminal/decoder.js';
import { MARGIN } from '../../ui/text/layout.js';
import { type MenuRow, evenLines, menuLines } from '../../ui/text/menu-layout.js';
import type { Choice } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { useClick } from '../input.js';
import { useScreenContext } from '../screen-context.js';

type Props = {
  readonly choices: readonly Choice<unknown>[];
  readonly rows: readonly MenuRow[];
  readonly selected: number;
  /** With more rows than this, it scrolls to keep the selected one in view. */
  readonly mostRows: number;
  readonly onClick: (index: number, button: MouseButton) => void;
};

export function MenuColumn({ choices, rows, selected, mostRows, onClick }: Props): ReactElement {
  const { look, space } = useScreenContext();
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
  const lines = evenLines(menuLines(look, choices, rows, selected), space.columns - 2 * MARGIN);
  return <Lines ref={ref} lines={lines.slice(top, top + height)} />;
}
