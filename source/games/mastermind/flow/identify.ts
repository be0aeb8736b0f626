/** Asking who is playing. */
import type { App } from '../../../arcade/contract.js';
import { Leave, backLabel } from '../../../arcade/leave.js';
import { playersText } from '../../../arcade/messages/players.js';
import { type Player, sortedByNick } from '../../../store/player.js';
import { provesToBe, register, signIn } from '../../../arcade/players/sign-in.js';
import { findPlayer, listPlayers } from '../../../store/players.js';
import { excerpt } from '../../../core/text.js';
import { menuText } from '../messages/menu.js';

/** Why nobody was signed in. `player` is the one whose password was wrong. */
type Refusal = { readonly reason: string; readonly player?: Player };

async function askPassword(app: App, player: Player): Promise<Refusal | undefined> {
  const isProved = await provesToBe(app, player, 1);
  if (isProved) app.player = player;
  const reason = playersText[app.language()].problems.wrongPassword;
  return isProved === false ? { reason, player } : undefined;
}

async function askNick(app: App): Promise<Refusal | undefined> {
  const text = playersText[app.language()];
  const { known, nickIntro } = menuText[app.language()];
  const nicks = sortedByNick(listPlayers(app.folder)).map(({ nick }) => nick);
  const intro = `${known(nicks.join(', '))}\n${nickIntro}`;
  const nick = (await app.ui.ask({ title: text.who, intro, label: text.name }))?.trim();
  if (nick === undefined) throw new Leave('back');
  if (nick === '') return undefined;
  const player = findPlayer(app.folder, nick);
  return player ? askPassword(app, player) : { reason: text.unknown(excerpt(nick)) };
}

/** On a screen, the player is picked from a list. Unlike the other games, Mastermind registers with a password. */
async function pickFromList(app: App): Promise<void> {
  const text = playersText[app.language()];
  for (let initial = 0; !app.player;) {
    const players = sortedByNick(listPlayers(app.folder));
    const choice = await app.ui.choose<Player | 'register' | 'guest'>({
      title: text.who,
      intro: players.length > 0 ? undefined : text.none,
      choices: [
        ...players.map((player) => ({ label: player.nick, value: player })),
        { label: text.register, value: 'register', gap: players.length > 0 },
        { label: text.signOut, value: 'guest' },
      ],
      initial,
      back: backLabel(app),
    });
    if (choice === undefined) throw new Leave('back');
    if (choice === 'guest') return;
    if (choice === 'register') await register(app, { needsPassword: true });
    else if ((await signIn(app, choice))?.ok === false) app.ui.tell(text.problems.wrongPassword, 'bad');
    initial = choice === 'register' ? players.length : players.indexOf(choice);
  }
}

/** In line mode the nick is typed, and the options keep their numbers. */
async function askInLines(app: App): Promise<void> {
  const text = playersText[app.language()];
  const { retry, retryPassword } = menuText[app.language()];
  const hasPlayers = listPlayers(app.folder).length > 0;
  let refusal: Refusal | undefined = hasPlayers ? await askNick(app) : { reason: text.none };
  while (!app.player) {
    const player = refusal?.player;
    const choice = await app.ui.choose({
      title: text.who,
      intro: refusal?.reason,
      choices: [
        { label: text.register, value: 'register' },
        { label: text.signOut, value: 'guest' },
        ...(hasPlayers ? [{ label: retry, value: 'retry' }] : []),
        ...(player ? [{ label: retryPassword, value: 'password' }] : []),
      ],
      initial: player ? 3 : hasPlayers && refusal ? 2 : 0,
      back: backLabel(app),
    });
    if (choice === undefined) throw new Leave('back');
    if (choice === 'guest') return;
    if (choice === 'retry') refusal = await askNick(app);
    else if (choice === 'password' && player) refusal = await askPassword(app, player);
    else await register(app, { needsPassword: true });
  }
}

/** Returns once a player is signed in, or has chosen to be a guest. Backing out leaves. */
export async function identify(app: App): Promise<void> {
  if (app.isPlayerFixed) return;
  return app.ui.converse({ byMenus: () => pickFromList(app), byPrompts: () => askInLines(app) });
}
