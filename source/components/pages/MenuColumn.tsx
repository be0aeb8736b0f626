import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/lists.js';
import type { MouseButton } from '../../ui/terminal/decoder.js';
import { MARGIN } from '../../ui/text/layout.js';
import { type MenuRow, lineWidth, menuLines } from '../../ui/text/menu-layout.js';
import type { Choice } from '../../ui/ui.js';
import { useClick } from '../input.js';
import { Row, Words } from '../prose.js';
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
        <Row key={top + index}>
          <Words tone={tone}>{label}</Words>
          {detail && <Words tone={detail.tone}>{detail.text}</Words>}
        </Row>
      ))}
    </Box>
  );
}
