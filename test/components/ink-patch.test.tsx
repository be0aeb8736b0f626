import * as patched from 'ink';
import * as stock from 'ink-stock';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { textWidth } from '../../source/core/width.js';
import { gridSkin } from '../../source/games/minesweeper/board/views/grid.js';
import { tileSkin } from '../../source/games/minesweeper/board/tiles/skin.js';
import { COLOR } from '../support/boards.js';
import { cellsAfter } from '../support/emulator.js';

const cells = [
  ['#', 0, '*'],
  [8, 'F', 'X'],
] as const;
const viewport = { top: 0, left: 0, width: 3, height: 2 };
const tiles = tileSkin(COLOR, 'medium', { cursor: { row: 1, column: 1 } })
  .draw(cells, viewport)
  .join('\n');
const grid = gridSkin(COLOR, { highlight: { row: 0 } })
  .draw(cells, viewport)
  .join('\n');

const LAYOUTS = {
  stacked: ({ Box, Text }) => (
    <Box flexDirection="column">
      <Text>{tiles}</Text>
      <Text>{grid}</Text>
    </Box>
  ),
  'side by side': ({ Box, Text }) => (
    <Box gap={2}>
      <Text>{'日本 ñ\n\u001B[31mleft open'}</Text>
      <Text>{grid}</Text>
    </Box>
  ),
  overlapping: ({ Box, Text }) => (
    <Box>
      <Text>{grid}</Text>
      <Box position="absolute" marginLeft={5} marginTop={2}>
        <Text>over</Text>
      </Box>
    </Box>
  ),
  clipped: ({ Box, Text }) => (
    <Box height={2} overflow="hidden">
      <Box flexShrink={0}>
        <Text>{grid}</Text>
      </Box>
    </Box>
  ),
  'cut at the bottom, and covered by a whole row': ({ Box, Text }) => (
    <Box flexDirection="column" height={5}>
      <Box height={3} overflowY="hidden" flexDirection="column">
        <Box flexShrink={0}>
          <Text>{grid}</Text>
        </Box>
      </Box>
      <Box position="absolute" marginTop={1}>
        <Text>{'over'.padEnd(30)}</Text>
      </Box>
    </Box>
  ),
  'bordered and wrapped': ({ Box, Text }) => (
    <Box borderStyle="round" width={12} padding={1}>
      <Text>some words that wrap</Text>
    </Box>
  ),
  'with cursor codes': ({ Text }) => <Text>{'a\u001B[2Jb\u001B[1mc\u009B2Jd'}</Text>,
};

it.each(Object.entries(LAYOUTS))('patched Ink draws what stock Ink does: %s', async (_name, layout) => {
  const [ours, theirs] = [patched, stock].map((ink) =>
    ink.renderToString(layout(ink), { columns: 40 }).replaceAll('\n', '\r\n'),
  );
  expect(theirs.trim()).not.toBe('');
  expect(await cellsAfter(ours, 40, 12)).toEqual(await cellsAfter(theirs, 40, 12));
});

it.each([
  'Begoña ¡¿',
  'n\u0303',
  '日本語',
  '🟩🟨⬜',
  '╭─┃█▁■●…←›×·⚑✓✗✱✸★',
  '\u001B[1m\u001B[38;5;203m 3\u001B[0m',
])('the bundle measures %j as string-width does', (text) => {
  expect(textWidth(text)).toBe(stringWidth(text));
});
