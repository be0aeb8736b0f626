/** Deciding which match to play: a saved one, or a new deal. */
import { withListRead } from '../../store/lists.js';
import { listSaves } from '../../store/matches.js';
import type { Save } from '../../store/results.js';
import type { App, Game, MoveLog } from '../contract.js';
import { Leave, backLabel } from '../leave.js';
import { matchText } from '../messages/match.js';
import { describeSave } from '../views/matches.js';
import type { OpenMatch } from './recorder.js';

/** Nothing, and a warning, if the game cannot replay what the save holds. */
export function restoreSave<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  save: Save,
): OpenMatch<State> | undefined {
  const state = game.restore(withListRead(app.folder, save));
  if (!state || game.outcome(state)) return void app.folder.reject(`saves/${save.id}`);
  return {
    state,
    origin: { chosen: save.chosen, daily: save.daily },
    id: save.id,
    startedAt: save.startedAt,
    save,
  };
}

/** The match of a save that the player picked. If it is damaged, they are taken back. */
export function resumedMatch<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  save: Save,
): OpenMatch<State> {
  const match = restoreSave(app, game, save);
  if (!match) throw new Leave('back');
  return match;
}

/** The unfinished games of whoever is playing, oldest first. */
export function ownSaves(app: Pick<App, 'folder' | 'player'>): Save[] {
  return listSaves(app.folder).filter(({ player }) => player === (app.player?.id ?? null));
}

/** Offers the oldest unfinished game of this kind. A guest's script is never asked: it expects a new game. */
export async function offerOldest<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  isSameKind: (save: Save) => boolean = () => true,
  { isUnprinted = false } = {},
): Promise<OpenMatch<State> | undefined> {
  if (app.isSeeded || (!app.player && !app.ui.hasKeyboard)) return undefined;
  for (const save of ownSaves(app).filter((each) => each.game === game.name && isSameKind(each))) {
    const match = restoreSave(app, game, save);
    if (!match) continue;
    const text = matchText[app.language()];
    const answer = await app.ui.confirm({
      title: text.unfinishedTitle,
      intro: text.unfinished(describeSave(app.games, save, app.language())),
      question: text.resumeQuestion,
      isUnprinted,
      yes: text.resumeIt,
      no: text.startAnother,
      back: backLabel(app),
    });
    if (answer === undefined) throw new Leave('back');
    return answer ? match : undefined;
  }
  return undefined;
}

export function newMatch<State>(app: App, state: State, isChosen = false): OpenMatch<State> {
  return { state, origin: { chosen: isChosen || app.isSeeded, daily: null } };
}
