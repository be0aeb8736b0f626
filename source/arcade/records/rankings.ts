import { groupBy, sum } from '../../core/lists.js';
import { isClasswork } from '../../core/match.js';
import type { Player } from '../../store/player.js';
import { type Summary, isFair, isImported, pointsOf } from '../../store/results.js';
import type { ListRound } from '../contract.js';

/** Sorts by points, descending. Equal points share a position, and the next one skips: 1, 1, 3. */
export function withPositions<Row extends { points: number }>(
  rows: readonly Row[],
): (Row & { position: number })[] {
  const sorted = rows.toSorted((one, other) => other.points - one.points);
  let position = 0;
  return sorted.map((row, index) => {
    if (row.points !== sorted[index - 1]?.points) position = index + 1;
    return { ...row, position };
  });
}

export type RankingRow = { position: number; player: Player; points: number; played: number; won: number };

/** Every player who has finished one of these matches. */
export function totalsByPlayer(players: readonly Player[], results: readonly Summary[]): RankingRow[] {
  const rows = new Map<string | null, Omit<RankingRow, 'position'>>(
    players.map((player) => [player.id, { player, points: 0, played: 0, won: 0 }]),
  );
  for (const result of results) {
    const row = rows.get(result.player);
    if (!row || isImported(result)) continue;
    row.points += pointsOf(result);
    row.played++;
    if (result.outcome === 'won') row.won++;
  }
  return withPositions([...rows.values()].filter(({ played }) => played > 0));
}

/** Guests enter no ranking, and nor do those who have played only a teacher's lists, which earn no points. */
export function ranking(players: readonly Player[], results: readonly Summary[]): RankingRow[] {
  const entered = new Set<string | null>();
  for (const result of results) if (!result.chosen || !isClasswork(result)) entered.add(result.player);
  return totalsByPlayer(
    players.filter(({ id }) => entered.has(id)),
    results,
  );
}

type ListRow = RankingRow & { misses: number; lastAt: number };

/** Those who have played a list, by the rounds that count: playing a word again adds nothing. */
export function listRanking(players: readonly Player[], rounds: readonly ListRound[]): ListRow[] {
  const counted = groupBy(
    rounds.filter(({ counts }) => counts),
    ({ result }) => result.player,
  );
  return withPositions(
    players.flatMap((player) => {
      const own = counted.get(player.id);
      if (!own) return [];
      return {
        player,
        points: sum(own.map(({ score }) => score)),
        played: own.length,
        won: own.filter(({ result }) => result.outcome === 'won').length,
        misses: sum(own.map(({ misses }) => misses)),
        lastAt: own[own.length - 1].result.endedAt,
      };
    }),
  );
}

/** Wins that may set a best time. */
export function timedWins(results: readonly Summary[]): Summary[] {
  return results.filter((result) => result.outcome === 'won' && isFair(result) && result.elapsedMs > 0);
}

export type BestTime = { variant: string; position: number; player: Player; result: Summary };

/** For each variant, every player's fastest fair win, fastest first. */
export function bestTimes(players: readonly Player[], results: readonly Summary[]): BestTime[] {
  const byId = new Map<string | null, Player>(players.map((player) => [player.id, player]));
  const lists = new Map<string, Map<Player, BestTime>>();
  for (const result of timedWins(results).sort((one, other) => one.elapsedMs - other.elapsedMs)) {
    const { variant } = result;
    const player = byId.get(result.player);
    const list = lists.get(variant) ?? new Map<Player, BestTime>();
    if (!player || list.has(player)) continue;
    lists.set(variant, list.set(player, { variant, position: list.size + 1, player, result }));
  }
  return [...lists.keys()].sort().flatMap((variant) => [...(lists.get(variant)?.values() ?? [])]);
}
