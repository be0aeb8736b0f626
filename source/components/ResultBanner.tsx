import type { ReactElement } from 'react';
import type { Outcome } from '../core/match.js';
import { tintedLines } from '../ui/text/layout.js';
import { Lines } from './Lines.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  readonly outcome: Outcome;
  readonly message: string;
};

/** How a game ended, in the colour of good or bad news. */
export function ResultBanner({ outcome, message }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const tone = outcome === 'won' ? 'good' : 'bad';
  return <Lines lines={tintedLines(look, tone, message, room.columns)} />;
}
