import type { Player } from '../../store/player.js';
import { type Summary, pointsOf } from '../../store/results.js';
import type { App, Entry } from '../contract.js';
import { loadRecords } from './load.js';
import { totalsByPlayer } from './rankings.js';

export const RANKS = ['Novato', 'SuperUsuario', 'Maestro'] as const;
export type Rank = (typeof RANKS)[number];

const SUPER_USER_POINTS = 500;
const MASTER_POINTS = 1000;

export type Standing = { readonly rank: Rank; readonly points: number };

/** Each existing player's rank and points in `game`, by id. `results` come oldest first. */
export function standings(
  players: readonly Player[],
  results: readonly Summary[],
  game: string | undefined,
): Map<string, Standing> {
  const totals = new Map(players.map(({ id }) => [id, 0]));
  let master: string | undefined;
  for (const result of results) {
    if (result.game !== game || result.player === null || !totals.has(result.player)) continue;
    const total = (totals.get(result.player) ?? 0) + pointsOf(result);
    totals.set(result.player, total);
    if (total >= MASTER_POINTS) master ??= result.player;
  }

  function rankOf(id: string, points: number): Rank {
    if (id === master) return 'Maestro';
    return points >= SUPER_USER_POINTS ? 'SuperUsuario' : 'Novato';
  }

  return new Map([...totals].map(([id, points]) => [id, { rank: rankOf(id, points), points }]));
}

/** Whether a player of one rank may delete someone else. Anyone may delete themselves. */
export function outranks(actor: Rank, target: Rank): boolean {
  return RANKS.indexOf(actor) > RANKS.indexOf(target);
}

export function reachesRank(before: number, after: number): boolean {
  return [SUPER_USER_POINTS, MASTER_POINTS].some((points) => before < points && after >= points);
}

/** The game whose points give ranks. */
export function rankGame(games: readonly Entry[]): string | undefined {
  return games.find(({ givesRanks }) => givesRanks)?.command.name;
}

export type PlayerCard = { player: Player; rank: Rank; rankPoints: number; points: number; played: number };

export function playerCards({ folder, games }: Pick<App, 'folder' | 'games'>): PlayerCard[] {
  const { players, results } = loadRecords(folder);
  const ranks = standings(players, results, rankGame(games));
  const totals = new Map(totalsByPlayer(players, results).map((row) => [row.player.id, row]));
  return players.map((player) => ({
    player,
    rank: ranks.get(player.id)?.rank ?? 'Novato',
    rankPoints: ranks.get(player.id)?.points ?? 0,
    points: totals.get(player.id)?.points ?? 0,
    played: totals.get(player.id)?.played ?? 0,
  }));
}
