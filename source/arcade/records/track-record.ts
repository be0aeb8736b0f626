/** How whoever is playing has done in one game, as its screen shows it. */
import { todayOn } from '../../core/clock.js';
import { groupBy } from '../../core/lists.js';
import type { Player } from '../../store/player.js';
import { listPlayers } from '../../store/players.js';
import { type Finished, type Summary, countedAs } from '../../store/results.js';
import { listSummaries } from '../../store/summaries.js';
import { type AskCoach, type Coach, type CoachWorld, consult } from '../../world/coach.js';
import type { App } from '../contract.js';
import { loadRecords, resultsOf, undoneLosses } from './load.js';
import { timedWins } from './rankings.js';
import { type Standing, standings } from './ranks.js';
import {
  type Statistics,
  type WinsByMoves,
  countedResults,
  statistics,
  streaksOf,
  winsByMoves,
} from './statistics.js';

/** In one variant. `bestId` is the match of the best time, for a race against it. */
export type VariantRecord = { readonly bestMs?: number; readonly bestId?: string; readonly streak: number };

export type TrackRecord = Statistics & {
  /** How many of the wins that count took each number of moves. */
  readonly winsByMoves: WinsByMoves;
  readonly variants: Readonly<Record<string, VariantRecord | undefined>>;
  /** By their points in this game. Nothing for a guest. */
  readonly standing?: Standing;
};

/** `without` is the id of a result to leave out. */
type Query = { readonly game: string; readonly player: Player | undefined; readonly without?: string };

/** Up to this many results are read between two keys. More would be felt. */
const FEW_RESULTS = 500;

function variantRecord(results: readonly Summary[]): VariantRecord {
  const best = timedWins(results)
    .sort((one, other) => one.elapsedMs - other.elapsedMs)
    .at(0);
  const { streak } = streaksOf(countedResults(results).map((result) => countedAs(result) === 'won'));
  return { bestMs: best?.elapsedMs, bestId: best?.id, streak };
}

function withResult(record: VariantRecord = { streak: 0 }, result: Finished): VariantRecord {
  const outcome = countedAs(result);
  if (outcome !== 'won') return outcome ? { ...record, streak: 0 } : record;
  const isBest = result.elapsedMs > 0 && result.elapsedMs < (record.bestMs ?? Infinity);
  return {
    ...record,
    ...(isBest && { bestMs: result.elapsedMs, bestId: result.id }),
    streak: record.streak + 1,
  };
}

/** It reads every stored result. */
function readTrackRecord({ folder, clock }: CoachWorld, { game, player, without }: Query): TrackRecord {
  const all = loadRecords(folder, game);
  const records = { ...all, results: all.results.filter(({ id }) => id !== without) };
  const own = resultsOf(records, player);
  const variants = groupBy([...own, ...undoneLosses(folder, records, player)], ({ variant }) => variant);
  return {
    ...statistics(own, todayOn(clock)),
    winsByMoves: winsByMoves(own),
    variants: Object.fromEntries(
      [...variants].map(([variant, results]) => [variant, variantRecord(results)]),
    ),
    standing: player && standings(records.players, records.results, game).get(player.id),
  };
}

export const recordCoach: Coach<Query, TrackRecord> = {
  name: 'track-record',
  isBackground: true,
  load: async () => (query, world) => readTrackRecord(world, query),
};

export type RecordWatch = {
  /** Reads it in place, for line mode. */
  readonly read: () => TrackRecord;
  /**
   * Gives it without holding up a key, and a function that withdraws the request. A long history is read once, and
   * again only for `isWhole`: in between, only `variants` are kept up.
   */
  readonly request: (ask: AskCoach, isWhole: boolean, onRecord: (record: TrackRecord) => void) => () => void;
  /** The record of whoever played a result that has just been stored, as it stood without it. */
  readonly before: (result: Finished) => TrackRecord;
  /** To be called with every result, once it is stored. */
  readonly add: (result: Finished) => void;
};

export function watchRecord(app: App, game: string): RecordWatch {
  const { folder } = app;
  const read = (): TrackRecord => readTrackRecord(app, { game, player: app.player });
  let known: { readonly player: string | null; readonly record: TrackRecord } | undefined;
  return {
    read,
    request(ask, isWhole, onRecord) {
      const { player } = app;
      function take(record: TrackRecord): void {
        known = { player: player?.id ?? null, record };
        onRecord(record);
      }
      const isLong = folder.hasMoreThan('results', FEW_RESULTS);
      const isKnown = isLong && !isWhole && known?.player === (player?.id ?? null);
      if (isLong && !isKnown) return ask(consult(recordCoach, { game, player }), take);
      return app.clock.after(1, () => take(isKnown && known ? known.record : read()));
    },
    before(result) {
      const player = listPlayers(folder).find(({ id }) => id === result.player);
      return known?.player === result.player
        ? known.record
        : readTrackRecord(app, { game, player, without: result.id });
    },
    add(result) {
      if (known?.player !== result.player) return;
      const { variants } = known.record;
      known = {
        ...known,
        record: {
          ...known.record,
          variants: { ...variants, [result.variant]: withResult(variants[result.variant], result) },
        },
      };
    },
  };
}

/** Whether the player has finished no match of a game. With many results of anyone's, it does not read them to find out. */
export function hasNeverPlayed({ folder, player }: Pick<App, 'folder' | 'player'>, game: string): boolean {
  if (folder.hasMoreThan('results', FEW_RESULTS)) return false;
  return !listSummaries(folder).some(
    (result) => result.game === game && result.player === (player?.id ?? null),
  );
}
