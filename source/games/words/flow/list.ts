/** A player's list as the games are handed it, those that were opened lately, and how each was said to read. */
import * as v from 'valibot';
import type { App } from '../../../arcade/contract.js';
import { noteSetting } from '../../../arcade/settings/setting.js';
import type { Decoding, LoadedFile } from '../commands/list-files.js';
import { type Choices, type ListWord, READINGS } from '../formats/word-list.js';

const MOST_RECENT = 6;
const MOST_KNOWN = 100;
/** Both games share it. It has the name that players' settings know it by. */
const RECENT_LISTS = noteSetting('hangman.lists');

const KNOWN_FILES = noteSetting('words.files');

/** The encodings that the menu offers. */
export const ENCODINGS = ['cp850', 'macintosh', 'windows-1252', 'utf-8'] as const;

/** For each pupil of a class. */
export const ROUNDS = { usual: 3, most: 100 } as const;

/** What it takes to read a list again. */
export type ListFile = Omit<Choices, 'picks'> & { readonly path: string; readonly encoding?: string };

/** The words that a game can use, category by category. There is at least one. */
export type OpenedList = ListFile & {
  readonly words: readonly ListWord[];
  readonly isSure: boolean;
  /** Kept to be read another way, since a pipe cannot be opened twice. */
  readonly loaded: readonly LoadedFile[];
};

type Memory = Pick<App, 'settings' | 'files'>;

const column = v.optional(v.pipe(v.number(), v.integer(), v.minValue(-1)));
const heading = v.optional(v.string());
const layoutSchema = v.object({
  reading: v.picklist(READINGS),
  word: column,
  clue: column,
  category: column,
  header: column,
});
const knownSchema = v.object({
  path: v.string(),
  /** What was chosen on the screen, which holds wherever the file is read. */
  picks: v.optional(
    v.array(v.object({ table: v.string(), opens: v.array(v.string()), layout: v.nullable(layoutSchema) })),
  ),
  ifGarbled: v.optional(v.picklist(ENCODINGS)),
  /** The flags that it was last played with, which only the menu repeats. */
  columns: v.optional(v.object({ word: heading, clue: heading, category: heading })),
});
type Known = Omit<v.InferOutput<typeof knownSchema>, 'picks'> & Pick<Choices, 'picks'>;

function knownFiles({ settings }: Memory): Known[] {
  const parsed = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.array(knownSchema)),
    settings.get(KNOWN_FILES),
  );
  return parsed.success ? parsed.output : [];
}

function knownOf(memory: Memory, path: string): Known | undefined {
  const absolute = memory.files?.absolute(path);
  return knownFiles(memory).find((each) => each.path === absolute);
}

/** What a shell passes for `<(command)` is gone by the next launch. */
export function isLasting(path: string): boolean {
  return !/^\/(?:dev|proc)\/|\n/.test(path);
}

export function rememberChoices(memory: Memory, given: string, choices: Omit<Known, 'path'>): void {
  const path = memory.files?.absolute(given);
  if (!path || !isLasting(path)) return;
  const others = knownFiles(memory).filter((each) => each.path !== path);
  const latest = { ...knownOf(memory, path), ...choices, path };
  memory.settings.set(KNOWN_FILES, JSON.stringify([latest, ...others].slice(0, MOST_KNOWN)));
}

/** How to read a file: as it says, and for the rest as the player once chose. */
export function choicesFor(memory: Memory, file: ListFile): ListFile & Choices & Decoding {
  const { picks, ifGarbled } = knownOf(memory, file.path) ?? {};
  return { ...file, ifGarbled, picks: file.reading || file.columns ? undefined : picks };
}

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
    .filter(({ path }) => files?.facts(path))
    .map((file) => ({ ...file, columns: knownOf({ settings, files }, file.path)?.columns }));
}

export function rememberList(app: App, { path, reading, encoding, columns }: ListFile): void {
  const { settings, files } = app;
  if (!files) return;
  const latest = { path: files.absolute(path), reading, encoding };
  if (!isLasting(latest.path)) return;
  if (columns || knownOf(app, path)?.columns) rememberChoices(app, path, { columns });
  const lines = [latest, ...recentLists({ settings, files }).filter((each) => each.path !== latest.path)]
    .slice(0, MOST_RECENT)
    .map(
      (each) =>
        `${each.reading ?? ''}${each.encoding ? ` ${each.encoding.replaceAll(':', '')}` : ''}:${each.path}`,
    )
    .join('\n');
  if (lines !== settings.get(RECENT_LISTS)) settings.set(RECENT_LISTS, lines);
}
