/** Playing as last time, in one screen in place of the opening pages and the questions. */
import { basename } from 'node:path';
import * as v from 'valibot';
import type { App } from '../../../arcade/contract.js';
import { backLabel } from '../../../arcade/leave.js';
import { playersText } from '../../../arcade/messages/players.js';
import { pickPlayer } from '../../../arcade/players/pick-player.js';
import { trySignIn } from '../../../arcade/players/sign-in.js';
import { noteSetting } from '../../../arcade/settings/setting.js';
import { twoPlayersText } from '../../../arcade/two-players/messages.js';
import { excerpt } from '../../../core/text.js';
import type { Player } from '../../../store/player.js';
import { listPlayers } from '../../../store/players.js';
import { commonText } from '../../../ui/messages/common.js';
import { hangmanLabels as labels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { LEVELS, LEVELS_OF, RULES } from '../rules.js';
import { nameLines } from '../views/pages.js';
import { levelName } from '../views/round.js';
import { listGame } from './list.js';
import { showTitle } from './opening.js';
import type { FullSetup } from './questions.js';
import { ANY_CATEGORY, type Setup, pageTitle, withList, withSettings } from './setup.js';

const LAST_TIME = noteSetting('hangman.last');

const lastSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    rules: v.picklist(RULES),
    level: v.picklist(LEVELS),
    category: v.optional(v.string()),
    music: v.optional(v.picklist([0, 1, 2, 3])),
    isTwoPlayers: v.optional(v.boolean()),
    /** Where the list was, if the words were the player's own. */
    path: v.optional(v.string()),
    /** The id of who played; nothing for a guest. */
    player: v.optional(v.string()),
  }),
);

type Last = v.InferOutput<typeof lastSchema>;

/** A script's choices are not those of the player at the keyboard. */
export function rememberSetup(
  app: App,
  { rules, level, category, music, isTwoPlayers, list }: FullSetup,
): void {
  if (!app.ui.hasKeyboard) return;
  const path = list && app.files?.absolute(list.path);
  const last: Last = { rules, level, category, music, isTwoPlayers, path, player: app.player?.id };
  app.settings.set(LAST_TIME, JSON.stringify(last));
}

function categoryName(app: App, { category, path }: Last): string | undefined {
  if (category === ANY_CATEGORY) return labels.categories.random[app.language()];
  if (path) return category && excerpt(category);
  return Object.entries(labels.categories).find(([id]) => id === category)?.[1][app.language()];
}

/** What the player has since fixed in the settings wins. Nothing if that leaves it no game that can be played here. */
function lastTime(app: App, fixed: Setup): Last | undefined {
  const read = v.safeParse(lastSchema, app.settings.get(LAST_TIME));
  if (!read.success) return undefined;
  const { path, isTwoPlayers } = read.output;
  const { rules = read.output.rules, level = read.output.level, music = read.output.music } = fixed;
  const category = (path ? undefined : fixed.category) ?? read.output.category;
  const last = { ...read.output, rules, level, music, category };
  const isPossible =
    LEVELS_OF[rules].includes(level) && !(path && !app.files) && !(isTwoPlayers && app.isPlayerFixed);
  const hasCategory = rules === 'categories' && !isTwoPlayers && categoryName(app, last) !== undefined;
  return isPossible ? { ...last, category: hasCategory ? category : undefined } : undefined;
}

function describe(app: App, last: Last, player: Player | undefined): string {
  const language = app.language();
  const { rules, path, isTwoPlayers, music } = last;
  const words = path ? excerpt(basename(path)) : labels.rules[rules][language];
  return [
    !app.isPlayerFixed && (player?.nick ?? commonText[language].guest),
    isTwoPlayers ? twoPlayersText[language].title : words,
    categoryName(app, last),
    levelName(last, language),
    music !== undefined && labels.tracks[music][language],
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Nothing if its list can no longer be read. */
async function setupOf(
  app: App,
  { rules, level, category, music, isTwoPlayers, path }: Last,
): Promise<Setup | undefined> {
  const setup = { rules, level, category, music, isTwoPlayers };
  if (!path || !app.files) return setup;
  const { reopenList } = await import('../../words/flow/open-list.js');
  const opened = await reopenList(app, app.files, listGame(app.language()), path);
  return opened && withList(setup, opened);
}

/**
 * The setup of last time, with its player signed in. It is `choose` if the player wants something else, and nothing if they back out.
 * The title takes its place where there was no last time, where `flags` say what to play, and for a script.
 */
export async function offerLastTime(app: App, flags: Setup): Promise<Setup | 'choose' | undefined> {
  const isOpen = Object.values({ ...flags, music: undefined }).every((value) => !value);
  const last = isOpen && app.ui.hasKeyboard ? lastTime(app, withSettings(flags, app.settings)) : undefined;
  if (!last) return (await showTitle(app)) ? 'choose' : undefined;
  const language = app.language();
  const text = hangmanPagesText[language];
  for (;;) {
    const player = app.player ?? listPlayers(app.folder).find(({ id }) => id === last.player);
    const choice = await app.ui.choose<'same' | 'player' | 'choose'>({
      title: labels.title[language],
      picture: () => nameLines(app.look()),
      intro: describe(app, last, player),
      choices: [
        { label: text.asLastTime, value: 'same' },
        ...(app.isPlayerFixed ? [] : [{ label: text.otherPlayer, value: 'player' as const }]),
        { label: text.chooseAfresh, value: 'choose' },
      ],
      back: backLabel(app),
    });
    if (choice === undefined || choice === 'choose') return choice;
    const title = pageTitle(app, playersText[language].who);
    const isSignedIn =
      choice === 'player'
        ? await pickPlayer(app, { title, allowsGuest: true, initial: ({ id }) => id !== player?.id })
        : app.player || !player || (await trySignIn(app, player.nick));
    const setup = isSignedIn && (await setupOf(app, last));
    if (setup) return setup;
  }
}
