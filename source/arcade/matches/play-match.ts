/** Playing one match of any game: saving, scoring, sound, the help and the menu. */
import type { Player } from '../players/player.js';
import { type Finished, isAssisted, pointsOf } from '../records/results.js';
import { commonText } from '../../ui/messages/common.js';
import { matchText } from '../messages/match.js';
import { entryOf } from '../../games/list.js';
import type { Game, Logged, Session } from '../contract.js';
import type { Created } from '../storage/folder.js';
import { helpLines } from '../../ui/text/key-hints.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import { type App, Leave } from '../leave.js';
import { type Elsewhere, type Keeper, type Live, createKeeper } from './recorder.js';
import { onExit } from '../../platform/exit.js';

export type Played<State> = {
  readonly state: State;
  readonly exit: 'again' | 'retry' | 'done';
};

type MatchOptions = {
  /** Called once the match has a result, before the player sees it. */
  readonly onFinish?: (result: Finished) => void;
  /** Off for a pastime that is no match: nothing of it is saved or recorded. */
  readonly isKept?: boolean;
};

function announce(app: App, player: Player | undefined, result: Finished, created: Created): void {
  const text = matchText[app.language()];
  if (created === 'exists') app.ui.tell(text.ended, 'warn');
  if (created !== 'created' || !player || result.score === 0) return;
  if (pointsOf(result) > 0) app.ui.tell(text.points(pointsOf(result), player.nick), 'good');
  else app.ui.tell(isAssisted(result) ? text.noPointsAssisted : text.noPointsChosen, 'dim');
}

function toggleSound(app: App): void {
  const on = app.settings.get('sound') !== 'on';
  app.settings.set({ sound: on ? 'on' : 'off' });
  app.ui.tell(commonText[app.language()][on ? 'soundOn' : 'soundOff']);
  app.sound.setMuted(!on);
}

/** The pages that come back to the same match. */
async function showPage<State extends Logged, Action>(
  app: App,
  { game, keys }: Session<State, Action>,
  state: State,
  page: 'help' | 'review' | 'share',
): Promise<void> {
  const look = app.look();
  const text = commonText[look.language];
  if (page === 'review') {
    const replay = game.replay(game.progress(state, performance.now()), look);
    if (replay) await app.ui.browse(replay);
  } else if (page === 'help') {
    const title = text.helpTitle(entryOf(game.name).title[look.language]);
    await app.ui.show({
      title,
      lines: (width) => helpLines(look, game.rules(state, look.language), keys, width),
    });
  } else {
    const lines = (width: number): string[] => [
      ...(game.share?.(state, look) ?? []).flatMap((line) => wrap(line, width)),
      '',
      ...tintedLines(look, 'dim', text.shareNote, width),
    ];
    await app.ui.show({ title: text.shareTitle, lines });
  }
}

/** Ready to paste: a nick that a shell would take apart is quoted. */
function resumeCommand(player: Player | undefined): string {
  if (!player) return 'buscaminas-ink resume';
  const nick = /^[\w\u00c0-\u017f.-]+$/.test(player.nick)
    ? player.nick
    : `'${player.nick.replaceAll("'", "'\\''")}'`;
  return `buscaminas-ink resume --player ${nick}`;
}

export function saveAndLeave(app: App, keeper: Keeper<unknown>): never {
  const text = matchText[app.language()];
  if (!keeper.isKept) throw new Leave('back');
  const saved = keeper.save();
  if (saved === 'saved') app.ui.tell(text.saved(resumeCommand(keeper.player)), 'good');
  if (saved === 'failed') app.ui.tell(text.notSaved, 'bad');
  throw new Leave('back');
}

/** Plays until the game's own flow has something to decide. Throws `Leave` if the player goes elsewhere. */
export async function playMatch<State extends Logged, Action>(
  app: App,
  game: Game<State, Action>,
  live: Live<State>,
  { onFinish, isKept = true }: MatchOptions = {},
): Promise<Played<State>> {
  const isTodaysDaily = live.origin.daily !== null && !live.origin.chosen;
  // A script that stops feeding lines has not asked for a save, and would trip over the offer to resume it.
  const everyMove = app.ui.hasKeyboard || live.save !== undefined || isTodaysDaily;
  const keeper = createKeeper(app.folder, game, live, { player: app.player, everyMove, isKept, onElsewhere });

  function onElsewhere(news: Elsewhere, player: Player | undefined): void {
    const text = matchText[app.language()];
    if (news === 'playerDeleted' && app.player?.id === player?.id) app.player = undefined;
    app.ui.tell(news === 'playerDeleted' ? text.playerDeleted(player?.nick ?? '') : text[news], 'warn');
  }

  function onChange(state: State): boolean {
    const before = keeper.state;
    const finished = keeper.update(state);
    if (finished === 'overtaken') return false;
    const effect = finished
      ? finished.result.outcome === 'won'
        ? 'win'
        : 'loss'
      : game.effect?.(before, state);
    if (effect) app.sound.effect(effect);
    if (!finished) return true;
    if (app.ui.kind === 'ink' || !game.isExact?.(state))
      announce(app, keeper.player, finished.result, finished.created);
    onFinish?.(finished.result);
    return true;
  }

  app.ui.leaveBehind((room) => game.farewell?.(keeper.state, app.look(), room) ?? []);
  const forget = onExit(keeper.checkpoint);
  try {
    for (;;) {
      keeper.update(game.unpause?.(keeper.state, performance.now()) ?? keeper.state);
      const keys = app.settings.keys(entryOf(game.name).keys);
      const session = {
        game,
        initial: keeper.state,
        keys,
        nick: keeper.player?.nick,
        daily: live.origin.daily ?? undefined,
        onChange,
        onMute: () => toggleSound(app),
      };
      const exit = await app.ui.play(session);
      if (exit === 'overtaken') continue;
      keeper.update(game.pause?.(keeper.state, performance.now()) ?? keeper.state);
      if (exit === 'again' || exit === 'retry' || exit === 'done') {
        // Dealing again gives the game up, as in any Minesweeper; a daily waits to be finished.
        if (exit !== 'done' && !isTodaysDaily) keeper.discard();
        return { state: keeper.state, exit };
      }
      if (exit === 'save') saveAndLeave(app, keeper as Keeper<unknown>);
      keeper.checkpoint();
      if (exit !== 'menu') await showPage(app, session, keeper.state, exit);
      else await (await import('../menu/menu.js')).pauseMenu(app, keeper as Keeper<unknown>, isTodaysDaily);
    }
  } finally {
    forget();
    keeper.checkpoint();
  }
}
