/** The frame of every screen, and the areas inside it. */
import { Box, type BoxProps, Text } from 'ink';
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { range, sum } from '../core/lists.js';
import { textWidth } from '../core/width.js';
import { commonText } from '../ui/messages/common.js';
import { commonKeyLabels } from '../ui/messages/keys.js';
import { FRAME_ROWS, type Heading, headingLine } from '../ui/text/frame.js';
import { type KeyHint, fitHints, footerLine, helpLines, hintAt, keyHint } from '../ui/text/key-hints.js';
import { MARGIN, marginFor, measureIn, padEnd, spread, wrap } from '../ui/text/layout.js';
import { tint } from '../ui/text/look.js';
import type { Space } from '../world/terminal.js';
import { Lines } from './Lines.js';
import { useClick, useKeys } from './input.js';
import { Paragraph, TextRow } from './prose.js';
import { ScreenContextProvider, useScreenContext } from './screen-context.js';

type FooterProps = { readonly hints: readonly KeyHint[]; readonly corner?: KeyHint };

/** Between the corner and the other keys. */
const CORNER_GAP = 3;

/** The keys that matter now. A click on one presses it. */
function Footer({ hints, corner }: FooterProps): ReactElement {
  const { look, space, isSaving, press } = useScreenContext();
  const badge = isSaving ? '' : commonText[look.language].notSaving;
  const width = space.columns - (badge ? textWidth(badge) + 1 : 0);
  const pinned = corner ? [corner] : [];
  const start = corner ? ' '.repeat(MARGIN) + footerLine(look, pinned) + ' '.repeat(CORNER_GAP) : '';
  const shown = fitHints(hints, width - textWidth(start));
  const line = footerLine(look, shown);
  const margin = Math.max(textWidth(start), marginFor(textWidth(line), width));
  const ref = useClick((x) => (hintAt(pinned, x - MARGIN) ?? hintAt(shown, x - margin))?.key, press);
  return (
    <Lines
      ref={ref}
      lines={[spread(padEnd(start, margin) + line, tint(look, 'bad', badge), space.columns)]}
    />
  );
}

type AreaProps = Space &
  Pick<BoxProps, 'alignItems' | 'justifyContent' | 'gap'> & { readonly children: ReactNode };

/** A column of a fixed size. Its children take it for their `space`, and what does not fit is cut off. */
export function Area({ columns, rows, children, ...layout }: AreaProps): ReactElement {
  const outer = useScreenContext();
  const inner = useMemo(() => ({ ...outer, space: { columns, rows } }), [outer, columns, rows]);
  return (
    <Box flexDirection="column" width={columns} height={rows} flexShrink={0} overflowY="hidden" {...layout}>
      <ScreenContextProvider value={inner}>{children}</ScreenContextProvider>
    </Box>
  );
}

type Props = Heading & {
  /** Most useful first, but for the help and the way out, which go last. */
  readonly hints: readonly KeyHint[];
  /** A key that keeps the footer's left corner, whatever the others are. */
  readonly corner?: KeyHint;
  /** For a screen that has no help page of its own: the frame then shows this, and the keys, on `?` or F1. */
  readonly help?: string;
  /** A `?` is typed here, so only F1 opens the help. */
  readonly isTyping?: boolean;
  /** The smallest window that it works in. */
  readonly least?: Space;
  readonly takesMouse?: boolean;
  /** Its children start at the top left corner, and not in the middle. */
  readonly isCornered?: boolean;
  readonly children: ReactNode;
};

const LEAST: Space = { columns: 24, rows: 6 };

/** The room between the heading and the footer. */
export function bodyOf({ columns, rows }: Space): Space {
  return { columns, rows: rows - FRAME_ROWS };
}

/** News lies over the rows above the footer until the next key, so nothing moves to make room for it. */
function Notices(): ReactElement | null {
  const { space, notices } = useScreenContext();
  const width = space.columns - 2 * MARGIN;
  const rows = Math.min(Math.floor(space.rows / 3), sum(notices.map(({ text }) => wrap(text, width).length)));
  if (rows === 0) return null;
  return (
    <Box
      position="absolute"
      marginTop={space.rows - 1 - rows}
      width={space.columns}
      height={rows}
      overflowY="hidden"
    >
      <Box position="absolute">
        <Text>
          {range(rows)
            .map(() => ' '.repeat(space.columns))
            .join('\n')}
        </Text>
      </Box>
      <Box flexDirection="column" alignItems="center" width="100%">
        {notices.map(({ text, tone }, index) => (
          <Paragraph key={index} tone={tone} width={width} isCentered>
            {text}
          </Paragraph>
        ))}
      </Box>
    </Box>
  );
}

/** In the middle of its parent; from the top, if it is too tall for that. */
function Centered({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <>
      <Box flexGrow={1} />
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        {children}
      </Box>
      <Box flexGrow={1} />
    </>
  );
}

/** The frame of every screen: a heading if it has a title, its children, and the footer. */
export function Screen({
  hints,
  corner,
  help,
  isTyping = false,
  least = LEAST,
  takesMouse = true,
  isCornered = false,
  children,
  ...heading
}: Props): ReactElement {
  const { look, space, wantMouse } = useScreenContext();
  const { language } = look;
  const text = commonText[language];
  const [isHelping, setHelping] = useState(false);
  const fits = space.columns >= least.columns && space.rows >= least.rows;
  const helpKey = isTyping ? 'f1' : '?';

  useEffect(() => wantMouse(takesMouse), [wantMouse, takesMouse]);
  useKeys((key) => {
    if (key === 'ctrl+z') return false;
    // Nothing is played blind.
    if (!fits) return true;
    const togglesHelp = isHelping || (help !== undefined && (key === helpKey || key === 'f1'));
    if (togglesHelp) setHelping(!isHelping);
    return togglesHelp;
  });
  if (!fits) return <TextRow>{text.tooSmall}</TextRow>;

  const helpHint = keyHint(helpKey, commonKeyLabels.help.label[language], language);
  const footer = help === undefined ? hints : hints.toSpliced(-1, 0, helpHint);
  const rows = space.rows - (heading.title === undefined ? 1 : 2);
  const body = { flexDirection: 'column', height: rows, flexShrink: 0, overflowY: 'hidden' } as const;
  return (
    <Box flexDirection="column" width={space.columns} height={space.rows}>
      {heading.title !== undefined && <Lines lines={[headingLine(look, heading, space.columns)]} />}
      <Box {...body} display={isHelping ? 'none' : 'flex'}>
        {isCornered ? children : <Centered>{children}</Centered>}
      </Box>
      {isHelping && (
        <Box {...body}>
          <Centered>
            <Lines lines={helpLines(look, [help ?? ''], hints, measureIn(space.columns))} />
          </Centered>
        </Box>
      )}
      <Notices />
      <Footer hints={isHelping ? [keyHint('escape', text.back, language)] : footer} corner={corner} />
    </Box>
  );
}
