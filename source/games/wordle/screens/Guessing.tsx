import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { useClick } from '../../../components/input.js';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { sum } from '../../../core/lists.js';
import { wrap } from '../../../ui/text/layout.js';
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
  const clues = clueSentences(state, look.language).map((sentence) => withDistinctEnye(look, sentence));
  const rows = space.rows - sum(clues.map((clue) => wrap(clue, space.columns).length + 1));
  const size = keySizeIn({ ...space, rows });
  const keys = size ? keyRows(look, state.source.language, size, knownLetters(rowsOf(matchOf(state)))) : [];
  const meanings = ['', ...legend(look)];
  const hasLegend = size && rows >= KEY_ROWS * size.lines.length + meanings.length;
  return (
    <Box flexDirection="column" alignItems="center">
      {clues.map((clue) => (
        <Box key={clue} marginBottom={1} flexShrink={0}>
          <Paragraph tone="strong" width={space.columns}>
            {clue}
          </Paragraph>
        </Box>
      ))}
      {keys.map((row, index) => (
        <Keys key={index} {...row} />
      ))}
      {hasLegend && <Lines lines={meanings} />}
    </Box>
  );
}
