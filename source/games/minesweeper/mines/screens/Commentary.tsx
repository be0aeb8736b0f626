/** What is said beside the board, during a game. */
import type { ReactElement } from 'react';
import type { VariantRecord } from '../../../../arcade/records/track-record.js';
import { Lines } from '../../../../components/Lines.js';
import { type Figure, Figures, Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { preciseDuration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { commonText } from '../../../../ui/messages/common.js';
import { fitHints, footerLine, hintsFor } from '../../../../ui/text/key-hints.js';
import { boardText } from '../../board/messages.js';
import { Advice, Odds } from '../../board/screens/Advice.js';
import { type Slot, Spare } from '../../board/screens/BoardPanel.js';
import { describeViewport } from '../../board/views/grid.js';
import { type MinesState, type Remark, hasBegun } from '../reducer/state.js';
import { type Advice as Told, isThinking } from '../views/advice.js';
import { remarkSentence } from '../views/mines.js';
import { raceIntro } from '../views/race.js';

type Props = {
  readonly state: MinesState;
  readonly advice: Told | undefined;
  readonly record: VariantRecord | undefined;
  readonly sitting?: string;
  readonly offersLesson: boolean;
  readonly keys: KeyTable;
  readonly slot: Slot;
};

/** A quick player makes these all the time, so they must not move the board. */
const SLIPS: readonly (Remark | undefined)[] = [
  'revealed',
  'flagged',
  'notANumber',
  'chordFlags',
  'notHidden',
];

function standingOf(record: VariantRecord | undefined, language: Language): Figure[] {
  const text = boardText[language];
  const figures: Figure[] = [];
  if (record?.bestMs !== undefined) figures.push([text.best, preciseDuration(record.bestMs, language)]);
  if (record && record.streak > 0) figures.push([text.streak, `${record.streak}`]);
  return figures;
}

/** How to begin. */
function Opening({ state, offersLesson, keys, slot }: Props): ReactElement {
  const { language } = useScreenContext().look;
  const text = boardText[language];
  const layout = { width: slot.columns, isCentered: !slot.isBeside };
  const [lesson] = offersLesson && state.moves.length === 0 ? hintsFor(keys, ['lesson'], language) : [];
  return (
    <>
      <Paragraph {...layout}>{state.rival && raceIntro(state.rival, language)}</Paragraph>
      <Paragraph tone="dim" {...layout}>
        {state.puzzle.layout?.start ? text.start : text.firstMove}
      </Paragraph>
      <Paragraph tone="accent" {...layout}>
        {lesson && text.lesson(lesson.keys)}
      </Paragraph>
    </>
  );
}

/** The keys that the footer has no room for. */
function OtherKeys({ state, keys, slot }: Props): ReactElement {
  const { look } = useScreenContext();
  const assists = state.isUnaided ? [] : ['explain', 'any-safe', 'odds', 'undo'];
  const hints = hintsFor(keys, [...assists, 'pencil', 'pause', 'tiles'], look.language);
  const rows = slot.isBeside ? hints.map((hint) => [hint]) : [fitHints(hints, slot.columns)];
  return <Lines lines={rows.map((row) => footerLine(look, row))} />;
}

/** What there is to say while the game is on. Under the board there is room only for the most pressing thing. */
export function Commentary(props: Props): ReactElement {
  const { state, advice, record, slot } = props;
  const { language } = useScreenContext().look;
  const { isBeside, columns, viewport } = slot;
  const { puzzle, field, cursor, odds, dealing, rival } = state;
  const waiting = isThinking(state) && commonText[language].thinking;
  const remark = remarkSentence(state, language);
  const isQuiet = !advice && !waiting && !dealing && !remark && !odds;
  const layout = { width: columns, isCentered: !isBeside };
  const isSlip = SLIPS.includes(state.remark);

  return (
    <>
      <Paragraph tone="warn" {...layout}>
        {!isSlip && remark}
      </Paragraph>
      {advice && (
        <Advice title={advice.title} text={advice.text} legend={advice.legend} isBeside={isBeside} />
      )}
      {odds && !advice && !waiting && (
        <Odds
          board={field.board}
          cursor={cursor}
          analysis={odds.analysis}
          tiles={slot.tiles}
          isBeside={isBeside}
        />
      )}
      <Spare isBeside={isBeside}>
        <Paragraph tone="warn" {...layout}>
          {isSlip && remark}
        </Paragraph>
        <Paragraph tone="dim" {...layout}>
          {waiting}
        </Paragraph>
        {isQuiet && !rival && <Figures figures={standingOf(record, language)} isColumn={isBeside} />}
        <Paragraph tone="dim" {...layout}>
          {isQuiet && props.sitting}
        </Paragraph>
        {isQuiet && !hasBegun(state) && <Opening {...props} />}
        <Paragraph tone="dim" {...layout}>
          {!advice && describeViewport(viewport, puzzle.shape, language)}
        </Paragraph>
        {isQuiet && hasBegun(state) && <OtherKeys {...props} />}
      </Spare>
    </>
  );
}
