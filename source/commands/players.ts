import { report } from '../arcade/command-line.js';
import type { App, Call } from '../arcade/contract.js';
import { playersText } from '../arcade/messages/players.js';
import * as edit from '../arcade/players/edit-player.js';
import { restorePlayer } from '../arcade/players/restore-player.js';
import { type Feedback, askNewPassword, existingPlayer, nickArgument } from '../arcade/players/sign-in.js';
import { type PlayerCard, playerCards } from '../arcade/records/ranks.js';
import { run } from '../arcade/run.js';
import { localDay } from '../core/calendar.js';
import { dataFault } from '../core/fault.js';
import { fail, ok } from '../core/result.js';
import { findPlayer, registerPlayer } from '../store/players.js';
import { commonText } from '../ui/messages/common.js';
import { table } from '../ui/text/layout.js';
import { Quit } from '../ui/ui.js';

function toJson({ player, rank, rankPoints, points, played }: PlayerCard): object {
  const createdAt = new Date(player.createdAt).toISOString();
  return {
    player: player.nick,
    rank,
    rankPoints,
    points,
    played,
    hasPassword: player.password !== null,
    createdAt,
  };
}

function cardLines({ context, language }: Call, cards: readonly PlayerCard[]): string[] {
  const { yes, no } = commonText[language];
  const rows = cards.map(({ player, rank, points, played }) => [
    player.nick,
    rank,
    `${points}`,
    `${played}`,
    player.password ? yes : no,
    localDay(player.createdAt),
  ]);
  return rows.length === 0
    ? [playersText[language].none]
    : table(context.look(), playersText[language].headings, rows, 'llrrll');
}

export function list(call: Call): void {
  const cards = playerCards(call.context);
  report(call, cards.map(toJson), () => cardLines(call, cards));
}

export function show(call: Call): void {
  const { id } = existingPlayer(call.args[0], call.context);
  const cards = playerCards(call.context).filter(({ player }) => player.id === id);
  report(call, toJson(cards[0]), () => cardLines(call, cards));
}

/** Asks its questions in line mode, so that a script can answer them. */
function change({ context }: Call, work: (app: App) => Promise<Feedback>): Promise<void> {
  const activity = async (app: App): Promise<void> => {
    const feedback = await work(app);
    if (!feedback.ok) throw dataFault(feedback.error);
    app.ui.tell(feedback.value);
  };
  return run(context, activity, { plain: true, signsIn: false });
}

export function add(call: Call): Promise<void> {
  const text = playersText[call.language];
  const nick = nickArgument(call.args[0], call.context);
  return change(call, async (app) => {
    if (findPlayer(app.folder, nick)) return fail(text.problems.nickTaken);
    const hash = await askNewPassword(app, text.register, true);
    if (hash === undefined) throw new Quit();
    const player = registerPlayer(app.folder, nick, hash);
    return player.ok ? ok(text.registered(nick)) : fail(text.problems[player.error]);
  });
}

export function rename(call: Call): Promise<void> {
  const nick = nickArgument(call.args[1], call.context);
  return change(call, (app) => edit.rename(app, existingPlayer(call.args[0], app), nick));
}

/** With `--player`, someone who may delete the player clears their password. Anyone else needs to know it. */
export function password(call: Call): Promise<void> {
  return change(call, (app) => {
    const target = existingPlayer(call.args[0], app);
    const actor = findPlayer(app.folder, call.context.flags.player ?? target.nick);
    if (!target.password || !actor || actor.id === target.id) return edit.changePassword(app, target);
    if (edit.superiorsOf(app, target).some(({ id }) => id === actor.id))
      return edit.clearPassword(app, target, actor);
    app.ui.warn(playersText[call.language].mayNotClear(actor.nick, target.nick));
    return edit.changePassword(app, target);
  });
}

export function remove(call: Call): Promise<void> {
  const [target] = call.args;
  return change(call, (app) =>
    edit.remove(app, existingPlayer(target, app), existingPlayer(call.context.flags.player ?? target, app)),
  );
}

export function restore(call: Call): Promise<void> {
  const nick = nickArgument(call.args[0], call.context);
  return change(call, (app) => restorePlayer(app, nick, call.args[1]));
}
