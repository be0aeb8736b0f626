import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Screen } from '../../../components/Screen.js';
import { useClick, useWheel } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import { range } from '../../../core/lists.js';
import { commonText } from '../../../ui/messages/common.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { hintsFor } from '../../../ui/text/key-hints.js';
import { center, indent, marginFor, tintedLines } from '../../../ui/text/layout.js';
import { tint } from '../../../ui/text/look.js';
import { reverseText } from '../messages/menu.js';
import { mastermindText } from '../messages/play.js';
import { type ReverseAction, type ReverseState, isSolved } from '../reducer/reverse.js';
import { boardWidth, drawBoard } from '../views/board.js';
import { COUNTER, counterLine, reverseBoard, reverseRemark } from '../views/reverse.js';
import { againQuestion, answerAgain, leastRoom, leaveHint, ownCommand } from './parts.js';

const FIELDS = ['black', 'white'] as const;
/** The two counters and two lines of text. */
const ROWS_BELOW = 4;

export function ReverseScreen(props: ScreenProps<ReverseState, ReverseAction>): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const text = reverseText[language];
  const [state, dispatch] = useGame(props, onKey);
  const { config, selected, marks, field } = state;
  const isOver = isSolved(state);

  function onKey(named: string | undefined, key: string): boolean {
    const command = ownCommand(named);
    if (isOver) return answerAgain(key, props.onExit);
    else if (/^\d$/.test(key)) dispatch({ type: 'count', field, count: Number(key) });
    else if (command === 'submit') dispatch({ type: 'mark', row: selected, marks });
    else if (command === 'up' || command === 'down')
      dispatch({ type: 'select', row: selected + (command === 'up' ? -1 : 1) });
    else if (command === 'erase') dispatch({ type: 'select', row: selected });
    else if (command === 'left' || command === 'right')
      dispatch({ type: 'field', field: command === 'left' ? 'black' : 'white' });
    else return false;
    return true;
  }

  const height = room.rows - 2 - ROWS_BELOW;
  const board = drawBoard(look, reverseBoard(look, state), height, selected);
  const boardRef = useClick(
    (_x, y) => board.rowAt(y),
    (row) => dispatch({ type: 'select', row }),
  );
  useWheel((down) => dispatch({ type: 'select', row: selected + down }));

  const margin = marginFor(COUNTER.label + COUNTER.number * (config.pegs + 1), room.columns);
  const countersRef = useClick(
    (x, y) => {
      const count = range(config.pegs + 1)[Math.floor((x - margin - COUNTER.label) / COUNTER.number)];
      return count === undefined ? undefined : { field: FIELDS[y], count };
    },
    (target) => dispatch({ type: 'count', ...target }),
  );

  const [tone, remark] = reverseRemark(look, state);
  const said = tintedLines(look, tone, remark, room.columns);
  const own = isOver
    ? [...hintsFor(props.keys, ['end-again'], language), leaveHint(language)]
    : [
        { keys: `0-${config.pegs}`, label: `${text.black}, ${text.white}`.toLowerCase() },
        ...hintsFor(props.keys, ['mastermind-submit'], language).map((hint) => ({
          ...hint,
          label: commonText[language].accept,
        })),
        { keys: '↑↓', label: text.correct, key: 'up' },
      ];
  const spare = height - board.lines.length;
  return (
    <Screen
      title={text.title}
      aside={tint(look, 'dim', mastermindText[language].setup(config))}
      hints={[...own, ...hintsFor(props.keys, ['help', 'menu'], language)]}
      least={leastRoom(config.pegs)}
    >
      <Lines lines={[]} height={spare >> 1} />
      <Lines ref={boardRef} lines={indent(board.lines, marginFor(boardWidth(config.pegs), room.columns))} />
      {!isOver && (
        <Lines
          ref={countersRef}
          lines={indent(
            FIELDS.map((each) => counterLine(look, state, each)),
            margin,
          )}
        />
      )}
      <Lines lines={[]} height={Math.min(1, spare)} />
      <Lines
        lines={[...said, ...(isOver ? [againQuestion(language)] : [])].map((line) =>
          center(line, room.columns),
        )}
      />
    </Screen>
  );
}
