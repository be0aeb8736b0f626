import { excludes, textOption } from '../../../arcade/command-line.js';
import type { Activity, App, Call, Flows } from '../../../arcade/contract.js';
import { dailyDay } from '../../../arcade/dailies/daily-match.js';
import { sharedResult } from '../../../arcade/matches/share-facts.js';
import { newMatch, offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import { CONFIG_FLAGS, configOptions, secretOption } from '../commands/config-options.js';
import { mastermindGame } from '../game.js';
import { startMastermind } from '../reducer/reducer.js';
import { savedConfig } from '../settings.js';
import { restoreMastermind, variantOf } from '../stored.js';
import { daily, dealt, reverseRounds, rounds, twoPlayers } from './rounds.js';

async function openMenu(app: App, isGuest = false): Promise<void> {
  await (await import('./menu.js')).mastermindMenu(app, isGuest);
}

function activityFor(call: Call): Activity {
  const { options } = call;
  const isGuest = Boolean(options.guest);
  const day = dailyDay(call);
  const secret = textOption(call, 'secret');
  if (secret !== undefined) {
    const state = startMastermind(secretOption(call, secret));
    return (app) => rounds(app, newMatch(app, state, true));
  }
  if (
    ['daily', 'reverse', 'twoPlayers', 'seed', ...CONFIG_FLAGS].every((name) => options[name] === undefined)
  )
    return (app) => openMenu(app, isGuest);

  async function ensurePlayer(app: App): Promise<void> {
    if (!app.player && !isGuest) await (await import('./identify.js')).identify(app);
  }

  if (day) {
    return async (app) => {
      const isIdentified = isGuest || !app.player;
      await ensurePlayer(app);
      await rounds(app, await daily(app, day, isIdentified));
    };
  }
  const config = configOptions(call, savedConfig(call.context.settings.get));
  if (options.twoPlayers) return (app) => twoPlayers(app, config, { isIdentified: isGuest });
  if (options.reverse) return (app) => reverseRounds(app, config);
  return async (app) => {
    await ensurePlayer(app);
    // Flags say which game is wanted: only a save of that configuration is offered in its place.
    const saved = await offerOldest(app, mastermindGame, ({ variant }) => variant === variantOf(config));
    await rounds(app, saved ?? dealt(app, config));
  };
}

export const flows: Flows = {
  fromCommand(call) {
    // The message must name the flag as it was typed.
    const named = call.options.repeats === false ? { repeats: undefined, 'no-repeats': true } : {};
    const typed = { ...call, options: { ...call.options, ...named } };
    excludes(call, 'twoPlayers', ['daily', 'secret', 'reverse']);
    excludes(typed, 'daily', [...CONFIG_FLAGS, 'no-repeats', 'secret', 'seed', 'reverse']);
    excludes(call, 'reverse', ['secret']);
    excludes(call, 'guest', ['player']);
    const activity = activityFor(call);
    return (app) => {
      // A remembered player has been signed in by now.
      if (call.options.guest && !app.isPlayerFixed) app.player = undefined;
      return activity(app);
    };
  },
  fromMenu: (app) => openMenu(app),
  resume: (app, save) => rounds(app, resumedMatch(app, mastermindGame, save)),
  replay: mastermindGame.replay,
  daily: async (app, day) => rounds(app, await daily(app, day)),
  retry(result) {
    const played = restoreMastermind(result);
    const origin = { chosen: true, daily: result.daily };
    return played && ((app) => rounds(app, { state: startMastermind(played), origin }));
  },
  share: sharedResult(mastermindGame),
};
