import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { ResultBanner } from '../../../../components/ResultBanner.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import type { Outcome } from '../../../../core/match.js';
import { textWidth } from '../../../../core/width.js';
import { commonText } from '../../../../ui/messages/common.js';
import { center, centeredLines, marginFor, wrap } from '../../../../ui/text/layout.js';
import type { Look } from '../../../../ui/text/look.js';
import { type Board, touchesNumber } from '../../buscaminas.js';
import { classicText } from '../../messages/classic.js';
import { minesText } from '../../messages/mines.js';
import { teachingText } from '../../messages/teaching.js';
import { figures, hintSentences, legend, remarkSentence } from '../../views/mines.js';
import { cellName, lossSentence, percent } from '../../views/teaching.js';
import { type MinesState, hasBegun } from '../reducer/state.js';
import { codeOf } from '../stored.js';

/** The chance that the cells far from every number share, if there are any. */
function riskElsewhere(board: Board, probabilities: Float64Array): number | undefined {
  const size = sizeOf(board);
  return probabilities.find((risk, index) => risk % 1 > 0 && !touchesNumber(board, toPosition(size, index)));
}

function oddsSentence({ odds, cursor, puzzle, field }: MinesState, language: Language): string {
  const text = teachingText[language];
  if (!odds?.analysis) return odds ? commonText[language].thinking : '';
  const { probabilities, exact } = odds.analysis;
  const risk = probabilities[toIndex(puzzle.shape, cursor)];
  const here = Number.isNaN(risk)
    ? ' '
    : text.oddsAt(cellName(cursor), percent(risk, language, exact || risk % 1 === 0));
  const rest = riskElsewhere(field.board, probabilities);
  const others = rest === undefined ? '' : ` · ${text.oddsElsewhere(percent(rest, language, exact))}`;
  return `${here}\n${exact ? text.oddsLegend : text.estimated}${others}`;
}

/** What there is to say under the board while the game is on, most pressing first. */
export function commentary(state: MinesState, look: Look, width: number, hintKey: string): string[] {
  const { language } = look;
  const hint =
    state.hint?.step === 'asked' ? commonText[language].thinking : hintSentences(state, hintKey, language);
  const isAtStart = state.puzzle.layout?.start && !hasBegun(state) && !state.remark;
  return [
    ...centeredLines(look, 'plain', isAtStart ? minesText[language].markedStart : '', width),
    ...centeredLines(look, 'warn', remarkSentence(state, language), width),
    ...centeredLines(look, hint ? 'accent' : 'plain', hint ?? oddsSentence(state, language), width),
  ];
}

type Props = {
  readonly state: MinesState;
  readonly outcome: Outcome;
  readonly rows: number;
  /** Which part of the board is in view. */ readonly where: string;
};

/** The result, its figures, and for a loss whether it could have been avoided. */
export function Ending({ state, outcome, rows, where }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const { field, clock, clicks, verdict } = state;
  const facts = useMemo(() => figures({ field, clock, clicks }, language), [field, clock, clicks, language]);
  const code = state.puzzle.layout ? minesText[language].code(codeOf(state.puzzle.layout)) : '';
  const message = classicText[language][outcome];
  const lines = [
    ...centeredLines(
      look,
      'plain',
      facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join('   '),
      room.columns,
    ),
    ...centeredLines(look, 'warn', verdict ? lossSentence(verdict, language) : '', room.columns),
    ...(outcome === 'lost' ? [center(legend(look), room.columns)] : []),
    ...(textWidth(code) <= room.columns ? centeredLines(look, 'dim', code, room.columns) : []),
    where,
  ];
  return (
    <>
      <Box marginLeft={marginFor(textWidth(message), room.columns)} flexShrink={0}>
        <ResultBanner outcome={outcome} message={message} />
      </Box>
      <Lines lines={lines} height={rows - wrap(message, room.columns).length} />
    </>
  );
}
