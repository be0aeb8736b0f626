/** Opens a front end and runs activities in it until the player leaves. */
import { nthSeed } from '../core/random.js';
import { newId } from '../store/ids.js';
import { createLineUi } from '../ui/line/line-ui.js';
import { Quit, type Ui } from '../ui/ui.js';
import type { Activity, App, Context } from './contract.js';
import { Leave } from './leave.js';
import { systemText } from './messages/system.js';
import { REMEMBERED_PLAYER, SOUND } from './settings/general.js';

export function usesInk({ flags, look, terminal, environment }: Context): boolean {
  const isTerminal = terminal.hasKeyboard && terminal.size() !== undefined && !environment.isDumb;
  return isTerminal && !flags.plain && !look().screenReader;
}

export function createApp(context: Context, ui: Ui): App {
  const {
    games,
    folder,
    settings,
    language,
    isSaving,
    flags,
    clock,
    files,
    onExit,
    limits,
    openHosting,
    openRoom,
  } = context;
  context.warn = ui.warn;
  const sound = context.openSound(() => ui.warn(systemText[language()].noSound));
  // A saved setting is for the player at the keyboard, not for their scripts.
  const isSilent = (): boolean => !settings.get(SOUND) || !(ui.hasKeyboard || flags.sound);
  sound.setMuted(isSilent());
  context.onSuspend = (isStopped) => sound.setMuted(isStopped || isSilent());

  const seed = flags.seed ?? newId();
  let deals = 0;
  const nextSeed = (): string => nthSeed(seed, deals++);
  return {
    ui,
    games,
    folder,
    settings,
    language,
    look: ui.look,
    isSaving,
    clock,
    files,
    onExit,
    limits,
    openHosting,
    openRoom,
    copy: context.terminal.copy,
    sound,
    player: undefined,
    isPlayerNamed: flags.player !== undefined,
    isSeeded: flags.seed !== undefined,
    nextSeed,
  };
}

/** Once the player has been to the menu, leaving an activity leads back there and not to the shell. */
export async function runActivities(app: App, first: Activity): Promise<void> {
  let home: Activity | undefined;
  for (let next: Activity | undefined = first; next;) {
    try {
      await next(app);
      next = home;
    } catch (error) {
      if (error instanceof Quit) return;
      if (!(error instanceof Leave)) throw error;
      if (typeof error.to === 'function') home = (await import('./menu/menu.js')).mainMenu;
      app.hasMenu = home !== undefined;
      next = error.to === 'back' ? home : error.to;
    }
    app.sound.music(0);
  }
}

/** `plain` is for the commands that only ask a question or two, and `signsIn` is off for those that play nothing. */
export async function run(
  context: Context,
  activity: Activity,
  { plain = false, signsIn = true } = {},
): Promise<void> {
  const ui =
    usesInk(context) && !plain
      ? (await import('../components/front-end/ink-ui.js')).createInkUi(context)
      : createLineUi(context);
  const app = createApp(context, ui);
  const nick = context.flags.player;
  const remembered = ui.hasKeyboard ? context.settings.own(REMEMBERED_PLAYER) : undefined;
  try {
    await runActivities(app, async () => {
      if (signsIn && (nick !== undefined || remembered))
        await (await import('./players/sign-in.js')).signInAtLaunch(app, nick, remembered);
      await activity(app);
    });
  } finally {
    context.flushWarnings();
    app.sound.close();
    ui.close();
  }
}
