import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { useClick } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { tintedLines } from '../../../ui/text/layout.js';
import { withDistinctEnye } from '../../../ui/text/look.js';
import { knownLetters, rowsOf } from '../engine/rules.js';
import { type WordleState, matchOf } from '../reducer.js';
import { KEY_ROWS, type KeyRow, keyRows } from '../views/keyboard.js';
import { keySizeIn } from '../views/layout.js';
import { clueSentences } from '../views/sentences.js';
import { legend } from '../views/tiles.js';

/** A click presses a key. */
function Keys({ lines, keyAt }: KeyRow): ReactElement {
  const ref = useClick(keyAt, useScreenContext().press);
  return <Lines ref={ref} lines={lines} />;
}

/** Beside the grid while a game goes on: the clue, the keyboard and the legend, as far as they fit. */
export function Guessing({ state }: { readonly state: WordleState }): ReactElement {
  const { look, space } = useScreenContext();
  const clue = clueSentences(state, look.language).flatMap((sentence) => [
    ...tintedLines(look, 'strong', withDistinctEnye(look, sentence), space.columns),
    '',
  ]);
  const rows = space.rows - clue.length;
  const size = keySizeIn({ ...space, rows });
  const keys = size ? keyRows(look, state.source.language, size, knownLetters(rowsOf(matchOf(state)))) : [];
  const meanings = ['', ...legend(look)];
  const hasLegend = size && rows >= KEY_ROWS * size.lines.length + meanings.length;
  return (
    <Box flexDirection="column" alignItems="center">
      <Lines lines={clue} />
      {keys.map((row, index) => (
        <Keys key={index} {...row} />
      ))}
      {hasLegend && <Lines lines={meanings} />}
    </Box>
  );
}
