/** Whose results a command asks for, and of which game. Looking needs no password. */
import { choiceOption, textOption } from '../arcade/command-line.js';
import type { Call, Entry, ListRound } from '../arcade/contract.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { type Player, nickKey } from '../store/player.js';
import { existingPlayer } from '../arcade/players/sign-in.js';
import { loadRecords } from '../arcade/records/load.js';
import type { Records } from '../store/results.js';
import { REMEMBERED_PLAYER } from '../arcade/settings/general.js';
import { Fault, usageFault } from '../core/fault.js';

/** The game that `--game` names, by its name or its alias. */
function gameOption(call: Call): Entry | undefined {
  const { games } = call.context;
  const name = choiceOption(
    call,
    'game',
    games.flatMap(({ command }) => (command.alias ? [command.name, command.alias] : command.name)),
  );
  return name === undefined
    ? undefined
    : games.find(({ command }) => command.name === name || command.alias === name);
}

export function recordsFor(call: Call): Records {
  return loadRecords(call.context.folder, gameOption(call)?.command.name);
}

export function namedPlayer({ context }: Call, { listed }: Records): Player | undefined {
  const typed = context.flags.player;
  if (typed === undefined) return undefined;
  return listed.find(({ nick }) => nickKey(nick) === nickKey(typed)) ?? existingPlayer(typed, context);
}

/** `--player`, or at a keyboard whoever asked to be remembered. */
export function currentPlayer(call: Call, records: Records): Player | undefined {
  const remembered = records.players.find(({ id }) => id === call.context.settings.own(REMEMBERED_PLAYER));
  return (
    namedPlayer(call, records) ?? (remembered && call.context.terminal.hasKeyboard ? remembered : undefined)
  );
}

/**
 * The rounds played with the list of `--words`, oldest first; nothing without it. A list need not suit every game,
 * so it is refused only if it suits none.
 */
export async function listRounds(call: Call): Promise<ListRound[] | undefined> {
  const path = textOption(call, 'words');
  if (path === undefined) return undefined;
  const named = gameOption(call);
  const found: ListRound[][] = [];
  let refusal: Fault | undefined;
  for (const entry of named ? [named] : call.context.games) {
    if (!Object.keys(entry.command.options ?? {}).some((flags) => flags.startsWith('--words '))) continue;
    try {
      found.push((await (await entry.load()).flows.listRounds?.(call, path)) ?? []);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      refusal ??= error;
    }
  }
  if (found.length === 0)
    throw refusal ?? usageFault(sheetsText[call.language].noLists(named?.command.name ?? ''));
  return found.flat().sort((one, other) => one.result.endedAt - other.result.endedAt);
}
