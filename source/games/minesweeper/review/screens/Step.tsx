import { type ReactElement, useMemo } from 'react';
import { Figures } from '../../../../components/Figures.js';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { decimal } from '../../../../core/catalogue.js';
import { spread } from '../../../../ui/text/layout.js';
import { tint } from '../../../../ui/text/look.js';
import { solvedBbbv } from '../../engine/measures.js';
import { Advice } from '../../screens/Advice.js';
import { Odds } from '../../screens/Odds.js';
import { counterLines } from '../../views/counters.js';
import { minesLeft } from '../../views/mines.js';
import { type ReviewState, fieldOf, subjectOf } from '../reducer/state.js';
import { type Comment, moveName, stepTitle } from '../views/comment.js';

type Props = { readonly state: ReviewState; readonly isBeside: boolean };

/** The mines left, the share of the board that is open, and the move. */
export function StepHead({ state, isBeside }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { shape } = state;
  const field = fieldOf(state);
  const subject = subjectOf(state);
  const title = stepTitle(state, look.language);
  const move = subject ? moveName(state, subject, look.language) : '';
  const counters = {
    left: minesLeft({ puzzle: { shape, deal: 'random', seed: null }, field }),
    mineCount: shape.mineCount,
    share: 1 - field.safeLeft / (shape.width * shape.height - shape.mineCount),
    time: title,
  };
  const lines = counterLines(look, counters, room.columns, true);
  if (isBeside) return <Lines lines={[...lines, tint(look, 'dim', move)]} />;
  const [counter] = counterLines(look, { ...counters, time: '' }, 0, true);
  const named = spread(`${counter} ${tint(look, 'strong', title)}`, move, room.columns);
  return <Lines lines={[named]} />;
}

/** The 3BV done so far, and its pace. */
function Progress({ state }: Pick<Props, 'state'>): ReactElement {
  const { language } = useScreenContext().look;
  const { judgement, isTimed, playhead } = state;
  const field = fieldOf(state);
  const done = useMemo(() => solvedBbbv(field), [field]);
  const pace = ['3BV/s', playhead > 0 ? decimal((1000 * done) / playhead, 2, language) : '-'] as const;
  return (
    <Figures
      figures={[['3BV', judgement ? `${done}/${judgement.bbbv}` : `${done}`], ...(isTimed ? [pace] : [])]}
      isColumn
    />
  );
}

export function StepText({ state, comment, isBeside }: Props & { readonly comment?: Comment }): ReactElement {
  const { help } = state;
  if (help?.kind === 'odds' && (help.request || help.answer)) {
    const cursor = subjectOf(state)?.move;
    return (
      <Odds board={fieldOf(state).board} cursor={cursor} analysis={help.answer?.odds} isBeside={isBeside} />
    );
  }
  return (
    <>
      {isBeside && !comment?.marks && <Progress state={state} />}
      {comment && <Advice {...comment} isBeside={isBeside} />}
    </>
  );
}
