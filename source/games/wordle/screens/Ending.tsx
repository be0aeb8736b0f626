import { Box } from 'ink';
import type { ReactElement } from 'react';
import { NextDaily } from '../../../arcade/dailies/screens/NextDaily.js';
import { Streaks, useTrackRecord } from '../../../arcade/records/screens/Streaks.js';
import { Lines } from '../../../components/Lines.js';
import { ResultBanner } from '../../../components/ResultBanner.js';
import { useScreenContext } from '../../../components/screen-context.js';
import type { Outcome } from '../../../core/match.js';
import { withDistinctEnye } from '../../../ui/text/look.js';
import type { Row } from '../engine/rules.js';
import type { WordleData } from '../flow/series.js';
import { wordleLabels } from '../messages/entry.js';
import type { WordleState } from '../reducer.js';
import { chartBars, winsByTries } from '../views/chart.js';
import { resultSentence, voiceOf } from '../views/sentences.js';

type Props = { readonly state: WordleState; readonly outcome: Outcome; readonly data: WordleData };

/** The least that the panel needs to show the chart, and its figures as a column. */
const [CHART_ROWS, COLUMN_ROWS] = [13, 18];
/** Beside a bar: its number of tries, its count and the pointer. */
const BAR_MARGIN = 10;

/** The result, and the player's chart and streaks with this game in them if it counts. */
export function Ending({ state, outcome, data: { series, shareFacts } }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const record = useTrackRecord(series.record, true);
  const wins = winsByTries(record?.winsByMoves ?? {});
  const result = resultSentence(state, language, voiceOf(state.puzzle.rules === 'classic', language));
  const isCounted = outcome === 'won' && !shareFacts.chosen && state.hints === 0;
  const latest = isCounted ? state.moves.length : undefined;
  return (
    <Box flexDirection="column" gap={space.rows >= CHART_ROWS ? 1 : 0} flexShrink={0}>
      <Box flexDirection="column">
        <ResultBanner outcome={outcome} message={withDistinctEnye(look, result)} />
        <NextDaily day={shareFacts.daily} />
      </Box>
      {wins.some(Boolean) && space.rows >= CHART_ROWS && (
        <Box flexDirection="column" flexShrink={0}>
          <Row tone="dim">{wordleLabels.chart[language]}</Row>
          <Lines lines={chartBars(look, wins, latest, space.columns - BAR_MARGIN)} />
        </Box>
      )}
      <Streaks record={record} isColumn={space.rows >= COLUMN_ROWS} />
    </Box>
  );
}
