/** The player's record and streak beside the board, and the news of a new best. */
import type { App } from '../../../arcade/contract.js';
import { loadRecords, resultsOf, undoneLosses } from '../../../arcade/records/load.js';
import { timedWins } from '../../../arcade/records/rankings.js';
import { type Records, type Finished, type Summary, countedAs } from '../../../arcade/records/results.js';
import { countedResults, streaksOf } from '../../../arcade/records/statistics.js';
import { minesRecordsText } from './messages.js';

/** In one level and deal. `bestId` is the match of the best time, for a race against it. */
export type OwnRecord = { readonly bestMs?: number; readonly bestId?: string; readonly streak: number };

export type RecordWatch = {
  /** The first call after `forget` reads every result, so it should come after the first frame. */
  readonly read: (variant: string) => OwnRecord;
  /** To be called between matches: the last may have been given up. */
  readonly forget: () => void;
  /** For `playMatch`: a sentence if the result is a new best. It brings `read` up to date too. */
  readonly news: (result: Finished) => string[];
};

function fastest(results: readonly Summary[]): Summary | undefined {
  return timedWins(results).sort((one, other) => one.elapsedMs - other.elapsedMs)[0];
}

export function watchRecords(app: App): RecordWatch {
  const known = new Map<string, OwnRecord>();
  let loaded: Records | undefined;
  const records = (): Records => (loaded ??= loadRecords(app.folder, 'mines'));

  function forget(): void {
    loaded = undefined;
    known.clear();
  }

  function read(variant: string): OwnRecord {
    const key = `${app.player?.id} ${variant}`;
    const kept = known.get(key);
    if (kept) return kept;
    const own = [
      ...resultsOf(records(), app.player),
      ...undoneLosses(app.folder, records(), app.player),
    ].filter((result) => result.variant === variant);
    const best = fastest(own);
    const { streak } = streaksOf(countedResults(own).map((result) => countedAs(result) === 'won'));
    const record = { bestMs: best?.elapsedMs, bestId: best?.id, streak };
    known.set(key, record);
    return record;
  }

  function news(result: Finished): string[] {
    forget();
    if (countedAs(result) !== 'won' || result.elapsedMs === 0) return [];
    const text = minesRecordsText[app.language()];
    const old = fastest(
      records().results.filter(
        ({ id, player, variant }) =>
          id !== result.id && player === result.player && variant === result.variant,
      ),
    );
    if (!old) return [text.firstBest(result.elapsedMs)];
    return result.elapsedMs < old.elapsedMs ? [text.newBest(result.elapsedMs, old.elapsedMs)] : [];
  }

  return { read, forget, news };
}
