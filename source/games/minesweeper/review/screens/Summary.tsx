import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Figures } from '../../../../components/Figures.js';
import { Lines } from '../../../../components/Lines.js';
import { Paragraph } from '../../../../components/Paragraph.js';
import { useClick } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { textWidth } from '../../../../core/width.js';
import { spread, tintedLines } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { teachingText } from '../../messages/teaching.js';
import { reviewText } from '../messages/review.js';
import { type Moment, type ReviewState, fieldOf } from '../reducer/state.js';
import { type Finding, OUTCOME_TONES, figuresOf, findingsOf, headline } from '../views/summary.js';
import { MOMENT_SIGNS } from '../views/track.js';

type Props = { readonly state: ReviewState; readonly isBeside: boolean };
type Jumps = { readonly keyFor: (moment: Moment) => string; readonly onJump: (moment: Moment) => void };

/** How the game ended, and its figures: a column, or as many as fit in one row. */
export function SummaryHead({ state, isBeside }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const { recording, judgement } = state;
  const { status } = fieldOf(state);
  const outcome = status === 'playing' ? 'unfinished' : status;
  const title = tint(look, OUTCOME_TONES[outcome], headline(recording, outcome, language));
  const figures = judgement ? figuresOf(recording, judgement, language) : [];
  if (!isBeside) {
    const items = figures.map(([name, value]) => `${tint(look, 'dim', name)} ${value}`);
    while (items.length > 0 && textWidth([title, ...items].join('  ')) > room.columns) items.pop();
    return <Lines lines={[spread(title, items.join('  '), room.columns)]} />;
  }
  const cause = judgement?.moves.at(-1)?.verdict === 'needless' ? 'lostByMistake' : 'lostByLuck';
  const why =
    judgement && outcome === 'lost'
      ? tintedLines(look, 'dim', teachingText[language][cause], room.columns)
      : [];
  return (
    <>
      <Lines lines={[title, ...why]} />
      <Figures figures={figures} isColumn />
    </>
  );
}

function signOf(look: Look, { moment, isClean }: Finding): string {
  if (isClean) return tint(look, 'good', '✓');
  return moment ? tint(look, MOMENT_SIGNS[moment][1], MOMENT_SIGNS[moment][0]) : tint(look, 'dim', '•');
}

/** A click on it goes to the next of its kind, as its key does. */
function FindingLines({
  finding,
  isBeside,
  keyFor,
  onJump,
}: Jumps & { readonly finding: Finding; readonly isBeside: boolean }): ReactElement {
  const { look, room } = useScreenContext();
  const { text, detail, moment, moves } = finding;
  const target = moves.length > 0 ? moment : undefined;
  const ref = useClick(() => target, onJump);
  const line = `${signOf(look, finding)} ${text}`;
  if (!isBeside) return <Lines ref={ref} lines={[detail ? `${line} ${tint(look, 'dim', detail)}` : line]} />;
  const details = detail ? tintedLines(look, 'dim', detail, room.columns - 2).map((each) => `  ${each}`) : [];
  return (
    <Lines
      ref={ref}
      lines={[spread(line, target ? tint(look, 'title', keyFor(target)) : '', room.columns), ...details]}
    />
  );
}

export function Findings({
  state: { recording, judgement },
  isBeside,
  ...jumps
}: Props & Jumps): ReactElement {
  const { look, room } = useScreenContext();
  if (!judgement) return <Paragraph tone="dim">{reviewText[look.language].judging}</Paragraph>;
  const findings = findingsOf(recording, judgement, look.language).map((finding) => (
    <FindingLines key={finding.text} finding={finding} isBeside={isBeside} {...jumps} />
  ));
  return isBeside ? (
    <Box flexDirection="column" flexShrink={0}>
      {findings}
    </Box>
  ) : (
    <Box width={room.columns} flexWrap="wrap" justifyContent="center" columnGap={3} flexShrink={0}>
      {findings}
    </Box>
  );
}
