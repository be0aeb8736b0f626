/** The calendar of dailies, from which any day's can be played. */
import type { Day } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { type Summary, countedAs } from '../../store/results.js';
import type { Choice } from '../../ui/ui.js';
import type { App, Entry } from '../contract.js';
import { Leave } from '../leave.js';
import { dailiesText } from '../messages/dailies.js';
import { loadRecords, resultsOf, undoneLosses } from '../records/load.js';
import { dayMarks, statistics } from '../records/statistics.js';
import { longDay } from '../views/dates.js';
import { dailyOutcome } from '../views/day-table.js';
import type { CalendarState, DailyNote } from './calendar-state.js';
import { calendar } from './calendar.js';
import { showDayTable } from './day-page.js';
import { dailiesOf } from './status.js';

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

export async function calendarPage(app: App): Promise<void> {
  const today = todayOn(app.clock);
  const records = loadRecords(app.folder);
  const results = resultsOf(records, app.player).filter(({ daily }) => daily !== null);
  const undone = undoneLosses(app.folder, records, app.player);
  const data = {
    marks: dayMarks([...results, ...undone]),
    streak: statistics(results, today, undone).dailyStreak,
    notesOf: (day: Day) => notesOf(app, results, day),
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
