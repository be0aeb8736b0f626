import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Area } from '../../../components/Screen.js';
import { useClick } from '../../../components/input.js';
import { Paragraph, TextRow } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { commonText } from '../../../ui/messages/common.js';
import { progressBar } from '../../../ui/text/layout.js';
import type { Tone } from '../../../ui/text/look.js';
import { palette } from '../engine/rules.js';
import { mastermindText } from '../messages/play.js';
import type { MastermindState } from '../reducer/reducer.js';
import type { Advice } from '../solver/advise.js';
import type { Arrangement } from '../views/board.js';
import { PEG_SIZES, type PegSize, SMALLEST, codeLines } from '../views/pegs.js';
import { legend } from '../views/play.js';

type OnColor = { readonly onColor: (digit: string) => void };

type Props = OnColor & {
  readonly state: MastermindState;
  readonly layout: Arrangement;
  readonly remark: readonly [Tone, string] | undefined;
};

/** Beside the board, what is said has room of its own, so that nothing else moves. */
const NEWS_ROWS = 7;

function Colors({ digits, size, onColor }: OnColor & { digits: string; size: PegSize }): ReactElement {
  const { look } = useScreenContext();
  const ref = useClick((x) => digits[Math.floor(x / (size.columns + size.gap))], onColor);
  return <Lines ref={ref} lines={codeLines(look, size, digits)} />;
}

/** The colours to click on: in one row if they fit, and else in two. They are never larger than the board's. */
function Palette({ state, layout, onColor }: Omit<Props, 'remark'>): ReactElement {
  const { space } = useScreenContext();
  const digits = palette(state.config).join('');
  const fits = ({ columns, gap }: PegSize, count: number): boolean =>
    count * (columns + gap) <= space.columns;
  const half = Math.ceil(digits.length / 2);
  const sizes = layout.isBeside
    ? PEG_SIZES.filter(({ columns, shape }) => columns <= 7 && shape.length <= layout.size.shape.length)
    : [];
  const size = sizes.find((each) => fits(each, half)) ?? SMALLEST;
  const rows = fits(size, digits.length) ? [digits] : [digits.slice(0, half), digits.slice(half)];
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row) => (
        <Colors key={row} digits={row} size={size} onColor={onColor} />
      ))}
    </Box>
  );
}

function Suggestion({ advice, isCentered }: { advice: Advice; isCentered: boolean }): ReactElement {
  const { look, space } = useScreenContext();
  const text = mastermindText[look.language];
  return (
    <>
      <Paragraph width={space.columns}>{text.remaining(advice.remaining)}</Paragraph>
      <Box
        flexWrap="wrap"
        columnGap={1}
        width={space.columns}
        justifyContent={isCentered ? 'center' : 'flex-start'}
        flexShrink={0}
      >
        <TextRow tone="title">{text.advice(advice.optimal)}</TextRow>
        <Lines lines={codeLines(look, SMALLEST, advice.guess)} />
        {!advice.possible && <TextRow tone="dim">{text.onlyInforms}</TextRow>}
      </Box>
    </>
  );
}

/** The panel while a game goes on: the try, the colours, the legend, and a remark or the advice. */
export function Guessing({ state, layout, remark, onColor }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { config, rows, request, advice } = state;
  const { isBeside } = layout;
  const news = (
    <>
      <Paragraph tone={remark?.[0]} width={space.columns} isCentered={!isBeside}>
        {remark?.[1]}
      </Paragraph>
      <Paragraph tone="dim">{request && commonText[look.language].thinking}</Paragraph>
      {advice && <Suggestion advice={advice} isCentered={!isBeside} />}
    </>
  );
  const colors = <Palette state={state} layout={layout} onColor={onColor} />;
  if (!isBeside) {
    return (
      <>
        {colors}
        {!advice && <Lines lines={[legend(look).join('  ')]} />}
        {news}
      </>
    );
  }

  return (
    <>
      <Box flexDirection="column" flexShrink={0}>
        <TextRow tone="strong">{mastermindText[look.language].turn(rows.length + 1, config.tries)}</TextRow>
        <Lines lines={[progressBar(look, rows.length / config.tries, space.columns - 1)]} />
      </Box>
      {colors}
      <Lines lines={legend(look)} />
      <Area columns={space.columns} rows={NEWS_ROWS}>
        {news}
      </Area>
    </>
  );
}
