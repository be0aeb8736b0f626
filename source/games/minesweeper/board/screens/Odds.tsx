import type { ReactElement } from 'react';
import { useScreenContext } from '../../../../components/screen-context.js';
import { type Position, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import { commonText } from '../../../../ui/messages/common.js';
import { type Board, touchesNumber } from '../../buscaminas.js';
import { boardText } from '../messages.js';
import type { Analysis } from '../../solver/solve.js';
import { riskText } from '../../explain/views/percent.js';
import type { TileSize } from '../tiles/sizes.js';
import { Advice } from './Advice.js';

type Props = {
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
export function Odds({ board, cursor, analysis, tiles, isBeside }: Props): ReactElement {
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
