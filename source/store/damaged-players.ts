/** Players whose file cannot be read: what can still be told of them, and freeing their nick. */
import { readFileSync, statSync } from 'node:fs';
import { type Player, checkNick } from './player.js';
import type { Folder } from './folder.js';
import { fileOf, listPlayers } from './players.js';
import { PLAYER, parseStored } from './schemas.js';

const MOST_READ = 64 * 1024;

/** What is left in such a file. A later version's file is not ours to replace. */
export type Remains = {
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
