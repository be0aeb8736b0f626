/** What every replay format comes to: a layout, and what the mouse's buttons did over it. */
import type { Position } from '../../../../core/grid.js';
import { excerpt } from '../../../../core/text.js';
import type { Layout } from '../../buscaminas.js';

/** Over half an hour of RAWVF from a mouse that reports a thousand times a second. */
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;
/** Presses and releases. The pointer's travel is not kept, and does not count. */
export const MOST_EVENTS = 1_000_000;
const MOST_NAME_LENGTH = 60;

/**
 * As RAWVF and EVF name them. `lc` and `lr` are the left button's press and release, and likewise right and
 * middle; `l`, `r` and `m` are whichever of the two is due. `sc` is a left press with Shift, `cc` the second
 * button of a pair, `pf` a flag set before the start, and `mt` switches question marks.
 */
export type EventName = `${'l' | 'r' | 'm'}${'c' | 'r' | ''}` | 'sc' | 'cc' | 'pf' | 'mt';

/** The cell may lie off the board, and the clock may start anywhere. */
export type TapeEvent = Position & { readonly name: EventName; readonly ms: number };

export type Tape = {
  readonly layout: Layout;
  readonly events: readonly TapeEvent[];
  readonly hasQuestionMarks: boolean;
  /** A left click on an open cell chords. */
  readonly leftChords?: boolean;
  /** The mode, if its rules are not Minesweeper's. */
  readonly oddMode?: string;
  /** It states no rules and says that it was won: if the usual rules do not win it, it had others. */
  readonly mustWin?: boolean;
  /** The program punished or forgave guesses by rule. */
  readonly isLuckless?: boolean;
  /** When it began, in milliseconds since 1970. A file may say anything here. */
  readonly playedAt?: number;
  readonly player?: string;
  readonly program?: string;
};

export function eventAt(name: EventName, ms: number, x: number, y: number, cellSize: number): TapeEvent {
  return { name, ms, row: Math.floor(y / cellSize), column: Math.floor(x / cellSize) };
}

/** What a mode's number means in EVF and RMV. */
export function modeOf(mode: number): Pick<Tape, 'oddMode' | 'isLuckless'> {
  if (mode === 2) return { oddMode: 'cheat' };
  return mode > 10 ? { oddMode: String(mode) } : { isLuckless: mode >= 6 };
}

const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})[. ]+(?<clock>\d\d?:\d\d:\d\d)/;
const YEAR_FIRST = /^(?<year>\d{4})[-./](?<month>\d\d?)[-./](?<day>\d\d?)[T. ]+(?<clock>\d\d?:\d\d:\d\d)/;

/** A moment as replays write it: a local date and time, or the seconds since 1970 or their thousandths or millionths. */
export function parseMoment(text = ''): number | undefined {
  if (/^\d{9,16}$/.test(text))
    return Math.floor(Number(text) / 1000 ** (Math.ceil((text.length - 10) / 3) - 1));
  const parts = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text))?.groups;
  if (!parts) return undefined;
  const [year, month, day] = [parts.year, parts.month, parts.day].map(Number);
  const [hours, minutes, seconds] = parts.clock.split(':').map(Number);
  const date = new Date(year, month - 1, day, hours, minutes, seconds);
  return date.getMonth() === month - 1 && date.getDate() === day ? date.getTime() : undefined;
}

/** A name from a file, short and safe to print. */
export function tidyName(name: string | undefined): string | undefined {
  return excerpt(name?.trim() ?? '', MOST_NAME_LENGTH) || undefined;
}
