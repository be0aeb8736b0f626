/** The board that play, reverse Mastermind and the review share. */
import { clamp, range } from '../../../core/lists.js';
import { MARGIN, padEnd } from '../../../ui/text/layout.js';
import { type Look, type Tone, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import type { Code, Marks } from '../engine/rules.js';
import { mastermindText } from '../messages/play.js';
import {
  COVERED,
  PEG_SIZES,
  type PegSize,
  SMALLEST,
  codeLines,
  faceOf,
  markLines,
  marksWidth,
} from './pegs.js';

export type BoardRow = {
  readonly guess: Code;
  /** Marks, or styled text in their place. */
  readonly marks?: Marks | string;
  /** For the row being filled. */
  readonly cursor?: number;
  readonly held?: readonly boolean[];
  /** One character before the row's number, and the tone of both. */
  readonly sign?: readonly [string, Tone];
  /** After the marks. */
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

/** A row from 0, and a peg from 0. One past the last peg is the place of the marks. */
export type Spot = { readonly row: number; readonly peg: number };

export type DrawnBoard = {
  readonly lines: string[];
  /** How many rows are in view. */
  readonly shown: number;
  readonly spotAt: (x: number, y: number) => Spot | undefined;
};

/** The column of the first peg, after the sign and the number. */
const PEGS_LEFT = 5;

export function boardWidth(pegCount: number, size: PegSize): number {
  return PEGS_LEFT + pegCount * (size.columns + size.gap) + 1 + marksWidth(pegCount, size);
}

/** The largest pegs with which the secret and every row fit; the smallest if none do. */
export function pegSizeIn(
  { pegCount, tries }: Pick<Board, 'pegCount' | 'tries'>,
  { columns, rows }: Space,
): PegSize {
  const fits = (size: PegSize): boolean =>
    boardWidth(pegCount, size) <= columns && (tries + 1) * size.shape.length <= rows;
  return PEG_SIZES.find(fits) ?? SMALLEST;
}

/** One line short, as under a room's standings, a covered code gives up its place so that the pegs keep their size. */
function dropsCode(
  { tries, secret }: Pick<Board, 'tries' | 'secret'>,
  size: PegSize,
  height: number,
): boolean {
  return secret === undefined && size !== SMALLEST && height === (tries + 1) * size.shape.length - 1;
}

/** In at most `height` lines, scrolled to the row in `focus` if they do not all fit. */
export function drawBoard(
  look: Look,
  board: Board,
  size = SMALLEST,
  height = Infinity,
  focus = 0,
): DrawnBoard {
  const { pegCount, tries, secret = COVERED.repeat(pegCount), rows, heading } = board;
  const width = boardWidth(pegCount, size);
  const pitch = size.shape.length;
  const hasCode = !dropsCode(board, size, height);
  const spare = height - (tries + Number(hasCode)) * pitch;
  const isScrolling = spare < 0;
  const shown = isScrolling ? clamp(Math.floor((height - 2) / pitch) - 1, 1, tries) : tries;
  const first = clamp(focus + 1 - shown, 0, tries - shown);
  const rule = (more: string | false): string =>
    tint(look, 'dim', padEnd(more ? `  ${more}` : '', PEGS_LEFT)) +
    tint(look, 'faint', '─'.repeat(width - PEGS_LEFT));

  function rowLines(row: BoardRow, number: string): string[] {
    const { guess, marks = '', sign: [sign, tone] = [' ', 'dim'], beside } = row;
    const label = tint(look, tone, sign + number.padStart(2));
    const plate = typeof marks === 'string' ? undefined : markLines(look, size, marks, pegCount);
    return codeLines(look, size, guess, row).map((pegs, y) => {
      const isFace = y === faceOf(size.shape);
      const after = plate?.[y] ?? (isFace ? marks : '');
      const line = padEnd(`${padEnd(isFace ? label : '', PEGS_LEFT)}${pegs} ${after}`, width);
      return isFace && beside ? `${line}  ${beside}` : line;
    });
  }

  const code = tint(look, 'dim', mastermindText[look.language].code);
  const top = [
    ...(hasCode ? rowLines({ guess: secret, marks: code, beside: heading }, '') : []),
    ...(spare === 0 ? [] : [rule(first > 0 && '↑')]),
  ];
  const body = range(shown).flatMap((place) =>
    rowLines(rows[first + place] ?? { guess: ' '.repeat(pegCount) }, `${first + place + 1}`),
  );
  return {
    lines: [...top, ...body, ...(isScrolling ? [rule(first + shown < tries && '↓')] : [])],
    shown,
    spotAt(x, y) {
      const place = Math.floor((y - top.length) / pitch);
      const peg = clamp(Math.floor((x - PEGS_LEFT) / (size.columns + size.gap)), 0, pegCount);
      return place >= 0 && place < shown ? { row: first + place, peg } : undefined;
    },
  };
}

export const LAST_FRAME = 12;

export function atFrame(board: Board, isWon: boolean, frame: number): Board {
  const { secret, rows, tries } = board;
  if (secret === undefined || frame >= LAST_FRAME) return board;
  const uncovered = Math.floor(((frame + 1) * secret.length) / (LAST_FRAME - 2));
  const fallen = Math.floor((frame * (tries - rows.length + secret.length)) / LAST_FRAME);
  const rain = range(isWon ? tries - rows.length : 0).map((row) => ({
    guess: [...secret].map((digit, peg) => ([0, 1].includes(fallen - row - peg) ? digit : ' ')).join(''),
  }));
  return {
    ...board,
    secret: secret.slice(0, uncovered).padEnd(secret.length, COVERED),
    rows: [...rows, ...rain],
  };
}

const PANEL = { least: 24, most: 44 };
const LEAST_GAP = 3;
/** The colours, the legend and three lines of text. */
const ROWS_BELOW = 5;

export type Arrangement = {
  readonly size: PegSize;
  /** The most lines that the board may take. */
  readonly height: number;
  readonly isBeside: boolean;
  readonly panel: Space;
  readonly gap: number;
};

export function leastSpace(pegCount: number): Space {
  return { columns: Math.max(44, boardWidth(pegCount, SMALLEST) + 2 * MARGIN), rows: 13 };
}

export function arrangementFor(
  board: Pick<Board, 'pegCount' | 'tries' | 'secret'>,
  body: Space,
): Arrangement {
  const columns = body.columns - 2 * MARGIN;
  const forBoard = columns - LEAST_GAP - PANEL.least;
  if (boardWidth(board.pegCount, SMALLEST) > forBoard || body.rows < 16) {
    const height = body.rows - ROWS_BELOW;
    const size = pegSizeIn(board, { columns, rows: height });
    return { size, height, isBeside: false, panel: { columns, rows: ROWS_BELOW }, gap: 0 };
  }
  const fitting = pegSizeIn(board, { columns: forBoard, rows: body.rows });
  const larger = pegSizeIn(board, { columns: forBoard, rows: body.rows + 1 });
  const size = fitting === SMALLEST && dropsCode(board, larger, body.rows) ? larger : fitting;
  const left = columns - boardWidth(board.pegCount, size);
  const gap = clamp(left >> 3, LEAST_GAP, 10);
  const most = Math.max(PANEL.most - 8, Math.min(PANEL.most, 6 * (size.columns + size.gap)));
  const panel = { columns: Math.min(left - gap, most), rows: Math.min(body.rows, 24) };
  return { size, height: body.rows, isBeside: true, panel, gap };
}
