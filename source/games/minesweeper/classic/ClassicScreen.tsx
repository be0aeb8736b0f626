import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { Board } from '../../../components/Board.js';
import { Lines } from '../../../components/Lines.js';
import { Prompt } from '../../../components/Prompt.js';
import { ResultBanner } from '../../../components/ResultBanner.js';
import { Screen } from '../../../components/Screen.js';
import { TextRow, Words } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useAgain, useGame } from '../../../components/use-game.js';
import { useViewport } from '../../../components/use-viewport.js';
import { sizeOf } from '../../../core/grid.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { gameHeading } from '../../../ui/text/frame.js';
import type { Tone } from '../../../ui/text/look.js';
import { describeViewport, gridSkin } from '../board/views/grid.js';
import { visibleBoard } from '../buscaminas.js';
import { classicText } from './messages.js';
import type { ClassicAction, ClassicState } from './reducer.js';
import { CLASSIC_LEAST, classicFocus, classicHints, classicLayout } from './views.js';

/** It keeps its row when there is nothing to say. */
function Remark({ tone, children }: { readonly tone: Tone; readonly children?: string }): ReactElement {
  return (
    <Box width={useScreenContext().space.columns} height={1} justifyContent="center" flexShrink={0}>
      <Words tone={tone}>{children}</Words>
    </Box>
  );
}

export function ClassicScreen(props: ScreenProps<ClassicState, ClassicAction>): ReactElement {
  const { look, space } = useScreenContext();
  const text = classicText[look.language];
  const [state, dispatch] = useGame(props, onKey);
  const [remark, setRemark] = useState<string>();
  const { field, row, refusal } = state;
  const size = sizeOf(field.board);
  const { status } = field;
  useAgain(status !== 'playing', props.onExit);
  const cells = useMemo(() => visibleBoard(field), [field]);
  const layout = useMemo(() => classicLayout(field, look, space), [field, look, space]);
  const [viewport, scroll] = useViewport(size, layout.capacity, classicFocus(state));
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
    dispatch({ type: 'answer', text: typed });
  }

  const highlight = row === undefined ? undefined : { row: row - 1 };

  return (
    <Screen
      {...gameHeading(props, [], look.language)}
      hints={classicHints(look, props.keys, { scrolls: where !== '', isOver: status !== 'playing' })}
      least={CLASSIC_LEAST}
      takesMouse={false}
      isCornered
    >
      <Box marginTop={layout.top} marginLeft={layout.left} flexShrink={0}>
        <Board cells={cells} skin={gridSkin(look, { highlight, followsTheme: true })} viewport={viewport} />
      </Box>
      <Remark tone="dim">{where}</Remark>
      {status === 'playing' ? (
        <>
          <Box flexDirection="column" marginLeft={layout.left} height={2} flexShrink={0}>
            {row !== undefined && <TextRow>{`${text.row}${row}`}</TextRow>}
            <Prompt label={row === undefined ? text.row : text.column} onSubmit={answer} />
          </Box>
          <Remark tone="warn">{remark ?? (refusal && text[refusal])}</Remark>
          <Lines lines={layout.note} />
        </>
      ) : (
        <ResultBanner outcome={status} message={text[status]} isCentered />
      )}
    </Screen>
  );
}
