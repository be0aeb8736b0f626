/** Playing one match of any game: it is saved as it goes, and scored at its end. */
import { readResult } from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import { type Finished, isAssisted, isFair, pointsOf } from '../../store/results.js';
import type { FlowExit, Playable } from '../../ui/playable.js';
import type { Notice } from '../../ui/ui.js';
import type { Activity, App, Game, MoveLog } from '../contract.js';
import { matchText } from '../messages/match.js';
import { findEntry } from '../views/matches.js';
import { type Played, type StateStore, playLoop } from './play.js';
import { type Elsewhere, type OpenMatch, createRecorder, saveAndLeave } from './recorder.js';
import { shareFactsOf } from './share-facts.js';

type MatchOptions<State, Data> = {
  /** For the game's screen and its prompts. */
  readonly data: Data;
  /** Called once the match has a result, before the player sees it, or as it is given up. */
  readonly onFinish?: (result: Finished) => void;
  /** Called with each new state, once it is saved. */
  readonly onChange?: (state: State) => void;
  /** What there is to celebrate in a result, such as a new best. It stays on the screen with the points. */
  readonly news?: (result: Finished) => readonly string[];
  /** For a round that scores in a table of its own: nothing is said of points or practice. */
  readonly isQuiet?: boolean;
  /** Opens in place of the home page, once the match is saved. */
  readonly menu?: Activity;
  /** For its heading. */
  readonly occasion?: string;
  readonly keys?: StateStore<unknown>['keys'];
};

/** Dealing again gives the game up. Going to a lesson leaves it saved. */
const GIVING_UP: readonly FlowExit[] = ['again', 'retry', 'race'];

function pointsNews(app: App, player: Player | undefined, result: Finished): Notice[] {
  const text = matchText[app.language()];
  if (!player || result.score === 0) return [];
  if (pointsOf(result) > 0) return [{ text: text.points(pointsOf(result), player.nick), tone: 'good' }];
  return [{ text: isAssisted(result) ? text.noPointsAssisted : text.noPointsChosen, tone: 'dim' }];
}

function tellElsewhere(app: App, news: Elsewhere, player: Player | undefined): void {
  const text = matchText[app.language()];
  if (news === 'playerDeleted' && app.player?.id === player?.id) app.player = undefined;
  app.ui.tell(news === 'playerDeleted' ? text.playerDeleted(player?.nick ?? '') : text[news], 'warn');
}

/** Plays until the game's own flow has something to decide. Throws `Leave` if the player goes elsewhere. */
export async function playMatch<State extends MoveLog, Action, Data>(
  app: App,
  game: Game<State, Action, Data>,
  match: OpenMatch<State>,
  { data, onFinish, onChange, news, isQuiet, menu, occasion, keys }: MatchOptions<State, Data>,
): Promise<Played<State>> {
  const isTodaysDaily = match.origin.daily !== null && !match.origin.chosen;
  const recorder = createRecorder(app, game, match, {
    player: app.player,
    // A script that stops feeding lines has not asked for a save, and would trip over the offer to resume it.
    everyMove: app.ui.hasKeyboard || match.save !== undefined || isTodaysDaily,
    records: await findEntry(app.games, game.name)?.records?.(),
    onElsewhere: (what, player) => tellElsewhere(app, what, player),
  });

  async function openMenu(): Promise<void> {
    if (!menu) return (await import('../menu/menu.js')).pauseMenu(app, { recorder, isTodaysDaily });
    if (!recorder.isOver) recorder.save();
    await menu(app);
  }

  let latest: Finished | undefined;
  const store: StateStore<State> = {
    result: () => (recorder.isOver ? (readResult(app.folder, recorder.id) ?? latest) : undefined),
    state: () => recorder.state,
    update(state) {
      const wasOver = recorder.isOver;
      const finished = recorder.update(state);
      onChange?.(recorder.state);
      if (wasOver && !recorder.isOver) app.ui.announce([]);
      if (finished === 'overtaken') return false;
      if (!finished) return true;
      const { result, created } = finished;
      latest = result;
      const isUnprinted = game.isExact?.(state);
      const good = (): Notice[] => (news?.(result) ?? []).map((text) => ({ text, tone: 'good' }));
      const notices: Notice[] =
        created === 'exists' ? [{ text: matchText[app.language()].ended, tone: 'warn' }] : [];
      if (created === 'created')
        notices.push(...(isQuiet ? [] : pointsNews(app, recorder.player, result)), ...good());
      app.ui.announce(notices.map((notice) => ({ ...notice, isUnprinted })));
      onFinish?.(result);
      return true;
    },
    heading: () => ({
      nick: recorder.player?.nick,
      daily: recorder.origin.daily ?? undefined,
      isPractice: recorder.origin.chosen && !isQuiet,
      occasion,
    }),
    keys,
    counts: ({ hints = 0, undos = 0 }) => isFair({ hints, undos, chosen: recorder.origin.chosen }),
    async onBreak(exit) {
      if (exit === 'save') saveAndLeave(app, recorder);
      recorder.checkpoint();
      if (exit === 'review') await game.replay(game.progress(recorder.state, app.clock.now()))?.(app);
      if (exit === 'menu') await openMenu();
    },
  };

  const { share } = game;
  const playable: Playable<State, Action, Data> = {
    ...game,
    share: share && ((state, look) => share(state, look, shareFactsOf(recorder, app.clock))),
  };
  const forget = app.onExit(recorder.checkpoint);
  app.ui.announce([]);
  try {
    const played = await playLoop(app, playable, data, store);
    // A daily waits to be finished.
    const givenUp = GIVING_UP.includes(played.exit) && !isTodaysDaily && recorder.discard();
    if (givenUp) onFinish?.(givenUp);
    return played;
  } finally {
    forget();
    recorder.checkpoint();
  }
}
