import type { App, Flows } from '../../../arcade/contract.js';
import { newMatch, offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { sharedResult } from '../../../arcade/matches/share-facts.js';
import { SOUND } from '../../../arcade/settings/general.js';
import { withListRead } from '../../../store/lists.js';
import type { Save } from '../../../store/results.js';
import { openListLog } from '../../words/class/rounds.js';
import { rememberList } from '../../words/flow/list.js';
import { hangmanGame } from '../game.js';
import { type Round, startRound } from '../reducer.js';
import { parseVariant, restoreRound } from '../stored.js';
import { offerLastTime, rememberSetup } from './last-time.js';
import { HANGMAN } from './list-rounds.js';
import { wordTest } from './list.js';
import { askName, showRules } from './opening.js';
import { type FullSetup, completeSetup, playMusic } from './questions.js';
import { playSeries } from './series.js';
import { type Setup, setupFromFlags, withCheckedList, withSettings } from './setup.js';

/** Flags say which game is wanted: only a save that agrees with them is offered in its place. */
function agrees({ variant }: Save, flags: Setup): boolean {
  const saved = parseVariant(variant);
  if (!saved) return true;
  const { rules = saved.rules, level = saved.level } = flags;
  const source = flags.list?.source ?? (flags.isTwoPlayers ? 'two-players' : saved.source);
  return rules === saved.rules && level === saved.level && source === saved.source;
}

/** A saved track is for the player at the keyboard, unless they have turned the sound off. */
function settle(app: App, flags: Setup, mayUnmute = true): Setup {
  const setup = withSettings(flags, app.settings);
  const isWanted = flags.music !== undefined || (app.ui.hasKeyboard && app.settings.own(SOUND) !== false);
  playMusic(app, setup.music ?? 0, mayUnmute && isWanted);
  return setup;
}

/** A script types every word and every guess itself, so it is asked for no second player and takes no turns. */
async function play(app: App, setup: FullSetup, resumed?: OpenMatch<Round>): Promise<void> {
  if (!setup.isTwoPlayers || !app.ui.hasKeyboard) return playSeries(app, setup, resumed);
  return (await import('./two-players.js')).twoPlayerRounds(app, setup, resumed);
}

function resume(app: App, setup: Setup, match: OpenMatch<Round>): Promise<void> {
  const { rules, level, source } = match.state.puzzle;
  // A word that is tried again from the history is known, and is no turn against anyone.
  const isRetry = match.save === undefined && app.ui.hasKeyboard;
  const isTwoPlayers = source === 'two-players' && !app.isPlayerFixed && !isRetry;
  return play(app, { ...setup, rules, level, isTwoPlayers }, match);
}

/** Backing out of the first question returns to the rules, and out of those gives nothing. */
async function askOptions(app: App, setup: Setup): Promise<FullSetup | undefined> {
  while (await showRules(app, setup.rules)) {
    const options = await completeSetup(app, setup);
    if (options) return options;
  }
  return undefined;
}

/** Backing out of the name or the rules returns to the title, and out of the title leaves. */
async function begin(app: App, flags: Setup, mayUnmute?: boolean): Promise<void> {
  const setup = settle(app, flags, mayUnmute);
  const rules = setup.rules ?? (setup.secret !== undefined || setup.isTwoPlayers ? 'categories' : undefined);
  if (setup.secret !== undefined && rules) {
    const level = withSettings({ ...flags, rules }, app.settings).level ?? 'normal';
    return playSeries(app, { ...setup, rules, level });
  }
  for (;;) {
    const opening = await offerLastTime(app, flags);
    if (!opening) return;
    const last = opening === 'choose' ? undefined : opening;
    if (last) playMusic(app, last.music ?? 0, mayUnmute !== false && app.settings.own(SOUND) !== false);
    else if (!setup.isClass && !(await askName(app))) continue;
    const saved = !setup.isClass && (await offerOldest(app, hangmanGame, (save) => agrees(save, flags)));
    if (saved) return resume(app, { ...setup, music: last?.music ?? setup.music }, saved);
    const options = last ? await completeSetup(app, last) : await askOptions(app, { ...setup, rules });
    if (!options) continue;
    if (options.isClass) return (await import('./class.js')).playHangmanClass(app, options);
    rememberSetup(app, options);
    return play(app, options);
  }
}

export function forTwo(app: App): Promise<void> {
  return begin(app, { isTwoPlayers: true });
}

export const flows: Flows = {
  async fromCommand(call) {
    const warnings: string[] = [];
    const given = await setupFromFlags(call, (text) => warnings.push(text));
    return async (app) => {
      const flags = await withCheckedList(app, given);
      if (!flags) return;
      // Told through the front end, they are seen over the title as well as on stderr.
      if (flags === given) for (const text of warnings) app.ui.warn(text);
      if (flags.list) rememberList(app, flags.list);
      return begin(app, flags, call.context.flags.sound !== false);
    };
  },
  fromMenu: (app) => begin(app, {}),
  resume: (app, save) => resume(app, settle(app, {}), resumedMatch(app, hangmanGame, save)),
  replay: hangmanGame.replay,
  retry(result) {
    const puzzle = restoreRound(result)?.puzzle;
    if (!puzzle) return undefined;
    return (app) => {
      const list = restoreRound(withListRead(app.folder, result))?.puzzle.list;
      return resume(
        app,
        settle(app, {}),
        newMatch(app, startRound({ ...puzzle, list, turn: undefined }), true),
      );
    };
  },
  share: sharedResult(hangmanGame),
  factsOf: HANGMAN.factsOf,
  async listRounds(call, path, folder) {
    const { readListArgument } = await import('../../words/commands/words-argument.js');
    const { words } = await readListArgument(call, path, wordTest(call.language));
    return openListLog(
      HANGMAN,
      words.map(({ word }) => word),
    ).rounds(folder);
  },
};
