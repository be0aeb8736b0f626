import { type Activity, Leave } from '../arcade/leave.js';
import { run, usesInk } from '../arcade/run.js';
import { findEntry } from '../games/list.js';
import type { Entry } from '../arcade/contract.js';
import type { Call } from '../arcade/command-line.js';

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
  const entry = isOpen ? findEntry(context.settings.get('start')) : named;
  if (!entry) return menu(call);
  const { mode } = await entry.load();
  return run(context, await mode.fromCommand(call));
}
