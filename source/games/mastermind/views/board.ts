/** The framed board that play, reverse Mastermind and the review share. */
import { clamp, range } from '../../../core/lists.js';
import { padEnd } from '../../../ui/text/layout.js';
import { type Look, type Tone, WHITE, paint, tint } from '../../../ui/text/look.js';
import type { Code, Marks } from '../engine/rules.js';
import { PEG_WIDTH, markPegs, marksWidth, pegs } from './pegs.js';

export type BoardRow = {
  readonly pegs: string;
  /** Marks, or styled text in their place. */
  readonly marks?: Marks | string;
  /** One character before the row's number, and the tone of both. */
  readonly sign?: readonly [string, Tone];
  /** Outside the frame. */
  readonly beside?: string;
};

export type Board = {
  readonly pegCount: number;
  readonly tries: number;
  /** Covered when there is none. */
  readonly secret?: Code;
  /** The first rows; the rest are holes. */
  readonly rows: readonly BoardRow[];
  /** Over what is beside the rows. */
  readonly heading?: string;
};

type DrawnBoard = {
  readonly lines: string[];
  /** The row on a line, from 0. */
  readonly rowAt: (y: number) => number | undefined;
};

export const FRAME_ROWS = 4;
/** The column of the first peg. */
export const PEGS_LEFT = 6;

export function boardWidth(pegCount: number): number {
  return PEGS_LEFT + pegCount * PEG_WIDTH + marksWidth(pegCount) + 3;
}

/** In at most `height` lines: rows are spaced out where there is room, and scroll to `focus` where there is not. */
export function drawBoard(look: Look, board: Board, height = Infinity, focus = 0): DrawnBoard {
  const { pegCount, tries, secret, rows, heading } = board;
  const inner = boardWidth(pegCount) - 2;
  const shown = clamp(height - FRAME_ROWS, 1, tries);
  const first = clamp(focus + 1 - shown, 0, tries - shown);
  const pitch = Number.isFinite(height) && height >= FRAME_ROWS + 2 * tries - 1 ? 2 : 1;
  const edge = tint(look, 'dim', '│');
  const rule = (left: string, right: string, more = '─'): string =>
    tint(look, 'dim', `${left}──${more}${'─'.repeat(inner - 3)}${right}`);
  const framed = (text: string, beside?: string): string =>
    edge + padEnd(text, inner) + edge + (beside ? ` ${beside}` : '');

  function line(index: number): string {
    const row: BoardRow = rows[index] ?? { pegs: pegs(look, ' '.repeat(pegCount)) };
    const [sign, tone] = row.sign ?? [' ', 'dim'];
    const marks = typeof row.marks === 'object' ? markPegs(look, row.marks, pegCount) : (row.marks ?? '');
    const number = tint(look, tone, sign + `${index + 1}`.padStart(2));
    return framed(`${number}  ${padEnd(row.pegs, pegCount * PEG_WIDTH)} ${marks}`, row.beside);
  }

  const covered = range(pegCount).map(() =>
    paint(look, { background: [238, 'blue'], color: WHITE, bold: true }, ' ? '),
  );
  const body = range((shown - 1) * pitch + 1).map((y) =>
    y % pitch === 0 ? line(first + y / pitch) : framed(''),
  );
  return {
    lines: [
      rule('╭', '╮'),
      framed(' '.repeat(PEGS_LEFT - 1) + (secret ? pegs(look, secret) : covered.join(' ')), heading),
      rule('├', '┤', first > 0 ? '↑' : '─'),
      ...body,
      rule('╰', '╯', first + shown < tries ? '↓' : '─'),
    ],
    rowAt(y) {
      const place = (y - FRAME_ROWS + 1) / pitch;
      return Number.isInteger(place) && place >= 0 && place < shown ? first + place : undefined;
    },
  };
}

export function markedRows(look: Look, rows: readonly { guess: Code; marks: Marks }[]): BoardRow[] {
  return rows.map(({ guess, marks }) => ({ pegs: pegs(look, guess), marks }));
}
