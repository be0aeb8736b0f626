/** The commands that open a screen. */
import type { Activity, Call, Entry } from '../arcade/contract.js';

import { Leave, backLabel } from '../arcade/leave.js';
import { run, usesInk } from '../arcade/run.js';
import { startSetting } from '../arcade/settings/list.js';
import { findEntry } from '../arcade/views/matches.js';

export function calendar(call: Call): Promise<void> {
  return run(call.context, async (app) =>
    (await import('../arcade/dailies/calendar-page.js')).calendarPage(app, backLabel(app)),
  );
}

export function progress(call: Call): Promise<void> {
  return run(call.context, async (app) =>
    (await import('../arcade/records/progress-page.js')).progressPage(app, backLabel(app)),
  );
}

const toMenu: Activity = async () => {
  throw new Leave((await import('../arcade/menu/menu.js')).mainMenu);
};

export function menu(call: Call): Promise<void> {
  return run(call.context, toMenu);
}

/** A game's command. In a terminal, the bare command opens on the screen that the settings name. */
export async function play(call: Call, named: Entry): Promise<void> {
  const { context } = call;
  const isOpen = call.options.isBare && context.flags.seed === undefined && usesInk(context);
  const entry = isOpen ? findEntry(context.games, context.settings.get(startSetting(context.games))) : named;
  if (!entry) return menu(call);
  const { flows } = await entry.load();
  return run(context, await flows.fromCommand(call));
}
