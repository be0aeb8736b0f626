/** What can be done with a finished match: review it, play it again, race against it, or share it. */
import { withListRead } from '../../store/lists.js';
import { readResult } from '../../store/matches.js';
import { type Finished, type Summary, isAssisted } from '../../store/results.js';
import type { App, Flows } from '../contract.js';
import { Leave } from '../leave.js';
import { shareFactsOfResult } from '../matches/share-facts.js';
import { share } from '../matches/share.js';
import { recordsText } from '../messages/records.js';
import { findEntry, matchName, shareWords } from '../views/matches.js';

export type ResultAction = 'review' | 'retry' | 'race' | 'share';

export async function flowsOf({ games }: App, game: string): Promise<Flows | undefined> {
  return (await findEntry(games, game)?.load())?.flows;
}

export function applies(action: ResultAction, flows: Flows | undefined, { elapsedMs }: Summary): boolean {
  if (action === 'race') return flows?.race !== undefined && elapsedMs > 0;
  return action !== 'retry' || flows?.retry !== undefined;
}

/** For a game that has no text of its own to share. */
function plainShare(app: App, result: Finished): string[] {
  const shareFacts = shareFactsOfResult(result);
  const words = shareWords(shareFacts, { ...result, isAssisted: isAssisted(result) }, app.language());
  return [[matchName(app.games, { ...result, daily: null }, app.language()), ...words].join(' · ')];
}

/** False if it cannot be done with that match. To retry or to race leaves the page, by throwing `Leave`. */
export async function tryOnResult(app: App, action: ResultAction, id: string): Promise<boolean> {
  const stored = readResult(app.folder, id);
  const flows = stored && (await flowsOf(app, stored.game));
  if (!stored || !flows) return false;
  const result = withListRead(app.folder, stored);
  if (action === 'share') {
    const own = flows.share?.(result, app.look());
    await share(app, own?.length ? own : plainShare(app, result), { result });
    return true;
  }
  const activity = action === 'review' ? flows.replay(result) : flows[action]?.(result);
  if (activity && action !== 'review') throw new Leave(activity);
  await activity?.(app);
  return activity !== undefined;
}

/** Does an action on a match, or tells the player why it cannot be done. */
export async function actOnResult(app: App, action: ResultAction, id: string): Promise<void> {
  const text = recordsText[app.language()];
  if (!(await tryOnResult(app, action, id)))
    app.ui.tell(action === 'race' ? text.cannotRace : text.cannotReplay, 'bad');
}
