import { Box } from 'ink';
import { type ReactElement, useLayoutEffect, useReducer } from 'react';
import { Lines } from '../../components/Lines.js';
import { Screen } from '../../components/Screen.js';
import { useClick, useKeys, useWheel } from '../../components/input.js';
import { TextRow } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { commonText } from '../../ui/messages/common.js';
import type { ScreenProps } from '../../ui/playable.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { columns, padCenter } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Space } from '../../world/terminal.js';
import { dailiesText } from '../messages/dailies.js';
import { type DaySize, dayAt, marksLegend, monthLines, monthTitle, weekdayLine } from '../views/calendar.js';
import { longDay } from '../views/dates.js';
import type { CalendarAction, CalendarData, CalendarState, DailyNote } from './calendar-state.js';

const MOVES: Readonly<Record<string, CalendarAction | undefined>> = {
  left: { days: -1 },
  right: { days: 1 },
  up: { days: -7 },
  down: { days: 7 },
  pageup: { months: -1 },
  pagedown: { months: 1 },
  '-': { months: -1 },
  '+': { months: 1 },
};

const PANEL = 31;
const GAP = 4;

/** The day's dailies go beside the month where they fit, and else under it. */
function layoutFor(space: Space): { size: DaySize; isBeside: boolean } {
  const isBeside = space.columns >= 7 * 5 + GAP + PANEL + 4;
  const rows = isBeside && space.rows >= 22 ? (space.rows >= 36 ? 3 : 2) : 1;
  return { size: { columns: space.columns >= 110 && rows === 3 ? 7 : 5, rows }, isBeside };
}

function noteLines(look: Look, notes: readonly DailyNote[], isBeside: boolean): string[] {
  const rows = notes.map(({ label, detail, tone }) => [label, tint(look, tone, detail)]);
  return isBeside ? rows.flatMap((row) => ['', ...row]) : columns(rows, 'll');
}

export function CalendarScreen({
  game,
  initial,
  data,
  nick,
  onChange,
  onExit,
}: ScreenProps<CalendarState, CalendarAction, CalendarData>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = dailiesText[language];
  const [state, dispatch] = useReducer(game.reduce, initial);
  const { size, isBeside } = layoutFor(space);
  const width = 7 * size.columns;

  useLayoutEffect(() => void onChange(state), [onChange, state]);
  useKeys((key) => {
    const move = key === 'end' ? { to: state.today } : MOVES[key];
    if (move) dispatch(move);
    else if (key === 'enter' || key === 'space') onExit('again');
    else if (key === 'escape') onExit('done');
  });
  useWheel((down) => dispatch({ months: Math.sign(down) }));
  const arrows = useClick(
    (x) => (x < 4 ? -1 : x >= width - 4 ? 1 : undefined),
    (months) => dispatch({ months }),
  );
  const days = useClick(
    (x, y) => dayAt(state.day, Math.floor(y / size.rows), Math.floor(x / size.columns)),
    (day) => (day === state.day ? onExit('again') : day <= state.today && dispatch({ to: day })),
  );

  const next = tint(look, state.day.slice(0, 7) < state.today.slice(0, 7) ? 'accent' : 'faint', '›');
  const month = padCenter(tint(look, 'strong', monthTitle(state.day, look)), width - 4);
  const back = data.back ?? commonText[language].back;
  const hints = [
    { keys: '←↑↓→', label: text.day },
    { keys: '-/+', label: text.month, key: '-' },
    keyHint('enter', text.open, language),
    keyHint('escape', back, language),
  ];
  return (
    <Screen
      title={text.title}
      details={data.streak > 0 ? [text.streak(data.streak)] : []}
      aside={nick}
      hints={hints}
      help={text.help}
      least={{ columns: 44, rows: 18 }}
    >
      <Box flexDirection={isBeside ? 'row' : 'column'} columnGap={GAP} rowGap={1}>
        <Box flexDirection="column" width={width} flexShrink={0}>
          <Lines ref={arrows} lines={[` ${tint(look, 'accent', '‹')}${month}${next} `]} />
          <Box marginY={size.rows > 1 ? 1 : 0}>
            <Lines lines={[weekdayLine(look, size)]} />
          </Box>
          <Lines
            ref={days}
            lines={monthLines(look, { ...state, marks: data.marks, hasCursor: true }, size)}
          />
        </Box>
        <Box flexDirection="column" width={isBeside ? PANEL : PANEL + 12} flexShrink={0}>
          <Box flexDirection="column" flexShrink={0}>
            <TextRow tone="title">{longDay(state.day, language)}</TextRow>
            <Lines lines={noteLines(look, data.notesOf(state.day), isBeside)} />
          </Box>
        </Box>
      </Box>
      <Box marginTop={size.rows > 1 ? 0 : 1}>
        <Lines lines={[marksLegend(look, size)]} />
      </Box>
    </Screen>
  );
}
