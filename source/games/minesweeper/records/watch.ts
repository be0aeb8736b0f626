/** The news of a new best. */
import { type Finished, countedAs } from '../../../store/results.js';
import type { RecordWatch } from '../../../arcade/records/track-record.js';
import type { Language } from '../../../core/language.js';
import { minesRecordsText } from './messages.js';

/** For `playMatch`: a sentence if the result is one. */
export function bestNews(watch: RecordWatch, result: Finished, language: Language): string[] {
  if (countedAs(result) !== 'won' || result.elapsedMs === 0) return [];
  const text = minesRecordsText[language];
  const old = watch.before(result).variants[result.variant]?.bestMs;
  if (old === undefined) return [text.firstBest(result.elapsedMs)];
  return result.elapsedMs < old ? [text.newBest(result.elapsedMs, old)] : [];
}
