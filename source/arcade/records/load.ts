/** The stored facts that the lists are made from, for the menu and the commands alike. */
import type { Folder } from '../../store/folder.js';
import { listSaves } from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import { listPlayers, unreadablePlayers } from '../../store/players.js';
import { type Records, type Summary, summarize } from '../../store/results.js';
import { listSummaries } from '../../store/summaries.js';

/** A file that has lost its id could be that of any result with no player. One that has lost its nick shows as `?ID`. */
function standIns(folder: Folder, players: readonly Player[], results: readonly Summary[]): Player[] {
  const remains = unreadablePlayers(folder, players);
  if (remains.length === 0) return [];
  const isAnyones = remains.some(({ id }) => id === undefined);
  const ids = new Set(results.flatMap(({ player }) => player ?? []));
  for (const { id } of players) ids.delete(id);
  return [...ids].flatMap((id) => {
    const own = remains.find((each) => each.id === id);
    return own || isAnyones
      ? { id, nick: own?.nick ?? `?${id}`, password: null, createdAt: 0, updatedAt: 0 }
      : [];
  });
}

export function loadRecords(folder: Folder, game?: string): Records {
  const players = listPlayers(folder);
  const all = listSummaries(folder);
  const listed = [...players, ...standIns(folder, players, all)];
  const nicks = new Map<string | null, string>(listed.map(({ id, nick }) => [id, nick]));
  const results = all.filter(
    (result) => (result.player === null || nicks.has(result.player)) && (game ?? result.game) === result.game,
  );
  return { game, players, listed, results, nickOf: (id) => nicks.get(id) ?? null };
}

/** One player's results, or the guests'. */
export function resultsOf({ results }: Records, player: Player | undefined): Summary[] {
  return results.filter((result) => result.player === (player?.id ?? null));
}

/** A loss for each of their saved games that goes on after an undone one. It has ended their streak already. */
export function undoneLosses(folder: Folder, records: Records, player: Player | undefined): Summary[] {
  return listSaves(folder).flatMap((save) =>
    save.lostAt !== undefined &&
    save.player === (player?.id ?? null) &&
    (records.game ?? save.game) === save.game
      ? summarize({ ...save, outcome: 'lost', score: 0, endedAt: save.lostAt })
      : [],
  );
}
