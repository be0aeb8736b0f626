/** Getting back a player whose file is damaged. Their matches name them by an id, which has to be found again. */
import { localDay } from '../../core/calendar.js';
import { groupBy } from '../../core/lists.js';
import { fail, ok } from '../../core/result.js';
import type { Folder } from '../../store/folder.js';
import { newId } from '../../store/ids.js';
import { listSaves } from '../../store/matches.js';
import { claimNick, damagedPlayer, listPlayers, unreadablePlayers } from '../../store/players.js';
import { listSummaries } from '../../store/summaries.js';
import { Quit } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { type Feedback, askNewPassword } from './sign-in.js';

type Orphan = { readonly id: string; readonly matches: number; readonly last: number };

/** The ids that matches have and no player does. */
function orphans(folder: Folder): Orphan[] {
  const known = new Set(listPlayers(folder).map(({ id }) => id));
  const matches = [
    ...listSummaries(folder).map(({ player, endedAt }) => ({ player, time: endedAt })),
    ...listSaves(folder).map(({ player, savedAt }) => ({ player, time: savedAt })),
  ];
  return [...groupBy(matches, ({ player }) => player)].flatMap(([id, own]) =>
    id === null || known.has(id)
      ? []
      : { id, matches: own.length, last: own.reduce((last, { time }) => Math.max(last, time), 0) },
  );
}

/** `given` is the id, for when the file has lost it and the matches could be of more than one player. */
export async function restorePlayer(app: App, nick: string, given?: string): Promise<Feedback> {
  const text = playersText[app.language()];
  const { folder } = app;
  const remains = damagedPlayer(folder, nick);
  if (!remains) return fail(text.notDamaged(nick));
  const others = unreadablePlayers(folder).filter(({ file }) => file !== remains.file);
  const candidates = orphans(folder).filter(({ id }) => !others.some((other) => other.id === id));
  const isPlain = candidates.length === 1 && others.every(({ id }) => id !== undefined);
  const wanted = given?.replace(/^\?/, '') ?? remains.id;
  const found = wanted === undefined && isPlain ? candidates[0] : candidates.find(({ id }) => id === wanted);
  if (!found && (given !== undefined || (wanted === undefined && candidates.length > 0))) {
    const lines = candidates.map(({ id, matches, last }) => text.orphan(id, matches, localDay(last)));
    return fail([text.whichId(nick), ...lines].join('\n  '));
  }
  const password = await askNewPassword(app, text.changePassword, true);
  if (password === undefined) throw new Quit();
  const now = app.clock.date();
  const player = {
    id: found?.id ?? newId(),
    nick: remains.nick ?? nick,
    password,
    createdAt: now,
    updatedAt: now,
  };
  const isBack = folder.setAside(remains.file) && claimNick(folder, player).ok;
  return isBack ? ok(text.restored(player.nick, found?.matches ?? 0)) : fail(text.problems.notSaved);
}
