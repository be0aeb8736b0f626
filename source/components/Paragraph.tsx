import type { ReactElement } from 'react';
import { center, measureIn, tintedLines, widest } from '../ui/text/layout.js';
import type { Tone } from '../ui/text/look.js';
import { Lines } from './Lines.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  readonly tone?: Tone;
  readonly isCentered?: boolean;
  /** A readable measure by default. */
  readonly width?: number;
  /** Unstyled text. With none, it takes no room. */
  readonly children?: string | false;
};

export function Paragraph({ tone = 'plain', isCentered, width, children }: Props): ReactElement | null {
  const { look, space } = useScreenContext();
  if (!children) return null;
  const lines = tintedLines(look, tone, children, width ?? measureIn(space.columns));
  const block = widest(lines);
  return <Lines lines={isCentered ? lines.map((line) => center(line, block)) : lines} />;
}
