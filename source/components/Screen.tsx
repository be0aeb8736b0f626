import { Box } from 'ink';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { textWidth } from '../core/width.js';
import { commonText } from '../ui/messages/common.js';
import { type KeyHint, fitHints, footerLine, hintAt } from '../ui/text/key-hints.js';
import { type Room, clip, padEnd, spread, wrap } from '../ui/text/layout.js';
import { tint } from '../ui/text/look.js';
import { Lines } from './Lines.js';
import { useClick, useKeys } from './input.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  /** With a title, the first row is the heading. The last row is always the footer. */
  readonly title?: string;
  /** Styled text at the other end of the heading. */
  readonly aside?: string;
  /** Most useful first, but for the help and the way out, which go last. */
  readonly hints: readonly KeyHint[];
  /** The smallest window that it works in. */
  readonly least?: Room;
  readonly takesMouse?: boolean;
  readonly children: ReactNode;
};

const LEAST: Room = { columns: 24, rows: 6 };

/** News lies over the rows above the footer until the next key, so nothing moves to make room for it. */
function Notices(): ReactElement | null {
  const { look, room, notices } = useScreenContext();
  const lines = notices
    .flatMap(({ text, tone }) =>
      wrap(text, room.columns).map((line) => padEnd(tint(look, tone, line), room.columns)),
    )
    .slice(0, Math.floor(room.rows / 3));
  return lines.length === 0 ? null : (
    <Box position="absolute" marginTop={room.rows - 1 - lines.length}>
      <Lines lines={lines} />
    </Box>
  );
}

function Footer({ hints }: Pick<Props, 'hints'>): ReactElement {
  const { look, room, isSaving, press } = useScreenContext();
  const badge = isSaving ? '' : commonText[look.language].notSaving;
  const shown = fitHints(hints, room.columns - (badge ? textWidth(badge) + 1 : 0));
  const ref = useClick((x) => hintAt(shown, x)?.key, press);
  return (
    <Lines ref={ref} lines={[spread(footerLine(look, shown), tint(look, 'bad', badge), room.columns)]} />
  );
}

/** The frame of every screen. It fills the window, or says in one line that the window is too small. */
export function Screen({
  title,
  aside = '',
  hints,
  least = LEAST,
  takesMouse = true,
  children,
}: Props): ReactElement {
  const { look, room, wantMouse } = useScreenContext();
  const fits = room.columns >= least.columns && room.rows >= least.rows;
  useEffect(() => wantMouse(takesMouse), [wantMouse, takesMouse]);
  // Nothing is played blind.
  useKeys((key) => !fits && key !== 'ctrl+z');
  if (!fits) return <Lines lines={[clip(commonText[look.language].tooSmall, room.columns)]} />;
  return (
    <Box flexDirection="column" height={room.rows}>
      {title !== undefined && <Lines lines={[spread(tint(look, 'title', title), aside, room.columns)]} />}
      <Box flexDirection="column" height={room.rows - (title === undefined ? 1 : 2)} flexShrink={0}>
        {children}
      </Box>
      <Notices />
      <Footer hints={hints} />
    </Box>
  );
}
