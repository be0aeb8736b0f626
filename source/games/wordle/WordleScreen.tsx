/** Wordle on the screen. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { NextDaily } from '../../arcade/dailies/NextDaily.js';
import { Streaks, useTrackRecord } from '../../arcade/records/Streaks.js';
import { Lines } from '../../components/Lines.js';
import { ResultBanner } from '../../components/ResultBanner.js';
import { Area, Screen, bodyOf } from '../../components/Screen.js';
import { useClick, useKeys, usePaste } from '../../components/input.js';
import { Paragraph, TextRow } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { useAgain, useGame } from '../../components/use-game.js';
import { useEndAnimation } from '../../components/use-time.js';
import { sum } from '../../core/lists.js';
import type { Outcome } from '../../core/match.js';
import { endExit, isCharacter } from '../../ui/keys.js';
import type { ScreenProps } from '../../ui/playable.js';
import { gameHeading } from '../../ui/text/frame.js';
import { endHints, hintsFor, keyHint } from '../../ui/text/key-hints.js';
import { wrap } from '../../ui/text/layout.js';
import { type Tone, withDistinctEnye } from '../../ui/text/look.js';
import { classText } from '../words/messages/class.js';
import { knownLetters, lengthOf, rowsOf } from './engine/rules.js';
import type { WordleData } from './flow/series.js';
import { wordleLabels } from './messages/entry.js';
import { parseAgain, transcriptText, wordleText } from './messages/play.js';
import { type WordleAction, type WordleState, matchOf, outcomeOf } from './reducer.js';
import { chartBars, variantName, winsByTries } from './views/chart.js';
import { LAST_FRAME, LEAST, arrangementFor, gridLines, keySizeIn } from './views/grid.js';
import { KEY_ROWS, type KeyRow, keyRows } from './views/keyboard.js';
import { projection } from './views/projector.js';
import { clueSentences, refusalSentence, resultSentence, tipSentence, voiceOf } from './views/sentences.js';
import { legend } from './views/tiles.js';

type Props = { readonly state: WordleState; readonly showsClue: boolean };

/** The sentences under the grid: whose try it is, and a refusal or the advice. */
function Dialogue({ state, showsClue }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = wordleText[language];
  const attempt = state.moves.length + 1;
  const length = lengthOf(state.puzzle);
  const isClassic = state.puzzle.rules === 'classic';
  const invitation = attempt === 1 && !isClassic ? text.invitation(length) : undefined;
  const remarks: [Tone, string | undefined][] = [
    ['warn', refusalSentence(state, language)],
    ['accent', tipSentence(state, language)],
    ['strong', showsClue ? clueSentences(state, language).at(0) : undefined],
    ['dim', invitation],
  ];
  const [tone, remark] = remarks.find(([, sentence]) => sentence) ?? [];
  // The classic rules take more than the tiles can show. Padded, it stays put while a word is typed.
  const prompt = transcriptText[language].prompt(attempt, length) + state.draft.padEnd(length);
  return (
    <>
      <Paragraph tone={isClassic ? 'plain' : 'dim'} width={space.columns} isCentered>
        {isClassic ? withDistinctEnye(look, prompt) : text.turn(attempt)}
      </Paragraph>
      <Paragraph tone={tone} width={space.columns} isCentered>
        {remark && withDistinctEnye(look, remark)}
      </Paragraph>
    </>
  );
}

/** A click presses a key. */
function Keys({ lines, keyAt }: KeyRow): ReactElement {
  const ref = useClick(keyAt, useScreenContext().press);
  return <Lines ref={ref} lines={lines} />;
}

type GuessingProps = { readonly state: WordleState; readonly large?: readonly string[] };

/** Beside the grid while a game goes on: the clue, the keyboard and the legend, as far as they fit. */
export function Guessing({ state, large = [] }: GuessingProps): ReactElement {
  const { look, space } = useScreenContext();
  const clues = clueSentences(state, look.language).map((sentence) => withDistinctEnye(look, sentence));
  const rows = space.rows - large.length - sum(clues.map((clue) => wrap(clue, space.columns).length + 1));
  const size = keySizeIn({ ...space, rows });
  const keys = size ? keyRows(look, state.source.language, size, knownLetters(rowsOf(matchOf(state)))) : [];
  const meanings = ['', ...legend(look)];
  const hasLegend = size && rows >= KEY_ROWS * size.lines.length + meanings.length;
  return (
    <Box flexDirection="column" alignItems="center">
      {large.length > 0 && <Lines lines={large} />}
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

type EndingProps = { readonly state: WordleState; readonly outcome: Outcome; readonly data: WordleData };

/** The least that the panel needs to show the chart, and its figures as a column. */
const [CHART_ROWS, COLUMN_ROWS] = [13, 18];
/** Beside a bar: its number of tries, its count and the pointer. */
const BAR_MARGIN = 10;

/** The result, and the player's chart and streaks with this game in them if it counts. */
export function Ending({ state, outcome, data: { series, shareFacts } }: EndingProps): ReactElement {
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
          <TextRow tone="dim">{wordleLabels.chart[language]}</TextRow>
          <Lines lines={chartBars(look, wins, latest, space.columns - BAR_MARGIN)} />
        </Box>
      )}
      <Streaks record={record} isColumn={space.rows >= COLUMN_ROWS} />
    </Box>
  );
}

