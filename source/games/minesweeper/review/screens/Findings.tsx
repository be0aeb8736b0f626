/** The summary of a game: how it ended, and what the coach found. */
import { Box } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { useClick } from '../../../../components/input.js';
import { Figures, Paragraph, Spread, TextRow, Words } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { textWidth } from '../../../../core/width.js';
import { widest } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { Spare } from '../../board/screens/BoardPanel.js';
import { JUMP_COMMANDS, actionFor } from '../keys.js';
import { reviewText } from '../messages.js';
import type { ReviewAction } from '../reducer/reducer.js';
import { type ReviewState, fieldOf } from '../reducer/state.js';
import {
  type Finding,
  OUTCOME_TONES,
  figuresOf,
  findingsOf,
  headline,
  lossCause,
  mistakeBrief,
} from '../views/summary.js';
import { momentSign } from '../views/track.js';

type SummaryHeadProps = { readonly state: ReviewState; readonly isBeside: boolean };

/** How the game ended, and its figures: a column, or as many as fit in one row. */
export function SummaryHead({ state, isBeside }: SummaryHeadProps): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const { recording, judgement } = state;
  const { status } = fieldOf(state);
  const outcome = status === 'playing' ? 'unfinished' : status;
  const title = headline(recording, outcome, language);
  const figures = figuresOf(state, language);
  if (!isBeside) {
    const fits = (count: number): boolean =>
      textWidth([title, ...figures.slice(0, count).map((figure) => figure.join(' '))].join('  ')) <=
      space.columns;
    return (
      <Spread>
        <Words tone={OUTCOME_TONES[outcome]}>{title}</Words>
        <Box columnGap={2}>
          {figures
            .filter((_, index) => fits(index + 1))
            .map(([name, value]) => (
              <TextRow key={name}>
                <Words tone="dim">{name}</Words> {value}
              </TextRow>
            ))}
        </Box>
      </Spread>
    );
  }
  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <TextRow tone={OUTCOME_TONES[outcome]}>{title}</TextRow>
        <Paragraph tone="dim" width={space.columns}>
          {judgement && outcome === 'lost' && lossCause(judgement.moves.at(-1), language)}
        </Paragraph>
      </Box>
      <Figures figures={figures} isColumn />
    </>
  );
}

type Props = {
  readonly state: ReviewState;
  readonly isBeside: boolean;
  readonly keyOf: (command: string) => string;
  readonly dispatch: (action: ReviewAction) => void;
};

const GAP = 3;
/** In a side panel: the result and the figures; the cause of a loss; the minor details; and the air. */
const HEAD_ROWS = 6;
const CAUSE_ROWS = 1;
const MINOR_ROWS = 2;
const AIR_ROWS = 5;
const MOST_LISTED = 8;

function titleOf(look: Look, { text, moment, isClean }: Finding): string {
  const sign = moment ? momentSign(look, moment) : tint(look, 'dim', '•');
  return `${isClean ? tint(look, 'good', '✓') : sign} ${text}`;
}

function inBrief(finding: Finding): Finding {
  return finding.isMinor ? { ...finding, detail: undefined } : finding;
}

function inOneLine(look: Look, finding: Finding): string {
  return titleOf(look, finding) + (finding.detail ? ` ${tint(look, 'dim', finding.detail)}` : '');
}

/** A click on it does what its key does. */
function Item({
  finding,
  state,
  isBeside,
  keyOf,
  dispatch,
}: Props & { readonly finding: Finding }): ReactElement {
  const { look, space } = useScreenContext();
  const { detail, moment, isClean, isPar } = finding;
  const command = isPar ? 'replay-par' : moment && !isClean ? JUMP_COMMANDS[moment] : undefined;
  const ref = useClick(() => actionFor(command ?? '', state, 0), dispatch);
  if (!isBeside) return <TextRow ref={ref}>{inOneLine(look, finding)}</TextRow>;
  return (
    <Box ref={ref} flexDirection="column" flexShrink={0}>
      <Spread>
        <Words>{titleOf(look, finding)}</Words>
        <Words tone="title">{command && keyOf(command)}</Words>
      </Spread>
      <Box paddingLeft={2}>
        <Paragraph tone="dim" width={space.columns - 2}>
          {detail}
        </Paragraph>
      </Box>
    </Box>
  );
}

/** What each mistake overlooked, and its risk. A click goes there. */
function Mistakes({ state, dispatch, listed }: Props & { readonly listed: readonly number[] }): ReactElement {
  const { look } = useScreenContext();
  const ref = useClick(
    (_x, y) => listed.at(y),
    (index) => dispatch({ type: 'lookAt', index }),
  );
  const numberWidth = widest(listed.map((index) => `${index + 1}`));
  const lines = listed.map((index) => {
    const [what, risk] = mistakeBrief(state, index, look.language);
    const number = `${index + 1}`.padStart(numberWidth);
    return (
      <Spread key={index}>
        <Words tone="dim">{`  ${number}. ${what}`}</Words>
        <Words tone="dim">{risk}</Words>
      </Spread>
    );
  });
  return (
    <Box ref={ref} flexDirection="column" flexShrink={0}>
      {lines}
    </Box>
  );
}

/** In a side panel the mistakes are listed, as many as fit, up to the last: it may be what lost the game. */
function Column({ findings, ...props }: Props & { readonly findings: readonly Finding[] }): ReactElement {
  const { space } = useScreenContext();
  const details = findings.filter((finding) => inBrief(finding).detail).length;
  const head = HEAD_ROWS + (props.state.judgement?.outcome === 'lost' ? CAUSE_ROWS : 0);
  const spareRows = Math.max(0, space.rows - head - findings.length - details);
  const [needless, ...others] = findings;
  const listed = needless.moves.slice(Math.max(0, needless.moves.length - Math.min(spareRows, MOST_LISTED)));
  const isRoomy = spareRows - listed.length >= MINOR_ROWS + AIR_ROWS;
  const isTight = spareRows - listed.length < MINOR_ROWS;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Item finding={needless} {...props} />
      <Mistakes listed={listed} {...props} />
      {others.map((finding) => (
        <Fragment key={finding.text}>
          {isRoomy && <Box height={1} flexShrink={0} />}
          <Item finding={isTight ? inBrief(finding) : finding} {...props} />
        </Fragment>
      ))}
    </Box>
  );
}

/** Under the board they take two columns, if those fit. */
export function Findings(props: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { recording, judgement } = props.state;
  if (!judgement) return <Paragraph tone="dim">{reviewText[look.language].judging}</Paragraph>;
  const findings = findingsOf(recording, judgement, look.language);
  if (props.isBeside)
    return (
      <Spare isBeside>
        <Column findings={findings} {...props} />
      </Spare>
    );
  const brief = findings.map(inBrief);
  const halves = [0, 1].map((side) => brief.filter((_, index) => index % 2 === side));
  const [left, right] = halves.map((half) => widest(half.map((each) => inOneLine(look, each))));
  const columns = left + GAP + right <= space.columns ? halves : [brief];
  return (
    <Box columnGap={GAP} flexShrink={0}>
      {columns.map((column) => (
        <Box key={column[0].text} flexDirection="column">
          {column.map((finding) => (
            <Item key={finding.text} finding={finding} {...props} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
