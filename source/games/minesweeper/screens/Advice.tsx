import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { center, tintedLines, widest, wrap } from '../../../ui/text/layout.js';
import { type Tone, tint } from '../../../ui/text/look.js';
import { Legend, type LegendItem } from './Legend.js';

type Props = {
  readonly title?: string;
  /** The title's. */
  readonly tone?: Tone;
  readonly text: string;
  readonly legend?: readonly LegendItem[];
  readonly isBeside: boolean;
};

/** Something explained: a heading, a few lines and what the marks mean. Under the board, the heading runs into the text. */
export function Advice({ title = '', tone = 'title', text, legend = [], isBeside }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const legendBox = <Legend items={legend} isBeside={isBeside} />;
  if (isBeside)
    return (
      <Box flexDirection="column" gap={1} flexShrink={0}>
        <Lines
          lines={[
            ...(title ? tintedLines(look, tone, title, space.columns) : []),
            ...wrap(text, space.columns),
          ]}
        />
        {legendBox}
      </Box>
    );
  const [first, ...rest] = wrap(title ? `${title}  ${text}` : text, space.columns);
  const lines = [tint(look, tone, first.slice(0, title.length)) + first.slice(title.length), ...rest];
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Lines lines={lines.map((line) => center(line, widest(lines)))} />
      {legendBox}
    </Box>
  );
}
