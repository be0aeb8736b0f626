/** What a finished daily reopens on. */
import { type Day, localDay, untilTomorrow } from '../../core/calendar.js';
import { wrap } from '../../ui/text/layout.js';
import type { App, Game, MoveLog } from '../contract.js';
import { Leave } from '../leave.js';
import { sharedResult } from '../matches/occasion.js';
import { dailiesText } from '../messages/dailies.js';
import type { Finished } from '../records/results.js';

/** Returns if the player wants to play it again. A script is not asked: its next lines are moves. */
export async function showDailyResult<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  result: Finished,
  day: Day,
): Promise<void> {
  const language = app.language();
  const text = dailiesText[language];
  const title = `${game.title[language]} · ${text.dailyOf(day)}`;
  const shared = sharedResult(game)(result, app.look()) ?? [];
  const next = day === localDay(Date.now()) ? [text.next(untilTomorrow(Date.now()))] : [];
  const lines = (width: number): string[] => [...shared, '', ...next].flatMap((line) => wrap(line, width));
  if (!app.ui.hasKeyboard) return void (await app.ui.show({ title, lines }));
  for (;;) {
    const choice = await app.ui.choose({
      title,
      intro: lines(Infinity).join('\n'),
      choices: [
        { label: text.review, value: 'review' },
        { label: text.playAgain, detail: text.asPractice, value: 'again' },
      ],
    });
    if (choice === undefined) throw new Leave('back');
    if (choice === 'again') return;
    await game.replay(result)?.(app);
  }
}
