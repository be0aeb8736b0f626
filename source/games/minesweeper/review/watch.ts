/** The way into the review of any recording, stored or from a file. */
import type { App } from '../../../arcade/contract.js';
import { playPastime } from '../../../arcade/matches/play.js';
import type { Playable } from '../../../ui/playable.js';
import { consult } from '../../../world/coach.js';
import { tileSetting } from '../board/settings.js';
import type { Recording } from '../engine/recording.js';
import { minesCoach } from '../explain/coach.js';
import { judgeCoach } from './coach.js';
import { type Offers, type ReviewData, reviewKeys } from './keys.js';
import { playReviewLines } from './line-mode.js';
import { reviewText } from './messages.js';
import { tick } from './reducer/playback.js';
import { type ReviewAction, reduceReview } from './reducer/reducer.js';
import { type ReviewState, moveToDrill, soFar, startReview } from './reducer/state.js';
import { printout } from './views/lines.js';

function reviewWith(offers: Offers): Playable<ReviewState, ReviewAction, ReviewData> {
  return {
    title: { es: reviewText.es.title, en: reviewText.en.title },
    keys: reviewKeys(offers),
    reduce: reduceReview,
    outcome: () => undefined,
    consultation: ({ judgement, game, recording, help }) =>
      (judgement ?? game) ? consult(minesCoach, help?.request) : consult(judgeCoach, recording),
    pause: (state, now) => ({ ...tick(state, now), playingAt: undefined }),
    rules: (_state, language) => reviewText[language].rules,
    playLines: playReviewLines,
    screen: async () => (await import('./screens/ReviewScreen.js')).ReviewScreen,
  };
}

/** It comes back to the same step after each offer that is taken. Through a pipe it prints every step, and reads nothing. */
export async function watch(app: App, recording: Recording, offers: Offers): Promise<void> {
  let state = startReview(recording);
  if (!app.ui.hasKeyboard) {
    const judged = await app.ui.consult(consult(judgeCoach, recording));
    return app.ui.browse(printout(reduceReview(state, judged), app.look()));
  }
  const review = reviewWith(offers);
  const data: ReviewData = { ...offers, ...tileSetting(app.settings) };
  for (;;) {
    const played = await playPastime(app, review, { initial: state, data });
    state = played.state;
    const drilled = moveToDrill(state);
    if (played.exit === 'retry') await offers.playOn(soFar(state));
    else if (played.exit === 'race') await offers.race?.();
    else if (played.exit === 'drill' && drilled !== undefined) await offers.drill(drilled);
    else return;
  }
}
