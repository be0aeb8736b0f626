/** Playing a shared puzzle as a round: with no assists, and against one clock. Only a room that stops leaves a save of it. */
import { duration } from '../../core/catalogue.js';
import { once } from '../../core/lists.js';
import type { Finished } from '../../store/results.js';
import { END_KEYS } from '../../ui/keys.js';
import type { Word } from '../../ui/messages/common.js';
import type { Playable } from '../../ui/playable.js';
import type { App, Game, MoveLog, Performance, Terms } from '../contract.js';
import { contestText } from '../messages/contest.js';
import { type ContestRules, limitedLines } from './contest-rules.js';
import { type StateStore, playLoop } from './play.js';
import { type OpenMatch, createRecorder } from './recorder.js';

const BARRED_WORDS: readonly Word[] = ['hint', 'odds', 'undo', 'pause', 'retry', 'again', 'giveUp', 'share'];
const BARRED_COMMANDS = ['hint', ...Object.values(END_KEYS).map(({ command }) => command)];

/** The player has chosen to leave the round unfinished. */
class Left extends Error {}

function asRound<State extends MoveLog, Action, Data>(
  game: Game<State, Action, Data>,
  figures: () => string,
): Playable<State, Action, Data> {
  const playLines = limitedLines(
    { ...game, share: undefined },
    {
      words: BARRED_WORDS,
      refusal: (word, language) => contestText[language].notInRound(word),
      showsEnding: false,
    },
  );
  return {
    ...game,
    reduce(state, action) {
      const next = game.reduce(state, action);
      return next.hints === state.hints ? next : state;
    },
    pause: undefined,
    unpause: undefined,
    share: undefined,
    farewell: undefined,
    async playLines(session, io) {
      const exit = await playLines(session, io);
      const outcome = game.outcome(session.state);
      if (outcome) io.print(contestText[io.look.language][outcome], figures());
      return exit;
    },
    screen: once(async () => (await import('./RoundScreen.js')).roundScreen(await game.screen(), figures)),
  };
}

export async function playRound<State extends MoveLog, Action, Data>(
  app: App,
  rules: ContestRules<State, Action, Data>,
  match: OpenMatch<State>,
  terms: Terms,
): Promise<Finished | undefined> {
  const { onProgress, onResult, menu } = terms;
  const startMs = app.clock.now();
  const { game, state, data, remark } = await rules.stage(app, match, terms);
  const recorder = createRecorder(
    app,
    game,
    { ...match, state },
    {
      player: app.player,
      everyMove: true,
      records: { hasBegun: ({ moves }) => moves.length > 0 },
      onElsewhere: () => undefined,
    },
  );
  let result: Finished | undefined;
  let performance = measure(state);

  function measure(at: State): Performance {
    const now = app.clock.now();
    const measured = rules.measure(at, now);
    // Only a game that is ranked by time keeps its own.
    return { ...measured, timeMs: Math.round(rules.ranksBy === 'time' ? measured.timeMs : now - startMs) };
  }

  function figures(): string {
    const language = app.language();
    return `${rules.describeTries(performance.tries, language)} · ${duration(performance.timeMs, language)}`;
  }

  const { inRounds = [], always = [] } = rules.barred ?? {};
  const barred = [...BARRED_COMMANDS, ...inRounds, ...always];
  const store: StateStore<State> = {
    state: () => recorder.state,
    update(next) {
      const before = recorder.state;
      const ended = recorder.update(next);
      if (typeof ended === 'object') {
        result = ended.result;
        onResult?.(result);
      }
      if (next.moves === before.moves) return true;
      const news = remark?.(before, next);
      if (news) app.ui.tell(news, 'bad');
      performance = measure(next);
      onProgress?.(performance);
      return true;
    },
    heading: () => ({ nick: app.player?.nick, occasion: contestText[app.language()].round }),
    keys: (table) => table.filter(({ command }) => !barred.includes(command)),
    async onBreak(exit) {
      if (exit === 'save') throw new Left();
      if (exit === 'menu') await menu?.(app);
    },
  };

  const round = asRound(game, figures);
  app.ui.announce([]);
  onProgress?.(performance);
  try {
    // A screen's ways to start over lead nowhere.
    while (!result) await playLoop(app, round, data, store);
  } catch (error) {
    if (!(error instanceof Left)) throw error;
  } finally {
    recorder.checkpoint();
    const unfinished = recorder.discard();
    if (unfinished) onResult?.(unfinished);
  }
  return result;
}
