import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { Paragraph } from '../../../../components/Paragraph.js';
import { useClick } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { spread, tintedLines, widest } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { reviewText } from '../messages/review.js';
import type { Moment, ReviewState } from '../reducer/state.js';
import { type Finding, findingsOf } from '../views/summary.js';
import { momentSign } from '../views/track.js';

type Props = {
  readonly state: ReviewState;
  readonly isBeside: boolean;
  readonly keyFor: (moment: Moment) => string;
  readonly onJump: (moment: Moment) => void;
};

const GAP = 3;
/** A side panel this tall has room for air between the findings. */
const ROOMY_ROWS = 18;

function titleOf(look: Look, { text, moment, isClean }: Finding): string {
  const sign = moment ? momentSign(look, moment) : tint(look, 'dim', '•');
  return `${isClean ? tint(look, 'good', '✓') : sign} ${text}`;
}

function inOneLine(look: Look, finding: Finding): string {
  return titleOf(look, finding) + (finding.detail ? ` ${tint(look, 'dim', finding.detail)}` : '');
}

/** A click on it goes to the next of its kind, as its key does. */
function Item({ finding, isBeside, keyFor, onJump }: Props & { readonly finding: Finding }): ReactElement {
  const { look, room } = useScreenContext();
  const { detail, moment, isClean } = finding;
  const target = isClean ? undefined : moment;
  const ref = useClick(() => target, onJump);
  if (!isBeside) return <Lines ref={ref} lines={[inOneLine(look, finding)]} />;
  const key = target ? tint(look, 'title', keyFor(target)) : '';
  const details = detail ? tintedLines(look, 'dim', detail, room.columns - 2).map((line) => `  ${line}`) : [];
  return <Lines ref={ref} lines={[spread(titleOf(look, finding), key, room.columns), ...details]} />;
}

/** One column in a side panel. Under the board, two if they fit, and otherwise as many to a row as do. */
export function Findings(props: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { recording, judgement } = props.state;
  if (!judgement) return <Paragraph tone="dim">{reviewText[look.language].judging}</Paragraph>;
  const findings = findingsOf(recording, judgement, look.language);
  const items = (some: readonly Finding[]): ReactElement[] =>
    some.map((finding) => <Item key={finding.text} finding={finding} {...props} />);
  if (props.isBeside)
    return (
      <Box flexDirection="column" gap={room.rows >= ROOMY_ROWS ? 1 : 0} flexShrink={0}>
        {items(findings)}
      </Box>
    );
  const [left, right] = [0, 1].map((side) => findings.filter((_, index) => index % 2 === side));
  const widthOf = (some: readonly Finding[]): number => widest(some.map((each) => inOneLine(look, each)));
  return widthOf(left) + GAP + widthOf(right) <= room.columns ? (
    <Box columnGap={GAP} flexShrink={0}>
      <Box flexDirection="column">{items(left)}</Box>
      <Box flexDirection="column">{items(right)}</Box>
    </Box>
  ) : (
    <Box width={room.columns} flexWrap="wrap" justifyContent="center" columnGap={GAP} flexShrink={0}>
      {items(findings)}
    </Box>
  );
}
