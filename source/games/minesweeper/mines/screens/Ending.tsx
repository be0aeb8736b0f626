import { type ReactElement, useMemo } from 'react';
import { ResultBanner } from '../../../../components/ResultBanner.js';
import { Figures, Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { preciseDuration } from '../../../../core/catalogue.js';
import type { Outcome } from '../../../../core/match.js';
import { boardText } from '../../board/messages.js';
import { Advice } from '../../board/screens/Advice.js';
import { type Slot, Spare } from '../../board/screens/BoardPanel.js';
import { gameFigures } from '../../board/views/figures.js';
import type { Explanation } from '../../explain/views/explanations.js';
import { minesText } from '../messages.js';
import type { MinesState } from '../reducer/state.js';
import { remarkSentence } from '../views/mines.js';
import { raceResult } from '../views/race.js';

type Props = {
  readonly state: MinesState;
  readonly outcome: Outcome;
  /** Why the game was lost. */
  readonly why: Explanation | undefined;
  readonly isPractice?: boolean;
  readonly slot: Slot;
};

/** The result, for a loss whether it could have been avoided, and the figures. */
export function Ending({ state, outcome, why, isPractice, slot }: Props): ReactElement {
  const { isBeside, columns } = slot;
  const { language } = useScreenContext().look;
  const { field, stopwatch, clicks, rival } = state;
  const figures = useMemo(
    () => gameFigures(field, stopwatch.banked, clicks, language, preciseDuration),
    [field, stopwatch, clicks, language],
  );
  const race = rival && raceResult({ ...state, rival }, stopwatch.banked, language);
  const layout = { width: columns, isCentered: !isBeside };
  const isUncounted = outcome === 'won' && state.hints > 0 && state.undos === 0 && !isPractice;
  const facts = (
    <>
      <Paragraph tone={race?.tone} {...layout}>
        {race?.text}
      </Paragraph>
      <Figures figures={figures} isColumn={isBeside} />
      <Paragraph tone="dim" {...layout}>
        {isUncounted && minesText[language].notCounted}
      </Paragraph>
    </>
  );
  return (
    <>
      <ResultBanner outcome={outcome} message={boardText[language][outcome]} isCentered={!isBeside} />
      <Paragraph tone="warn" {...layout}>
        {remarkSentence(state, language)}
      </Paragraph>
      {why && <Advice title={why.title} tone="warn" text={why.text} isBeside={isBeside} />}
      {outcome === 'won' ? facts : <Spare isBeside={isBeside}>{facts}</Spare>}
    </>
  );
}
