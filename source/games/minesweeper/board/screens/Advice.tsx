import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import type { Tone } from '../../../../ui/text/look.js';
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
  const { space } = useScreenContext();
  const legendBox = <Legend items={legend} isBeside={isBeside} />;
  if (isBeside)
    return (
      <Box flexDirection="column" gap={1} flexShrink={0}>
        <Box flexDirection="column" flexShrink={0}>
          <Paragraph tone={tone} width={space.columns}>
            {title}
          </Paragraph>
          <Paragraph width={space.columns}>{text}</Paragraph>
        </Box>
        {legendBox}
      </Box>
    );

  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Paragraph lead={title ? { text: title, tone } : undefined} width={space.columns} isCentered>
        {text}
      </Paragraph>
      {legendBox}
    </Box>
  );
}
