/** The calendar of dailies, from which any day's can be played. */
import { type Day, addMonths, dayFromNumber, dayNumber, parseDay } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { parseInteger } from '../../core/text.js';
import { type Summary, countedAs } from '../../store/results.js';
import type { LineIo } from '../../ui/line/line-io.js';
import { parseWord } from '../../ui/messages/common.js';
import type { Exit, LineSession, Playable } from '../../ui/playable.js';
import { tint } from '../../ui/text/look.js';
import { type Choice, Quit } from '../../ui/ui.js';
import type { App, Entry } from '../contract.js';
import { Leave } from '../leave.js';
import { dailiesText } from '../messages/dailies.js';
import { loadRecords, resultsOf, undoneLosses } from '../records/load.js';
import { dayMarks, statistics } from '../records/statistics.js';
import { marksLegend, monthLines, monthTitle, spokenMarks, weekdayLine } from '../views/calendar.js';
import { longDay } from '../views/dates.js';
import {
  type CalendarAction,
  type CalendarData,
  type CalendarState,
  type DailyNote,
  FIRST_DAILY,
} from './calendar-state.js';
import { dailyOutcome } from './day-table.js';
import { showDayTable } from './result-page.js';
import { dailiesOf } from './status.js';

// The calendar of dailies as something to move about in. It exits with `again` to open the day under its cursor.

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
  screen: async () => (await import('./CalendarScreen.js')).CalendarScreen,
};

/** `results` are the player's dailies, practice too. */
function notesOf(app: App, results: readonly Summary[], day: Day): (DailyNote & { entry: Entry })[] {
  const language = app.language();
  const text = dailiesText[language];
  return dailiesOf(app, day).map(({ entry, id, status }) => {
    const named = { entry, label: entry.title[language] };
    const own = results.filter(({ game, daily }) => daily === day && game === entry.command.name);
    // It may have been played at another level, or in the other language.
    const result = own.find((each) => each.id === id) ?? own.find(({ chosen }) => !chosen);
    if (status === 'begun') return { ...named, detail: text.begun, tone: 'warn' };
    if (!result) return { ...named, detail: own.length > 0 ? text.practised : text.notPlayed, tone: 'dim' };
    const tone = ({ won: 'good', lost: 'bad', assisted: 'warn' } as const)[countedAs(result) ?? 'assisted'];
    return { ...named, detail: dailyOutcome(result, language), tone };
  });
}

async function dayMenu(app: App, results: readonly Summary[], day: Day, today: Day): Promise<void> {
  const text = dailiesText[app.language()];
  const choices: Choice<Entry | 'table'>[] = [
    ...notesOf(app, results, day).map((note) => ({ ...note, value: note.entry })),
    { label: text.table, value: 'table', gap: true },
  ];
  const menu = {
    title: `${text.title} · ${longDay(day, app.language())}`,
    aside: app.player?.nick,
    intro: day === today ? undefined : text.pastIntro,
    choices,
  };
  for (let initial = 0; ; initial = choices.length - 1) {
    const choice = await app.ui.choose({ ...menu, initial });
    if (choice === undefined) return;
    if (choice !== 'table') throw new Leave(async () => (await choice.load()).flows.daily?.(app, day));
    await showDayTable(app, day);
  }
}

/** `back` is what to call Esc, if not going back. */
export async function calendarPage(app: App, back?: string): Promise<void> {
  const today = todayOn(app.clock);
  const records = loadRecords(app.folder);
  const results = resultsOf(records, app.player).filter(({ daily }) => daily !== null);
  const undone = undoneLosses(app.folder, records, app.player);
  const data = {
    marks: dayMarks([...results, ...undone]),
    streak: statistics(results, today, undone).dailyStreak,
    notesOf: (day: Day) => notesOf(app, results, day),
    back,
  };
  let state: CalendarState = { day: today, today };

  function onChange(next: CalendarState): true {
    state = next;
    return true;
  }

  const session = {
    game: calendar,
    data,
    keys: [],
    nick: app.player?.nick,
    onChange,
    onMute: () => undefined,
  };
  while ((await app.ui.play({ ...session, initial: state })) === 'again')
    await dayMenu(app, results, state.day, today);
}
