/** The timeline: a track with the playhead and the marks, under bars that show the pace of play. */
import { clockTime, decimal } from '../../../../core/catalogue.js';
import { clamp, range, sum } from '../../../../core/lists.js';
import { type Look, type Tone, paint, tint } from '../../../../ui/text/look.js';
import { type Moment, type ReviewState, isPlayable, lengthOf } from '../reducer/state.js';

const BARS = ' ▁▂▃▄▅▆▇█';

export function hasBars(look: Look, { isTimed }: { readonly isTimed: boolean }): boolean {
  return isTimed && look.charset === 'unicode';
}

/** From the moves in each column, a share of the fastest stretch. The fewer they are, the wider each is spread. */
function paceOf(moves: readonly number[]): number[] {
  const reach = clamp(
    Math.ceil((1.5 * moves.length) / Math.max(1, sum(moves))),
    2,
    Math.max(2, moves.length >> 3),
  );
  const smooth = moves.map((_, column) => {
    const weights = moves.map((_, other) => Math.max(0, reach - Math.abs(other - column)));
    return sum(weights.map((weight, other) => weight * moves[other])) / sum(weights);
  });
  const most = Math.max(...smooth) || 1;
  return smooth.map((each) => each / most);
}

/** Those up to the column of the playhead are lit. */
export function paceLines(look: Look, pace: readonly number[], head: number, rows: number): string[] {
  return range(rows).map((row) => {
    const below = 8 * (rows - 1 - row);
    const bars = pace.map((share) => BARS[clamp(Math.ceil(share * rows * 8) - below, 0, 8)]).join('');
    return tint(look, 'accent', bars.slice(0, head + 1)) + tint(look, 'faint', bars.slice(head + 1));
  });
}

const SIGNS: Record<Moment, readonly [tone: Tone, sign: string]> = {
  needless: ['bad', '✗'],
  forced: ['warn', '?'],
  slow: ['strong', 'z'],
  costly: ['accent', '+'],
};

export function momentSign(look: Look, moment: Moment): string {
  return tint(look, ...SIGNS[moment]);
}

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
  for (let step = 1; step < places.length; step++) if (places[step] > 0) moves[columnOf(step)]++;
  return { marks, pace: paceOf(moves) };
}

export function headColumn(state: ReviewState, { marks }: Track): number {
  return columnAt(state, state.playhead, marks.length);
}

/** A pause is its sign, and then dots for as long as it lasted. */
export function trackLine(look: Look, { marks }: Track, head: number): string {
  const [played, ahead, dot] = look.charset === 'unicode' ? '━─·' : '=-.';
  const drawn = marks.map((mark, column) => {
    const isSigned = mark && mark !== marks[column - 1];
    if (isSigned) return paint(look, { inverse: column === head }, momentSign(look, mark.moment));
    if (column === head) return tint(look, 'strong', '●');
    if (column < head) return tint(look, 'accent', mark ? dot : played);
    return mark ? tint(look, 'dim', dot) : tint(look, 'faint', ahead);
  });
  return drawn.join('');
}

/** What stands at each end of the track, always as wide: where the playhead is, and the length and the speed. */
export function trackEnds(look: Look, state: ReviewState): [before: string, after: string] {
  const { isTimed, playhead, playingAt, speed } = state;
  const { language } = look;
  const stopwatch = (ms: number): string => {
    const tenths = Math.round(ms / 100);
    return clockTime(100 * tenths) + decimal((tenths % 10) / 10, 1, language).slice(1);
  };
  const length = isTimed ? stopwatch(lengthOf(state)) : `${lengthOf(state)}`;
  const here = tint(
    look,
    'strong',
    (isTimed ? stopwatch(playhead) : `${Math.floor(playhead)}`).padStart(length.length),
  );
  if (!isPlayable(state)) return [`${here} `, ` ${tint(look, 'dim', length)}`];
  const pace = `×${decimal(speed, `${speed % 1}`.slice(2).length, language)}`.padEnd(5);
  return [
    `${tint(look, 'title', playingAt === undefined ? '▶' : '■')} ${here} `,
    ` ${tint(look, 'dim', length)} ${tint(look, speed === 1 ? 'dim' : 'title', pace)}`,
  ];
}
