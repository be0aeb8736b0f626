import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Words } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { commonText } from '../../../ui/messages/common.js';
import { hangmanText } from '../messages/play.js';
import { type Round, pointsSoFar } from '../reducer.js';
import type { Row } from '../views/pages.js';
import { levelName } from '../views/round.js';

type Props = { readonly round: Round; readonly nick?: string };

/** The level, the player and the points, in one row. */
export function Panel({ round, nick }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = hangmanText[language];
  const facts = [
    [text.level, levelName(round.puzzle, language)],
    [text.player, nick ?? commonText[language].guest],
    [text.points, `${pointsSoFar(round)}`],
  ];
  return (
    <Box gap={space.columns < 64 ? 2 : 5} flexShrink={0}>
      {facts.map(([label, value]) => (
        <Row key={label}>
          <Words tone="dim">{label}:</Words> <Words tone="strong">{value}</Words>
        </Row>
      ))}
    </Box>
  );
}
