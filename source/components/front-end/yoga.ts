/**
 * Ink's layout engine loads with a top-level await, which the CommonJS bundle cannot have. The build points
 * Ink at this module instead, and the front end fills it in before it imports Ink.
 */
import { type Yoga, loadYoga } from 'yoga-layout/load';

const yoga = {} as Yoga;

export async function loadLayoutEngine(): Promise<void> {
  Object.assign(yoga, await loadYoga());
}

export default yoga;
