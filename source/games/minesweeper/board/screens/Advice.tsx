/** Something explained beside the board: a hint, the odds, and what their marks mean. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { type Position, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import { commonText } from '../../../../ui/messages/common.js';
import type { Tone } from '../../../../ui/text/look.js';
import { type Board, HIDDEN, touchesNumber } from '../../buscaminas.js';
import { riskText } from '../../explain/views/percent.js';
import type { Analysis } from '../../solver/solve.js';
import { boardText } from '../messages.js';
import { sampleTile } from '../tiles/draw-tile.js';
import type { Tile } from '../tiles/faces.js';
import type { TileSize } from '../tiles/sizes.js';

/** A tile, hidden unless it says otherwise, and what it means. */
type LegendItem = Partial<Tile> & { readonly label: string };

type LegendProps = { readonly items: readonly LegendItem[]; readonly isBeside: boolean };

/** What the tiles mean: one under another in a side panel, and in a row under the board. */
export function Legend({ items, isBeside }: LegendProps): ReactElement | null {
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

type OddsProps = {
  readonly board: Board;
  readonly cursor?: Position;
  /** Nothing while it is being worked out. */
  readonly analysis?: Analysis;
  readonly tiles: TileSize;
  readonly isBeside: boolean;
};

/** The chance that the cells far from every number share, if there are any. */
function riskElsewhere(board: Board, probabilities: Float64Array): number | undefined {
  const size = sizeOf(board);
  return probabilities.find((risk, index) => risk % 1 > 0 && !touchesNumber(board, toPosition(size, index)));
}

/** The words that go with the odds on the tiles. */
export function Odds({ board, cursor, analysis, tiles, isBeside }: OddsProps): ReactElement {
  const { language } = useScreenContext().look;
  const text = boardText[language];
  if (!analysis) return <Advice text={commonText[language].thinking} isBeside={isBeside} />;
  const { probabilities, exact } = analysis;
  const here = cursor ? probabilities[toIndex(sizeOf(board), cursor)] : NaN;
  const elsewhere = riskElsewhere(board, probabilities);
  const sentences = [
    Number.isNaN(here) ? text.oddsWhere : text.oddsHere(riskText(here, language, exact || here % 1 === 0)),
    elsewhere !== undefined && text.oddsElsewhere(riskText(elsewhere, language, exact)),
    tiles === 'small' && text.tenths,
  ];
  const legend = [
    { mark: 'safe', label: text.safe },
    { mark: 'mine', label: text.mine },
  ] as const;
  return (
    <Advice
      title={exact ? text.odds : text.estimatedOdds}
      text={sentences.filter(Boolean).join(isBeside ? '\n' : ' ')}
      legend={legend}
      isBeside={isBeside}
    />
  );
}
