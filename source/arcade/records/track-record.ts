/** How whoever is playing has done in one game, for the end of a match. */
import { localDay } from '../../core/calendar.js';
import type { App } from '../contract.js';
import { loadRecords, resultsOf } from './load.js';
import type { Summary } from './results.js';
import { type Statistics, countedResults, statistics } from './statistics.js';

/** `results` are those that count. */
export type TrackRecord = Statistics & { readonly results: readonly Summary[] };

/** It reads every stored result. */
export function trackRecord({ folder, player }: App, game: string): TrackRecord {
  const own = resultsOf(loadRecords(folder, game), player);
  return { ...statistics(own, localDay(Date.now())), results: countedResults(own) };
}
