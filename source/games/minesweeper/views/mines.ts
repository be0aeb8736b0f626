/** What both front ends say about a match of the full game. */
import { decimal, duration } from '../../../core/catalogue.js';
import { sizeOf } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { type Room, wrap } from '../../../ui/text/layout.js';
import { type Look, paint } from '../../../ui/text/look.js';
import { centredOn, farewellRoom, wholeBoard } from '../../../ui/text/viewport.js';
import { type Board, MINE, WRONG_FLAG, flagsOn, visibleBoard } from '../buscaminas.js';
import { clickTotal } from '../engine/buttons.js';
import { measure, solvedBbbv } from '../engine/measures.js';
import { classicText } from '../messages/classic.js';
import { minesText } from '../messages/mines.js';
import { teachingText } from '../messages/teaching.js';
import { type MinesState, hasBegun } from '../mines/reducer/state.js';
import { codeOf } from '../mines/stored.js';
import { type GridOptions, gridSkin } from './grid.js';
import { PALETTES } from './palette.js';
import {
  MARK_SIGNS,
  type MarkOf,
  hintMarks,
  hintSentence,
  lossSentence,
  marksOf,
  verdictMarks,
} from './teaching.js';
import { EXPLODED, cellStyle, tileCapacity, tileSkin } from './tiles.js';

/** Mines less flags. A win accounts for them all. */
export function minesLeft({ puzzle, field }: Pick<MinesState, 'puzzle' | 'field'>): number {
  return field.status === 'won' ? 0 : puzzle.shape.mineCount - flagsOn(field.board).length;
}

/** The cells that a hint, a verdict or the board's own first cell points at. */
export function marksFor(state: MinesState): MarkOf | undefined {
  const { hint, puzzle, verdict } = state;
  if (hint && hint.step !== 'asked') return hintMarks(hint.hint, hint.step);
  return puzzle.layout?.start && !hasBegun(state)
    ? marksOf([['safe', [puzzle.layout.start]]])
    : verdictMarks(verdict);
}

/** The classic grid, as line mode prints the full game. */
export function plainBoard(
  look: Look,
  cells: Board,
  markOf?: MarkOf,
  highlight?: GridOptions['highlight'],
): string[] {
  const sign = (row: number, column: number): string | undefined => {
    const mark = markOf?.(row, column);
    return mark && MARK_SIGNS[mark];
  };
  return gridSkin(look, { zero: '.', markOf: sign, highlight }).draw(cells, wholeBoard(sizeOf(cells)));
}

export function remarkSentence({ remark }: MinesState, language: Language): string | undefined {
  return remark === 'outside' || remark === 'revealed'
    ? classicText[language][remark]
    : remark && minesText[language].remarks[remark];
}

/** The hint's sentence, and what asking again with `key` will do. */
export function hintSentences(
  { hint, field }: MinesState,
  key: string,
  language: Language,
): string | undefined {
  if (!hint || hint.step === 'asked') return undefined;
  const text = teachingText[language];
  const sentence = hintSentence(
    hint.hint,
    hint.step,
    ({ row, column }) => Number(field.board[row][column]),
    language,
  );
  return `${sentence} [${(hint.step === 'where' ? text.askWhy : text.askPlay)(key).replaceAll(' ', '\u00a0')}]`;
}

/** Time, 3BV, 3BV/s, clicks and efficiency of a finished game. A lost one counts the 3BV that was done. */
export function figures(
  { field, clock, clicks }: Pick<MinesState, 'field' | 'clock' | 'clicks'>,
  language: Language,
): string[] {
  const text = minesText[language];
  const { bbbv } = measure(field.mines);
  const done = field.status === 'won' ? bbbv : solvedBbbv(field);
  return [
    `${text.time} ${duration(clock.banked, language)}`,
    `3BV ${done === bbbv ? '' : `${done}/`}${bbbv}`,
    `3BV/s ${clock.banked > 0 ? decimal((done * 1000) / clock.banked, 2, language) : '-'}`,
    `${text.clicks} ${clickTotal(clicks)}`,
    `${text.efficiency} ${Math.round((100 * done) / Math.max(1, clickTotal(clicks)))}${language === 'es' ? ' ' : ''}%`,
  ];
}

export function legend(look: Look): string {
  const { exploded, mine, wrongFlag } = minesText[look.language].legend;
  return [
    `${paint(look, PALETTES[look.theme].exploded, ` ${EXPLODED}`)} ${exploded}`,
    `${paint(look, cellStyle(look, MINE), ` ${MINE}`)} ${mine}`,
    `${paint(look, cellStyle(look, WRONG_FLAG), ` ${WRONG_FLAG}`)} ${wrongFlag}`,
  ].join('   ');
}

/** The framed board, or the part of it around the cursor that fits the window. */
function framedBoard({ field, cursor, puzzle: { shape } }: MinesState, look: Look, room: Room): string[] {
  const viewport = centredOn(cursor, shape, tileCapacity(shape, farewellRoom(room)));
  return tileSkin(look, { size: shape, columns: 0, exploded: field.exploded }).draw(
    visibleBoard(field),
    viewport,
  );
}

/** The end of a game as lines that scroll: line mode's, or with a `room` what Ink leaves behind. */
export function endLines(state: MinesState, look: Look, room?: Room): string[] {
  const { field, verdict, puzzle, hints, undos } = state;
  const { language } = look;
  if (field.status === 'playing' || !puzzle.layout) return [];
  const text = minesText[language];
  const fatal = field.exploded
    ? [
        `${text.fatal(field.exploded.row + 1, field.exploded.column + 1)}${verdict ? ` ${lossSentence(verdict, language)}` : ''}`,
      ]
    : [];
  const facts = [...figures(state, language), ...(hints + undos > 0 ? [text.assisted] : [])].join(' · ');
  return [
    classicText[language][field.status],
    '',
    ...(room ? framedBoard(state, look, room) : plainBoard(look, visibleBoard(field))),
    '',
    ...[...fatal, facts].flatMap((line) => wrap(line, room?.columns ?? Infinity)),
    text.code(codeOf(puzzle.layout)),
  ];
}
