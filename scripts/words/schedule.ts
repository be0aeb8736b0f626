import { type Day, dayNumber } from '../../source/core/calendar.js';
import { createRandom, sample } from '../../source/core/random.js';
import { dailyWord } from '../../source/games/wordle/engine/secrets.js';
import type { Schedule } from '../../source/games/words/dictionaries.js';

/** Whether the last era deals exactly these answers. */
export function isCurrent(schedule: Schedule, answers: readonly string[]): boolean {
  const dealt = new Set(schedule.at(-1)?.words);
  return dealt.size === answers.length && answers.every((word) => dealt.has(word));
}

/** The words of the last era in the order they are due from a day on. */
function upcoming(schedule: Schedule, from: Day): string[] {
  const words = schedule.at(-1)?.words ?? [];
  const next = words.length > 0 ? words.indexOf(dailyWord(from, schedule)) : 0;
  return [...words.slice(next), ...words.slice(0, next)];
}

/**
 * Deals `answers` from a day on, and leaves every earlier day as it was. The new era carries on where the old
 * one had got to, so that no word comes back early; new words join at the end.
 */
export function extendSchedule(schedule: Schedule, answers: readonly string[], from: Day): Schedule {
  const earlier = schedule.filter((era, index) => index === 0 || dayNumber(era.from) < dayNumber(from));
  const fresh = new Set(answers);
  const kept = upcoming(earlier, from).filter((word) => fresh.delete(word));
  return [
    ...earlier,
    { from, words: [...kept, ...sample([...fresh], fresh.size, createRandom(`daily ${from}`))] },
  ];
}
