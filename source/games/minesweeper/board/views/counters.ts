import { textWidth } from '../../../../core/width.js';
import { progressBar, spread } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { FLAG, type Field, type Shape, countSafe, minesLeftIn } from '../../buscaminas.js';
import { faceOf } from '../tiles/faces.js';

type Counters = {
  /** Mines less flags. */
  readonly left: number;
  readonly mineCount: number;
  /** Of the safe cells, those that are open. */
  readonly share: number;
  readonly time: string;
};

export function countersOf(field: Field, shape: Shape): Omit<Counters, 'time'> {
  const { mineCount } = shape;
  return { left: minesLeftIn(field, mineCount), mineCount, share: 1 - field.safeLeft / countSafe(shape) };
}

/** The mine counter and the clock, with a bar of progress under them in a side panel, and between them elsewhere. */
export function counterLines(
  look: Look,
  { left, mineCount, share, time }: Counters,
  width: number,
  isBeside: boolean,
): string[] {
  const flag = tint(look, 'bad', faceOf(look, { cell: FLAG }, 'small').text);
  const counter = `${flag} ${tint(look, 'strong', `${left}`.padEnd(`${mineCount}`.length + 1))}`;
  const stopwatch = tint(look, 'strong', time);
  const tone = share === 1 ? 'good' : 'accent';
  if (isBeside) return [spread(counter, stopwatch, width), progressBar(look, share, width, tone)];
  const barWidth = Math.max(0, width - textWidth(counter + stopwatch) - 5);
  return [spread(`${counter}  ${progressBar(look, share, barWidth, tone)}`, stopwatch, width)];
}
