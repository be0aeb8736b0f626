/** A lesson and a drill, as both front ends play them. */
import type { KeyTable } from '../../../ui/keys.js';
import type { Playable } from '../../../ui/playable.js';
import { isDirection } from '../board/cursor.js';
import { MINES_KEYS } from '../board/settings.js';
import { playSchoolLines } from './line-mode.js';
import { drillText } from './messages/drills.js';
import { schoolLabels } from './messages/entry.js';
import { lessonText } from './messages/lessons.js';
import { sprintText } from './messages/sprint.js';
import type { SchoolAction } from './reducer/actions.js';
import { type DrillState, cellsLeft, reduceDrill, withClock } from './reducer/drill.js';
import { type LessonState, isLessonDone, reduceLesson } from './reducer/lesson.js';
import { type SprintState, isTimeUp, reduceSprint, withSprintClock } from './reducer/sprint.js';
import type { Staged } from './views/scene.js';

/** The game's own, so that what is learnt here works there, however the player has mapped them. */
const KEYS: KeyTable = MINES_KEYS.flatMap((binding) => {
  if (binding.command === 'explain') return { ...binding, ...schoolLabels.moreKey };
  return isDirection(binding.command) || ['open', 'flag'].includes(binding.command) ? binding : [];
});

export const lessonGame: Playable<LessonState, SchoolAction, Staged<LessonState>> = {
  title: schoolLabels.learn.title,
  keys: KEYS,
  reduce: reduceLesson,
  outcome: (state) => (isLessonDone(state) ? 'won' : undefined),
  effect(before, after) {
    if (after.slips > before.slips) return 'miss';
    return after.clicks > before.clicks ? 'hit' : undefined;
  },
  rules: (_state, language) => lessonText[language].rules,
  playLines: playSchoolLines,
  screen: async () => (await import('./SchoolScreen.js')).SchoolScreen,
};

export const drillGame: Playable<DrillState, SchoolAction, Staged<DrillState>> = {
  title: schoolLabels.train.title,
  keys: KEYS,
  reduce: reduceDrill,
  outcome: ({ result }) => result && (result === 'right' || result === 'helped' ? 'won' : 'lost'),
  pause: (state, now) => withClock(state, false, now),
  unpause: (state, now) => withClock(state, true, now),
  effect: (before, after) => (cellsLeft(after) < cellsLeft(before) ? 'hit' : undefined),
  rules: (_state, language) => drillText[language].rules,
  playLines: playSchoolLines,
  screen: async () => (await import('./SchoolScreen.js')).SchoolScreen,
};

export const sprintGame: Playable<SprintState, SchoolAction, Staged<SprintState>> = {
  title: schoolLabels.sprint.title,
  keys: KEYS,
  reduce: reduceSprint,
  outcome: (state) => (isTimeUp(state) ? 'lost' : drillGame.outcome(state)),
  pause: (state, now) => withSprintClock(state, false, now),
  unpause: (state, now) => withSprintClock(state, true, now),
  effect: drillGame.effect,
  rules: (_state, language) => sprintText[language].rules,
  playLines: playSchoolLines,
  screen: async () => (await import('./SchoolScreen.js')).SchoolScreen,
};
