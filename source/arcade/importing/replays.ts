/** Replay files into one player's history, each game once. */
import { groupBy } from '../../core/lists.js';
import { endOf } from '../../core/match.js';
import type { Task, WaitingTask } from '../../core/task.js';
import { idFor } from '../../store/ids.js';
import { createResults, isFinished, readResult } from '../../store/matches.js';
import { type Figures, type Finished, isImported } from '../../store/results.js';
import { gatherSummaries } from '../../store/summaries.js';
import type { Context, Entry, Importer, Replayed } from '../contract.js';

/** The games that can read replays, by name. */
export type Importers = ReadonlyMap<string, Importer>;

export async function loadImporters(games: readonly Entry[]): Promise<Importers> {
  const importers = new Map<string, Importer>();
  for (const { command, importer } of games) if (importer) importers.set(command.name, await importer());
  return importers;
}

/** A file that states an earlier date has none. */
const EARLIEST = Date.UTC(1990, 0);

/** By the file's own date, or else by when it was saved, unless those cannot be true. */
function endOfGame({ playedAt = 0, progress }: Replayed, savedAt: number, today: number): number {
  const isPlausible = (time: number): boolean => time >= EARLIEST && time <= today;
  return [playedAt + progress.elapsedMs, savedAt].find(isPlausible) ?? today;
}

/** Results are written this many at a time, while the next files are read. */
const BATCH = 64;

/** `known` were in the history already. */
type Tally = { added: number; known: number; failed: number };

export type ReplayStore = {
  /** `savedAt` is the time of its file. */
  readonly add: (game: string, replayed: Replayed, savedAt?: number) => void;
  /** Starts to write those that wait, if they make a batch. */
  readonly keepUp: () => WaitingTask<void>;
  /** Ends once all are on disk. */
  readonly flush: () => WaitingTask<void>;
  readonly tally: Readonly<Tally>;
  /** The figures of the games that were added, by id. */
  readonly figures: ReadonlyMap<string, Figures>;
};

export function* openReplayStore(
  { folder, clock }: Pick<Context, 'folder' | 'clock'>,
  importers: Importers,
  player: string | null,
): Task<ReplayStore> {
  const figures = new Map<string, Figures>();
  const tally: Tally = { added: 0, known: 0, failed: 0 };
  let waiting = new Map<string, Finished>();
  let writing: Promise<void> | undefined;
  const playedHere = groupBy(
    (yield* gatherSummaries(folder)).filter((result) => result.player === player && !isImported(result)),
    ({ game, elapsedMs }) => `${game} ${elapsedMs}`,
  );

  /** Whether it is a game of the player's that `replay --to` wrote. */
  function wasPlayedHere(game: string, { progress, fingerprint }: Replayed): boolean {
    return (playedHere.get(`${game} ${progress.elapsedMs}`) ?? []).some(({ id, moveCount }) => {
      const result = moveCount === progress.moves.length ? readResult(folder, id) : undefined;
      return result && importers.get(game)?.fingerprintOf(result) === fingerprint;
    });
  }

  function add(game: string, replayed: Replayed, savedAt = 0): void {
    const { progress, status, fingerprint } = replayed;
    const id = idFor(`${game} ${player} ${progress.elapsedMs} ${fingerprint}`);
    if (figures.has(id) || isFinished(folder, id) || wasPlayedHere(game, replayed)) return void tally.known++;
    const endedAt = endOfGame(replayed, savedAt, clock.date());
    figures.set(id, replayed.figures);
    waiting.set(id, {
      id,
      game,
      player,
      startedAt: Math.max(0, endedAt - progress.elapsedMs),
      chosen: true,
      daily: null,
      ...progress,
      outcome: endOf(status) ?? 'lost',
      score: 0,
      endedAt,
      ...(status === 'playing' && { gaveUp: true }),
    });
  }

  function* write(least: number): WaitingTask<void> {
    if (waiting.size < least) return;
    yield writing;
    writing = createResults(folder, waiting).then((all) => {
      for (const created of all)
        tally[created === 'created' ? 'added' : created === 'exists' ? 'known' : created]++;
    });
    waiting = new Map();
  }

  function* flush(): WaitingTask<void> {
    yield* write(1);
    yield writing;
  }

  return { add, keepUp: () => write(BATCH), flush, tally, figures };
}
