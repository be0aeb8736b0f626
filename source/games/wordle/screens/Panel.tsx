import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { useClick } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { keyAt } from '../../../ui/text/keyboard.js';
import { center, padEnd, widest } from '../../../ui/text/layout.js';
import { tint } from '../../../ui/text/look.js';
import { knownLetters, rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { type WordleState, endingOf, matchOf } from '../reducer.js';
import { chartBars } from '../views/chart.js';
import { keyboardLines, keyboardWidth, layKeys } from '../views/keyboard.js';
import type { Layout } from '../views/layout.js';
import { recordSentences } from '../views/sentences.js';
import { legend } from '../views/tiles.js';

type Props = { readonly state: WordleState; readonly layout: Layout };

/** The letters as they are known so far. A click presses a key. */
export function Keyboard({ state, layout: { isAiry, spacing } }: Props): ReactElement {
  const { look, press } = useScreenContext();
  const keys = layKeys(look, state.source.language, isAiry ? 2 : 1, spacing);
  const ref = useClick((x, y) => keyAt(keys, x, y), press);
  const meanings = legend(look);
  const below = meanings.map((line) => center(padEnd(line, widest(meanings)), keyboardWidth(spacing)));
  const lines = keyboardLines(look, keys, knownLetters(rowsOf(matchOf(state))));
  return <Lines ref={ref} lines={isAiry ? [...lines, '', ...below] : lines} />;
}

/** The player's chart of guesses and streaks, with this match in them. */
export function Chart({ state, layout: { isAiry } }: Props): ReactElement | null {
  const { look } = useScreenContext();
  const { record } = state;
  if (!record || record.played === 0) return null;
  const bars = chartBars(look, record.wins, endingOf(state)?.outcome === 'won' ? state.moves.length : 0);
  const title = tint(look, 'strong', wordleLabels.chart[look.language]);
  return <Lines lines={isAiry ? [title, ...bars, '', ...recordSentences(record, look.language)] : bars} />;
}
