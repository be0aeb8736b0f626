/** `train --sprint`: one sprint after another, with a page before the first and after each. */
import type { App } from '../../../../arcade/contract.js';
import { playPastime } from '../../../../arcade/matches/play.js';
import { type PracticeLog, openPracticeLog } from '../../../../arcade/matches/practice-log.js';
import { nextTurn } from '../../../../core/clock.js';
import type { NamedDrill } from '../answers.js';
import { type Ask, askAside, askHere, drillCoach } from '../coach.js';
import { bestSprintIn, sprintPattern } from '../engine/sprint.js';
import { schoolLabels } from '../messages/entry.js';
import { sprintText } from '../messages/sprint.js';
import { sprintGame } from '../playables.js';
import { startSprintDrill } from '../reducer/sprint.js';
import { type SprintTally, endingOf, sprintLines, sprintScene, standingAfter } from '../views/sprint.js';
import { GAME } from './newcomer.js';

/** Its score is kept however it ends, even with the program. Without a `log` it is not kept. */
async function playSprint(app: App, log: PracticeLog | undefined): Promise<SprintTally> {
  let standing: SprintTally = { score: 0, missed: [], spentMs: 0 };
  const deal = (ask: Ask, index: number): Promise<NamedDrill | undefined> =>
    ask(drillCoach, { from: 'seed', pattern: sprintPattern(index), seed: app.nextSeed() });
  function keep(): void {
    const { score, missed } = standing;
    if (score + missed.length > 0) log?.add({ at: app.clock.date(), sprint: score, misses: missed.length });
  }
  const forget = app.onExit(keep);
  try {
    for (let index = 1, dealt = await deal(askHere(app), 0); dealt; index++) {
      const coming = nextTurn(app.clock).then(() => deal(askAside(app), index));
      const before = standing;
      const { state, exit } = await playPastime(app, sprintGame, {
        initial: startSprintDrill(dealt.drill, before.spentMs),
        data: { sceneOf: (shown, audience) => sprintScene(shown, before, audience) },
        onChange: (shown) => void (standing = standingAfter(before, shown)),
      });
      standing = standingAfter(before, state);
      dealt = await coming;
      if (exit !== 'again' || endingOf(standing)) break;
    }
    return standing;
  } finally {
    forget();
    keep();
  }
}

/** `back` is what to call Esc, if not going back. */
export async function sprint(app: App, back?: string): Promise<void> {
  const log = openPracticeLog(app, GAME);
  const { isSeeded } = app;
  const show = (best: number | undefined, last?: SprintTally): Promise<boolean> =>
    app.ui.show({
      title: schoolLabels.sprint.title[app.language()],
      aside: app.player?.nick,
      lines: (width) => sprintLines(app.look(), { last, best, isSeeded }, width),
      next: sprintText[app.language()][last ? 'again' : 'start'],
      back,
    });
  for (let goesOn = await show(bestSprintIn(log.attempts())); goesOn;) {
    const best = bestSprintIn(log.attempts());
    goesOn = await show(best, await playSprint(app, isSeeded ? undefined : log));
  }
}
