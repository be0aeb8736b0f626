/** The end of a game on the screen: its result, and its figures wherever they fit. */
import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { ResultBanner } from '../../../../components/ResultBanner.js';
import { type Figure, Figures, Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { preciseDuration } from '../../../../core/catalogue.js';
import type { Outcome } from '../../../../core/match.js';
import { boardText, playText } from '../../board/messages.js';
import { Advice } from '../../board/screens/Advice.js';
import { type Slot, Spare } from '../../board/screens/BoardPanel.js';
import { TILE_SIZES } from '../../board/tiles/sizes.js';
import { estimateFigures, gameFigures, parFigures } from '../../board/views/figures.js';
import type { Explanation } from '../../explain/views/explanations.js';
import { minesText } from '../messages.js';
import type { MinesState } from '../reducer/state.js';
import { remarkSentence } from '../views/mines.js';
import { raceResult } from '../views/race.js';

type EndFigures = Readonly<Record<'pace' | 'clicks' | 'column', readonly Figure[]>>;

/** As one column for a side panel, and as two rows for elsewhere. */
function useEndFigures({ field, stopwatch, clicks, par }: MinesState): EndFigures {
  const { language } = useScreenContext().look;
  return useMemo(() => {
    const text = playText[language];
    const [time, bbbv, speed, total, efficiency] = gameFigures(
      field,
      stopwatch.banked,
      clicks,
      language,
      preciseDuration,
    );
    const pace = [time, ...estimateFigures(field, stopwatch.banked, language), bbbv, speed];
    const { left, right, double } = clicks;
    const spent: Figure = [total[0], `${total[1]}: ${text.byButton(left, right, double)}`];
    const isWon = field.status === 'won';
    return {
      pace: isWon ? [...pace, efficiency] : pace,
      clicks: [spent, ...parFigures(par), ...(isWon ? [] : [efficiency])],
      column: [
        ...pace,
        total,
        [text.buttonsBrief, `${left}/${right}/${double}`],
        efficiency,
        ...parFigures(par),
      ],
    };
  }, [field, stopwatch, clicks, par, language]);
}

const PACE_COLUMNS = 58;

/** Over a wide board, the row of the counter and the clock goes to the time and the speed once the game is over. */
export function isPaceAbove({ field, rival }: MinesState, { isBeside, viewport, tiles }: Slot): boolean {
  return (
    field.status !== 'playing' &&
    !rival &&
    !isBeside &&
    viewport.width * TILE_SIZES[tiles].width >= PACE_COLUMNS
  );
}

export function Pace({ state }: { readonly state: MinesState }): ReactElement {
  return (
    <Box justifyContent="center">
      <Figures figures={useEndFigures(state).pace} isColumn={false} />
    </Box>
  );
}

type Props = {
  readonly state: MinesState;
  readonly outcome: Outcome;
  /** Why the game was lost. */
  readonly why: Explanation | undefined;
  readonly isPractice?: boolean;
  readonly sitting?: string;
  readonly slot: Slot;
};

/** The result, for a loss whether it could have been avoided, and the figures. */
export function Ending({ state, outcome, why, isPractice, sitting, slot }: Props): ReactElement {
  const { isBeside, columns } = slot;
  const { look, news } = useScreenContext();
  const { language } = look;
  const text = boardText[language];
  const { stopwatch, rival } = state;
  const figures = useEndFigures(state);
  const race = rival && raceResult({ ...state, rival }, stopwatch.banked, language);
  const layout = { width: columns, isCentered: !isBeside };
  const isUncounted = outcome === 'won' && state.hints > 0 && state.undos === 0 && !isPractice;
  // Under the board rows are few, so the loss runs into its reason.
  const isRunIn = why !== undefined && !isBeside && news.length === 0;
  const areFactsSpare = outcome === 'lost' && !isBeside;
  const facts = (
    <>
      <Paragraph tone={race?.tone} {...layout}>
        {race?.text}
      </Paragraph>
      {!isBeside && !isPaceAbove(state, slot) && <Figures figures={figures.pace} isColumn={false} />}
      <Figures figures={isBeside ? figures.column : figures.clicks} isColumn={isBeside} />
      <Paragraph tone="dim" {...layout}>
        {isUncounted && minesText[language].notCounted}
      </Paragraph>
    </>
  );
  const sittingLine = (
    <Paragraph tone="dim" {...layout}>
      {sitting}
    </Paragraph>
  );
  return (
    <>
      {!isRunIn && <ResultBanner outcome={outcome} message={text[outcome]} isCentered={!isBeside} />}
      <Paragraph tone="warn" {...layout}>
        {remarkSentence(state, language)}
      </Paragraph>
      {why && (
        <Advice
          title={isRunIn ? `${text.boom} ${why.title}` : why.title}
          tone={isRunIn ? 'bad' : 'warn'}
          text={why.text}
          isBeside={isBeside}
        />
      )}
      {!areFactsSpare && facts}
      {isBeside ? (
        sittingLine
      ) : (
        <Spare isBeside={false}>
          {areFactsSpare && facts}
          {sittingLine}
        </Spare>
      )}
    </>
  );
}
