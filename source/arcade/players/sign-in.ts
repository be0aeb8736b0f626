/** Nicks and passwords: asking for them, checking them, and signing in. */
import { dataFault, usageFault } from '../../core/fault.js';
import { type Result, fail, ok } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { type PasswordHash, type Player, checkNick, checkPassword } from '../../store/player.js';
import { findPlayer, listPlayers, registerPlayer } from '../../store/players.js';
import { Quit } from '../../ui/ui.js';
import type { App, Context } from '../contract.js';
import { askUntilValid } from '../menu/action-menu.js';
import { playersText } from '../messages/players.js';

/** The sentence that tells how something went, for the menu and the commands alike. */
export type Feedback = Result<string, string>;

export function tellFeedback({ ui }: App, feedback: Feedback): void {
  if (feedback.ok) ui.tell(feedback.value, 'good');
  else ui.tell(feedback.error, 'bad');
}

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
      intro: failures > 0 ? text.forgottenAdvice : undefined,
      label: text.passwordOf(player.nick),
      masked: true,
      problem,
    });
    if (typed === undefined) return undefined;
    if ((await import('../../store/passwords.js')).verifyPassword(typed, player.password)) break;
  }
  return true;
}

/** Nothing if the player backs out. */
export async function signIn(app: App, player: Player): Promise<Feedback | undefined> {
  const text = playersText[app.language()];
  const isProved = await provesToBe(app, player);
  if (isProved === undefined) return undefined;
  if (isProved) app.player = player;
  return isProved ? ok(text.signedIn(player.nick)) : fail(text.problems.wrongPassword);
}

/** Asks until the nick is a valid one, and `refuse` has nothing against it. */
export function askNick(
  app: App,
  { title, label }: { title: string; label?: string },
  refuse: (nick: string) => string | undefined = () => undefined,
): Promise<string | undefined> {
  const text = playersText[app.language()];
  return askUntilValid(app, { title, intro: text.nickRule, label: label ?? text.name }, (typed) => {
    const nick = checkNick(typed);
    if (!nick.ok) return fail(text.problems[nick.error]);
    const refusal = refuse(nick.value);
    return refusal ? fail(refusal) : nick;
  });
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
    if (typed === undefined) return undefined;
    if (typed === '' && isOptional) return null;
    const password = checkPassword(typed);
    problem = text.problems[password.ok ? 'passwordsDiffer' : password.error];
    if (!password.ok) continue;
    const repeated = await app.ui.ask({ title, masked: true, label: text.repeatPassword });
    if (repeated === undefined) return undefined;
    if (repeated.normalize('NFC') === password.value)
      return (await import('../../store/passwords.js')).hashPassword(password.value);
  }
}

/** Asks for a nick and a password, and signs the new player in. */
export async function register(app: App, { needsPassword = false } = {}): Promise<void> {
  const text = playersText[app.language()];
  const refuse = (nick: string): string | undefined =>
    findPlayer(app.folder, nick) && text.problems.nickTaken;
  const nick = await askNick(app, { title: text.register }, refuse);
  if (nick === undefined) return;
  const password = await askNewPassword(app, text.register, !needsPassword);
  if (password === undefined) return;
  const player = registerPlayer(app.folder, nick, password);
  if (!player.ok) return app.ui.tell(text.problems[player.error], 'bad');
  app.ui.tell(text.signedIn(nick), 'good');
  app.player = player.value;
}

/**
 * Signs in under a nick. A new one is created with no password and no question; where that cannot be done,
 * the game goes on as a guest. False for a wrong password, and nothing if the player backs out.
 */
async function signInAs(app: App, nick: string): Promise<boolean | undefined> {
  // If another terminal registers the nick first, the second look finds it.
  if (!findPlayer(app.folder, nick)) registerPlayer(app.folder, nick, null);
  const player = findPlayer(app.folder, nick);
  if (!player) app.ui.warn(playersText[app.language()].asGuest(nick));
  const isProved = player ? await provesToBe(app, player) : true;
  if (isProved) app.player = player;
  return isProved;
}

/** The same for a nick given at a prompt. A wrong password is told, and false means that it must be asked again. */
export async function trySignIn(app: App, nick: string): Promise<boolean> {
  const { wrongPassword } = playersText[app.language()].problems;
  const isProved = await signInAs(app, nick);
  if (isProved) return true;
  // A script's next lines were meant for the game, and must not become nicks.
  if (!app.ui.hasKeyboard) throw dataFault(wrongPassword);
  if (isProved === false) app.ui.tell(wrongPassword, 'bad');
  return false;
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
