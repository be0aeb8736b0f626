/** Older files are brought up to date as they are read, and are left on disk as they are. */
export type Kind = 'player' | 'save' | 'result' | 'settings' | 'list' | 'practice' | 'backup';

type Data = Record<string, unknown>;

/** One step up, for each kind of file that changed. The data is unchecked: a step may throw on a damaged file. */
export type Migration = Partial<Record<Kind, (data: Data) => Data>>;

/** The first takes version 1 to version 2. Adding one is what raises the version. */
export const MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds: the times of moves, undone losses, games given up, journals, lists and practice. A
  // program that knows version 1 would drop them when it wrote or exported a match, so it must refuse the file.
  {},
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** A backup holds the other kinds, which take their own steps. */
function upgradeParts(backup: Data, migration: Migration): Data {
  const each = (items: unknown, kind: Kind): Data[] =>
    (items as Data[]).map((item) => step(item, kind, migration));
  return {
    ...backup,
    players: each(backup.players, 'player'),
    results: each(backup.results, 'result'),
    saves: each(backup.saves, 'save'),
    lists: each(backup.lists ?? [], 'list'),
    practice: each(backup.practice ?? [], 'practice'),
    settings: step({ values: backup.settings }, 'settings', migration).values,
  };
}

function step(data: Data, kind: Kind, migration: Migration): Data {
  const whole = kind === 'backup' ? upgradeParts(data, migration) : data;
  return migration[kind]?.(whole) ?? whole;
}

export function upgrade(data: Data, kind: Kind, migrations: readonly Migration[]): Data {
  return migrations.reduce((older, migration) => step(older, kind, migration), data);
}
