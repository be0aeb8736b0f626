/** A game's figures: its counters as it goes, and its measures at the end. */
import { decimal, duration, percent } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { textWidth } from '../../../../core/width.js';
import { progressBar, spread } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { FLAG, type Field, type Shape, countSafe, minesLeftIn } from '../../buscaminas.js';
import { type Clicks, clickTotal } from '../../engine/buttons.js';
import { estimatedMs, measure, solvedBbbv } from '../../engine/measures.js';
import type { Par } from '../../engine/par/par.js';
import { playText } from '../messages.js';
import { faceOf } from '../tiles/faces.js';

type Counters = {
  /** Mines less flags. */
  readonly left: number;
  readonly mineCount: number;
  /** Of the safe cells, those that are open. */
  readonly share: number;
  readonly time: string;
  /** The 3BV/s so far, for a player who wants it shown. */
  readonly speed?: string;
};

export function countersOf(field: Field, shape: Shape): Omit<Counters, 'time'> {
  const { mineCount } = shape;
  return { left: minesLeftIn(field, mineCount), mineCount, share: 1 - field.safeLeft / countSafe(shape) };
}

/** The mine counter and the clock, with a bar of progress under them in a side panel, and between them elsewhere. */
export function counterLines(
  look: Look,
  { left, mineCount, share, time, speed }: Counters,
  width: number,
  isBeside: boolean,
): string[] {
  const flag = tint(look, 'bad', faceOf(look, { cell: FLAG }, 'small').text);
  const counter = `${flag} ${tint(look, 'strong', `${left}`.padEnd(`${mineCount}`.length + 1))}`;
  const pace = speed === undefined ? '' : `${speed} ${tint(look, 'dim', '3BV/s')}  `;
  const stopwatch = pace + tint(look, 'strong', time);
  const tone = share === 1 ? 'good' : 'accent';
  if (isBeside) return [spread(counter, stopwatch, width), progressBar(look, share, width, tone)];
  const barWidth = Math.max(0, width - textWidth(counter + stopwatch) - 5);
  return [spread(`${counter}  ${progressBar(look, share, barWidth, tone)}`, stopwatch, width)];
}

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

/** The time that a lost game was heading for. None for a win, or before any work was done. */
export function estimateFigures(field: Field, timeMs: number, language: Language): [string, string][] {
  const estimate =
    field.status === 'lost' && estimatedMs(Math.round(timeMs), solvedBbbv(field), measure(field.mines).bbbv);
  return estimate ? [[playText[language].estimate, duration(estimate, language)]] : [];
}

export function buttonFigures(clicks: Clicks, language: Language): [string, string][] {
  return (['left', 'right', 'double'] as const).map((click) => [
    playText[language].buttons[click],
    `${clicks[click]}`,
  ]);
}

export function parFigures(found: Pick<Par, 'zini' | 'par'> | null | undefined): [string, string][] {
  return found
    ? [
        ['ZiNi', `${found.zini}`],
        ['Par', `${found.par}`],
      ]
    : [];
}
