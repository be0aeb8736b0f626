import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { HIDDEN } from '../../buscaminas.js';
import { sampleTile } from '../tiles/draw-tile.js';
import type { Tile } from '../tiles/faces.js';

/** A tile, hidden unless it says otherwise, and what it means. */
export type LegendItem = Partial<Tile> & { readonly label: string };

type Props = { readonly items: readonly LegendItem[]; readonly isBeside: boolean };

/** What the tiles mean: one under another in a side panel, and in a row under the board. */
export function Legend({ items, isBeside }: Props): ReactElement | null {
  const { look, space } = useScreenContext();
  if (items.length === 0) return null;
  return (
    <Box
      flexDirection={isBeside ? 'column' : 'row'}
      flexWrap="wrap"
      columnGap={3}
      rowGap={isBeside && items.length === 2 ? 1 : 0}
      flexShrink={0}
    >
      {items.map(({ label, ...tile }) => (
        <Box key={label} columnGap={1} flexShrink={0}>
          <Lines lines={[sampleTile(look, { cell: HIDDEN, ...tile })]} />
          <Paragraph width={space.columns - 4}>{label}</Paragraph>
        </Box>
      ))}
    </Box>
  );
}
