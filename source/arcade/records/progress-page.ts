/** The progress page: what there is to aim for, and the way to the records, the statistics, the history and the ranking. */
import type { Activity, App, Prospect } from '../contract.js';
import { Leave, backLabel } from '../leave.js';
import { type Item, runMenu } from '../menu/action-menu.js';
import { homeText } from '../messages/home.js';
import { recordsText } from '../messages/records.js';
import { historyPage, nickOrGuest, rankingsPage, recordsPage, statsPage } from './records-pages.js';

export function resultItems(app: App): Record<'records' | 'stats' | 'history' | 'ranking', Item> {
  const text = recordsText[app.language()];
  const { about } = homeText[app.language()];
  return {
    records: { label: text.records, about: about.records, value: () => recordsPage(app) },
    stats: { label: text.stats, about: about.stats, value: () => statsPage(app) },
    history: { label: text.history, about: about.history, value: () => historyPage(app) },
    ranking: { label: text.ranking, about: about.ranking, value: () => rankingsPage(app) },
  };
}

/** The page may be open over a paused game, which has to be left first. */
function start(activity: Activity): never {
  throw new Leave(async (app) => {
    await activity(app);
    await progressPage(app, backLabel(app));
  });
}

async function readProspect(app: App): Promise<(Prospect & { title: string }) | undefined> {
  const entry = app.games.find(({ prospect }) => prospect);
  return entry?.prospect && { ...(await entry.prospect(app, start)), title: entry.title[app.language()] };
}

/** `back` is what to call Esc, if not going back. */
export async function progressPage(app: App, back?: string): Promise<void> {
  const text = recordsText[app.language()];
  let { player } = app;
  let prospect = await readProspect(app);

  /** The pages of results offer a guest to sign in. */
  function refreshing(item: Item): Item {
    async function value(): Promise<void> {
      await item.value();
      if (app.player === player) return;
      player = app.player;
      prospect = await readProspect(app);
    }
    return { ...item, value };
  }

  await runMenu(app, () => {
    const own = (prospect?.choices ?? []).map((item, index) =>
      index === 0 ? { ...item, heading: prospect?.title } : item,
    );
    const [first, ...results] = Object.values(resultItems(app)).map(refreshing);
    return {
      title: text.progress,
      aside: nickOrGuest(app, app.player),
      picture: prospect?.picture,
      intro: prospect?.sentences.join('\n\n'),
      printed: { intro: prospect?.sentences.join('\n') },
      help: prospect?.help,
      back,
      choices: [...own, { ...first, heading: text.results, startsColumn: true }, ...results],
    };
  });
}
