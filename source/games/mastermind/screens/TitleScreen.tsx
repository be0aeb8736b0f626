import { Box } from 'ink';
import { type ReactElement, useEffect } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { useClick, useKeys } from '../../../components/input.js';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useAnimation } from '../../../components/use-animation.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { keyHint } from '../../../ui/text/key-hints.js';
import { mastermindLabels } from '../messages/entry.js';
import { menuText } from '../messages/menu.js';
import { NAME, titleLines } from '../views/title.js';

/** It rests a moment once every letter is lit. */
const LAST_FRAME = NAME.length + 6;
const FRAME_MS = 70;

export function TitleScreen({ onExit }: ScreenProps<undefined, never>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const [frame] = useAnimation(true, LAST_FRAME, FRAME_MS);
  const close = (): void => onExit('done');
  const ref = useClick(() => true, close);
  useKeys((key) => {
    if (key !== 'ctrl+z') close();
  });
  useEffect(() => {
    if (frame === LAST_FRAME) onExit('done');
  }, [frame, onExit]);

  const body = bodyOf(space);
  return (
    <Screen hints={[keyHint('enter', menuText[language].skip, language)]}>
      <Box
        ref={ref}
        width={body.columns}
        height={body.rows}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        gap={1}
      >
        <Lines lines={titleLines(look, { columns: body.columns, rows: body.rows - 4 }, frame + 1)} />
        <Paragraph tone="dim">{mastermindLabels.summary[language]}</Paragraph>
      </Box>
    </Screen>
  );
}
