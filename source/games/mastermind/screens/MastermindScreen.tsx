import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Standing } from '../../../arcade/records/ranks.js';
import { Lines } from '../../../components/Lines.js';
import { Screen } from '../../../components/Screen.js';
import { useClick, useWheel } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import { clamp } from '../../../core/lists.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { hintsFor } from '../../../ui/text/key-hints.js';
import { center, indent, marginFor } from '../../../ui/text/layout.js';
import { tint } from '../../../ui/text/look.js';
import { palette } from '../engine/rules.js';
import { mastermindLabels } from '../messages/entry.js';
import { mastermindText } from '../messages/play.js';
import { EMPTY, type MastermindAction, type MastermindState, statusOf } from '../reducer/reducer.js';
import { FRAME_ROWS, PEGS_LEFT, boardWidth, drawBoard } from '../views/board.js';
import { PEG_WIDTH, pegs } from '../views/pegs.js';
import {
  type ReadStanding,
  boardOf,
  commentary,
  contradiction,
  playerLine,
  verdictLine,
} from '../views/play.js';
import { againQuestion, answerAgain, leastRoom, leaveHint, ownCommand } from './parts.js';

type Props = ScreenProps<MastermindState, MastermindAction, ReadStanding>;

/** The colours and three lines of text. */
const ROWS_BELOW = 4;
/** Long enough for the first frame to be out before the results are read. */
const STANDING_DELAY_MS = 50;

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
  const readStanding = props.data;
  const { look, room } = useScreenContext();
  const { language } = look;
  const text = mastermindText[language];
  const [state, dispatch] = useGame(props, onKey);
  const [isResigning, setResigning] = useState(false);
  /** How many rows the board is scrolled back from the one in play. */
  const [back, setBack] = useState(0);
  const [standing, setStanding] = useState<Standing>();
  const { config, rows, cursor } = state;
  const isPlaying = statusOf(state) === 'playing';
  const hintsOf = (...commands: string[]): ReturnType<typeof hintsFor> =>
    hintsFor(props.keys, commands, language);

  useEffect(() => {
    const timer = setTimeout(() => setStanding(readStanding()), STANDING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [readStanding, isPlaying]);

  const height = room.rows - 2 - ROWS_BELOW;
  const current = isPlaying ? rows.length : rows.length - 1;
  const scroll = (by: number): void =>
    setBack(clamp(back + by, 0, Math.max(0, current + 1 - height + FRAME_ROWS)));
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
    if (command === 'earlier' || command === 'later') scroll(command === 'earlier' ? 5 : -5);
    else if (!isPlaying) return answerAgain(key, props.onExit);
    else if (/^\d$/.test(key)) act({ type: 'color', digit: key });
    else if (action) act(action);
    else if (command === 'hold') act({ type: 'hold', peg: cursor });
    else if (command !== 'resign') return false;
    else if (isResigning) act({ type: 'resign' });
    else setResigning(true);
    return true;
  }

  const contradicted = useMemo(() => contradiction(state), [state]);
  const submitKey = hintsOf('mastermind-submit')[0]?.key;
  const board = drawBoard(look, boardOf(look, state, submitKey, contradicted), height, current - back);
  const margin = marginFor(boardWidth(config.pegs), room.columns);
  const boardRef = useClick(
    (x, y) => {
      const isInside = x >= margin + PEGS_LEFT && x < margin + boardWidth(config.pegs);
      if (!isInside || board.rowAt(y) !== rows.length) return undefined;
      return Math.min(config.pegs, Math.floor((x - margin - PEGS_LEFT) / PEG_WIDTH));
    },
    (peg, button) => {
      if (peg === config.pegs) act({ type: 'submit' });
      else act({ type: button === 'left' || state.draft[peg] === EMPTY ? 'point' : 'hold', peg });
    },
  );

  const colors = palette(config);
  const colorsMargin = marginFor(colors.length * PEG_WIDTH - 1, room.columns);
  const colorsRef = useClick(
    (x) => colors[Math.floor((x - colorsMargin) / PEG_WIDTH)],
    (digit) => act({ type: 'color', digit }),
  );

  const spare = height - board.lines.length;
  const gap = spare >= 2 ? 1 : 0;
  const said = !isPlaying
    ? [verdictLine(look, state), againQuestion(language)]
    : isResigning
      ? [tint(look, 'warn', text.sure(hintsOf('mastermind-resign')[0]?.keys ?? ''))]
      : commentary(look, state, contradicted);
  const coach = state.advice ? 'mastermind-follow' : 'hint';
  const hints = isPlaying
    ? hintsOf(
        'mastermind-submit',
        coach,
        'mastermind-resign',
        'mastermind-hold',
        'mastermind-erase',
        'help',
        'menu',
      )
    : [...hintsOf('end-again', 'end-review', 'end-share'), leaveHint(language), ...hintsOf('help', 'menu')];
  const title = mastermindLabels.title[language];
  return (
    <Screen
      title={config.repeats ? title : `${title} · ${mastermindLabels.noRepeats[language]}`}
      aside={playerLine(look, props.nick, standing)}
      hints={hints}
      least={leastRoom(config.pegs)}
    >
      <Lines lines={[]} height={(spare - 2 * gap) >> 1} />
      <Lines ref={boardRef} lines={indent(board.lines, margin)} />
      {isPlaying && <Lines ref={colorsRef} lines={indent([pegs(look, colors.join(''))], colorsMargin)} />}
      <Lines lines={[]} height={gap} />
      <Lines lines={said.map((line) => center(line, room.columns))} />
    </Screen>
  );
}
