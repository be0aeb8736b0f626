/** Playing one match of any game: it is saved as it goes, and scored at its end. */
import { onExit } from '../../platform/exit.js';
import type { Playable } from '../../ui/playable.js';
import type { App, Game, MoveLog } from '../contract.js';
import { matchText } from '../messages/match.js';
import type { Player } from '../players/player.js';
import { type Finished, isAssisted, pointsOf } from '../records/results.js';
import type { Created } from '../storage/folder.js';
import { occasionOf } from './occasion.js';
import { type Holder, type Played, playHeld } from './play.js';
import { type Elsewhere, type OpenMatch, createRecorder } from './recorder.js';
import { saveAndLeave } from './save-and-leave.js';

type MatchOptions<Data> = {
  /** For the game's screen and its prompts. */
  readonly data: Data;
  /** Called once the match has a result, before the player sees it. */
  readonly onFinish?: (result: Finished) => void;
  /** What there is to celebrate in a result, such as a new best. It stays on the screen with the points. */
  readonly news?: (result: Finished) => readonly string[];
};

function announce(app: App, player: Player | undefined, result: Finished, created: Created): void {
  const text = matchText[app.language()];
  if (created === 'exists') app.ui.tell(text.ended, 'warn');
  if (created !== 'created' || !player || result.score === 0) return;
  if (pointsOf(result) > 0) app.ui.tell(text.points(pointsOf(result), player.nick), 'good');
  else app.ui.tell(isAssisted(result) ? text.noPointsAssisted : text.noPointsChosen, 'dim');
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
  { data, onFinish, news }: MatchOptions<Data>,
): Promise<Played<State>> {
  const isTodaysDaily = match.origin.daily !== null && !match.origin.chosen;
  const recorder = createRecorder(app.folder, game, match, {
    player: app.player,
    // A script that stops feeding lines has not asked for a save, and would trip over the offer to resume it.
    everyMove: app.ui.hasKeyboard || match.save !== undefined || isTodaysDaily,
    onElsewhere: (news, player) => tellElsewhere(app, news, player),
  });

  const holder: Holder<State> = {
    state: () => recorder.state,
    update(state) {
      const finished = recorder.update(state);
      if (finished === 'overtaken' || !finished) return !finished;
      if (app.ui.kind === 'ink' || !game.isExact?.(state))
        announce(app, recorder.player, finished.result, finished.created);
      onFinish?.(finished.result);
      for (const line of news?.(finished.result) ?? []) app.ui.tell(line, 'good');
      return true;
    },
    heading: () => ({ nick: recorder.player?.nick, daily: match.origin.daily ?? undefined }),
    async onBreak(exit) {
      if (exit === 'save') saveAndLeave(app, recorder);
      recorder.checkpoint();
      if (exit === 'review') await game.replay(game.progress(recorder.state, performance.now()))?.(app);
      if (exit === 'menu')
        await (await import('../menu/menu.js')).pauseMenu(app, { recorder, isTodaysDaily });
    },
  };

  const { share } = game;
  const playable: Playable<State, Action, Data> = {
    ...game,
    share: share && ((state, look) => share(state, look, occasionOf(match))),
  };
  const forget = onExit(recorder.checkpoint);
  try {
    const played = await playHeld(app, playable, data, holder);
    // Dealing again gives the game up, as in any Minesweeper; a daily waits to be finished.
    if (played.exit !== 'done' && !isTodaysDaily) recorder.discard();
    return played;
  } finally {
    forget();
    recorder.checkpoint();
  }
}
