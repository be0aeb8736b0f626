/** Words on the screen: Ink's `Text` in the player's theme, which Ink wraps. */
import chalk from 'chalk';
import { Box, type DOMElement, Text, type TextProps, Transform } from 'ink';
import type { ReactElement, ReactNode, Ref } from 'react';
import { sum } from '../core/lists.js';
import { textWidth } from '../core/width.js';
import { center, measureIn, widest } from '../ui/text/layout.js';
import { type Tone, colorName, styleOf } from '../ui/text/look.js';
import type { Notice } from '../ui/ui.js';
import { useScreenContext } from './screen-context.js';

// Chalk would decide from this process's terminal, for every player alike. Each player's look decides instead.
chalk.level = 3;

type WordsProps = Pick<TextProps, 'wrap' | 'children'> & { readonly tone?: Tone };

/** Text in a tone. It may hold more `Words`, and is cut at the end of its line unless it is told to wrap. */
export function Words({ tone = 'plain', wrap = 'truncate', children }: WordsProps): ReactElement {
  const { look } = useScreenContext();
  const { color, bold, dim, inverse } = styleOf(look, tone);
  const emphasis = look.emphasis && { bold, dimColor: dim, inverse };
  return (
    <Text
      wrap={wrap}
      color={look.color && color !== undefined ? colorName(look, color) : undefined}
      {...emphasis}
    >
      {children}
    </Text>
  );
}

// eslint-disable-next-line no-control-regex
const EDGE_SPACES = /^((?:\u001B\[[\d;]*m)*) +| +((?:\u001B\[[\d;]*m)*)$/g;
// eslint-disable-next-line no-control-regex
const STYLES = /\u001B\[[\d;]*m/g;

type ParagraphProps = {
  readonly tone?: Tone;
  readonly isCentered?: boolean;
  /** A readable measure by default. */
  readonly width?: number;
  /** Runs into the text, in a tone of its own. */
  readonly lead?: Notice;
  /** With none, it takes no room. */
  readonly children?: string | false;
};

export function Paragraph({ tone, isCentered, width, lead, children }: ParagraphProps): ReactElement | null {
  const { space } = useScreenContext();
  if (!children) return null;
  const whole = lead ? `${lead.text}  ${children}` : children;
  const block = Math.min(width ?? measureIn(space.columns), widest(whole.split('\n')));
  const styles: string[] = [];
  // Ink leaves the space at which it breaks a line, loses a palette's colour there, and has no centring of its own.
  function align(line: string, index: number): string {
    styles[index] = line.match(STYLES)?.join('') ?? '';
    const trimmed = styles.slice(0, index).join('') + line.replace(EDGE_SPACES, '$1$2');
    return isCentered ? center(trimmed, block) : trimmed;
  }
  return (
    <Box width={block} flexShrink={0}>
      <Transform transform={align}>
        {lead && <Words tone={lead.tone}>{`${lead.text}  `}</Words>}
        <Words tone={tone}>{children}</Words>
      </Transform>
    </Box>
  );
}

/** One line of text that keeps its row, however little space there is. */
export function TextRow({
  ref,
  children,
  ...words
}: WordsProps & { readonly ref?: Ref<DOMElement> }): ReactElement {
  return (
    <Box ref={ref} height={1} flexShrink={0}>
      <Words {...words}>{children}</Words>
    </Box>
  );
}

/** Two things at the two ends of a line. The first gives way. */
export function Spread({
  children: [left, right],
}: {
  readonly children: readonly [ReactNode, ReactNode];
}): ReactElement {
  return (
    <Box
      width={useScreenContext().space.columns}
      height={1}
      justifyContent="space-between"
      columnGap={1}
      flexShrink={0}
    >
      {left}
      <Box flexShrink={0}>{right}</Box>
    </Box>
  );
}

export type Figure = readonly [name: string, value: string];

const FIGURE_GAP = 3;

/** Named values: a column as wide as the space, or one row of as many as fit. */
export function Figures({
  figures,
  isColumn,
}: {
  readonly figures: readonly Figure[];
  readonly isColumn: boolean;
}): ReactElement | null {
  const { space } = useScreenContext();
  if (figures.length === 0) return null;
  if (isColumn)
    return (
      <Box flexDirection="column" flexShrink={0}>
        {figures.map(([name, value]) => (
          <Spread key={name}>
            <Words tone="dim">{name}</Words>
            <Words>{value}</Words>
          </Spread>
        ))}
      </Box>
    );
  const widthOf = (count: number): number =>
    sum(figures.slice(0, count).map((figure) => textWidth(figure.join(' ')) + FIGURE_GAP)) - FIGURE_GAP;
  return (
    <Box columnGap={FIGURE_GAP} flexShrink={0}>
      {figures
        .filter((_, index) => index === 0 || widthOf(index + 1) <= space.columns)
        .map(([name, value]) => (
          <TextRow key={name}>
            <Words tone="dim">{name}</Words> {value}
          </TextRow>
        ))}
    </Box>
  );
}
