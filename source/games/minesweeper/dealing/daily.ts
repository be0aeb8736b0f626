/** The daily board. Everyone must get the same one, so golden tests pin it, and the dealing behind it. */
import type { Day } from '../../../core/calendar.js';
import { createRandom } from '../../../core/random.js';
import type { Layout } from '../buscaminas.js';
import { LEVELS, type Level, dealOf } from '../constants.js';
import { dealWith } from './deal.js';

export function dailyLayout(day: Day, level: Level): Layout {
  const shape = LEVELS[level];
  const random = createRandom(`mines daily ${day} ${level}`);
  // The levels are far below the no-guess limit, so a second round is all but unheard of.
  for (;;) {
    const start = { row: random.below(shape.height), column: random.below(shape.width) };
    const mines = dealWith(shape, dealOf('no-guess', undefined, level), start, random);
    if (mines) return { mines, start };
  }
}
