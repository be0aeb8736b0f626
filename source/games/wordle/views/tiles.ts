/** The grid. A mark is a colour and a shape: `[A]` in place, `(A)` elsewhere, a bare letter not in the word. */
import { range } from '../../../core/lists.js';
import { textWidth } from '../../../core/width.js';
import { type Look, type Style, type Theme, WHITE, paint, tint } from '../../../ui/text/look.js';
import { MAX_TRIES, type Mark, type Row, WORD_LENGTH } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';

const STYLES: Record<Theme, Record<Mark, Style>> = {
  dark: {
    correct: { color: [231, 'black'], background: [28, 'green'] },
    present: { color: [16, 'white'], background: [178, 'brown'] },
    absent: { color: WHITE, background: [239, 'black'] },
  },
  light: {
    correct: { color: [231, 'black'], background: [28, 'green'] },
    present: { color: [16, 'white'], background: [220, 'brown'] },
    absent: { color: WHITE, background: [242, 'black'] },
  },
  colorblind: {
    correct: { color: WHITE, background: [26, 'blue'] },
    present: { color: [16, 'white'], background: [214, 'brown'] },
    absent: { color: WHITE, background: [239, 'black'] },
  },
};

const BRACKETS: Record<Mark, string> = { correct: '[]', present: '()', absent: '  ' };

/** The top, the sides and the bottom of a large tile that has no colour to fill it. */
const FRAMES: Record<Mark | 'open', [string, string, string]> = {
  correct: ['╔═══╗', '║', '╚═══╝'],
  present: ['╭───╮', '│', '╰───╯'],
  absent: ['     ', ' ', '     '],
  open: ['┌───┐', '│', '└───┘'],
};

/** One column wide, whatever was typed. ASCII would show ñ as n, which is another letter. */
export function glyph(look: Look, letter: string): string {
  if (letter === 'ñ' && look.charset === 'ascii') return '~';
  return [letter.toUpperCase(), letter].find((each) => textWidth(each) === 1) ?? '?';
}

function face(look: Look, letter: string, mark: Mark): string {
  return BRACKETS[mark][0] + glyph(look, letter) + BRACKETS[mark][1];
}

export function smallTile(look: Look, letter: string, mark: Mark): string {
  return paint(look, { ...STYLES[look.theme][mark], bold: true }, face(look, letter, mark));
}

export function smallRow(look: Look, { guess, marks }: Row): string {
  return [...guess].map((letter, index) => smallTile(look, letter, marks[index])).join(' ');
}

function largeTile(look: Look, letter: string, mark: Mark): string[] {
  const style = STYLES[look.theme][mark];
  if (look.color && look.charset === 'unicode') {
    const edge = (half: string): string => paint(look, { color: style.background }, half.repeat(5));
    return [edge('▄'), paint(look, { ...style, bold: true }, ` ${face(look, letter, mark)} `), edge('▀')];
  }
  const [top, side, bottom] = FRAMES[mark];
  return [top, side + smallTile(look, letter, mark) + side, bottom];
}

function openTile(look: Look, letter: string | undefined, isCurrent: boolean, isLarge: boolean): string[] {
  const frame = (text: string): string => tint(look, isCurrent ? 'accent' : 'dim', text);
  const typed = letter && tint(look, 'strong', glyph(look, letter));
  if (!isLarge) return [` ${typed ?? frame(isCurrent ? '_' : '·')} `];
  const [top, side, bottom] = FRAMES.open;
  return [frame(top), `${frame(side)} ${typed ?? ' '} ${frame(side)}`, frame(bottom)];
}

/** Six rows of tiles: three lines each if large, otherwise one. `draft` fills the row after the last guess. */
export function gridRows(
  look: Look,
  rows: readonly Row[],
  draft: string | undefined,
  isLarge: boolean,
): string[][] {
  return range(MAX_TRIES).map((index) => {
    const row = rows.at(index);
    if (row && !isLarge) return [smallRow(look, row)];
    const isCurrent = index === rows.length && draft !== undefined;
    const letters = [...(row?.guess ?? (isCurrent ? draft : ''))];
    const tiles = range(WORD_LENGTH).map((place) =>
      row
        ? largeTile(look, letters[place], row.marks[place])
        : openTile(look, letters.at(place), isCurrent, isLarge),
    );
    return tiles[0].map((_, line) => tiles.map((tile) => tile[line]).join(isLarge ? '  ' : ' '));
  });
}

export function legend(look: Look): string[] {
  return Object.entries(wordleText[look.language].marks).map(
    ([mark, meaning]) => `${smallTile(look, 'a', mark as Mark)} ${tint(look, 'dim', meaning)}`,
  );
}
