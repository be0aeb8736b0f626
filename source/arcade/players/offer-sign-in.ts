/** A guest who looks for saves or results is often a player who has not signed in yet. */
import { groupBy } from '../../core/lists.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { listPlayers } from '../../store/players.js';
import { tellFeedback } from './feedback.js';
import type { Player } from '../../store/player.js';
import { signIn } from './sign-in.js';

export type Holder = { readonly player: Player; readonly matches: number };

/** The players who have some of these matches. Nobody, unless it is a guest who asks. */
export function holdersOf(app: App, matches: readonly { player: string | null }[]): Holder[] {
  if (app.player) return [];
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
