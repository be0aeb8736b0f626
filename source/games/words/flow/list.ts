/** A player's list as the games are handed it, and those that were opened lately. */
import type { App } from '../../../arcade/contract.js';
import { noteSetting } from '../../../arcade/settings/setting.js';
import { type ListWord, READINGS, type Reading } from '../formats/word-list.js';

const MOST_RECENT = 6;
/** Both games share it. It has the name that players' settings know it by. */
const RECENT_LISTS = noteSetting('hangman.lists');

/** For each pupil of a class. */
export const ROUNDS = { usual: 3, most: 100 } as const;

/** What it takes to read a list again. */
export type ListFile = { readonly path: string; readonly reading?: Reading; readonly encoding?: string };

/** The words that a game can use, category by category. There is at least one. */
export type OpenedList = ListFile & { readonly words: readonly ListWord[] };

/** The latest first, without those that have gone. Each is stored as a line: its reading, its encoding after a space, a colon and its path. */
export function recentLists({ settings, files }: Pick<App, 'settings' | 'files'>): ListFile[] {
  return settings
    .get(RECENT_LISTS)
    .split('\n', MOST_RECENT)
    .map((line) => ({
      path: line.slice(line.indexOf(':') + 1),
      reading: READINGS.find((each) => each === /^\w*/.exec(line)?.[0]),
      encoding: /^\w* ([^:]+):/.exec(line)?.[1],
    }))
    .filter(({ path }) => files?.facts(path));
}

export function rememberList({ settings, files }: App, { path, reading, encoding }: ListFile): void {
  if (!files) return;
  const latest = { path: files.absolute(path), reading, encoding };
  // What a shell passes for `<(command)` is gone by the next launch.
  if (/^\/(?:dev|proc)\/|\n/.test(latest.path)) return;
  const lines = [latest, ...recentLists({ settings, files }).filter((each) => each.path !== latest.path)]
    .slice(0, MOST_RECENT)
    .map(
      (each) =>
        `${each.reading ?? ''}${each.encoding ? ` ${each.encoding.replaceAll(':', '')}` : ''}:${each.path}`,
    )
    .join('\n');
  if (lines !== settings.get(RECENT_LISTS)) settings.set(RECENT_LISTS, lines);
}
