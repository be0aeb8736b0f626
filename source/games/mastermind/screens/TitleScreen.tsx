import { range } from '../../../core/lists.js';
import { WIDTHS, glyphLines, fontSize } from '../../../ui/text/font.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { DIGITS } from '../engine/rules.js';
import { pegColors } from '../views/pegs.js';
import { Box } from 'ink';
import { type ReactElement, useEffect } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { useClick, useKeys } from '../../../components/input.js';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useAnimation } from '../../../components/use-time.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { keyHint } from '../../../ui/text/key-hints.js';
import { mastermindLabels } from '../messages/entry.js';
import { menuText } from '../messages/menu.js';

export const NAME = 'mastermind';

/** The first `lit` letters have their colour. */
export function titleLines(look: Look, { columns, rows }: Space, lit: number): string[] {
  // The smallest letters take 59 columns, and go without a margin.
  const width = Math.max(Math.min(columns, 59), columns - 8);
  const size = WIDTHS.map((each) => fontSize(each, look.charset === 'unicode')).find(
    (each) => NAME.length * (each.width + each.pen[0]) - each.pen[0] <= width && each.rows <= rows,
  );
  const letters = [...NAME].map((letter, index) =>
    (size ? glyphLines(letter, size) : [letter.toUpperCase()]).map((line) =>
      index < lit
        ? paint(look, { color: pegColors(look, DIGITS[index % 6])?.[0] }, line)
        : tint(look, 'faint', line),
    ),
  );
  const gap = ' '.repeat(size?.pen[0] ?? 1);
  return range(letters[0].length).map((y) => letters.map((lines) => lines[y]).join(gap));
}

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
