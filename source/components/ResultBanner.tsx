import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Outcome } from '../core/match.js';
import { Paragraph } from './prose.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  readonly outcome: Outcome;
  readonly message: string;
  readonly isCentered?: boolean;
};

/** How a game ended, in the colour of good or bad news, and what came of it: points, or a new best. */
export function ResultBanner({ outcome, message, isCentered = false }: Props): ReactElement {
  const { space, news } = useScreenContext();
  const result = { text: message, tone: outcome === 'won' ? 'good' : 'bad' } as const;

  return (
    <Box flexDirection="column" alignItems={isCentered ? 'center' : 'flex-start'} flexShrink={0}>
      {[result, ...news].map(({ text, tone }) => (
        <Paragraph key={text} tone={tone} width={space.columns} isCentered={isCentered}>
          {text}
        </Paragraph>
      ))}
    </Box>
  );
}
