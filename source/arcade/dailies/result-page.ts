/** What a finished daily reopens on. */
import { type Day, untilTomorrow } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import type { Finished } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App, Game, MoveLog } from '../contract.js';
import { Leave } from '../leave.js';
import { sharedResult } from '../matches/share-facts.js';
import { share } from '../matches/share.js';
import { dailiesText } from '../messages/dailies.js';
import { recordsText } from '../messages/records.js';
import { loadRecords } from '../records/load.js';
import { longDay } from '../views/dates.js';
import { dayTableLines, dayTables } from './day-table.js';

/** The table of a day, in one game or in all. */
export async function showDayTable(app: App, day: Day, game?: string): Promise<void> {
  const { results, nickOf } = loadRecords(app.folder, game);
  await app.ui.show({
    title: `${dailiesText[app.language()].table} · ${longDay(day, app.language())}`,
    lines: () =>
      dayTableLines(app.games, app.look(), dayTables(results, day), { nickOf, own: app.player?.id ?? null }),
  });
}

type Answer = 'review' | 'share' | 'table' | 'again';

function choicesFor(app: App, result: Finished, day: Day): Choice<Answer>[] {
  const text = dailiesText[app.language()];
  const isOwn = (row: { result: { id: string } }): boolean => row.result.id === result.id;
  const rows =
    dayTables(loadRecords(app.folder, result.game).results, day).find((each) => each.some(isOwn)) ?? [];
  const place = rows.length > 1 ? text.place(rows.find(isOwn)?.position ?? 0, rows.length) : undefined;
  return [
    { label: text.review, value: 'review' },
    { label: text.share, value: 'share' },
    { label: text.table, detail: place, value: 'table' },
    { label: text.playAgain, detail: text.asPractice, value: 'again' },
  ];
}

/** Returns if the player wants to play it again. A script is not asked: its next lines are moves. */
export async function showDailyResult<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  result: Finished,
  day: Day,
): Promise<void> {
  const language = app.language();
  const text = dailiesText[language];
  const title = `${game.title[language]} · ${commonText[language].dailyOf(longDay(day, language))}`;
  const shared = sharedResult(game)(result, app.look()) ?? [];
  const lines = (): string[] => [
    ...shared,
    ...(day === todayOn(app.clock) ? ['', text.next(untilTomorrow(app.clock.date()))] : []),
  ];
  if (!app.ui.hasKeyboard) return void (await app.ui.show({ title, lines }));
  app.ui.leaveBehind(({ columns }) => lines().flatMap((line) => wrap(line, columns)));
  const choices = choicesFor(app, result, day);
  for (let initial = 0; ;) {
    const answer = await app.ui.choose({
      title,
      aside: app.player?.nick,
      intro: lines().join('\n'),
      choices,
      initial,
    });
    if (answer === undefined) throw new Leave('back');
    if (answer === 'again') return;
    if (answer === 'share') await share(app, shared);
    else if (answer === 'table') await showDayTable(app, day, game.name);
    else {
      const review = game.replay(result);
      if (review) await review(app);
      else app.ui.tell(recordsText[language].cannotReplay, 'bad');
    }
    initial = choices.findIndex(({ value }) => value === answer);
  }
}
