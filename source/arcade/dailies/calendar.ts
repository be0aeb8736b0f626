/** The calendar of dailies as something to move about in. It exits with `again` to open the day under its cursor. */
import { type Day, addMonths, dayFromNumber, dayNumber, parseDay } from '../../core/calendar.js';
import { parseInteger } from '../../core/text.js';
import type { LineIo } from '../../ui/line/io.js';
import { parseWord } from '../../ui/messages/common.js';
import type { Exit, LineSession, Playable } from '../../ui/playable.js';
import { Quit } from '../../ui/quit.js';
import { tint } from '../../ui/text/look.js';
import { dailiesText } from '../messages/dailies.js';
import { marksLegend, monthLines, monthTitle, spokenMarks, weekdayLine } from '../views/calendar.js';
import { type CalendarAction, type CalendarData, type CalendarState, FIRST_DAILY } from './calendar-state.js';

type Session = LineSession<CalendarState, CalendarAction, CalendarData>;

const LINE_SIZE = { columns: 5, rows: 1 };

function targetOf(day: Day, action: CalendarAction): Day {
  if ('to' in action) return action.to;
  return 'months' in action ? addMonths(day, action.months) : dayFromNumber(dayNumber(day) + action.days);
}

function reduce(state: CalendarState, action: CalendarAction): CalendarState {
  const day = targetOf(state.day, action);
  if (day > state.today) return { ...state, day: state.today };
  return { ...state, day: day < FIRST_DAILY ? FIRST_DAILY : day };
}

function printMonth({ state, data }: Session, io: LineIo): void {
  const { look } = io;
  const text = dailiesText[look.language];
  io.print('', tint(look, 'title', text.withStreak(data.streak)));
  if (look.screenReader) io.print(...spokenMarks(look, data.marks, state.day));
  else {
    const weeks = monthLines(look, { ...state, marks: data.marks, hasCursor: false }, LINE_SIZE);
    const lines = [monthTitle(state.day, look), weekdayLine(look, LINE_SIZE), ...weeks, marksLegend(look)];
    io.print(...lines.map((line) => line.trimEnd()).filter(Boolean));
  }
  io.printWrapped(text.lineIntro);
}

/** A whole date, or a day of the month in view. */
function typedDay(typed: string, month: Day): Day | undefined {
  return parseDay(typed) ?? parseDay(month.slice(0, 8) + `${parseInteger(typed)}`.padStart(2, '0'));
}

async function playLines(session: Session, io: LineIo): Promise<Exit> {
  const text = dailiesText[io.look.language];
  printMonth(session, io);
  for (;;) {
    const typed = (await io.ask(text.linePrompt)).trim();
    const { today } = session.state;
    const day = typedDay(typed, session.state.day);
    if (parseWord(typed) === 'quit') throw new Quit();
    if (typed === '') return 'done';
    if (typed === '-' || typed === '+') {
      await session.dispatch({ months: typed === '+' ? 1 : -1 });
      printMonth(session, io);
    } else if (!day) io.printWrapped(text.lineIntro);
    else if (day > today || day < FIRST_DAILY) io.printWrapped(text.noSuchDaily(day, FIRST_DAILY, today));
    else return session.dispatch({ to: day }).then(() => 'again');
  }
}

export const calendar: Playable<CalendarState, CalendarAction, CalendarData> = {
  title: { es: dailiesText.es.title, en: dailiesText.en.title },
  keys: [],
  reduce,
  outcome: () => undefined,
  rules: (_state, language) => [dailiesText[language].help],
  playLines,
  screen: async () => (await import('./screens/CalendarScreen.js')).CalendarScreen,
};
