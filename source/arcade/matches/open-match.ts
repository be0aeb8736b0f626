/** Deciding which match to play: a saved one, today's daily, or a new deal. */
import type { Save } from '../records/results.js';
import type { Day } from '../../core/calendar.js';
import { commonText } from '../../ui/messages/common.js';
import { matchText } from '../messages/match.js';
import type { Game, Logged } from '../contract.js';
import { idFor } from '../storage/ids.js';
import { isFinished, listSaves, readSave } from '../storage/matches.js';
import { type App, Leave } from '../leave.js';
import { confirm } from '../menu/confirm.js';
import type { Live } from './recorder.js';
import { describeSave } from '../views/matches.js';
import { withListRead } from '../storage/lists.js';

/** Nothing, and a warning, if the game cannot replay what the save holds. */
function restore<State extends Logged, Action>(
  app: App,
  game: Game<State, Action>,
  save: Save,
): Live<State> | undefined {
  const state = game.restore(withListRead(app.folder, save));
  if (!state || game.ending(state)) return void app.folder.reject(`saves/${save.id}`);
  return {
    state,
    origin: { chosen: save.chosen, daily: save.daily },
    id: save.id,
    startedAt: save.startedAt,
    save,
  };
}

/** The match of a save that the player picked. If it is damaged, they are taken back. */
export function resumedMatch<State extends Logged, Action>(
  app: App,
  game: Game<State, Action>,
  save: Save,
): Live<State> {
  const live = restore(app, game, save);
  if (!live) throw new Leave('back');
  return live;
}

/** The unfinished games of whoever is playing, oldest first. */
export function ownSaves(app: Pick<App, 'folder' | 'player'>): Save[] {
  return listSaves(app.folder).filter(({ player }) => player === (app.player?.id ?? null));
}

/** Offers the oldest unfinished game of this kind. A guest's script is never asked: it expects a new game. */
export async function offerOldest<State extends Logged, Action>(
  app: App,
  game: Game<State, Action>,
  isSameKind: (save: Save) => boolean = () => true,
): Promise<Live<State> | undefined> {
  if (app.isSeeded || (!app.player && !app.ui.hasKeyboard)) return undefined;
  for (const save of ownSaves(app).filter((each) => each.game === game.name && isSameKind(each))) {
    const live = restore(app, game, save);
    if (!live) continue;
    const text = matchText[app.language()];
    const answer = await confirm(app, {
      title: text.unfinishedTitle,
      intro: text.unfinished(describeSave(save, app.language())),
      question: text.resumeQuestion,
      yes: text.resumeIt,
      no: text.startAnother,
      back: commonText[app.language()].quit,
    });
    if (answer === undefined) throw new Leave('back');
    return answer ? live : undefined;
  }
  return undefined;
}

export function newMatch<State>(app: App, state: State, isChosen = false): Live<State> {
  return { state, origin: { chosen: isChosen || app.isSeeded, daily: null } };
}

/**
 * A daily has one id for each player, date and `kind`, so it can have only one result. One that was begun goes
 * on where it was left; one that is over is played again for practice.
 */
export function dailyMatch<State extends Logged, Action>(
  app: App,
  game: Game<State, Action>,
  { day, kind, state }: { day: Day; kind: string; state: State },
): Live<State> {
  const id = idFor(`daily ${game.name} ${kind} ${day} ${app.player?.id ?? ''}`);
  const text = matchText[app.language()];
  const isOver = isFinished(app.folder, id);
  if (!isOver && !app.folder.exists(`saves/${id}`))
    return { state, origin: { chosen: false, daily: day }, id };
  const save = isOver ? undefined : readSave(app.folder, id);
  const live = save && restore(app, game, save);
  app.ui.tell(live ? text.dailyResumed : text.dailyPractice, 'warn');
  return live ?? { state, origin: { chosen: true, daily: day } };
}
