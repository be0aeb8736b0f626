/** Nicks and passwords: asking for them, checking them, and signing in. */
import { type Result, fail, ok } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { dataFault, usageFault } from '../../platform/fault.js';
import { Quit } from '../../ui/quit.js';
import type { App, Context } from '../contract.js';
import { playersText } from '../messages/players.js';
import { findPlayer, listPlayers, registerPlayer } from '../storage/players.js';
import { type PasswordHash, type Player, checkNick, checkPassword } from './player.js';

const PASSWORD_TRIES = 3;

/** A nick given on the command line, as it will be kept. */
export function nickArgument(typed: string, { language }: Pick<Context, 'language'>): string {
  const nick = checkNick(typed);
  if (!nick.ok) throw usageFault(playersText[language()].problems[nick.error]);
  return nick.value;
}

/** The player that a command names. */
export function existingPlayer(typed: string, context: Pick<Context, 'folder' | 'language'>): Player {
  const player = findPlayer(context.folder, typed);
  if (!player) throw dataFault(playersText[context.language()].unknown(excerpt(typed)));
  return player;
}

/**
 * Whether whoever is playing knows the player's password, if there is one; nothing if they back out. A script
 * gets one try, since its next line is not another guess at it.
 */
export async function provesToBe(
  app: App,
  player: Player,
  tries = app.ui.hasKeyboard ? PASSWORD_TRIES : 1,
): Promise<boolean | undefined> {
  const text = playersText[app.language()];
  for (let failures = 0; player.password; failures++) {
    if (failures === tries) return false;
    const problem = failures > 0 ? text.problems.wrongPassword : undefined;
    const typed = await app.ui.ask({
      title: player.nick,
      label: text.passwordOf(player.nick),
      masked: true,
      problem,
    });
    if (typed === undefined) return undefined;
    if ((await import('../storage/passwords.js')).verifyPassword(typed, player.password)) break;
  }
  return true;
}

/** Gives the sentence that tells how it went; nothing if the player backs out. */
export async function signIn(app: App, player: Player): Promise<Result<string, string> | undefined> {
  const text = playersText[app.language()];
  const isProved = await provesToBe(app, player);
  if (isProved === undefined) return undefined;
  if (isProved) app.player = player;
  return isProved ? ok(text.signedIn(player.nick)) : fail(text.problems.wrongPassword);
}

/** Asks until the nick is a valid one, and `refuse` has nothing against it. */
export async function askNick(
  app: App,
  { title, label }: { title: string; label?: string },
  refuse: (nick: string) => string | undefined = () => undefined,
): Promise<string | undefined> {
  const text = playersText[app.language()];
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({ title, intro: text.nickRule, label: label ?? text.nick, problem });
    if (typed === undefined) return undefined;
    const nick = checkNick(typed);
    problem = nick.ok ? refuse(nick.value) : text.problems[nick.error];
    if (nick.ok && !problem) return nick.value;
  }
}

/** Asks twice, since it cannot be seen. `null` is no password; nothing if the player backs out. */
export async function askNewPassword(
  app: App,
  title: string,
  isOptional: boolean,
): Promise<PasswordHash | null | undefined> {
  const text = playersText[app.language()];
  const question = { title, intro: text.passwordRule(isOptional), masked: true };
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({ ...question, label: text.newPassword, problem });
    if (typed === undefined || (typed === '' && isOptional)) return typed === undefined ? undefined : null;
    const password = checkPassword(typed);
    problem = text.problems[password.ok ? 'passwordsDiffer' : password.error];
    if (!password.ok) continue;
    const repeated = await app.ui.ask({ title, masked: true, label: text.repeatPassword });
    if (repeated === undefined) return undefined;
    if (repeated.normalize('NFC') === password.value)
      return (await import('../storage/passwords.js')).hashPassword(password.value);
  }
}

/** Asks for a nick and a password, and signs the new player in. */
export async function register(app: App, { needsPassword = false } = {}): Promise<Player | undefined> {
  const text = playersText[app.language()];
  const nick = await askNick(
    app,
    { title: text.register },
    (each) => findPlayer(app.folder, each) && text.problems.nickTaken,
  );
  const password = nick === undefined ? undefined : await askNewPassword(app, text.register, !needsPassword);
  if (nick === undefined || password === undefined) return undefined;
  const player = registerPlayer(app.folder, nick, password);
  if (!player.ok) return void app.ui.tell(text.problems[player.error], 'bad');
  app.ui.tell(text.signedIn(nick), 'good');
  return (app.player = player.value);
}

/**
 * Signs in under a nick. A new one is created with no password and no question; where that cannot be done,
 * the game goes on as a guest. False for a wrong password, and nothing if the player backs out.
 */
export async function signInAs(app: App, nick: string): Promise<boolean | undefined> {
  // If another terminal registers the nick first, the second look finds it.
  if (!findPlayer(app.folder, nick)) registerPlayer(app.folder, nick, null);
  const player = findPlayer(app.folder, nick);
  if (!player) app.ui.warn(playersText[app.language()].asGuest(nick));
  const isProved = player ? await provesToBe(app, player) : true;
  if (isProved) app.player = player;
  return isProved;
}

/** `--player`, or else whoever asked to be remembered, who is not asked for the password again. */
export async function signInAtLaunch(
  app: App,
  typed: string | undefined,
  remembered: string | undefined,
): Promise<void> {
  const nick = typed === undefined ? undefined : nickArgument(typed, app);
  const known =
    nick === undefined
      ? listPlayers(app.folder).find(({ id }) => id === remembered)
      : findPlayer(app.folder, nick);
  if (known && known.id === remembered) app.player = known;
  if (app.player || nick === undefined) return;
  const isProved = await signInAs(app, nick);
  if (isProved === undefined) throw new Quit();
  if (!isProved) throw dataFault(playersText[app.language()].problems.wrongPassword);
}
