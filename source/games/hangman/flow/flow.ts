import type { Save } from '../../../arcade/records/results.js';
import type { App } from '../../../arcade/leave.js';
import type { Live } from '../../../arcade/matches/recorder.js';
import { offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import type { Round } from '../reducer.js';
import { parseVariant } from '../stored.js';
import type { Mode } from '../../../arcade/contract.js';
import { hangmanGame } from '../game.js';
import { askName, showRules, showTitle } from './opening.js';
import { chooseOptions, playMusic } from './questions.js';
import { playSitting } from './series.js';
import { type Wishes, flagWishes, withSettings } from './setup.js';

/** Flags say which game is wanted: only a save that agrees with them is offered in its place. */
function agrees({ variant }: Save, flags: Wishes): boolean {
  const saved = parseVariant(variant);
  if (!saved) return true;
  const { rules = saved.rules, level = saved.level } = flags;
  const source = flags.list?.source ?? (flags.isTwoPlayers ? 'two-players' : saved.source);
  return rules === saved.rules && level === saved.level && source === saved.source;
}

/** A saved track is for the player at the keyboard, unless they have turned the sound off. */
function settle(app: App, flags: Wishes, mayUnmute = true): Wishes {
  const wishes = withSettings(flags, app.settings);
  const isWanted = flags.music !== undefined || (app.ui.hasKeyboard && app.settings.own('sound') !== 'off');
  playMusic(app, wishes.music ?? 0, mayUnmute && isWanted);
  return wishes;
}

function resume(app: App, wishes: Wishes, live: Live<Round>): Promise<void> {
  const { rules, level, source } = live.state.puzzle;
  return playSitting(app, { ...wishes, rules, level, isTwoPlayers: source === 'two-players' }, live);
}

/** Backing out of the name or the rules returns to the title, and out of the title leaves. */
async function begin(app: App, flags: Wishes, mayUnmute?: boolean): Promise<void> {
  const wishes = settle(app, flags, mayUnmute);
  const isSettled = wishes.secret !== undefined || wishes.isTwoPlayers;
  const { rules = isSettled ? 'categories' : undefined } = wishes;
  if (wishes.secret !== undefined && rules) {
    const level = withSettings({ ...flags, rules }, app.settings).level ?? 'normal';
    return playSitting(app, { ...wishes, rules, level });
  }
  while (await showTitle(app)) {
    if (!(await askName(app))) continue;
    const saved = await offerOldest(app, hangmanGame(), (save) => agrees(save, flags));
    if (saved) return resume(app, wishes, saved);
    while (await showRules(app, rules)) {
      const options = await chooseOptions(app, { ...wishes, rules });
      if (options) return playSitting(app, options);
    }
  }
}

export const mode: Mode = {
  fromCommand(call) {
    const warnings: string[] = [];
    const flags = flagWishes(call, (text) => warnings.push(text));
    return (app) => {
      // Told through the front end, they are seen over the title as well as on stderr.
      for (const text of warnings) app.ui.warn(text);
      return begin(app, flags, call.context.flags.sound !== false);
    };
  },
  fromMenu: (app) => begin(app, {}),
  resume: (app, save) => resume(app, settle(app, {}), resumedMatch(app, hangmanGame(), save)),
  replay: hangmanGame().replay,
};
