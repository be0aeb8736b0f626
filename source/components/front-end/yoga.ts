/**
 * Ink's layout engine loads with a top-level await, which the CommonJS bundle cannot have. The build points
 * Ink at this module instead, and the front end fills it in before it imports Ink.
 */
import { type Yoga, loadYoga } from 'yoga-layout/load';
import { once } from '../../core/lists.js';

const yoga = {} as Yoga;

/** Once for all the players of a process: a node of one copy of the engine cannot go into another's tree. */
export const loadLayoutEngine = once(async (): Promise<void> => {
  Object.assign(yoga, await loadYoga());
});

export default yoga;
