/** Keeps what a player practises. It is no match: it has no place in the history, the points or the rankings. */
import { newId } from '../../store/ids.js';
import { isDeleted } from '../../store/players.js';
import { addPractice, listAttempts } from '../../store/practice.js';
import type { Attempt } from '../../store/schemas.js';
import type { App } from '../contract.js';
import { practiceText } from '../messages/match.js';

/** A file is written whole at every attempt, so a long run goes on in another. */
const MOST_IN_A_FILE = 100;

type Owner = Pick<App, 'folder' | 'player' | 'language' | 'onExit'> & {
  readonly ui: Pick<App['ui'], 'tell'>;
};

/** It follows whoever is signed in, which the menu may change between two attempts. */
export type PracticeLog = {
  /** Oldest first, with those that a full disk has refused so far. */
  attempts: () => readonly Attempt[];
  add: (attempt: Attempt) => void;
};

/** One player's attempts, and the file that the new ones go to. */
type PlayerLog = { id: string; written: number; unsaved: Attempt[]; attempts: readonly Attempt[] };

export function openPracticeLog(app: Owner, game: string): PracticeLog {
  const { folder } = app;
  const logs = new Map<string | null, PlayerLog>();
  let forgetRetry: (() => void) | undefined;

  function current(): PlayerLog {
    const player = app.player?.id ?? null;
    const log = logs.get(player) ?? {
      id: newId(),
      written: 0,
      unsaved: [],
      attempts: listAttempts(folder, game, player),
    };
    logs.set(player, log);
    return log;
  }

  /** Whether nothing is left unsaved. */
  function save(): boolean {
    for (const [player, log] of logs) {
      const { id, unsaved: attempts } = log;
      if (attempts.length === 0) continue;
      if (addPractice(folder, { id, game, player, attempts }) === undefined) return false;
      log.written += attempts.splice(0).length;
      if (log.written >= MOST_IN_A_FILE) Object.assign(log, { id: newId(), written: 0 });
    }
    return true;
  }

  function signOutIfDeleted(): void {
    if (!app.player || !isDeleted(folder, app.player)) return;
    app.ui.tell(practiceText[app.language()].playerDeleted(app.player.nick), 'warn');
    app.player = undefined;
  }

  return {
    attempts: () => current().attempts,
    add: (attempt) =>
      folder.exclusively(() => {
        signOutIfDeleted();
        const log = current();
        log.attempts = [...log.attempts, attempt];
        log.unsaved.push(attempt);
        forgetRetry?.();
        forgetRetry = save() ? undefined : app.onExit(save);
      }),
  };
}
