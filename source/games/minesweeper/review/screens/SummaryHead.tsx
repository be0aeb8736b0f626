import type { ReactElement } from 'react';
import { Figures } from '../../../../components/Figures.js';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { textWidth } from '../../../../core/width.js';
import { spread, tintedLines } from '../../../../ui/text/layout.js';
import { tint } from '../../../../ui/text/look.js';
import { type ReviewState, fieldOf } from '../reducer/state.js';
import { OUTCOME_TONES, figuresOf, headline, lossCause } from '../views/summary.js';

type Props = { readonly state: ReviewState; readonly isBeside: boolean };

/** How the game ended, and its figures: a column, or as many as fit in one row. */
export function SummaryHead({ state, isBeside }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const { recording, judgement } = state;
  const { status } = fieldOf(state);
  const outcome = status === 'playing' ? 'unfinished' : status;
  const title = tint(look, OUTCOME_TONES[outcome], headline(recording, outcome, language));
  const figures = figuresOf(state, language);
  if (!isBeside) {
    const items = figures.map(([name, value]) => `${tint(look, 'dim', name)} ${value}`);
    while (items.length > 0 && textWidth([title, ...items].join('  ')) > space.columns) items.pop();
    return <Lines lines={[spread(title, items.join('  '), space.columns)]} />;
  }
  const why =
    judgement && outcome === 'lost'
      ? tintedLines(look, 'dim', lossCause(judgement.moves.at(-1), language), space.columns)
      : [];
  return (
    <>
      <Lines lines={[title, ...why]} />
      <Figures figures={figures} isColumn />
    </>
  );
}
