import type { Call } from '../arcade/contract.js';
import { calendarPage } from '../arcade/dailies/calendar-page.js';
import { run } from '../arcade/run.js';

export function calendar(call: Call): Promise<void> {
  return run(call.context, calendarPage);
}
