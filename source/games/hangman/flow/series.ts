/** One round after another, until the player leaves. */
import type { App } from '../../../arcade/contract.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import type { Round } from '../reducer.js';
import { showClosing } from './closing.js';
import { type FullSetup, completeSetup } from './questions.js';
import { openSitting } from './sitting.js';

/** A resumed round comes first, and the options that it leaves open are asked only if another follows it. */
export async function playSeries(app: App, given: FullSetup, resumed?: OpenMatch<Round>): Promise<void> {
  const sitting = openSitting(app);
  const options = resumed ? (await sitting.play(resumed, given)) && (await completeSetup(app, given)) : given;
  while (options) {
    const match = await sitting.deal(options);
    if (!match || !(await sitting.play(match, options))) break;
  }
  if (sitting.results.length > 0) await showClosing(app, sitting.results);
}
