import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { NextDaily } from '../../../arcade/dailies/NextDaily.js';
import { Streaks, useTrackRecord } from '../../../arcade/records/Streaks.js';
import { Lines } from '../../../components/Lines.js';
import { ResultBanner } from '../../../components/ResultBanner.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { usePaste, useWheel } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import { clamp } from '../../../core/lists.js';
import type { ScreenProps } from '../../../ui/playable.js';
import type { MouseButton } from '../../../ui/terminal/decoder.js';
import { gameHeading } from '../../../ui/text/frame.js';
import { type KeyHint, endHints, hintsFor, keyFor } from '../../../ui/text/key-hints.js';
import { measureIn, tintedLines } from '../../../ui/text/layout.js';
import { mastermindText } from '../messages/play.js';
import { EMPTY, type MastermindAction, type MastermindState, outcomeOf } from '../reducer/reducer.js';
import { ownCommand } from '../settings.js';
import { variantOf } from '../stored.js';
import { type Spot, arrangementFor, atFrame, drawBoard, leastSpace } from '../views/board.js';
import {
  type MastermindData,
  boardOf,
  contradiction,
  playerLine,
  remarkOn,
  resultSentence,
} from '../views/play.js';
import { variantName } from '../views/variant.js';
import { BoardAndPanel, useEnding } from './BoardAndPanel.js';
import { Guessing } from './Guessing.js';

type Props = ScreenProps<MastermindState, MastermindAction, MastermindData>;

const PAGE_ROWS = 5;
/** The most that the rest of the panel takes, with its gaps. */
const GUESSING_ROWS = 19;

const ACTIONS: Record<string, MastermindAction | undefined> = {
  submit: { type: 'submit' },
  left: { type: 'step', by: -1 },
  right: { type: 'step', by: 1 },
  up: { type: 'cycle', by: 1 },
  down: { type: 'cycle', by: -1 },
  erase: { type: 'erase' },
  follow: { type: 'follow' },
  hint: { type: 'hint' },
};

export function MastermindScreen(props: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = mastermindText[language];
  const [state, dispatch] = useGame(props, onKey);
  const [isResigning, setResigning] = useState(false);
  /** How many rows the board is scrolled back from the one in play. */
  const [back, setBack] = useState(0);

  const { config, rows, cursor, clue } = state;
  const { next } = props.data;
  const outcome = outcomeOf(state);
  const frame = useEnding(outcome !== undefined, outcomeOf(props.initial) !== undefined, props.onExit);
  const record = useTrackRecord(props.data.record, outcome !== undefined);
  const hintsOf = (...commands: string[]): KeyHint[] => hintsFor(props.keys, commands, language);

  const contradicted = useMemo(() => contradiction(state), [state]);
  const whole = boardOf(look, state, hintsOf('mastermind-submit')[0]?.key, contradicted);
  const body = bodyOf(space);
  const clueIn = (width: number): string[] =>
    clue ? tintedLines(look, 'accent', text.clue(clue), width) : [];
  // Over the board a clue takes rows from the pegs, so it goes in the panel if it can.
  const { isBeside, panel } = arrangementFor(whole, body);
  const panelClue =
    isBeside && clueIn(panel.columns).length <= panel.rows - GUESSING_ROWS ? clueIn(panel.columns) : [];
  const clueLines = panelClue.length > 0 ? [] : clueIn(measureIn(body.columns));
  const layout = arrangementFor(whole, { ...body, rows: body.rows - clueLines.length });
  const current = outcome ? rows.length - 1 : rows.length;
  const board = drawBoard(
    look,
    atFrame(whole, outcome === 'won', frame),
    layout.size,
    layout.height,
    current - back,
  );
  const scroll = (by: number): void => setBack(clamp(back + by, 0, Math.max(0, current + 1 - board.shown)));
  useWheel((down) => scroll(-down));

  function act(action: MastermindAction): void {
    setResigning(false);
    setBack(0);
    dispatch(action);
  }

  function onKey(named: string | undefined, key: string): boolean {
    const command = ownCommand(named);
    const action = ACTIONS[command ?? ''];
    setResigning(false);
    if (command === 'earlier' || command === 'later') scroll(command === 'earlier' ? PAGE_ROWS : -PAGE_ROWS);
    else if (outcome) return false;
    else if (/^\d$/.test(key)) act({ type: 'color', digit: key });
    else if (action) act(action);
    else if (command === 'hold') act({ type: 'hold', peg: cursor });
    else if (command !== 'resign') return false;
    else if (isResigning) act({ type: 'resign' });
    else setResigning(true);
    return true;
  }

  usePaste((pasted) => {
    const digits = pasted.replace(/[\s,-]/g, '');
    const isCode = !outcome && /^\d+$/.test(digits) && digits.length <= config.pegs;
    if (isCode) for (const digit of digits) act({ type: 'color', digit });
    return isCode;
  });

  function onClick({ row, peg }: Spot, button: MouseButton): void {
    if (row !== rows.length) return;
    if (peg === config.pegs) act({ type: 'submit' });
    else act({ type: button === 'left' || state.draft[peg] === EMPTY ? 'point' : 'hold', peg });
  }

  const remark = isResigning
    ? (['warn', text.sure(keyFor(props.keys, 'mastermind-resign', language))] as const)
    : remarkOn(state, contradicted, language);
  const least = leastSpace(config.pegs);
  const coach = state.advice ? 'mastermind-follow' : 'hint';
  const hints = outcome
    ? endHints(props.keys, ['end-review', 'end-share'], language, next)
    : hintsOf('mastermind-submit', coach, 'mastermind-resign', 'mastermind-hold', 'help', 'menu');
  return (
    <Screen
      {...gameHeading(props, [variantName(variantOf(config), language)], language)}
      {...(props.nick && !props.daily && !next && { aside: playerLine(look, props.nick, record?.standing) })}
      hints={hints}
      least={{ ...least, rows: least.rows + clueLines.length }}
    >
      <Box flexDirection="column" alignItems="center">
        <Lines lines={clueLines} />
        <BoardAndPanel board={board} layout={layout} onClick={onClick}>
          {panelClue.length > 0 && <Lines lines={panelClue} />}
          {outcome ? (
            <>
              <ResultBanner
                outcome={outcome}
                message={resultSentence(state, language)}
                isCentered={!layout.isBeside}
              />
              <NextDaily day={props.daily} />
              {!next && <Streaks record={record} isColumn={layout.isBeside} />}
            </>
          ) : (
            <Guessing
              state={state}
              layout={layout}
              remark={remark}
              onColor={(digit) => act({ type: 'color', digit })}
            />
          )}
        </BoardAndPanel>
      </Box>
    </Screen>
  );
}
