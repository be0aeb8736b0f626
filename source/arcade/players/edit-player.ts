/** Changes to a player, for the menu and the commands alike. */
import { fail, ok } from '../../core/result.js';
import { printable } from '../../core/text.js';
import { deletePlayer } from '../../store/backup.js';
import type { Player } from '../../store/player.js';
import { fileOf, findPlayer, listPlayers, updatePlayer } from '../../store/players.js';
import { listSummaries } from '../../store/summaries.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { type Rank, outranks, rankGame, standings } from '../records/ranks.js';
import { describeBackupProblem } from '../transfer.js';
import { type Feedback, askNewPassword, askNick, provesToBe } from './sign-in.js';

/** Runs `change` once the password of `authority` has been given. */
async function guarded(
  app: App,
  authority: Player,
  change: () => Promise<Feedback | undefined>,
): Promise<Feedback> {
  const text = playersText[app.language()];
  const isProved = await provesToBe(app, authority);
  if (isProved === false) return fail(text.problems.wrongPassword);
  return (isProved && (await change())) || ok(text.unchanged);
}

function store(app: App, player: Player, change: Parameters<typeof updatePlayer>[2], news: string): Feedback {
  const updated = updatePlayer(app.folder, player.id, change);
  if (!updated.ok) return fail(playersText[app.language()].problems[updated.error]);
  if (app.player?.id === player.id) app.player = updated.value;
  return ok(news);
}

export function rename(app: App, player: Player, given?: string): Promise<Feedback> {
  const text = playersText[app.language()];
  const refuse = (nick: string): string | undefined =>
    (findPlayer(app.folder, nick)?.id ?? player.id) === player.id ? undefined : text.problems.nickTaken;
  return guarded(app, player, async () => {
    const nick = given ?? (await askNick(app, { title: text.rename, label: text.newNick }, refuse));
    return nick === undefined ? undefined : store(app, player, { nick }, text.renamed(nick));
  });
}

export function changePassword(app: App, player: Player): Promise<Feedback> {
  const text = playersText[app.language()];
  return guarded(app, player, async () => {
    const password = await askNewPassword(app, text.changePassword, true);
    return password === undefined
      ? undefined
      : store(app, player, { password }, password ? text.passwordChanged : text.passwordRemoved);
  });
}

function readRanks({ folder, games }: App): (player: Player) => Rank {
  const ranks = standings(listPlayers(folder), listSummaries(folder), rankGame(games));
  return ({ id }) => ranks.get(id)?.rank ?? 'Novato';
}

/** Why `actor` may not delete someone else, if they may not. */
export function deleteRefusal(app: App, actor: Player, target: Player): string | undefined {
  const text = playersText[app.language()];
  const rankOf = readRanks(app);
  if (!outranks(rankOf(actor), rankOf(target)))
    return text.mayNotDelete(actor.nick, rankOf(actor), target.nick);
  return actor.password ? undefined : text.needsPassword(actor.nick);
}

/** Those who may delete a player, and so may clear their password. */
export function superiorsOf(app: App, target: Player): Player[] {
  const rankOf = readRanks(app);
  return listPlayers(app.folder).filter((each) => each.password && outranks(rankOf(each), rankOf(target)));
}

/** For a password that has been forgotten. `actor` is one of `superiorsOf` the target, and gives their own. */
export function clearPassword(app: App, target: Player, actor: Player): Promise<Feedback> {
  const text = playersText[app.language()];
  return guarded(app, actor, async () => {
    const question = { title: text.forgottenTitle, question: text.clearQuestion(target.nick), isRisky: true };
    return (await app.ui.confirm(question))
      ? store(app, target, { password: null }, text.cleared(target.nick))
      : undefined;
  });
}

/** `actor` is the player themselves, or one who outranks them; either way it is the actor's password that counts. */
export async function remove(app: App, target: Player, actor: Player): Promise<Feedback> {
  const text = playersText[app.language()];
  const refusal = actor.id === target.id ? undefined : deleteRefusal(app, actor, target);
  if (refusal) return fail(refusal);
  return guarded(app, actor, async () => {
    const { nick } = target;
    const question = {
      title: text.delete,
      intro: text.deleteIntro(nick),
      question: text.deleteQuestion(nick),
      isRisky: true,
    };
    if (!(await app.ui.confirm(question))) return ok(text.kept);
    const path = deletePlayer(app.folder, target);
    if (!path.ok) return fail(describeBackupProblem(path.error, app.language()));
    if (app.player?.id === target.id) app.player = undefined;
    return ok(text.deleted(nick, printable(path.value)));
  });
}

async function explainByHand(app: App, player: Player): Promise<void> {
  const text = playersText[app.language()];
  const path = printable(app.folder.pathOf(fileOf(player.nick)));
  await app.ui.show({
    title: text.forgottenTitle,
    isSelectable: true,
    lines: (width) => [
      ...wrap(text.byHandIntro, width),
      '',
      ...tintedLines(app.look(), 'accent', path, width),
      '',
      ...wrap(text.byHandSteps, width),
    ],
  });
}

/** Someone of a higher rank clears it. A family may have nobody of any rank, and is told how to do it by hand. */
export async function forgottenPassword(app: App, player: Player): Promise<Feedback | void> {
  const text = playersText[app.language()];
  const choices: Choice<Player | 'byHand'>[] = [
    ...superiorsOf(app, player).map((value) => ({ label: text.clearAs(value.nick), value })),
    { label: text.byHand, value: 'byHand' },
  ];
  const menu = { title: text.forgottenTitle, intro: text.whoClears(player.nick), choices };
  const choice = choices.length > 1 ? await app.ui.choose(menu) : 'byHand';
  if (choice === 'byHand') return explainByHand(app, player);
  if (choice) return clearPassword(app, player, choice);
}
