import { catalogue, decimal, duration } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';

/** Two times, with as many decimals as it takes to tell them apart. */
function apart(one: number, other: number, language: Language): string[] {
  const usual = [one, other].map((time) => duration(time, language));
  return usual[0] === usual[1] ? [one, other].map((time) => `${decimal(time / 1000, 3, language)} s`) : usual;
}

export const minesRecordsText = catalogue(
  {
    firstBest: (time: number): string => `Tu primer récord en este nivel: ${duration(time, 'es')}`,
    newBest: (time: number, old: number): string =>
      `¡Nuevo récord! ${apart(time, old, 'es').join(' (antes, ')})`,
  },
  {
    firstBest: (time) => `Your first record at this level: ${duration(time, 'en')}`,
    newBest: (time, old) => `New best! ${apart(time, old, 'en').join(' (it was ')})`,
  },
);
