/** What the classic game's screen and its first frame have in common. */
import { shareWords } from '../../../arcade/views/matches.js';
import { type Position, type Size, sizeOf } from '../../../core/grid.js';
import { type ShareFacts, endOf } from '../../../core/match.js';
import { textWidth } from '../../../core/width.js';
import { END_KEYS, type KeyTable } from '../../../ui/keys.js';
import { commonText } from '../../../ui/messages/common.js';
import { FRAME_ROWS, headingLine } from '../../../ui/text/frame.js';
import {
  type KeyHint,
  endHints,
  fitHints,
  footerLine,
  hintsFor,
  keyHint,
} from '../../../ui/text/key-hints.js';
import { center, centeredLines, indent, marginFor, wrap } from '../../../ui/text/layout.js';
import type { Look } from '../../../ui/text/look.js';
import { centredOn, farewellSpace, wholeBoard } from '../../../ui/text/viewport.js';
import type { Space } from '../../../world/terminal.js';
import { gridCapacity, gridSize, gridSkin } from '../board/views/grid.js';
import { type Field, countMines, visibleBoard } from '../buscaminas.js';
import { makeCode } from '../formats/code.js';
import { classicLabels, classicText } from './messages.js';
import type { ClassicState } from './reducer.js';

/** Under the board: a blank row, two for the questions and one for a message. */
const ROWS_BELOW = 4;

export const CLASSIC_LEAST: Space = { columns: 20, rows: 9 };

/** Where things go. The first frame is drawn without Ink, and must not jump when Ink takes over. */
type ClassicLayout = {
  readonly capacity: Size;
  /** From the heading, and from the left edge. */
  readonly top: number;
  readonly left: number;
  /** The goal and the way to the other language, if there is room for them. */
  readonly note: string[];
};

export function classicLayout({ mines }: Field, look: Look, space: Space): ClassicLayout {
  const text = classicText[look.language];
  const size = sizeOf(mines);
  const rows = space.rows - FRAME_ROWS - ROWS_BELOW;
  const capacity = gridCapacity(size, { columns: space.columns, rows });
  const drawn = gridSize(size, capacity);
  const sentences = [text.goal(countMines(mines)), text.otherLanguage];
  const oneLine = sentences.join('   ');
  const wanted = centeredLines(
    look,
    'dim',
    textWidth(oneLine) < space.columns ? oneLine : sentences.join('\n'),
    space.columns,
  );
  const note = wanted.slice(0, Math.max(0, rows - drawn.height));
  return {
    capacity,
    note,
    top: marginFor(drawn.height + note.length, rows),
    left: marginFor(drawn.width, space.columns),
  };
}

/** The cell to keep in view: the last move, or the row that has been typed. */
export function classicFocus({ field, moves, row }: ClassicState): Position {
  const last = moves.at(-1) ?? { row: 0, column: 0 };
  return row !== undefined && row >= 1 && row <= field.board.length ? { ...last, row: row - 1 } : last;
}

export function classicHints(
  { language }: Look,
  keys: KeyTable,
  { scrolls = false, isOver = false }: { scrolls?: boolean; isOver?: boolean },
): KeyHint[] {
  const text = commonText[language];
  const playing = [keyHint('enter', text.accept, language), ...hintsFor(keys, ['help', 'menu'], language)];
  const hints = isOver
    ? endHints(keys, [END_KEYS.review.command, END_KEYS.share.command], language)
    : playing;
  return [
    ...(scrolls ? [{ keys: '←↑↓→', label: text.scroll }] : []),
    ...hints.slice(0, -1),
    ...hints.slice(-1).map((hint) => ({ ...hint, label: classicText[language].menu })),
  ];
}

export function classicBoardLines({ field }: ClassicState, look: Look): string[] {
  return gridSkin(look).draw(visibleBoard(field), wholeBoard(sizeOf(field.board)));
}

/** The result and the board, or the part of it around the last move that fits the window. */
export function classicFarewell(state: ClassicState, look: Look, space: Space): string[] {
  const { field } = state;
  const size = sizeOf(field.board);
  const viewport = centredOn(classicFocus(state), size, gridCapacity(size, farewellSpace(space)));
  return [
    ...(field.status === 'playing'
      ? []
      : [...wrap(classicText[look.language][field.status], space.columns), '']),
    ...gridSkin(look, { followsTheme: true }).draw(visibleBoard(field), viewport),
  ];
}

export function classicShared(
  { field, moves }: ClassicState,
  { language }: Look,
  shareFacts: ShareFacts,
): string[] {
  const text = classicText[language];
  const { width, height } = sizeOf(field.board);
  const words = shareWords(shareFacts, { outcome: endOf(field.status) }, language);
  return [
    [classicLabels.title[language], `${width}×${height}`, ...words, text.moves(moves.length)].join(' · '),
    '',
    text.playIt(makeCode({ mines: field.mines })),
  ];
}

/** The first frame, without Ink. */
export function classicPreview(state: ClassicState, look: Look, space: Space, keys: KeyTable): string[] {
  if (space.columns < CLASSIC_LEAST.columns || space.rows < CLASSIC_LEAST.rows) return [];
  const size = sizeOf(state.field.board);
  const { capacity, top, left, note } = classicLayout(state.field, look, space);
  const viewport = centredOn(classicFocus(state), size, capacity);
  const board = gridSkin(look, { followsTheme: true }).draw(state.field.board, viewport);
  const lines = [
    headingLine(look, { title: classicLabels.title[look.language] }, space.columns),
    ...Array<string>(top).fill(''),
    ...indent([...board, '', classicText[look.language].row, '', ''], left),
    ...note,
  ];
  const scrolls = viewport.width < size.width || viewport.height < size.height;
  const footer = footerLine(look, fitHints(classicHints(look, keys, { scrolls }), space.columns));
  return [...lines, ...Array<string>(space.rows - 1 - lines.length).fill(''), center(footer, space.columns)];
}
