import { fail } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import type { Player } from '../../store/player.js';
import { findPlayer } from '../../store/players.js';
import { wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { playerCards } from '../records/ranks.js';
import { historyPage, nickOrGuest, recordsPage, statsPage } from '../records/records-pages.js';
import { REMEMBERED_PLAYER } from '../settings/general.js';
import { changePassword, deleteRefusal, forgottenPassword, remove, rename } from './edit-player.js';
import { pickPlayer } from './pick-player.js';
import { type Feedback, askNick, register, signIn, tellFeedback } from './sign-in.js';

type Action = () => Promise<Feedback | void> | Feedback | void;

function signOut(app: App): void {
  if (app.settings.own(REMEMBERED_PLAYER) === app.player?.id) app.settings.reset(REMEMBERED_PLAYER);
  app.player = undefined;
}

/** A guest is taken to be the player whose password they give. Someone signed in acts under their own nick. */
async function removeFromPage(app: App, player: Player): Promise<Feedback | void> {
  const refusal = app.player && app.player.id !== player.id && deleteRefusal(app, app.player, player);
  const feedback = refusal ? fail(refusal) : await remove(app, player, app.player ?? player);
  // The path of the copy must not vanish with the next key.
  if (!feedback.ok || findPlayer(app.folder, player.nick)) return feedback;
  await app.ui.show({
    title: playersText[app.language()].delete,
    lines: (width) => wrap(feedback.value, width),
  });
}

function actionsFor(app: App, player: Player): Choice<Action>[] {
  const text = playersText[app.language()];
  const isSelf = app.player?.id === player.id;
  const isRemembered = app.settings.own(REMEMBERED_PLAYER) === player.id;
  const remember: Action = () =>
    void (isRemembered
      ? app.settings.reset(REMEMBERED_PLAYER)
      : app.settings.set(REMEMBERED_PLAYER, player.id));

  const pages: Choice<Action>[] = [
    { label: recordsText[app.language()].stats, value: () => statsPage(app, player) },
    { label: recordsText[app.language()].history, value: () => historyPage(app, undefined, player) },
    {
      label: recordsText[app.language()].records,
      value: () => recordsPage(app, player),
      printed: { order: 1 },
    },
  ];
  if (app.isPlayerFixed) return pages;
  return [
    isSelf
      ? { label: isRemembered ? text.forget : text.remember, value: remember }
      : { label: text.signIn, value: () => signIn(app, player) },
    ...pages,
    { label: text.rename, value: () => rename(app, player), gap: true },
    { label: text.changePassword, value: () => changePassword(app, player) },
    { label: text.delete, value: () => removeFromPage(app, player) },
    ...(player.password ? [{ label: text.forgotten, value: () => forgottenPassword(app, player) }] : []),
  ];
}

async function playerPage(app: App, id: string): Promise<void> {
  for (;;) {
    const card = playerCards(app).find(({ player }) => player.id === id);
    if (!card) return;
    const intro = playersText[app.language()].card(card.rank, card.points, card.played);
    const action = await app.ui.choose({
      title: card.player.nick,
      intro,
      choices: actionsFor(app, card.player),
    });
    if (!action) return;
    const feedback = await action();
    if (feedback) tellFeedback(app, feedback);
  }
}

async function lookUp(app: App): Promise<void> {
  const text = playersText[app.language()];
  const nick = await askNick(app, { title: text.lookUp });
  const player = nick === undefined ? undefined : findPlayer(app.folder, nick);
  if (player) await playerPage(app, player.id);
  else if (nick !== undefined) app.ui.tell(text.unknown(excerpt(nick)), 'bad');
}

async function choosePlayer(app: App): Promise<void> {
  const text = playersText[app.language()];
  const isPicked = await pickPlayer(app, { title: text.who, initial: ({ id }) => id === app.player?.id });
  if (isPicked && app.player) app.ui.tell(text.signedIn(app.player.nick), 'good');
}

export async function playersPage(app: App, options: { needsPassword?: boolean } = {}): Promise<void> {
  for (;;) {
    const text = playersText[app.language()];
    const cards = playerCards(app);
    const signingIn: Choice<() => unknown>[] = [
      // Line mode keeps its numbers, and has the same on each player's page.
      ...(cards.length > 0
        ? [{ label: text.choosePlayer, value: () => choosePlayer(app), printed: { isLeftOut: true } }]
        : []),
      { label: text.register, value: () => register(app, options) },
      ...(cards.length > 0 ? [{ label: text.lookUp, value: () => lookUp(app) }] : []),
      ...(app.player ? [{ label: text.signOut, value: () => signOut(app) }] : []),
    ];
    const choices = [
      ...(app.isPlayerFixed ? [] : signingIn),
      ...cards.map(({ player, rank, points, played }, index) => ({
        label: player.id === app.player?.id ? `${player.nick} (${text.you})` : player.nick,
        detail: text.card(rank, points, played),
        value: () => playerPage(app, player.id),
        gap: index === 0 && !app.isPlayerFixed,
      })),
    ];
    if (choices.length === 0) return app.ui.tell(text.none);
    const action = await app.ui.choose({
      title: text.title,
      aside: nickOrGuest(app, app.player),
      intro: cards.length === 0 ? text.none : undefined,
      choices,
    });
    if (!action) return;
    await action();
  }
}
