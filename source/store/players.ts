/** A player's file is named after a hash of their nick, so that creating the file is claiming the nick. */
import { readFileSync, statSync } from 'node:fs';
import { type Result, fail, ok } from '../core/result.js';
import type { Folder } from './folder.js';
import { idFor, newId } from './ids.js';
import { type PasswordHash, type Player, checkNick, nickKey } from './player.js';
import { PLAYER, parseStored } from './schemas.js';

type StoreProblem = 'nickTaken' | 'notSaved';

export function fileOf(nick: string): string {
  return `players/${idFor(nickKey(nick), 20)}`;
}

function readAll(folder: Folder): Player[] {
  return folder.list('players').flatMap((id) => {
    const name = `players/${id}`;
    return folder.read(name, PLAYER, ({ nick }) => fileOf(nick) === name) ?? [];
  });
}

/** In order of registration. A rename cut short leaves two files with one id: the later one is the player. */
export function listPlayers(folder: Folder): Player[] {
  const all = readAll(folder).sort((one, other) => one.updatedAt - other.updatedAt);
  const latest = new Map(all.map((player) => [player.id, player]));
  return [...latest.values()].sort((one, other) => one.createdAt - other.createdAt);
}

export function findPlayer(folder: Folder, nick: string): Player | undefined {
  return listPlayers(folder).find((player) => nickKey(player.nick) === nickKey(nick));
}

/** Removes the files of one player, but for the one named. */
function removeFiles(folder: Folder, id: string, keep?: string): boolean {
  const own = readAll(folder).filter((player) => player.id === id && fileOf(player.nick) !== keep);
  return own
    .sort((one, other) => one.updatedAt - other.updatedAt)
    .every(({ nick }) => folder.remove(fileOf(nick)));
}

/** Stores a player under a nick that nobody has. Of two processes that try at once, one succeeds. */
export function claimNick(folder: Folder, player: Player): Result<Player, StoreProblem> {
  const name = fileOf(player.nick);
  const holder = folder.read(name, PLAYER);
  const renamed = holder && listPlayers(folder).find(({ id }) => id === holder.id);
  if (renamed && fileOf(renamed.nick) !== name) folder.remove(name);
  const created = folder.create(name, player);
  return created === 'created' ? ok(player) : fail(created === 'exists' ? 'nickTaken' : 'notSaved');
}

export function registerPlayer(
  folder: Folder,
  nick: string,
  password: PasswordHash | null,
): Result<Player, StoreProblem> {
  const now = Date.now();
  return claimNick(folder, { id: newId(), nick, password, createdAt: now, updatedAt: now });
}

/** The change is made to the player as stored now, which another terminal may have edited. */
export function updatePlayer(
  folder: Folder,
  id: string,
  change: Partial<Pick<Player, 'nick' | 'password'>>,
): Result<Player, StoreProblem> {
  return folder.exclusively(() => {
    const before = listPlayers(folder).find((player) => player.id === id);
    if (!before) return fail('notSaved');
    const after = { ...before, ...change, updatedAt: Math.max(Date.now(), before.updatedAt + 1) };
    const name = fileOf(after.nick);
    if (name === fileOf(before.nick)) return folder.write(name, after) ? ok(after) : fail('notSaved');
    const claimed = claimNick(folder, after);
    if (claimed.ok) removeFiles(folder, id, name);
    return claimed;
  });
}

export function removePlayer(folder: Folder, id: string): boolean {
  return removeFiles(folder, id);
}

/** A player who was renamed, or whose file cannot be read, is still there. */
export function isDeleted(folder: Folder, { id, nick }: Player): boolean {
  const holder = folder.read(fileOf(nick), PLAYER);
  if (holder ? holder.id === id : folder.exists(fileOf(nick))) return false;
  return !listPlayers(folder).some((player) => player.id === id);
}

const MOST_READ = 64 * 1024;

/** What is left in such a file. A later version's file is not ours to replace. */
type Remains = {
  readonly file: string;
  readonly id?: string;
  readonly nick?: string;
  readonly isNewer: boolean;
};

function textOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_READ ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

function remainsOf(folder: Folder, file: string): Remains {
  const text = textOf(folder.pathOf(file));
  const nick = checkNick(/"nick":\s*"([^"]*)"/.exec(text)?.[1] ?? '');
  return {
    file,
    id: /"id":\s*"([a-z0-9]{1,32})"/.exec(text)?.[1],
    nick: nick.ok && fileOf(nick.value) === file ? nick.value : undefined,
    isNewer: parseStored(text, PLAYER) === 'newer',
  };
}

export function unreadablePlayers(
  folder: Folder,
  players: readonly Player[] = listPlayers(folder),
): Remains[] {
  const sound = new Set(players.map(({ nick }) => fileOf(nick)));
  return folder
    .list('players')
    .map((id) => `players/${id}`)
    .filter((file) => !sound.has(file) && !folder.read(file, PLAYER, ({ nick }) => fileOf(nick) === file))
    .map((file) => remainsOf(folder, file));
}

/** The damaged file that holds a nick, if one does. */
export function damagedPlayer(folder: Folder, nick: string): Remains | undefined {
  return unreadablePlayers(folder).find(({ file, isNewer }) => file === fileOf(nick) && !isNewer);
}
