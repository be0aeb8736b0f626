/** The stored formats. docs/formats.md describes them; a change that an older file would not pass needs a migration. */
import * as v from 'valibot';
import type { Task } from '../core/task.js';
import { printableJson } from '../core/text.js';
import { type Player, checkNick } from './player.js';
import type { Finished, Save } from './results.js';

/** Older files are brought up to date as they are read, and are left on disk as they are. */
type Kind = 'player' | 'save' | 'result' | 'settings' | 'list' | 'practice' | 'backup';

type Data = Record<string, unknown>;

/** One step up, for each kind of file that changed. The data is unchecked: a step may throw on a damaged file. */
type Migration = Partial<Record<Kind, (data: Data) => Data>>;

/** The first takes version 1 to version 2. Adding one is what raises the version. */
const MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds: the times of moves, undone losses, games given up, journals, lists and practice. A
  // program that knows version 1 would drop them when it wrote or exported a match, so it must refuse the file.
  {},
  // Version 3 only adds too: secrets with signs or of other lengths, a class's turns, imported replays, challenges,
  // pupils' names and the room. A program that knows version 2 would take some for damaged, and drop the room.
  {},
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** A backup holds the other kinds, which take their own steps. */
function upgradeParts(backup: Data, migration: Migration): Data {
  const each = (items: unknown, kind: Kind): Data[] =>
    (items as Data[]).map((item) => step(item, kind, migration));
  const holdingsOf = (holdings: Data): Data => ({
    players: each(holdings.players, 'player'),
    results: each(holdings.results, 'result'),
    saves: each(holdings.saves, 'save'),
    lists: each(holdings.lists ?? [], 'list'),
    practice: each(holdings.practice ?? [], 'practice'),
  });
  const room = backup.room as Data | undefined;
  return {
    ...backup,
    ...holdingsOf(backup),
    settings: step({ values: backup.settings }, 'settings', migration).values,
    room: room && { ...holdingsOf(room), visitors: each(room.visitors, 'settings') },
  };
}

function step(data: Data, kind: Kind, migration: Migration): Data {
  const whole = kind === 'backup' ? upgradeParts(data, migration) : data;
  return migration[kind]?.(whole) ?? whole;
}

function upgrade(data: Data, kind: Kind, migrations: readonly Migration[]): Data {
  return migrations.reduce((older, migration) => step(older, kind, migration), data);
}

/** A kind of file, and what it must hold once it is up to date. */
export type Format<Value> = { readonly kind: Kind; readonly schema: v.GenericSchema<unknown, Value> };

/** Ids become file names, so they are held to this. */
export const ID_PATTERN = /^[a-z0-9]{1,32}$/;

const LAST_TIME = 253_402_214_400_000;

const id = v.pipe(v.string(), v.regex(ID_PATTERN));
const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(amount, v.maxValue(LAST_TIME));
const hexadecimal = v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{2}){16,64}$/));

/** A match has hundreds of moves, and a schema for each would be most of the time that reading it takes. */
function arrayOf<Item>(isItem: (item: unknown) => boolean): v.GenericSchema<unknown, Item[]> {
  return v.custom<Item[]>((items) => Array.isArray(items) && items.every(isItem));
}

const playerSchema = v.object({
  id,
  nick: v.pipe(
    v.string(),
    v.check((nick) => {
      const checked = checkNick(nick);
      return checked.ok && checked.value === nick;
    }),
  ),
  password: v.nullable(
    v.object({ salt: hexadecimal, hash: hexadecimal, cost: v.picklist([2 ** 14, 2 ** 15, 2 ** 16]) }),
  ),
  createdAt: time,
  updatedAt: time,
});

const match = {
  id,
  game: id,
  player: v.nullable(id),
  startedAt: time,
  chosen: v.boolean(),
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  variant: v.pipe(v.string(), v.regex(/^[a-z0-9/-]{0,80}$/)),
  elapsedMs: amount,
  hints: amount,
  undos: amount,
  puzzle: v.unknown(),
  moves: arrayOf<string>((move) => typeof move === 'string'),
  times: v.optional(arrayOf<number>((ms) => Number.isSafeInteger(ms) && Number(ms) >= 0)),
  lostAt: v.optional(time),
  notes: v.optional(v.unknown()),
};

const saveSchema = v.object({ ...match, savedAt: time });

/** A line of a save's journal: the whole save, but for the moves and times that it keeps of the line before. */
type JournalLine = Save & {
  /** The save that it follows. A kill can leave lines that a later save already has. */
  readonly base: string;
  readonly kept: number;
};

const lineSchema = v.object({ ...saveSchema.entries, base: v.string(), kept: amount });

