import { type ReactElement, useMemo, useState } from 'react';
import { Board } from '../../../../components/Board.js';
import { Lines } from '../../../../components/Lines.js';
import { Prompt } from '../../../../components/Prompt.js';
import { ResultBanner } from '../../../../components/ResultBanner.js';
import { Screen } from '../../../../components/Screen.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import { useViewport } from '../../../../components/use-viewport.js';
import { sizeOf } from '../../../../core/grid.js';
import { commonText, parseYesOrNo } from '../../../../ui/messages/common.js';
import type { ScreenProps } from '../../../../ui/playable.js';
import { wrap } from '../../../../ui/text/layout.js';
import { tint } from '../../../../ui/text/look.js';
import { visibleBoard } from '../../buscaminas.js';
import { classicText } from '../../messages/classic.js';
import { CLASSIC_LEAST, classicCapacity, classicFocus, classicHints } from '../../views/classic.js';
import { gridSkin } from '../../views/grid.js';
import { describeViewport } from '../../views/in-view.js';
import type { ClassicAction, ClassicState } from '../reducer.js';

export function ClassicScreen(props: ScreenProps<ClassicState, ClassicAction>): ReactElement {
  const { look, room } = useScreenContext();
  const text = classicText[look.language];
  const [state, dispatch] = useGame(props, onKey);
  const [remark, setRemark] = useState<string>();
  const { field, row, refusal } = state;
  const size = sizeOf(field.board);
  const cells = useMemo(() => visibleBoard(field), [field]);
  // In a narrow window the result takes more than its one row.
  const extra = field.status === 'playing' ? 0 : wrap(text[field.status], room.columns).length - 1;
  const [viewport, scroll] = useViewport(
    size,
    classicCapacity(size, { ...room, rows: room.rows - extra }),
    classicFocus(state),
  );
  const where = describeViewport(viewport, size, look.language);

  function onKey(command: string | undefined, key: string): boolean {
    const down = { up: -1, down: 1, pageup: -viewport.height, pagedown: viewport.height }[key];
    // The arrows edit what is being typed, unless the board needs them.
    const across =
      viewport.width < size.width
        ? { left: -1, right: 1, home: -viewport.width, end: viewport.width }[key]
        : 0;
    if (command === 'hint') setRemark(text.noHints);
    else if (key === 'ctrl+d') props.onExit('done');
    else if (down || across) scroll(down ?? 0, across ?? 0);
    return Boolean(down || across);
  }

  function answer(typed: string): void {
    setRemark(undefined);
    if (field.status === 'playing') return dispatch({ type: 'answer', text: typed });
    const again = parseYesOrNo(typed);
    if (again === undefined) setRemark(commonText[look.language].answerYesOrNo);
    else props.onExit(again ? 'again' : 'done');
  }

  const label = field.status !== 'playing' ? text.again : row === undefined ? text.row : text.column;
  const highlight = row === undefined ? undefined : { row: row - 1 };
  return (
    <Screen
      hints={classicHints(look, props.keys, where !== '')}
      least={CLASSIC_LEAST}
      takesMouse={false}
      isCornered
    >
      <Board cells={cells} skin={gridSkin(look, { highlight, followsTheme: true })} viewport={viewport} />
      <Lines lines={[tint(look, 'dim', where)]} />
      {field.status !== 'playing' && <ResultBanner outcome={field.status} message={text[field.status]} />}
      {row !== undefined && <Lines lines={[`${text.row}${row}`]} />}
      <Prompt label={label} onSubmit={answer} />
      <Lines lines={[tint(look, 'warn', remark ?? (refusal ? text[refusal] : ''))]} />
    </Screen>
  );
}
