/** Asking who is playing. */
import type { App } from '../../../arcade/contract.js';
import { Leave } from '../../../arcade/leave.js';
import { playersText } from '../../../arcade/messages/players.js';
import type { Player } from '../../../arcade/players/player.js';
import { provesToBe, register } from '../../../arcade/players/sign-in.js';
import { findPlayer, listPlayers } from '../../../arcade/storage/players.js';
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

async function signIn(app: App): Promise<Refusal | undefined> {
  const text = playersText[app.language()];
  const { who, nickIntro } = menuText[app.language()];
  const nick = (await app.ui.ask({ title: who, intro: nickIntro, label: text.nick }))?.trim();
  if (nick === undefined) throw new Leave('back');
  if (nick === '') return undefined;
  const player = findPlayer(app.folder, nick);
  return player ? askPassword(app, player) : { reason: text.unknown(excerpt(nick)) };
}

/** Returns once a player is signed in, or has chosen to be a guest. Backing out leaves. */
export async function identify(app: App): Promise<void> {
  const text = playersText[app.language()];
  const { who, retry, retryPassword } = menuText[app.language()];
  const hasPlayers = listPlayers(app.folder).length > 0;
  let refusal: Refusal | undefined = hasPlayers ? await signIn(app) : { reason: text.none };
  while (!app.player) {
    const player = refusal?.player;
    const choice = await app.ui.choose({
      title: who,
      intro: refusal?.reason,
      choices: [
        { label: text.register, value: 'register' },
        { label: text.signOut, value: 'guest' },
        ...(hasPlayers ? [{ label: retry, value: 'retry' }] : []),
        ...(player ? [{ label: retryPassword, value: 'password' }] : []),
      ],
      initial: player ? 3 : hasPlayers && refusal ? 2 : 0,
    });
    if (choice === undefined) throw new Leave('back');
    if (choice === 'guest') return;
    if (choice === 'retry') refusal = await signIn(app);
    else if (choice === 'password' && player) refusal = await askPassword(app, player);
    else await register(app, { needsPassword: true });
  }
}
