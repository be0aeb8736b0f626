/** One file that holds players with their matches and their practice: the export of everything, or of a deleted player. */
import { type Result, fail, ok } from '../core/result.js';
import { type Task, eachOf, finish } from '../core/task.js';
import type { Player } from './player.js';
import type { Finished, Match } from './results.js';
import { type Folder, ROOM_FOLDER } from './folder.js';
import { newId } from './ids.js';
import { listIdOf, readList, takeList } from './lists.js';
import { listSaves, readResult, removeResult, removeSave } from './matches.js';
import { listPlayers, removePlayer } from './players.js';
import { listPractice, removePractice } from './practice.js';
import { type Backup, type Holdings, type RoomHoldings, type StoredList, makeStored } from './schemas.js';
import { REMEMBERED, portable, readSettings, visitorSettings, writeSettings } from './settings.js';

/** Just under the longest text that Node can hold. */
export const MAX_BACKUP_BYTES = 500 * 1024 * 1024;

export type BackupProblem = 'notSaved' | 'tooLarge';

/** Each long list of words is in it once. */
function* holdingsOf(folder: Folder, only?: Player): Task<Holdings> {
  const lists = new Map<string, StoredList>();

  function owned<Stored extends Match>(match: Stored | undefined): Stored[] {
    if (!match || (only && match.player !== only.id)) return [];
    const [slim, inline] = takeList(match);
    const id = listIdOf(slim);
    const list = id === undefined || lists.has(id) ? undefined : (inline ?? readList(folder, id));
    if (list) lists.set(list.id, list);
    return [slim];
  }

  const results: Finished[] = [];
  yield* eachOf(folder.list('results'), (id) => results.push(...owned(readResult(folder, id))));
  const practice = listPractice(folder).filter(({ player }) => !only || player === only.id);
  return {
    players: only ? [only] : listPlayers(folder),
    results,
    saves: listSaves(folder).flatMap(owned),
    lists: lists.size > 0 ? [...lists.values()] : undefined,
    practice: practice.length > 0 ? practice : undefined,
  };
}

/** The room's SSH key is this machine's, and stays on it. */
function* roomOf(folder: Folder): Task<RoomHoldings | undefined> {
  const room = folder.inner(ROOM_FOLDER);
  const holdings = yield* holdingsOf(room);
  const visitors = room
    .list('visitors')
    .map((id) => ({ id, values: portable(readSettings(room, visitorSettings(id))) }));
  return holdings.players.length + holdings.results.length > 0 ? { ...holdings, visitors } : undefined;
}

/** Everything, or only what is one player's. */
export function* makeBackup(folder: Folder, only?: Player): Task<Backup> {
  return {
    format: 'buscaminas-ink',
    ...(yield* holdingsOf(folder, only)),
    settings: only ? {} : portable(readSettings(folder)),
    room: only ? undefined : yield* roomOf(folder),
  };
}

/** Nothing if `import` could not read it back. */
export function backupText(backup: Backup, limit = MAX_BACKUP_BYTES): string | undefined {
  try {
    const text = makeStored(backup);
    return Buffer.byteLength(text) <= limit ? text : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Writes a backup inside the data folder, and gives its path. */
export function keepBackup(folder: Folder, backup: Backup, limit?: number): Result<string, BackupProblem> {
  const name = `exports/${newId()}`;
  const text = backupText(backup, limit);
  if (text === undefined) return fail('tooLarge');
  return folder.createExport(name, text) === 'created' ? ok(folder.pathOf(name)) : fail('notSaved');
}

/** Nothing is removed until an export that restores it is safe. Gives the export's path. */
export function deletePlayer(folder: Folder, player: Player, limit?: number): Result<string, BackupProblem> {
  return folder.exclusively(() => {
    const backup = finish(makeBackup(folder, player));
    const path = keepBackup(folder, backup, limit);
    if (!path.ok) return path;
    if (!removePlayer(folder, player.id)) return fail('notSaved');
    for (const { id } of backup.saves) removeSave(folder, id);
    for (const { id } of backup.results) removeResult(folder, id);
    for (const { id } of backup.practice ?? []) removePractice(folder, id);
    if (readSettings(folder)[REMEMBERED] === player.id) writeSettings(folder, { [REMEMBERED]: undefined });
    return path;
  });
}
