/** Mastermind's own menu. */
import type { App } from '../../../arcade/contract.js';
import { Leave, backLabel } from '../../../arcade/leave.js';
import { offerOldest, ownSaves, resumedMatch } from '../../../arcade/matches/open-match.js';
import { type Item, runMenu } from '../../../arcade/menu/action-menu.js';
import { homeText } from '../../../arcade/messages/home.js';
import { matchText } from '../../../arcade/messages/match.js';
import { playersText } from '../../../arcade/messages/players.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { playersPage } from '../../../arcade/players/players-page.js';
import { historyPage, nickOrGuest, showRanking, showText } from '../../../arcade/records/records-pages.js';
import { editSettings } from '../../../arcade/settings/settings-page.js';
import { twoPlayersText } from '../../../arcade/two-players/messages.js';
import { todayOn } from '../../../core/clock.js';
import type { Playable } from '../../../ui/playable.js';
import { type Config, DIGITS } from '../engine/rules.js';
import { mastermindGame } from '../game.js';
import { mastermindLabels } from '../messages/entry.js';
import { menuText, reverseText } from '../messages/menu.js';
import { mastermindText } from '../messages/play.js';
import { CONFIG_SETTINGS, conflictIn, savedConfig } from '../settings.js';
import { codeLines, sampleSize } from '../views/pegs.js';
import { variantName } from '../views/variant.js';
import { identify } from './identify.js';
import { daily, dealt, reverseRounds, rounds, twoPlayers } from './rounds.js';

const title: Playable<undefined, never> = {
  title: mastermindLabels.title,
  keys: [],
  reduce: (state) => state,
  outcome: () => undefined,
  rules: () => [],

  screen: async () => (await import('../screens/TitleScreen.js')).TitleScreen,
};

/** For about a second, or until a key or a click. It is an animation, so that setting turns it off. */
export async function showTitle({ ui, look }: App): Promise<void> {
  if (!look().animations) return;
  const session = {
    initial: undefined,
    data: undefined,
    keys: [],
    onChange: () => true,
    onMute: () => undefined,
  };
  await ui.play({ ...session, game: title });
}

/** Leaving a game or a page leads back to this menu, and no further. */
async function comingBack(item: Item): Promise<void> {
  try {
    await item.value();
  } catch (error) {
    if (!(error instanceof Leave && error.to === 'back')) throw error;
  }
}

/** The game that was left last, if any was. In line mode a choice is its number, so it is last there. */
function resumeItems(app: App): Item[] {
  const language = app.language();
  const saves = ownSaves(app).filter(({ game }) => game === mastermindGame.name);
  const latest = saves.toSorted((one, other) => one.savedAt - other.savedAt).at(-1);
  if (!latest) return [];
  const kind = latest.daily ? matchText[language].daily : variantName(latest.variant, language);
  return [
    {
      label: homeText[language].resume,
      detail: `${kind} · ${matchText[language].moves(latest.moves.length)}`,
      value: () => rounds(app, resumedMatch(app, mastermindGame, latest)),
      printed: { order: 2 },
    },
  ];
}

/** A settings file that was edited or merged may hold an impossible combination. */
async function usable(app: App): Promise<Config> {
  const conflict = await conflictIn(app.settings.get);
  if (!conflict) return savedConfig(app.settings.get);
  app.ui.tell(conflict[app.language()], 'bad');
  throw new Leave('back');
}

export async function forTwo(app: App): Promise<void> {
  await twoPlayers(app, await usable(app));
}

/** `ensurePlayer` asks who is playing, if that is not settled. */
function items(app: App, ensurePlayer: () => Promise<void>): Item[] {
  const language = app.language();
  const text = menuText[language];
  const config = savedConfig(app.settings.get);
  const rules = [...mastermindText[language].rules, reverseText[language].rules].join('\n\n');

  async function play(): Promise<void> {
    await ensurePlayer();
    await rounds(app, (await offerOldest(app, mastermindGame)) ?? dealt(app, await usable(app)));
  }

  async function playDaily(): Promise<void> {
    const isIdentified = !app.player;
    await ensurePlayer();
    await rounds(app, await daily(app, todayOn(app.clock), isIdentified));
  }

  const two: Item = {
    label: twoPlayersText[language].title,
    detail: twoPlayersText[language].detail,
    value: () => forTwo(app),
    printed: { order: 1 },
  };
  return [
    ...resumeItems(app),
    { label: text.play, detail: mastermindText[language].setup(config), value: play },
    { label: text.daily, detail: text.dailyDetail, value: playDaily },
    ...(app.isPlayerFixed ? [] : [two]),
    {
      label: text.reverse,
      detail: text.reverseDetail,
      value: async () => reverseRounds(app, await usable(app)),
    },
    { label: playersText[language].title, value: () => playersPage(app, { needsPassword: true }), gap: true },
    { label: text.scores, value: () => showRanking(app, 'mastermind') },
    { label: recordsText[language].history, value: () => historyPage(app, 'mastermind') },
    { label: text.configuration, value: () => editSettings(app, text.configuration, CONFIG_SETTINGS) },
    { label: text.rules, value: () => showText(app, text.rules, rules) },
  ];
}

function colorsInPlay(app: App, width: number): string[] {
  const { colors } = savedConfig(app.settings.get);
  return codeLines(app.look(), sampleSize(colors, width), DIGITS.slice(0, colors));
}

export async function mastermindMenu(app: App, isGuest = false): Promise<void> {
  let staysGuest = isGuest;
  async function ensurePlayer(): Promise<void> {
    if (!app.player && !staysGuest) await identify(app);
    staysGuest = !app.player;
  }

  const back = backLabel(app);
  app.hasMenu = true;
  await showTitle(app);
  // It opens afresh when the offer to continue comes or goes, so that the cursor is at its top.
  for (let isStale = true; isStale;) {
    const offers = resumeItems(app).length;
    const closesIfStale = (): 'close' | undefined => {
      isStale = resumeItems(app).length !== offers;
      return isStale ? 'close' : undefined;
    };
    isStale = false;
    await runMenu(app, () => ({
      title: mastermindLabels.title[app.language()],
      aside: nickOrGuest(app, app.player),
      picture: (columns) => colorsInPlay(app, columns),
      choices: items(app, ensurePlayer).map((item) => ({
        ...item,
        value: () => comingBack(item).then(closesIfStale),
      })),
      back,
    }));
  }
}
