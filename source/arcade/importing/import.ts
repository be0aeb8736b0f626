/** `import`, for the menu and the command alike: exports, replay files and folders of them. */
import { decodeText } from '../../core/decode.js';
import { Fault, dataFault } from '../../core/fault.js';
import type { Language } from '../../core/language.js';
import { type Task, type WaitingTask, asOneStep } from '../../core/task.js';
import { MAX_BACKUP_BYTES } from '../../store/backup.js';
import { type Counts, type Imported, importBackup } from '../../store/import.js';
import type { Player } from '../../store/player.js';
import { parseBackup } from '../../store/schemas.js';
import { gatherSummaries } from '../../store/summaries.js';
import type { PlayerFiles } from '../../world/world.js';
import type { Context, Replayed } from '../contract.js';
import { importText } from '../messages/import.js';
import { practiceText } from '../messages/match.js';
import { keepFigures } from '../records/figures.js';
import { describeFault, nameOfFile } from '../views/faults.js';
import { type Importers, type ReplayStore, openReplayStore } from './replays.js';
import { type Skipped, type Source, findSources } from './sources.js';

type Request = {
  readonly files: PlayerFiles;
  readonly paths: readonly string[];
  readonly importers: Importers;
  /** Whose the replays are; nothing for a guest. It is asked at the first replay. */
  readonly owner: () => Player | undefined;
};

/** `replays` were added, and `knownReplays` were in the history already. */
export type Brought = Omit<Imported, 'complete'> & {
  replays: number;
  knownReplays: number;
  skipped: Skipped[];
};

export type ImportReport = { readonly brought: Brought; readonly owner: Player | undefined };

function isJsonName({ path }: Source): boolean {
  return /\.json$/i.test(path);
}

/** Enough of a file to see how its text begins. */
const HEAD_BYTES = 256;

function addCounts(total: Counts, { players, results, saves }: Counts): void {
  total.players += players;
  total.results += results;
  total.saves += saves;
}

function addUp(brought: Brought, imported: Imported): void {
  const { practice, renamed, room } = imported;
  addCounts(brought, imported);
  if (room) addCounts((brought.room ??= { players: 0, results: 0, saves: 0 }), room);
  brought.renamed.push(...renamed);
  if (practice !== undefined) brought.practice = (brought.practice ?? 0) + practice;
}

/**
 * Each file is checked whole before any of it is stored. One that cannot be used is skipped, but if that is every
 * file, and all were named, it throws a `Fault` with the reasons.
 */
export function* importPaths(
  context: Pick<Context, 'folder' | 'language' | 'clock'>,
  { files, paths, importers, owner: findOwner }: Request,
): WaitingTask<ImportReport> {
  const { folder } = context;
  const language = context.language();
  const text = importText[language];
  const { sources, skipped } = yield* findSources(files, paths, language);
  const brought: Brought = {
    players: 0,
    results: 0,
    saves: 0,
    renamed: [],
    replays: 0,
    knownReplays: 0,
    skipped,
  };
  const mostReplayBytes = Math.max(...[...importers.values()].map(({ mostBytes }) => mostBytes), 0);
  let owner: Player | undefined;
  let store: ReplayStore | undefined;

  function read(source: Source): Uint8Array | string {
    try {
      return files.read(
        source.path,
        source.isNamed || isJsonName(source) ? MAX_BACKUP_BYTES : mostReplayBytes,
      );
    } catch (error) {
      if (!(error instanceof Fault) || (sources.length === 1 && source.isNamed)) throw error;
      return describeFault(error, language);
    }
  }

  function* takeExport(bytes: Uint8Array): Task<string | undefined> {
    const backup = yield* parseBackup(decodeText(bytes));
    if (typeof backup === 'string') return backup === 'newer' ? text.newerBackup : text.notBackup;
    const imported = yield* importBackup(folder, backup);
    if (!imported.complete) throw dataFault(text.incomplete);
    return void addUp(brought, imported);
  }

  function* takeReplay(game: string, replayed: Replayed, { facts }: Source): Task<undefined> {
    if (!store) {
      owner = findOwner();
      store = yield* openReplayStore(context, importers, owner?.id ?? null);
    }
    store.add(game, replayed, facts?.modifiedAt);
  }

  /** Gives the reason if it cannot. The content tells what a file is; its name only picks the likelier complaint. */
  function* take(source: Source): Task<string | undefined> {
    const bytes = read(source);
    if (typeof bytes === 'string') return bytes;
    if (/^\s*\{/.test(decodeText(bytes.subarray(0, HEAD_BYTES)))) return yield* takeExport(bytes);
    let reason = text.notBackup;
    for (const [game, importer] of importers) {
      const replayed = importer.read(bytes, language);
      if (replayed.ok) return yield* takeReplay(game, replayed.value, source);
      reason = replayed.error;
    }
    return isJsonName(source) ? yield* takeExport(bytes) : reason;
  }

  // Exports go first, since they may bring the player whose replays follow.
  const ordered = sources.toSorted((one, other) => Number(isJsonName(other)) - Number(isJsonName(one)));
  for (const [done, source] of ordered.entries()) {
    const total = ordered.length;
    const reason = yield* total === 1 ? take(source) : asOneStep(take(source), { done, total });
    if (reason !== undefined) skipped.push({ path: source.path, reason });
    if (store) yield* done + 1 < total ? store.keepUp() : store.flush();
    if (store?.tally.failed) throw dataFault(text.incomplete);
    yield { done: done + 1, total };
  }
  const isAllNamed = sources.length === new Set(paths).size && sources.every(({ isNamed }) => isNamed);
  if (isAllNamed && skipped.length === sources.length)
    throw dataFault([...skipped.map((each) => skippedLine(each, language)), text.nothingImported].join('\n'));
  // Brings the caches up to date now, so that the next list is quick.
  const results = yield* gatherSummaries(folder);
  if (store) keepFigures(folder, results, store.figures);
  const { added = 0, known = 0 } = store?.tally ?? {};
  return { brought: { ...brought, replays: added, knownReplays: known }, owner };
}

function skippedLine({ path, reason }: Skipped, language: Language): string {
  const name = nameOfFile(path, language);
  return reason.includes(name) ? reason : `${name}: ${reason}`;
}

const SKIPPED_SHOWN = 10;

export function importSentences({ brought, owner }: ImportReport, language: Language): string[] {
  const text = importText[language];
  const { players, results, saves, practice = 0, room, renamed, replays, knownReplays, skipped } = brought;
  const news = [
    ...(players + results + saves > 0 ? [text.imported(players, results, saves)] : []),
    ...(practice > 0 ? [practiceText[language].imported(practice)] : []),
    ...(room && room.players + room.results + room.saves > 0
      ? [text.intoRoom(room.players, room.results, room.saves)]
      : []),
    ...(replays > 0 ? [text.replays(replays, owner?.nick), text.whatReplaysDo] : []),
  ];
  return [
    ...(news.length > 0 ? news : [text.nothingNew]),
    ...renamed.map(({ from, to }) => text.renamed(from, to)),
    ...(knownReplays > 0 ? [text.known(knownReplays)] : []),
    ...(skipped.length > 0 ? [text.skipped(skipped.length)] : []),
    ...skipped.slice(0, SKIPPED_SHOWN).map((each) => `- ${skippedLine(each, language)}`),
    ...(skipped.length > SKIPPED_SHOWN ? [text.moreSkipped(skipped.length - SKIPPED_SHOWN)] : []),
  ];
}
