import { decimal, duration, percent } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import type { Field } from '../../buscaminas.js';
import { type Clicks, clickTotal } from '../../engine/buttons.js';
import { measure, solvedBbbv } from '../../engine/measures.js';
import { playText } from '../messages.js';

/** Time, 3BV, 3BV/s, clicks and efficiency of a finished game, each with its name. A lost one counts the 3BV that was done. */
export function gameFigures(
  field: Field,
  timeMs: number,
  clicks: Clicks,
  language: Language,
  timeText = duration,
): [string, string][] {
  const text = playText[language];
  const { bbbv } = measure(field.mines);
  const done = field.status === 'won' ? bbbv : solvedBbbv(field);
  // As it is stored, so that the history gives the same speed.
  const wholeMs = Math.round(timeMs);
  const total = clickTotal(clicks);
  return [
    [text.time, timeText(wholeMs, language)],
    ['3BV', `${done === bbbv ? '' : `${done}/`}${bbbv}`],
    ['3BV/s', wholeMs > 0 ? decimal((done * 1000) / wholeMs, 2, language) : '-'],
    [text.clicks, `${total}`],
    [text.efficiency, percent(done / Math.max(1, total), language)],
  ];
}
