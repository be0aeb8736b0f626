import type { ReactElement } from 'react';
import { Figures, type Figure } from '../../../../components/Figures.js';
import { Paragraph } from '../../../../components/Paragraph.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { duration } from '../../../../core/catalogue.js';
import { commonText } from '../../../../ui/messages/common.js';
import { boardText } from '../../messages/board.js';
import type { OwnRecord } from '../../records/watch.js';
import { Advice } from '../../screens/Advice.js';
import type { Slot } from '../../screens/BoardPanel.js';
import { Odds } from '../../screens/Odds.js';
import { describeViewport } from '../../views/in-view.js';
import { hintSentences, remarkSentence } from '../../views/mines.js';
import { type MinesState, hasBegun } from '../reducer/state.js';

type Props = {
  readonly state: MinesState;
  readonly record: OwnRecord | undefined;
  readonly slot: Slot;
  readonly hintKey: string;
};

/** What there is to say while the game is on. Under the board there is room only for the most pressing thing. */
export function Commentary({ state, record, slot, hintKey }: Props): ReactElement {
  const { language } = useScreenContext().look;
  const { isBeside, columns, viewport } = slot;
  const text = boardText[language];
  const { puzzle, field, cursor, odds } = state;
  const hint =
    state.hint?.step === 'asked' ? commonText[language].thinking : hintSentences(state, hintKey, language);
  const remark = remarkSentence(state, language);
  const opening = !hasBegun(state) && (puzzle.layout?.start ? text.start : text.firstMove);
  const standing: Figure[] = [];
  if (record?.bestMs !== undefined) standing.push([text.best, duration(record.bestMs, language)]);
  if (record && record.streak > 0) standing.push([text.streak, `${record.streak}`]);
  const isQuiet = !hint && !remark && !odds;
  const layout = { width: columns, isCentered: !isBeside };

  return (
    <>
      {(isBeside || isQuiet) && <Figures figures={standing} isColumn={isBeside} />}
      <Paragraph tone="warn" {...layout}>
        {remark}
      </Paragraph>
      {hint && <Advice text={hint} isBeside={isBeside} />}
      {odds && !hint && (
        <Odds board={field.board} cursor={cursor} analysis={odds.analysis} isBeside={isBeside} />
      )}
      <Paragraph tone="dim" {...layout}>
        {isQuiet && opening}
      </Paragraph>
      <Paragraph tone="dim" {...layout}>
        {describeViewport(viewport, puzzle.shape, language)}
      </Paragraph>
    </>
  );
}