const resultSchema = v.object({
  ...match,
  outcome: v.picklist(['won', 'lost']),
  score: amount,
  endedAt: time,
  gaveUp: v.optional(v.boolean()),
});

export type SettingValues = Readonly<Record<string, string>>;

/** A long list of words, which the matches played with it name by its id. */
export type StoredList = { readonly id: string; readonly words: readonly string[] };

/** One try at something that is no match, such as a drill. All but its time is the game's to name and to check. */
export type Attempt = { readonly at: number } & Readonly<Record<string, string | number | boolean | null>>;

/** One run of attempts, oldest first. `player` is `null` for a guest. */
export type Practice = {
  readonly id: string;
  readonly game: string;
  readonly player: string | null;
  readonly attempts: readonly Attempt[];
};

/** What was played in one folder, and by whom. */
export type Holdings = {
  readonly players: readonly Player[];
  readonly results: readonly Finished[];
  readonly saves: readonly Save[];
  /** Left out when there are none. */
  readonly lists?: readonly StoredList[];
  /** Left out when there is none. */
  readonly practice?: readonly Practice[];
};

/** `visitors` has the settings of each, by their player's id. */
export type RoomHoldings = Holdings & {
  readonly visitors: readonly { readonly id: string; readonly values: SettingValues }[];
};

export type Backup = Holdings & {
  readonly format: 'buscaminas-ink';
  readonly settings: SettingValues;
  /** Left out when nobody has been in a room. */
  readonly room?: RoomHoldings;
};

const values = v.record(v.string(), v.string());
const listSchema = v.object({ id, words: v.array(v.string()) });
const fact = v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.null()]);
const practiceSchema = v.object({
  id,
  game: id,
  player: v.nullable(id),
  attempts: v.array(v.objectWithRest({ at: time }, fact)),
});

export const PLAYER: Format<Player> = { kind: 'player', schema: playerSchema };
export const SAVE: Format<Save> = { kind: 'save', schema: saveSchema };
export const JOURNAL_LINE: Format<JournalLine> = { kind: 'save', schema: lineSchema };
export const RESULT: Format<Finished> = { kind: 'result', schema: resultSchema };
export const SETTINGS: Format<{ values: SettingValues }> = { kind: 'settings', schema: v.object({ values }) };
export const LIST: Format<StoredList> = { kind: 'list', schema: listSchema };
export const PRACTICE: Format<Practice> = { kind: 'practice', schema: practiceSchema };

/** The results are checked apart, one by one, since there may be very many. */
const holdings = {
  players: v.array(playerSchema),
  results: v.array(v.unknown()),
  saves: v.array(saveSchema),
  lists: v.optional(v.array(listSchema)),
  practice: v.optional(v.array(practiceSchema)),
};
const backupSchema = v.object({
  format: v.literal('buscaminas-ink'),
  ...holdings,
  settings: values,
  room: v.optional(v.object({ ...holdings, visitors: v.array(v.object({ id, values })) })),
});
const BACKUP: Format<v.InferOutput<typeof backupSchema>> = { kind: 'backup', schema: backupSchema };

/** A stored text, brought up to date and checked. `newer` is a file that a later version wrote. */
export function parseStored<Value>(
  text: string,
  { kind, schema }: Format<Value>,
  migrations = MIGRATIONS,
): Value | 'damaged' | 'newer' {
  try {
    const data = JSON.parse(text.replace(/^\ufeff/, ''));
    if (typeof data.version === 'number' && data.version > migrations.length + 1) return 'newer';
    if (!Number.isInteger(data.version) || data.version < 1) return 'damaged';
    return v.parse(schema, upgrade(data, kind, migrations.slice(data.version - 1)), { abortEarly: true });
  } catch {
    return 'damaged';
  }
}

/** Nothing if one of them is damaged. */
function* checkResults(unchecked: readonly unknown[]): Task<Finished[] | undefined> {
  const results: Finished[] = [];
  for (const each of unchecked) {
    const result = v.safeParse(resultSchema, each, { abortEarly: true });
    if (!result.success) return undefined;
    results.push(result.output);
    yield;
  }
  return results;
}

export function* parseBackup(text: string, migrations = MIGRATIONS): Task<Backup | 'damaged' | 'newer'> {
  const backup = parseStored(text, BACKUP, migrations);
  if (typeof backup === 'string') return backup;
  const { room } = backup;
  const results = yield* checkResults(backup.results);
  const roomResults = yield* checkResults(room?.results ?? []);
  if (!results || !roomResults) return 'damaged';
  return { ...backup, results, room: room && { ...room, results: roomResults } };
}

export function makeStored(value: object): string {
  return `${printableJson({ version: FORMAT_VERSION, ...value })}\n`;
}