const MOST_TYPED = 8;

/** The classic rules' own question, which takes the answers that it takes in line mode. Enter alone is yes. */
function Again({ onExit }: { readonly onExit: (exit: 'again' | 'done') => void }): ReactElement {
  const { look, space } = useScreenContext();
  const text = transcriptText[look.language];
  const [{ typed, isRefused }, setAnswer] = useState({ typed: '', isRefused: false });

  useKeys((key) => {
    if (key === 'backspace') setAnswer({ typed: typed.slice(0, -1), isRefused });
    else if (/^\p{L}$/u.test(key)) setAnswer({ typed: (typed + key).slice(0, MOST_TYPED), isRefused });
    else if (key === 'enter') {
      const answer = typed === '' || parseAgain(typed, look.language);
      if (answer === undefined) setAnswer({ typed: '', isRefused: true });
      else onExit(answer ? 'again' : 'done');
    }
  });

  return (
    <>
      <Paragraph width={space.columns} isCentered>
        {`${text.again}${typed}_`}
      </Paragraph>
      <Paragraph tone="warn" width={space.columns} isCentered>
        {isRefused && text.yesOrNo}
      </Paragraph>
    </>
  );
}

const FRAME_MS = 70;

export function WordleScreen(props: ScreenProps<WordleState, WordleAction, WordleData>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const [state, dispatch] = useGame(props, onKey);
  const outcome = outcomeOf(state);
  const wasOver = outcomeOf(props.initial) !== undefined;
  const [frame, skip] = useEndAnimation(outcome !== undefined, wasOver, LAST_FRAME, FRAME_MS);
  const asksAgain = outcome !== undefined && state.puzzle.rules === 'classic';

  useAgain(outcome !== undefined && !asksAgain, props.onExit);

  usePaste((pasted) => {
    if (!outcome) for (const text of pasted) dispatch({ type: 'type', text });
    return !outcome;
  });

  function onEndKey(key: string): boolean {
    skip();
    if (key === 'ctrl+d') props.onExit('done');
    return key === 'ctrl+d';
  }

  function onKey(command: string | undefined, key: string): boolean {
    if (outcome) return onEndKey(key);
    if (command === 'hint') dispatch({ type: 'hint' });
    else if (command !== undefined && !endExit(command)) return false;
    else if (key === 'enter') dispatch({ type: 'guess', text: state.draft });
    else if (key === 'backspace' || key === 'delete') dispatch({ type: 'erase' });
    else if (key === 'ctrl+u' || key === 'ctrl+w') dispatch({ type: 'clear' });
    else if (isCharacter(key)) dispatch({ type: 'type', text: key });
    else return false;
    return true;
  }

  const { turn, isInRoom } = props.data;
  const arranged = arrangementFor(look, bodyOf(space), lengthOf(state.puzzle));
  const { tile, isStacked, gap, text } = arranged;
  const projected =
    turn && !isInRoom ? projection(look, bodyOf(space), arranged, state, props.nick ?? '') : undefined;
  const { panel = arranged.panel, large, banner = [] } = projected ?? {};
  const variant = variantName(`${state.puzzle.rules}/${state.source.language}`, language);
  const ending = outcome && <Ending state={state} outcome={outcome} data={props.data} />;
  const [again, ...atEnd] = endHints(props.keys, ['end-review', 'end-share'], language);
  const next = turn ? classText[language].afterRound(turn.round === turn.rounds) : again.label;
  const hints = outcome
    ? [{ ...again, label: next }, ...atEnd]
    : [
        keyHint('enter', wordleText[language].submit, language),
        ...hintsFor(props.keys, ['hint', 'help', 'menu'], language),
      ];
  return (
    <Screen {...gameHeading(props, [variant], language)} hints={hints} least={LEAST}>
      {banner.length > 0 && <Lines lines={banner} />}
      <Box flexDirection={isStacked ? 'column' : 'row'} columnGap={gap} alignItems="center">
        <Lines lines={gridLines(look, state, tile, frame)} />
        {panel && (
          <Area {...panel} justifyContent="center" alignItems={isStacked ? 'center' : undefined}>
            {ending ?? <Guessing state={state} large={large} />}
          </Area>
        )}
      </Box>
      <Area {...text} alignItems="center">
        {outcome ? !panel && ending : <Dialogue state={state} showsClue={!panel} />}
        {asksAgain && <Again onExit={props.onExit} />}
      </Area>
    </Screen>
  );
}
