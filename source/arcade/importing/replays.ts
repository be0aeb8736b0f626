/** Replay files into one player's history, each game once. */
import { groupBy } from '../../core/lists.js';
import { endOf } from '../../core/match.js';
import type { Task } from '../../core/task.js';
import type { Created } from '../../store/folder.js';
import { idFor } from '../../store/ids.js';
import { createResult, isFinished, readResult } from '../../store/matches.js';
import { type Figures, isImported } from '../../store/results.js';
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

export type ReplayStore = {
  /** `savedAt` is the time of its file. */
  readonly add: (game: string, replayed: Replayed, savedAt?: number) => Created;
  /** Those of the games that were added, by id. */
  readonly figures: ReadonlyMap<string, Figures>;
};

export function* openReplayStore(
  { folder, clock }: Pick<Context, 'folder' | 'clock'>,
  importers: Importers,
  player: string | null,
): Task<ReplayStore> {
  const figures = new Map<string, Figures>();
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

  function add(game: string, replayed: Replayed, savedAt = 0): Created {
    const { progress, status, fingerprint } = replayed;
    const id = idFor(`${game} ${player} ${progress.elapsedMs} ${fingerprint}`);
    if (isFinished(folder, id) || wasPlayedHere(game, replayed)) return 'exists';
    const endedAt = endOfGame(replayed, savedAt, clock.date());
    const created = createResult(folder, {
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
    if (created === 'created') figures.set(id, replayed.figures);
    return created;
  }

  return { add, figures };
}
