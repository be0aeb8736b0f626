import type { ReactElement } from 'react';
import { Figures, Paragraph, Spread, Words } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { textWidth } from '../../../../core/width.js';
import type { Row } from '../../../words/formats/table.js';
import type { Box } from '../../solver/boxes.js';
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
  const title = headline(recording, outcome, language);
  const figures = figuresOf(state, language);
  if (!isBeside) {
    const fits = (count: number): boolean =>
      textWidth([title, ...figures.slice(0, count).map((figure) => figure.join(' '))].join('  ')) <=
      space.columns;
    return (
      <Spread>
        <Words tone={OUTCOME_TONES[outcome]}>{title}</Words>
        <Box columnGap={2}>
          {figures
            .filter((_, index) => fits(index + 1))
            .map(([name, value]) => (
              <Row key={name}>
                <Words tone="dim">{name}</Words> {value}
              </Row>
            ))}
        </Box>
      </Spread>
    );
  }
  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <Row tone={OUTCOME_TONES[outcome]}>{title}</Row>
        <Paragraph tone="dim" width={space.columns}>
          {judgement && outcome === 'lost' && lossCause(judgement.moves.at(-1), language)}
        </Paragraph>
      </Box>
      <Figures figures={figures} isColumn />
    </>
  );
}
