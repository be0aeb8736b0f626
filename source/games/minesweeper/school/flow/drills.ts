/** `train`: sets of drills with the patterns page between them, and the drill of one move of a game. */
import { choiceOption, excludes } from '../../../../arcade/command-line.js';
import type { App, Call } from '../../../../arcade/contract.js';
import { backLabel } from '../../../../arcade/leave.js';
import { playPastime } from '../../../../arcade/matches/play.js';
import { type PracticeLog, openPracticeLog } from '../../../../arcade/matches/practice-log.js';
import { run } from '../../../../arcade/run.js';
import { nextTurn } from '../../../../core/clock.js';
import type { Recording } from '../../engine/recording.js';
import { PATTERNS, type Pattern } from '../../explain/patterns/step.js';
import { askAside, askHere, drillCoach } from '../coach.js';
import { storedDrill } from '../drills/drill.js';
import {
  type DrillAttempt,
  type DrillResult,
  daysUntil,
  drillsIn,
  lessonsIn,
  listReturns,
  ratingOf,
} from '../engine/mastery.js';
import { patternsTaught } from '../lessons/list.js';
import { drillText } from '../messages/drills.js';
import { drillGame } from '../playables.js';
import { startDrill } from '../reducer/drill.js';
import { type DrillOccasion, drillScene } from '../views/drill.js';
import type { SetResult } from '../views/progress.js';
import { type Dealt, SET_SIZE, createDealer } from './dealer.js';
import { GAME } from './newcomer.js';
import { type OwnGames, openOwnGames } from './own-games.js';
import { LATEST_GAMES, printProgress, showProgress } from './progress.js';

// Playing one drill, and keeping how it went.

type Place = Pick<DrillOccasion, 'earlier' | 'setSize' | 'isNamed'>;

function attemptAt({ id, drill }: Dealt, result: DrillResult, ms: number, at: number): DrillAttempt {
  const facts = { at, drill: id, pattern: drill.pattern, result, ms: Math.round(ms) };
  return result === 'right' ? facts : { ...facts, ...storedDrill(drill) };
}

/** It is stored as it ends, before that is shown. One that is left unanswered has no result, and is not stored. */
async function playDrill(
  app: App,
  log: PracticeLog,
  dealt: Dealt,
  place: Place,
): Promise<{ result?: DrillResult; goesOn: boolean }> {
  const before = drillsIn(log.attempts());
  const [ifRight, ifMissed] = (['right', 'wrong'] as const).map((result) => {
    const attempts = [...before, attemptAt(dealt, result, 0, app.clock.date())];
    const back = listReturns(attempts).find(({ missed }) => missed.drill === dealt.id);
    return { rating: ratingOf(attempts), days: back && daysUntil(back, app.clock.date()) };
  });
  const occasion = { ...place, source: dealt.source, rating: ratingOf(before), ifRight, ifMissed };
  let isStored = false;
  const { state, exit } = await playPastime(app, drillGame, {
    initial: startDrill(dealt.drill),
    data: { sceneOf: (shown, audience) => drillScene(shown, occasion, audience) },
    onChange({ result, stopwatch }) {
      if (isStored || !result) return;
      isStored = true;
      log.add(attemptAt(dealt, result, stopwatch.banked, app.clock.date()));
    },
  });
  return { result: state.result, goesOn: exit === 'again' };
}

/** Each drill is dealt while the player works on the one before. */
async function playSet(app: App, log: PracticeLog, games: OwnGames, pattern?: Pattern): Promise<SetResult> {
  const attempts = (): ReturnType<typeof drillsIn> => drillsIn(log.attempts());
  const taught = patternsTaught(lessonsIn(log.attempts()).map(({ lesson }) => lesson));
  const deal = createDealer({ games, attempts, nextSeed: app.nextSeed, clock: app.clock, pattern, taught });
  const rating = ratingOf(attempts());
  const results: boolean[] = [];
  // The thread would take longer to start than the first drill takes to deal.
  for (let coming = deal(askHere(app)), goesOn = true; goesOn && results.length < SET_SIZE;) {
    const dealt = await coming;
    if (results.length + 1 < SET_SIZE) coming = nextTurn(app.clock).then(() => deal(askAside(app)));
    const played = await playDrill(app, log, dealt, {
      earlier: [...results],
      setSize: SET_SIZE,
      isNamed: pattern !== undefined,
    });
    if (played.result) results.push(played.result === 'right');
    goesOn = played.goesOn;
    if (!goesOn) await coming;
  }
  return {
    right: results.filter(Boolean).length,
    played: results.length,
    change: ratingOf(attempts()) - rating,
  };
}

/** Gets the patterns page's games ready while the player trains. */
async function studyMeanwhile(app: App, games: OwnGames, signal: { isOver: boolean }): Promise<void> {
  while (!signal.isOver && games.unstudied(LATEST_GAMES) > 0) await games.studyBatch(askAside(app));
}

export async function train(app: App, pattern?: Pattern): Promise<void> {
  const log = openPracticeLog(app, GAME);
  const games = openOwnGames(app, app.player?.id ?? null);
  const signal = { isOver: false };
  const cancel = app.clock.after(1000, () => app.ui.meanwhile(() => studyMeanwhile(app, games, signal)));
  try {
    while (await showProgress(app, log, games, await playSet(app, log, games, pattern)));
  } finally {
    cancel();
    signal.isOver = true;
    games.close();
  }
}

/** What there was to see before one move of a game. */
export async function drillOfMove(
  app: App,
  recording: Recording,
  move: number,
  source: 'loss' | 'review' = 'review',
): Promise<void> {
  const found = await askHere(app)(drillCoach, { from: 'recording', recording, move });
  if (!found) return app.ui.tell(drillText[app.language()].noDrill, 'warn');
  await playDrill(
    app,
    openPracticeLog(app, GAME),
    { ...found, source },
    { earlier: [], setSize: 1, isNamed: false },
  );
}

export function drillOfLoss(app: App, recording: Recording): Promise<void> {
  return drillOfMove(app, recording, recording.moves.length - 1, 'loss');
}

export function trainCommand(call: Call): Promise<void> {
  excludes(call, 'pattern', ['progress', 'json']);
  excludes(call, 'sprint', ['pattern', 'progress', 'json']);
  if (call.options.sprint)
    return run(call.context, async (app) => (await import('./sprint.js')).sprint(app, backLabel(app)));
  const pattern = choiceOption(call, 'pattern', PATTERNS);
  if (call.options.progress || call.options.json) return printProgress(call);
  return run(call.context, (app) => train(app, pattern));
}
