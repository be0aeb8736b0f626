/** What has been played with the list that a command names, in any game. */
import { Fault, usageFault } from '../../core/fault.js';
import { chosenGame, textOption } from '../command-line.js';
import type { Call, ListRound } from '../contract.js';
import { sheetsText } from '../messages/sheets.js';

/**
 * The rounds played with the list of `--words`, oldest first; nothing without it. A list need not suit every game,
 * so it is refused only if it suits none.
 */
export async function listRounds(call: Call, folder = call.context.folder): Promise<ListRound[] | undefined> {
  const path = textOption(call, 'words');
  if (path === undefined) return undefined;
  const named = chosenGame(call);
  const found: ListRound[][] = [];
  let refusal: Fault | undefined;
  for (const entry of named ? [named] : call.context.games) {
    if (!Object.keys(entry.command.options ?? {}).some((flags) => flags.startsWith('--words '))) continue;
    try {
      found.push((await (await entry.load()).flows.listRounds?.(call, path, folder)) ?? []);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      refusal ??= error;
    }
  }
  if (found.length === 0)
    throw refusal ?? usageFault(sheetsText[call.language].noLists(named?.command.name ?? ''));
  return found.flat().sort((one, other) => one.result.endedAt - other.result.endedAt);
}
