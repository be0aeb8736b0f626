/** What was practised, in `practice/`: a file a run. Attempts are only ever added, so any two copies merge. */
import type { Folder } from './folder.js';
import { idFor } from './ids.js';
import { type Attempt, PRACTICE, type Practice } from './schemas.js';

function readPractice(folder: Folder, id: string): Practice | undefined {
  return folder.read(`practice/${id}`, PRACTICE, (practice) => practice.id === id);
}

export function listPractice(folder: Folder): Practice[] {
  return folder.list('practice').flatMap((id) => readPractice(folder, id) ?? []);
}

export function removePractice(folder: Folder, id: string): boolean {
  return folder.remove(`practice/${id}`);
}

/** The same for the same facts, in whatever order a file has them. */
function identityOf(attempt: Attempt): string {
  return JSON.stringify(attempt, Object.keys(attempt).sort());
}

/** Each once, oldest first, and in the same order on every machine. */
function merged(attempts: readonly Attempt[]): Attempt[] {
  return [...new Map(attempts.map((attempt) => [identityOf(attempt), attempt]))]
    .sort(([oneKey, one], [otherKey, other]) => one.at - other.at || (oneKey < otherKey ? -1 : 1))
    .map(([, attempt]) => attempt);
}

/** One player's attempts in one game, or the guests', oldest first. */
export function listAttempts(folder: Folder, game: string, player: string | null): Attempt[] {
  return listPractice(folder)
    .filter((practice) => practice.game === game && practice.player === player)
    .sort((one, other) => (one.id < other.id ? -1 : 1))
    .flatMap(({ attempts }) => attempts)
    .sort((one, other) => one.at - other.at);
}

/**
 * Adds the attempts that its file has not, and gives how many they were; nothing if they could not be
 * written. A file that is damaged, or is someone else's, is left as it is, and the attempts go under another id.
 */
export function addPractice(folder: Folder, practice: Practice): number | undefined {
  return folder.exclusively(() => {
    const { game, player } = practice;
    for (let { id } = practice; ; id = idFor(`${id} ${game} ${player}`)) {
      const here = readPractice(folder, id);
      const isTaken = here ? here.game !== game || here.player !== player : folder.exists(`practice/${id}`);
      if (isTaken) continue;
      const known = merged(here?.attempts ?? []);
      const attempts = merged([...known, ...practice.attempts]);
      if (attempts.length === known.length) return 0;
      const isWritten = folder.write(`practice/${id}`, { id, game, player, attempts });
      return isWritten ? attempts.length - known.length : undefined;
    }
  });
}
