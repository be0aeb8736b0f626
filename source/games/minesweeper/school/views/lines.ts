/** A lesson or a drill as lines that scroll: a grid, or for a screen reader sentences. */
import { withPlainSpaces } from '../../../../core/catalogue.js';
import { isInside, samePosition, sizeOf } from '../../../../core/grid.js';
import { capital } from '../../../../core/text.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { wholeBoard } from '../../../../ui/text/viewport.js';
import { boardSentences, cellList, inWords, rowSentences } from '../../board/spoken/cells.js';
import { changeSentences } from '../../board/spoken/changes.js';
import { spokenText } from '../../board/spoken/messages.js';
import { oddsLines, plainBoard } from '../../board/views/plain-board.js';
import { schoolText } from '../messages/school.js';
import type { Lecture } from './scene.js';

function counters({ minesLeft, tally }: Lecture, { language }: Look): string {
  return `${spokenText[language].unflagged(minesLeft)}${tally ? ` ${tally}.` : ''}`;
}

function spokenBoard({ board, part, lit }: Lecture, { language }: Look): string[] {
  const text = schoolText[language];
  const { top, left, width, height } = part ?? wholeBoard(sizeOf(board));
  const isShown = (row: number, column: number): boolean =>
    isInside({ width, height }, { row: row - top, column: column - left });
  return [
    ...(lit.length > 0 ? [text.marked(cellList(lit, language))] : []),
    text.part(top + 1, top + height, left + 1, left + width),
    ...(part ? rowSentences(board, language, isShown) : boardSentences(board, language)),
  ];
}

function grid({ board, part, decor, odds }: Lecture, look: Look): string[] {
  return odds ? oddsLines(look, board, odds) : plainBoard(look, board, { marks: decor.markOf, part });
}

/** Where the part that is shown ends before the board does. */
function cutSentences({ board, part }: Lecture, { language }: Look): string[] {
  if (!part) return [];
  const { sides, goesOn } = schoolText[language];
  const { width, height } = sizeOf(board);
  const cut = [
    part.top > 0 && sides.top,
    part.top + part.height < height && sides.bottom,
    part.left > 0 && sides.left,
    part.left + part.width < width && sides.right,
  ].filter((side) => side !== false);
  return cut.length > 0 ? [goesOn(cut)] : [];
}

export function boardLines(scene: Lecture, look: Look): string[] {
  const board = (look.screenReader ? spokenBoard : grid)(scene, look);
  return [...board, ...cutSentences(scene, look), counters(scene, look)];
}

export function headingOf({ title, details }: Lecture, look: Look): string {
  return tint(look, 'title', [title, ...details].join(' · '));
}

/** Unwrapped. A title that the heading has already said is left out. */
export function messageLines({ message: { title, text }, details }: Lecture, look: Look): string[] {
  const lead = details.includes(title) ? '' : `${title}${/[.?!]$/.test(title) ? '' : '.'}`;
  const parts = text.split('\n');
  const lines = parts.length > 1 ? [lead, ...parts] : [`${lead} ${text}`];
  return lines
    .map((line) => withPlainSpaces(line).trim())
    .filter(Boolean)
    .map((line) => (look.screenReader ? capital(inWords(line, look.language)) : line));
}

/** What a move or a hint did to the board. None if it looks as it did. */
export function changeLines(before: Lecture, after: Lecture, look: Look): string[] {
  const { language } = look;
  if (!look.screenReader) {
    const [was, is] = [before, after].map((scene) => boardLines(scene, look));
    return was.join() === is.join() ? [] : ['', ...is];
  }
  const isNewlyLit = after.lit.some((cell, index) => !samePosition(cell, before.lit[index]));
  return [
    ...changeSentences(before.board, after.board, language),
    ...(isNewlyLit ? [schoolText[language].marked(cellList(after.lit, language))] : []),
    ...(after.odds && !before.odds ? oddsLines(look, after.board, after.odds) : []),
    ...(after.tally === before.tally ? [] : [counters(after, look)]),
  ];
}
