/** Players and results put straight into a data folder. */
import type { Finished } from '../../source/store/results.js';
import { makeBackup } from '../../source/store/backup.js';
import { type Folder, openFolder } from '../../source/store/folder.js';
import { newId } from '../../source/store/ids.js';
import { importBackup } from '../../source/store/import.js';
import { recordResult } from '../../source/store/matches.js';
import { hashPassword } from '../../source/store/passwords.js';
import { registerPlayer } from '../../source/store/players.js';
import type { Backup } from '../../source/store/schemas.js';
import { finish } from '../../source/core/task.js';

export const folderAt = (home: string) =>
  openFolder(home, (trouble) => {
    throw new Error(JSON.stringify(trouble));
  });

export function addPlayer(home: string, nick: string, password?: string) {
  const player = registerPlayer(folderAt(home), nick, password ? hashPassword(password) : null);
  if (!player.ok) throw new Error(player.error);
  return player.value;
}

/** By sandbox, that is by test file, since this module outlives each. */
const lastEnds = new Map<string | undefined, number>();

/** Each ends a minute after the last of its test file. */
export function makeResult(fields: Partial<Finished> = {}): Finished {
  const startedAt = lastEnds.get(process.env.TEST_SANDBOX) ?? Date.UTC(2026, 0, 1);
  const times = { startedAt, endedAt: startedAt + 60_000, elapsedMs: 0 };
  lastEnds.set(process.env.TEST_SANDBOX, times.endedAt);
  const match = {
    id: newId(),
    game: 'mastermind',
    player: null,
    chosen: false,
    daily: null,
    variant: '',
    hints: 0,
    undos: 0,
  };
  return { ...match, ...times, puzzle: null, moves: [], outcome: 'won', score: 0, ...fields };
}

export function addResult(home: string, fields: Partial<Finished>) {
  const result = makeResult(fields);
  recordResult(folderAt(home), result);
  return result;
}

export const backupOf = (folder: Folder) => finish(makeBackup(folder));
export const importInto = (folder: Folder, backup: Backup) => finish(importBackup(folder, backup));
