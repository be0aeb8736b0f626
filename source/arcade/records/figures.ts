/** The figures of results. Each takes a replay to work out, so they are cached. */
import { type Cache, readCache, writeCache } from '../../store/cache.js';
import type { Folder } from '../../store/folder.js';
import { readResult } from '../../store/matches.js';
import type { Figures, Summary } from '../../store/results.js';
import type { Context, GameRecords } from '../contract.js';
import type { Measured } from '../views/history.js';

const CACHE: Cache = { name: 'cache/figures', layout: 1 };
/** Rewriting the cache costs more than working out fewer than these again. */
const WORTH_CACHING = 5;

/** The id and stamp of a result, and its figures if it has any. */
type Row = readonly [id: string, stamp: number | undefined, ...figures: number[]];

function toRow({ id, stamp }: Summary, figures: Figures | undefined): Row {
  if (!figures) return [id, stamp];
  const { work, workDone, clicks, flags } = figures;
  return [id, stamp, work, workDone, clicks.left, clicks.right, clicks.double, flags];
}

function fromRow(row: Row): Figures | undefined {
  if (row.length === 2) return undefined;
  return {
    work: row[2],
    workDone: row[3],
    clicks: { left: row[4], right: row[5], double: row[6] },
    flags: row[7],
  };
}

type FigureReader = {
  /** Nothing for a result of another game, or one that cannot be replayed. */
  readonly read: (summary: Summary) => Figures | undefined;
  /** Keeps what was worked out for the next time. */
  readonly close: () => void;
};

/** For any of `results`. Nothing is worked out before it is read. */
export async function openFigures(
  { games, folder }: Pick<Context, 'games' | 'folder'>,
  results: readonly Summary[],
): Promise<FigureReader> {
  const measured = new Map<string, GameRecords>();
  for (const { command, records } of games)
    if (records && results.some(({ game }) => game === command.name))
      measured.set(command.name, await records());
  const rows = new Map<string, Row>();
  if (measured.size > 0)
    for (const row of readCache(folder, CACHE) as unknown as Row[]) rows.set(row[0], row);
  let added = 0;
  return {
    read(summary) {
      const game = measured.get(summary.game);
      const row = rows.get(summary.id);
      if (!game) return undefined;
      if (row && row[1] === summary.stamp) return fromRow(row);
      const result = readResult(folder, summary.id);
      const found = result && game.figuresOf(result);
      rows.set(summary.id, toRow(summary, found));
      added++;
      return found;
    },
    close() {
      if (added < WORTH_CACHING) return;
      const stored = new Set(folder.list('results'));
      writeCache(
        folder,
        CACHE,
        [...rows.values()].filter(([id]) => stored.has(id)),
      );
    },
  };
}

/** Caches figures that are known already, by id, so that no page has to work them out. */
export function keepFigures(
  folder: Folder,
  results: readonly Summary[],
  known: ReadonlyMap<string, Figures>,
): void {
  if (known.size < WORTH_CACHING) return;
  const others = (readCache(folder, CACHE) as unknown as Row[]).filter(([id]) => !known.has(id));
  const rows = results.filter(({ id }) => known.has(id)).map((result) => toRow(result, known.get(result.id)));
  writeCache(folder, CACHE, [...others, ...rows]);
}

/** In the order of `results`. */
export async function loadFigures(
  context: Pick<Context, 'games' | 'folder'>,
  results: readonly Summary[],
): Promise<(Figures | undefined)[]> {
  const { read, close } = await openFigures(context, results);
  const figures = results.map(read);
  close();
  return figures;
}

export async function withFigures(
  context: Pick<Context, 'games' | 'folder'>,
  results: readonly Summary[],
): Promise<Measured[]> {
  return (await loadFigures(context, results)).map((figures, index) => ({ result: results[index], figures }));
}
