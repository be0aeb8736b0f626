/** Whose results a command asks for, and of which game. Looking needs no password. */
import { chosenGame } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { recordsText } from '../arcade/messages/records.js';
import { existingPlayer } from '../arcade/players/sign-in.js';
import { loadRecords, resultsOf } from '../arcade/records/load.js';
import { REMEMBERED_PLAYER } from '../arcade/settings/general.js';
import { dataFault } from '../core/fault.js';
import { type Player, nickKey } from '../store/player.js';
import type { Records } from '../store/results.js';

export function recordsFor(call: Call): Records {
  return loadRecords(call.context.folder, chosenGame(call)?.command.name);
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

/** The last finished match: that of `--player` and of `--game`, where they are given. */
export function latestId(call: Call): string {
  const records = recordsFor(call);
  const player = namedPlayer(call, records);
  const latest = (player ? resultsOf(records, player) : records.results).at(-1);
  if (!latest) throw dataFault(recordsText[call.language].noHistory);
  return latest.id;
}
