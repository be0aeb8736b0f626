import type { Progress } from '../../../core/match.js';
import type { Coach } from '../../../world/coach.js';
import type { DrillRequest, NamedDrill } from './answers.js';
import type { Study } from './engine/study.js';

export const drillCoach: Coach<DrillRequest, NamedDrill | undefined> = {
  name: 'drill',
  load: async () => (await import('./answers.js')).findDrill,
};

export const studyCoach: Coach<readonly Progress[], Study[]> = {
  name: 'study',
  load: async () => (await import('./answers.js')).studyGames,
};
