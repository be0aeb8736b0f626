import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Outcome } from '../core/match.js';
import { tintedLines } from '../ui/text/layout.js';
import { Lines } from './Lines.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  readonly outcome: Outcome;
  readonly message: string;
  readonly isCentered?: boolean;
};

/** How a game ended, in the colour of good or bad news, and what came of it: points, or a new best. */
export function ResultBanner({ outcome, message, isCentered = false }: Props): ReactElement {
  const { look, space, news } = useScreenContext();
  const result = { text: message, tone: outcome === 'won' ? 'good' : 'bad' } as const;
  const lines = [result, ...news].flatMap(({ text, tone }) => tintedLines(look, tone, text, space.columns));
  return (
    <Box flexDirection="column" alignItems={isCentered ? 'center' : 'flex-start'} flexShrink={0}>
      {lines.map((line, index) => (
        <Lines key={index} lines={[line]} />
      ))}
    </Box>
  );
}
