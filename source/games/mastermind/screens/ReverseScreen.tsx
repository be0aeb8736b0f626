import { Box } from 'ink';
import type { Dispatch, ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { useClick, useWheel } from '../../../components/input.js';
import { Paragraph, TextRow } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import { textWidth } from '../../../core/width.js';
import { commonText } from '../../../ui/messages/common.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { endHints, hintAs, hintsFor } from '../../../ui/text/key-hints.js';
import type { Marks } from '../engine/rules.js';
import { reverseText } from '../messages/menu.js';
import { type ReverseAction, type ReverseState, isSolved } from '../reducer/reverse.js';
import { ownCommand } from '../settings.js';
import { variantOf } from '../stored.js';
import { arrangementFor, atFrame, drawBoard, leastSpace } from '../views/board.js';
import { countAt, counterLabel, counterLine, reverseBoard, reverseRemark } from '../views/reverse.js';
import { variantName } from '../views/variant.js';
import { BoardAndPanel, useEnding } from './BoardAndPanel.js';

type CounterProps = {
  readonly state: ReverseState;
  readonly field: keyof Marks;
  readonly dispatch: Dispatch<ReverseAction>;
};

/** Kept for the remark, so that the counters stay put. */
const REMARK_ROWS = 3;

function Counter({ state, field, dispatch }: CounterProps): ReactElement {
  const { look, space } = useScreenContext();
  const ref = useClick(countAt, (count) => dispatch({ type: 'count', field, count }));
  const [label, numbers] = [counterLabel(look, state, field), counterLine(look, state, field)];
  const isTight = textWidth(label + numbers) > space.columns;
  return (
    <Box flexDirection={isTight ? 'column' : 'row'} flexShrink={0}>
      <TextRow>{label}</TextRow>
      <Lines ref={ref} lines={[numbers]} />
    </Box>
  );
}

export function ReverseScreen(props: ScreenProps<ReverseState, ReverseAction>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = reverseText[language];
  const [state, dispatch] = useGame(props, onKey);
  const { config, selected, marks, field } = state;
  const isOver = isSolved(state);
  const frame = useEnding(isOver, isSolved(props.initial), props.onExit);
  const select = (row: number): void => dispatch({ type: 'select', row });
  useWheel((down) => select(selected + down));

  function onKey(named: string | undefined, key: string): boolean {
    const command = ownCommand(named);
    // There is nothing to review or to share.
    if (isOver) return command === 'end-review' || command === 'end-share';
    if (/^\d$/.test(key)) dispatch({ type: 'count', field, count: Number(key) });
    else if (command === 'submit') dispatch({ type: 'mark', row: selected, marks });
    else if (command === 'up' || command === 'down') select(selected + (command === 'up' ? -1 : 1));
    else if (command === 'erase') select(selected);
    else if (command === 'left' || command === 'right')
      dispatch({ type: 'field', field: command === 'left' ? 'black' : 'white' });
    else return false;
    return true;
  }

  const whole = reverseBoard(state);
  const layout = arrangementFor(whole, bodyOf(space));
  const board = drawBoard(look, atFrame(whole, true, frame), layout.size, layout.height, selected);
  const [tone, remark] = reverseRemark(language, state);
  const hints = isOver
    ? endHints(props.keys, [], language)
    : [
        { keys: `0-${config.pegs}`, label: text.marks },
        ...hintAs(props.keys, 'mastermind-submit', commonText[language].accept, language),
        { keys: '↑↓', label: text.correct, key: 'up' },
        ...hintsFor(props.keys, ['help', 'menu'], language),
      ];
  return (
    <Screen
      title={text.title}
      details={[variantName(variantOf(config), language)]}
      aside={props.nick}
      hints={hints}
      least={leastSpace(config.pegs)}
    >
      <BoardAndPanel board={board} layout={layout} onClick={({ row }) => select(row)}>
        {!isOver && <Counter state={state} field="black" dispatch={dispatch} />}
        {!isOver && <Counter state={state} field="white" dispatch={dispatch} />}
        <Box height={REMARK_ROWS} flexShrink={0}>
          <Paragraph tone={tone} width={layout.panel.columns} isCentered={!layout.isBeside}>
            {remark}
          </Paragraph>
        </Box>
      </BoardAndPanel>
    </Screen>
  );
}
