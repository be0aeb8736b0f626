/** Playing one drill, and keeping how it went. */
import type { App } from '../../../../arcade/contract.js';
import { playPastime } from '../../../../arcade/matches/play.js';
import type { PracticeLog } from '../../../../arcade/practice/practice-log.js';
import { type DrillAttempt, type DrillResult, drillsIn } from '../engine/attempts.js';
import { ratingOf } from '../engine/rating.js';
import { daysUntil, listReturns } from '../engine/returns.js';
import { storedDrill } from '../engine/stored-drill.js';
import { drillGame } from '../playables.js';
import { startDrill } from '../reducer/drill.js';
import { type DrillOccasion, drillScene } from '../views/drill.js';
import type { Dealt } from './dealer.js';

type Place = Pick<DrillOccasion, 'earlier' | 'setSize' | 'isNamed'>;

function attemptAt({ id, drill }: Dealt, result: DrillResult, ms: number, at: number): DrillAttempt {
  const facts = { at, drill: id, pattern: drill.pattern, result, ms: Math.round(ms) };
  return result === 'right' ? facts : { ...facts, ...storedDrill(drill) };
}

/** It is stored as it ends, before that is shown. One that is left unanswered has no result, and is not stored. */
export async function playDrill(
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
