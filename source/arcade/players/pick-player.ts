/** Saying who is playing, from among the players that are known. */
import { groupBy } from '../../core/lists.js';
import { fold, parseInteger } from '../../core/text.js';
import { type Player, checkNick, sortedByNick } from '../../store/player.js';
import { findPlayer, listPlayers } from '../../store/players.js';
import { isGuestWord } from '../../ui/messages/common.js';
import { columns } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { signIn, tellFeedback, trySignIn } from './sign-in.js';

type Picking = {
  readonly title: string;
  readonly intro?: string;
  /** What line mode adds to the intro. */
  readonly typingHelp?: string;
  /** Who is offered, if not everyone. */
  readonly isListed?: (player: Player) => boolean;
  /** Dim text beside a name. */
  readonly detailOf?: (player: Player) => string | undefined;
  /** The cursor starts on the first player of whom this holds, or else on a new name. */
  readonly initial?: (player: Player) => boolean;
  /** What Esc does, if not going back. */
  readonly back?: string;
  /** Whether to offer playing as a guest. */
  readonly allowsGuest?: boolean;
};

/** Equal for nicks that differ only in what a child or a foreign keyboard leaves out. */
function plainly(nick: string): string {
  return fold(nick)
    .replaceAll('ñ', 'n')
    .replace(/[ ._-]/g, '');
}

/** The known nick that a new one stands for, if the player says so, and else the new one. Nothing if they back out. */
export async function nickMeant(app: App, nick: string): Promise<string | undefined> {
  if (findPlayer(app.folder, nick)) return nick;
  const text = playersText[app.language()];
  for (const known of listPlayers(app.folder).filter((each) => plainly(each.nick) === plainly(nick))) {
    const isMeant = await app.ui.confirm({
      title: text.who,
      question: text.areYou(known.nick),
      yes: text.iAm(known.nick),
      no: text.iAmAnother(nick),
    });
    if (isMeant !== false) return isMeant ? known.nick : undefined;
  }
  return nick;
}

/** A nick, which may be new; `null` for a guest; nothing if the player backs out. */
type Picked = string | null | undefined;

/** Line mode lists the players, and takes a number or a name. */
async function typeName(
  app: App,
  { title, intro, typingHelp, detailOf, allowsGuest }: Picking,
  listed: readonly Player[],
): Promise<Picked> {
  const text = playersText[app.language()];
  const rows = listed.map((player, index) => [` ${index + 1}`, player.nick, detailOf?.(player) ?? '']);
  const rule = listed.length > 0 ? text.numberOrName : text.nickRule;
  const introWith = (first = ''): string => [first, ...columns(rows, 'rll'), rule].filter(Boolean).join('\n');
  const question = {
    title,
    intro: introWith(intro),
    printed: { intro: introWith([intro, typingHelp].filter(Boolean).join(' ')) },
    label: text.name,
  };
  for (let problem: string | undefined; ;) {
    const typed = (await app.ui.ask({ ...question, problem }))?.trim();
    if (!typed) return undefined;
    const known = findPlayer(app.folder, typed) ?? listed[(parseInteger(typed) ?? 0) - 1];
    if (known) return known.nick;
    if (allowsGuest && isGuestWord(typed)) return null;
    const nick = checkNick(typed);
    if (listed.length > 0 && parseInteger(typed) !== undefined) problem = text.noSuchNumber(listed.length);
    else if (typed.startsWith('/')) problem = text.notAName;
    else if (nick.ok) return nickMeant(app, nick.value);
    else problem = text.problems[nick.error];
  }
}

async function chooseName(app: App, picking: Picking, players: readonly Player[]): Promise<Picked> {
  const { title, intro, detailOf, initial, back, allowsGuest } = picking;
  const text = playersText[app.language()];
  const choices: Choice<Player | 'new' | null>[] = [
    ...players.map((player) => ({ label: player.nick, detail: detailOf?.(player), value: player })),
    { label: text.newName, value: 'new', gap: players.length > 0 },
    ...(allowsGuest ? [{ label: text.signOut, value: null }] : []),
  ];
  const found = initial ? players.findIndex(initial) : 0;
  const first = found < 0 ? players.length : found;
  for (;;) {
    const choice = await app.ui.choose({ title, intro, choices, back, initial: first });
    if (choice !== 'new') return choice && choice.nick;
    const typed = await typeName(app, { title, allowsGuest }, []);
    if (typed !== undefined) return typed;
  }
}

/** Signs in a known player or a new one. False if the player backs out, which changes nothing. A fixed player stays. */
export async function pickPlayer(app: App, picking: Picking): Promise<boolean> {
  if (app.isPlayerFixed) return true;
  for (;;) {
    const players = sortedByNick(listPlayers(app.folder)).filter(picking.isListed ?? Boolean);
    const hasChoices = players.length > 0 || picking.allowsGuest;
    const nick = await app.ui.converse({
      byMenus: () => (hasChoices ? chooseName : typeName)(app, picking, players),
      byPrompts: () => typeName(app, picking, players),
    });
    if (nick === undefined) return false;
    if (nick === null) app.player = undefined;
    if (nick === null || nick === app.player?.nick || (await trySignIn(app, nick))) return true;
  }
}

type Holder = { readonly player: Player; readonly matches: number };

/** The players who have some of these matches. Nobody, unless it is a guest who asks and may sign in. */
export function holdersOf(app: App, matches: readonly { player: string | null }[]): Holder[] {
  if (app.player || app.isPlayerFixed) return [];
  const owned = groupBy(matches, ({ player }) => player);
  return listPlayers(app.folder)
    .map((player) => ({ player, matches: owned.get(player.id)?.length ?? 0 }))
    .filter((holder) => holder.matches > 0);
}

/** True once one of them has signed in. */
export async function offerSignIn(
  app: App,
  holders: readonly Holder[],
  { title, intro }: { title: string; intro?: string },
): Promise<boolean> {
  if (app.isPlayerFixed) return false;
  const text = playersText[app.language()];
  const choices = holders.map(({ player, matches }) => ({
    label: text.signInAs(player.nick),
    detail: text.matches(matches),
    value: player,
  }));
  for (let initial = 0; ;) {
    const player = await app.ui.choose({ title, intro, choices, initial });
    if (!player) return false;
    const feedback = await signIn(app, player);
    if (feedback) tellFeedback(app, feedback);
    if (feedback?.ok) return true;
    initial = choices.findIndex(({ value }) => value === player);
  }
}
