/** The timeline: a track with the playhead and the marks, under bars that show the pace of play. */
import { clockTime, decimal } from '../../../../core/catalogue.js';
import { range } from '../../../../core/lists.js';
import { type Look, type Tone, paint, tint } from '../../../../ui/text/look.js';
import { type Moment, type ReviewState, lengthOf } from '../reducer/state.js';

export const MOMENT_SIGNS: Record<Moment, readonly [sign: string, tone: Tone]> = {
  needless: ['✗', 'bad'],
  forced: ['?', 'warn'],
  slow: ['░', 'plain'],
};

const BARS = ' ▁▂▃▄▅▆▇█';

/** What does not change as the playhead moves, a column at a time. */
export type Track = {
  /** With the index of the move that is marked. */
  readonly marks: readonly ({ readonly moment: Moment; readonly index: number } | undefined)[];
  /** From 0 to 1, the fastest stretch. */
  readonly pace: readonly number[];
};

type Timing = Pick<ReviewState, 'places' | 'judgement'>;

function columnAt(state: Timing, place: number, width: number): number {
  return Math.round((place / Math.max(1, lengthOf(state))) * (width - 1));
}

export function placeAt(state: Timing, column: number, width: number): number {
  return (column / Math.max(1, width - 1)) * lengthOf(state);
}

export function trackOf(state: Timing, width: number): Track {
  const { places, judgement } = state;
  const columnOf = (step: number): number => columnAt(state, places[step], width);
  const marks = range(width).map((): Track['marks'][number] => undefined);
  // Where marks share a column, the gravest wins, and among equals the first.
  for (const index of judgement?.slow.toReversed() ?? [])
    marks.fill(
      { moment: 'slow', index },
      Math.min(columnOf(index) + 1, columnOf(index + 1)),
      columnOf(index + 1) + 1,
    );
  for (const moment of ['forced', 'needless'] as const)
    for (const index of judgement?.[moment].toReversed() ?? [])
      marks[columnOf(index + 1)] = { moment, index };

  const moves = range(width).map(() => 0);
  for (let step = 1; step < places.length; step++) moves[columnOf(step)]++;
  const smooth = moves.map(
    (here, column) => 2 * here + (moves[column - 1] ?? here) + (moves[column + 1] ?? here),
  );
  const most = Math.max(1, ...smooth);
  return { marks, pace: smooth.map((each) => each / most) };
}

function barsLine(look: Look, { pace }: Track, head: number, level: number, levels: number): string {
  const eighths = pace.map((share) => Math.ceil(share * levels * 8) - level * 8);
  const bars = eighths.map((height) => BARS[Math.max(0, Math.min(8, height))]).join('');
  return tint(look, 'accent', bars.slice(0, head + 1)) + tint(look, 'faint', bars.slice(head + 1));
}

/** Every row but the last is of bars. */
export function trackLines(look: Look, state: ReviewState, track: Track, rows: number): string[] {
  const head = columnAt(state, state.playhead, track.marks.length);
  const line = track.marks.map((mark, column) => {
    const [sign, tone] = mark ? MOMENT_SIGNS[mark.moment] : [];
    if (column === head)
      return sign && mark?.moment !== 'slow'
        ? paint(look, { inverse: true }, tint(look, tone ?? 'plain', sign))
        : tint(look, 'strong', '●');
    if (sign && tone) return tint(look, tone, sign);
    return column < head ? tint(look, 'accent', '━') : tint(look, 'faint', '─');
  });
  return [
    ...range(rows - 1).map((row) => barsLine(look, track, head, rows - 2 - row, rows - 1)),
    line.join(''),
  ];
}

/** What stands at each end of the track, always as wide: where the playhead is, and the length and the speed. */
export function trackEnds(look: Look, state: ReviewState): [before: string, after: string] {
  const { isTimed, playhead, playingAt, speed, step } = state;
  const { language } = look;
  const clock = (ms: number): string =>
    clockTime(ms) + decimal(Math.floor((ms % 1000) / 100) / 10, 1, language).slice(1);
  const length = isTimed ? clock(lengthOf(state)) : `${lengthOf(state)}`;
  const here = tint(look, 'strong', (isTimed ? clock(playhead) : `${step}`).padStart(length.length));
  if (!isTimed) return [`${here} `, ` ${tint(look, 'dim', length)}`];
  const pace = `×${decimal(speed, `${speed % 1}`.slice(2).length, language)}`.padEnd(5);
  return [
    `${tint(look, 'title', playingAt === undefined ? '▶' : '■')} ${here} `,
    ` ${tint(look, 'dim', length)} ${tint(look, speed === 1 ? 'dim' : 'title', pace)}`,
  ];
}
