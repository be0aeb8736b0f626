/** Which player is which pupil. A pupil's whole name is kept in a log of their own, so it is exported and deleted with them. */
import type { ListRound } from '../../../arcade/contract.js';
import type { Folder } from '../../../store/folder.js';
import { newId } from '../../../store/ids.js';
import type { Player } from '../../../store/player.js';
import { findPlayer, listPlayers, registerPlayer } from '../../../store/players.js';
import { addPractice, listPractice } from '../../../store/practice.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { excerpt } from '../../../core/text.js';
import type { Pupil, PupilRound } from './marks.js';
import { MAX_NAME_LENGTH, nameKey, nicksFor } from './names.js';

const LOG = 'class';

export function pupilCalled(name: string): Pupil {
  return { key: nameKey(name), name };
}

/** The whole names that were noted, by player. */
function notedNames(folder: Folder): Map<string | null, string> {
  return new Map(
    listPractice(folder).flatMap(({ game, player, attempts }) => {
      const name = attempts.at(-1)?.name;
      return game === LOG && typeof name === 'string' ? [[player, excerpt(name, MAX_NAME_LENGTH)]] : [];
    }),
  );
}

/** By player. One with no name noted goes by their nick, unless another pupil is called that. */
function pupilsOf(folder: Folder, players: readonly Player[]): Map<string | null, Pupil> {
  const names = notedNames(folder);
  const taken = new Set(players.flatMap(({ id }) => names.get(id) ?? []).map(nameKey));
  return new Map(
    players.map(({ id, nick }) => {
      const pupil = pupilCalled(names.get(id) ?? nick);
      const isNamesake = !names.has(id) && taken.has(pupil.key);
      taken.add(pupil.key);
      return [id, isNamesake ? { key: `#${id}`, name: nick } : pupil];
    }),
  );
}

export function pupilsIn(folder: Folder): Map<string | null, Pupil> {
  return pupilsOf(folder, listPlayers(folder));
}

/** A guest's rounds are nobody's. */
export function withPupils(folder: Folder, rounds: readonly ListRound[]): PupilRound[] {
  const pupils = pupilsOf(folder, loadRecords(folder).listed);
  return rounds.flatMap((round) => {
    const pupil = pupils.get(round.result.player);
    return pupil ? { ...round, pupil } : [];
  });
}

/** The player of that name or nick, who is never the teacher, or else a new one. Nothing if that cannot be written. */
export function playerFor(folder: Folder, name: string, date: number, teacher?: Player): Player | undefined {
  return folder.exclusively(() => {
    const players = listPlayers(folder);
    const pupils = pupilsOf(folder, players);
    const key = nameKey(name);
    const known = players.find(({ id }) => pupils.get(id)?.key === key);
    if (known && (known.id !== teacher?.id || notedNames(folder).has(known.id))) return known;
    for (const nick of nicksFor(name)) {
      if (findPlayer(folder, nick)) continue;
      const player = registerPlayer(folder, nick, null);
      if (!player.ok && player.error === 'nickTaken') continue;
      if (!player.ok) break;
      addPractice(folder, {
        id: newId(),
        game: LOG,
        player: player.value.id,
        attempts: [{ at: date, name }],
      });
      return player.value;
    }
    return undefined;
  });
}
