import { type Day, parseDay } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { usageFault } from '../../core/fault.js';
import { excerpt } from '../../core/text.js';
import { textOption } from '../command-line.js';
import type { Call } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { FIRST_DAILY } from './calendar-state.js';

/** The date of `--date`, which must have had a daily; without it, today. */
export function dateOf(call: Call): Day {
  const text = dailiesText[call.language];
  const typed = textOption(call, 'date');
  const today = todayOn(call.context.clock);
  if (typed === undefined) return today;
  const day = parseDay(typed.trim());
  if (!day) throw usageFault(text.badDate(excerpt(typed), today));
  if (day > today || day < FIRST_DAILY) throw usageFault(text.noSuchDaily(day, FIRST_DAILY, today));
  return day;
}
