/** `train`: sets of drills with the progress page between them, and the drill of one move of a game. */
import { choiceOption, excludes } from '../../../../arcade/command-line.js';
import type { App, Call } from '../../../../arcade/contract.js';
import { type PracticeLog, openPracticeLog } from '../../../../arcade/practice/practice-log.js';
import { run } from '../../../../arcade/run.js';
import type { Recording } from '../../engine/recording.js';
import { PATTERNS, type Pattern } from '../../explain/patterns/names.js';
import { drillCoach } from '../coach.js';
import { drillsIn } from '../engine/attempts.js';
import { ratingOf } from '../engine/rating.js';
import { drillText } from '../messages/drills.js';
import { nextTurn } from '../../../../core/clock.js';
import type { SetResult } from '../views/progress.js';
import { askAside, askHere } from './ask.js';
import { SET_SIZE, createDealer } from './dealer.js';
import { GAME } from './newcomer.js';
import { type OwnGames, openOwnGames } from './own-games.js';
import { playDrill } from './play-drill.js';
import { LATEST_GAMES, printProgress, showProgress } from './progress.js';

/** Each drill is dealt while the player works on the one before. */
async function playSet(app: App, log: PracticeLog, games: OwnGames, pattern?: Pattern): Promise<SetResult> {
  const attempts = (): ReturnType<typeof drillsIn> => drillsIn(log.attempts());
  const deal = createDealer({ games, attempts, nextSeed: app.nextSeed, clock: app.clock, pattern });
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

/** Gets the progress page's games ready while the player trains. */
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
  const pattern = choiceOption(call, 'pattern', PATTERNS);
  if (call.options.progress || call.options.json) return printProgress(call);
  return run(call.context, (app) => train(app, pattern));
}
