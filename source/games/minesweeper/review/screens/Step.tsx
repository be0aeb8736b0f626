import { type ReactElement, useMemo } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useClick } from '../../../../components/input.js';
import { Figures, TextRow } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { decimal, duration } from '../../../../core/catalogue.js';
import { clamp, range } from '../../../../core/lists.js';
import { textWidth } from '../../../../core/width.js';
import { clip, padEnd, spread } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { Advice, Legend, Odds } from '../../board/screens/Advice.js';
import { Spare } from '../../board/screens/BoardPanel.js';
import type { TileSize } from '../../board/tiles/sizes.js';
import { counterLines, countersOf } from '../../board/views/figures.js';
import { solvedBbbv } from '../../engine/measures.js';
import { type ReviewState, fieldOf, lastStep, subjectOf } from '../reducer/state.js';
import { type Comment, asideOn, moveName, stepTitle } from '../views/comment.js';
import { momentSign } from '../views/track.js';

/** The indexes of the moves to list, with the one that is spoken of in the middle. */
function movesAround(state: ReviewState, rows: number): number[] {
  const count = clamp(rows, 0, lastStep(state));
  const first = clamp((subjectOf(state)?.index ?? 0) - (count >> 1), 0, lastStep(state) - count);
  return range(count).map((row) => first + row);
}

function signOf(look: Look, { judgement }: ReviewState, index: number): string {
  const judged = judgement?.moves[index];
  if (judgement?.lostClicks.has(index)) return momentSign(look, 'costly');
  if (!judged?.verdict) return ' ';
  return judged.verdict === 'certain' ? tint(look, 'good', '✓') : momentSign(look, judged.verdict);
}

/** A move with its verdict and the time that it took. */
function moveRow(look: Look, state: ReviewState, index: number, width: number): string {
  const judged = state.judgement?.moves[index];
  const isSubject = index === subjectOf(state)?.index;
  const pause = state.isTimed && judged?.pauseMs ? duration(judged.pauseMs, look.language) : '';
  const time = judged?.isSlow ? `${momentSign(look, 'slow')} ${pause}` : tint(look, 'dim', pause);
  const name = tint(
    look,
    isSubject ? 'strong' : index < state.step ? 'plain' : 'dim',
    moveName(state, index, look.language),
  );
  const left = `${isSubject ? tint(look, 'title', '›') : ' '}${signOf(look, state, index)} ${name}`;
  return padEnd(spread(clip(left, width - textWidth(time) - 1), time, width), width);
}

type Props = { readonly state: ReviewState; readonly isBeside: boolean };
type TextProps = Props & {
  readonly comment?: Comment;
  /** Whether there is room to name the move over a comment on it. */
  readonly namesMove: boolean;
  readonly tiles: TileSize;
  readonly onPick: (step: number) => void;
};

/** The counters and the figures, with a gap after each. */
const ROWS_OVER_LIST = 6;

/** The mines left, the number of the move, and in a side panel the share of the board that is open. */
export function StepHead({ state, isBeside }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const subject = subjectOf(state);
  const counters = { ...countersOf(fieldOf(state), state.shape), time: stepTitle(state, look.language) };
  if (isBeside) return <Lines lines={counterLines(look, counters, space.columns, true)} />;
  const [counter] = counterLines(look, { ...counters, time: '' }, 0, true);
  const move = subject ? moveName(state, subject.index, look.language) : '';
  return <Lines lines={[spread(`${counter} ${tint(look, 'strong', counters.time)}`, move, space.columns)]} />;
}

/** The 3BV done so far, and its pace. */
function Progress({ state, isBeside }: Props): ReactElement {
  const { language } = useScreenContext().look;
  const { isTimed, playhead } = state;
  const { judgement } = state.game ?? state;
  const field = fieldOf(state);
  const done = useMemo(() => solvedBbbv(field), [field]);
  const solved = ['3BV', judgement ? `${done}/${judgement.bbbv}` : `${done}`] as const;
  const pace = ['3BV/s', playhead > 0 ? decimal((1000 * done) / playhead, 2, language) : '-'] as const;
  return <Figures figures={isTimed ? [solved, pace] : [solved]} isColumn={isBeside} />;
}

/** The moves nearby. A click goes to one. */
function MoveList({ state, onPick }: Pick<TextProps, 'state' | 'onPick'>): ReactElement {
  const { look, space } = useScreenContext();
  const moves = movesAround(state, space.rows - ROWS_OVER_LIST - 1);
  const ref = useClick(
    (_x, y) => moves.at(y),
    (index) => onPick(index + 1),
  );
  return <Lines ref={ref} lines={moves.map((index) => moveRow(look, state, index, space.columns))} />;
}

export function StepText({ state, comment, isBeside, namesMove, tiles, onPick }: TextProps): ReactElement {
  const { language } = useScreenContext().look;
  const { help, lacks } = state;
  const subject = subjectOf(state);
  if (help?.kind === 'odds' && (help.request || help.answer) && !lacks)
    return (
      <Odds
        tiles={tiles}
        board={fieldOf(state).board}
        cursor={subject?.move}
        analysis={help.answer?.odds}
        isBeside={isBeside}
      />
    );
  if (comment)
    return (
      <>
        {isBeside && namesMove && subject && !help && !lacks && (
          <TextRow>{moveName(state, subject.index, language)}</TextRow>
        )}
        <Advice {...comment} legend={isBeside ? comment.legend : []} isBeside={isBeside} />
        {/* Under the board, a legend is not worth a row of it. */}
        <Spare isBeside={isBeside}>
          {!isBeside && <Legend items={comment.legend ?? []} isBeside={false} />}
        </Spare>
      </>
    );
  const aside = isBeside ? undefined : asideOn(state, language);
  return (
    <>
      <Progress state={state} isBeside={isBeside} />
      <Spare isBeside={isBeside}>
        {isBeside && <MoveList state={state} onPick={onPick} />}
        {aside && <Advice {...aside} isBeside={false} />}
      </Spare>
    </>
  );
}
