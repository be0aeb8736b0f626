/** Playing anything on either front end, with its sound, its help and the menu. Nothing here is stored. */
import type { Day } from '../../core/calendar.js';
import type { Localized } from '../../core/catalogue.js';
import type { Effect } from '../../sound/sound.js';
import type { Finished } from '../../store/results.js';
import type { KeyTable } from '../../ui/keys.js';
import { commonText } from '../../ui/messages/common.js';
import type { Exit, FlowExit, Playable } from '../../ui/playable.js';
import { allHints, helpLines } from '../../ui/text/key-hints.js';
import type { Look } from '../../ui/text/look.js';
import type { Page } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { Leave } from '../leave.js';
import { SOUND } from '../settings/general.js';
import { share } from './share.js';

export type Played<State> = { readonly state: State; readonly exit: FlowExit };

const BREAKS = ['menu', 'help', 'review', 'share', 'save'] as const;
type Break = (typeof BREAKS)[number];

function isBreak(exit: Exit): exit is Break {
  return BREAKS.some((each) => each === exit);
}

/** Where a game's state lives between screens, and what comes of the exits that depend on whether it is kept. */
export type StateStore<State> = {
  state: () => State;
  /** False if the state was dropped for another terminal's. */
  update: (state: State) => boolean;
  heading: () => { nick?: string; daily?: Day; isPractice?: boolean; occasion?: string };
  /** The keys that there are, from those that the player has for the game. */
  keys?: (table: KeyTable) => KeyTable;
  counts?: (state: State) => boolean;
  /** Once a match is over. */
  result?: () => Finished | undefined;
  /** After the clock has stopped. It throws `Leave` if the player goes elsewhere. */
  onBreak: (exit: Break) => Promise<void>;
};

function toggleSound(app: App): void {
  const on = !app.settings.get(SOUND);
  app.settings.set(SOUND, on);
  app.ui.tell(commonText[app.language()][on ? 'soundOn' : 'soundOff']);
  app.sound.setMuted(!on);
}

function effectOf<State, Action, Data>(
  game: Playable<State, Action, Data>,
  before: State,
  after: State,
): Effect | undefined {
  const outcome = game.outcome(after);
  if (outcome && !game.outcome(before)) return outcome === 'won' ? 'win' : 'loss';
  return game.effect?.(before, after);
}

function helpPage(look: Look, title: Localized, rules: readonly string[], keys: KeyTable): Page {
  return {
    title: commonText[look.language].helpTitle(title[look.language]),
    lines: (width) => helpLines(look, rules, allHints(keys, look.language), width),
    isHelp: true,
  };
}

/** Plays until the game's own flow has something to decide. */
export async function playLoop<State, Action, Data>(
  app: App,
  game: Playable<State, Action, Data>,
  data: Data,
  store: StateStore<State>,
): Promise<Played<State>> {
  const { state, update } = store;
  const onMute = (): void => toggleSound(app);

  function onChange(next: State): boolean {
    const effect = effectOf(game, state(), next);
    const isTaken = update(next);
    if (isTaken && effect) app.sound.effect(effect);
    return isTaken;
  }

  for (;;) {
    // A break may have played something else, such as a review.
    app.ui.leaveBehind((space) => game.farewell?.(state(), app.look(), space, data) ?? []);
    update(game.unpause?.(state(), app.clock.now()) ?? state());
    // A room's visitor has no sound.
    const own = app.settings.keys(game.keys).filter(({ command }) => !app.lobby || command !== 'mute');
    const keys = store.keys?.(own) ?? own;
    const exit = await app.ui.play({
      game,
      initial: state(),
      data,
      keys,
      ...store.heading(),
      counts: store.counts,
      onChange,
      onMute,
    });
    if (exit === 'overtaken') continue;
    update(game.pause?.(state(), app.clock.now()) ?? state());
    if (!isBreak(exit)) return { state: state(), exit };
    await store.onBreak(exit);
    const look = app.look();
    if (exit === 'help')
      await app.ui.show(helpPage(look, game.title, game.rules(state(), look.language), keys));
    if (exit === 'share' && game.share) {
      const result = store.result?.();
      await share(app, game.share(state(), look), result && { result });
    }
  }
}

/** Plays something that is no match: it has no save, no result and no points. `onChange` sees every state. */
export function playPastime<State, Action, Data>(
  app: App,
  game: Playable<State, Action, Data>,
  { initial, data, onChange }: { initial: State; data: Data; onChange?: (state: State) => void },
): Promise<Played<State>> {
  let state = initial;
  return playLoop(app, game, data, {
    state: () => state,
    update(next) {
      state = next;
      onChange?.(next);
      return true;
    },
    heading: () => ({ nick: app.player?.nick }),
    async onBreak(exit) {
      if (exit === 'save') throw new Leave('back');
      if (exit === 'menu') await (await import('../menu/menu.js')).pauseMenu(app);
    },
  });
}
