import { type ReactElement, useMemo } from 'react';
import { Figures } from '../../../../components/Figures.js';
import { ResultBanner } from '../../../../components/ResultBanner.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import type { Outcome } from '../../../../core/match.js';
import { boardText } from '../../messages/board.js';
import { Advice } from '../../screens/Advice.js';
import { gameFigures } from '../../views/figures.js';
import { lossSentence } from '../../views/teaching.js';
import type { MinesState } from '../reducer/state.js';

type Props = { readonly state: MinesState; readonly outcome: Outcome; readonly isBeside: boolean };

/** The result, for a loss whether it could have been avoided, and the figures. */
export function Ending({ state: { field, clock, clicks, verdict }, outcome, isBeside }: Props): ReactElement {
  const { language } = useScreenContext().look;
  const figures = useMemo(
    () => gameFigures(field, clock.banked, clicks, language),
    [field, clock, clicks, language],
  );
  return (
    <>
      <ResultBanner outcome={outcome} message={boardText[language][outcome]} isCentered={!isBeside} />
      {verdict && <Advice text={lossSentence(verdict, language)} isBeside={isBeside} />}
      <Figures figures={figures} isColumn={isBeside} />
    </>
  );
}
