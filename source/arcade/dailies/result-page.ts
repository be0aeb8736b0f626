/** What a finished daily reopens on. */
import { type Day, untilTomorrow } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import type { Finished } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App, Game, MoveLog } from '../contract.js';
import { Leave, backLabel } from '../leave.js';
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

type Answer = 'review' | 'share' | 'table' | 'again' | 'another';

function choicesFor(app: App, result: Finished, day: Day): Choice<Answer>[] {
  const text = dailiesText[app.language()];
  const isOwn = (row: { result: { id: string } }): boolean => row.result.id === result.id;
  const rows =
    dayTables(loadRecords(app.folder, result.game).results, day).find((each) => each.some(isOwn)) ?? [];
  const place = rows.length > 1 ? text.place(rows.find(isOwn)?.position ?? 0, rows.length) : undefined;
  const offersAnother = day === todayOn(app.clock) && !app.isPlayerFixed;
  // The next person at the keyboard may press Enter, so the review, which shows the answer, is not first.
  return [
    ...(offersAnother
      ? [{ label: text.anotherPlayer, value: 'another' as const, printed: { order: 5 } }]
      : []),
    { label: text.table, detail: place, value: 'table', printed: { order: 3 } },
    { label: text.share, value: 'share', printed: { order: 2 } },
    { label: text.review, detail: text.showsAnswer, value: 'review', printed: { order: 1 } },
    { label: text.playAgain, detail: text.asPractice, value: 'again', printed: { order: 4 } },
  ];
}

/** Returns if it is to be played again, or by another player. A script is not asked: its next lines are moves. */
export async function showDailyResult<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  result: Finished,
  day: Day,
): Promise<'again' | 'another'> {
  const language = app.language();
  const text = dailiesText[language];
  const title = `${game.title[language]} · ${commonText[language].dailyOf(longDay(day, language))}`;
  const shared = sharedResult(game)(result, app.look()) ?? [];
  const lines = (): string[] => [
    ...shared,
    ...(day === todayOn(app.clock) ? ['', text.next(untilTomorrow(app.clock.date()))] : []),
  ];
  if (!app.ui.hasKeyboard) return app.ui.show({ title, lines }).then(() => 'again');
  app.ui.leaveBehind(({ columns }) => lines().flatMap((line) => wrap(line, columns)));
  const choices = choicesFor(app, result, day);
  for (let initial = 0; ;) {
    const answer = await app.ui.choose({
      title,
      aside: app.player?.nick,
      intro: lines().join('\n'),
      choices,
      initial,
      back: backLabel(app),
    });
    if (answer === undefined) throw new Leave('back');
    if (answer === 'again' || answer === 'another') return answer;
    if (answer === 'share') await share(app, shared, { result });
    else if (answer === 'table') await showDayTable(app, day, game.name);
    else {
      const review = game.replay(result);
      if (review) await review(app);
      else app.ui.tell(recordsText[language].cannotReplay, 'bad');
    }
    initial = choices.findIndex(({ value }) => value === answer);
  }
}
