/** The word as large as its room allows: in block letters, or else in boxes, or else spaced out. */
import { range } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { type FontSize, WIDTHS, blankLines, glyphLines, fontSize } from '../../../ui/text/font.js';
import { center, widest } from '../../../ui/text/layout.js';
import { type Look, type Style, type Tone, paint, tint, withDistinctEnye } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { type Round, outcomeOf, shownCharacters } from '../reducer.js';

/** A character of the secret. It has no tone while it is hidden. */
type Slot = { readonly character: string; readonly tone?: Tone };

const BOX_PITCH = 4;
const BOX_ROWS = 3;

/** The letter just found stands out, and a lost round shows what was missing. */
function slotsOf(round: Round): Slot[] {
  const shown = shownCharacters(round);
  const outcome = outcomeOf(round);
  const { remark } = round;
  const found = !outcome && (remark?.key === 'hit' || remark?.key === 'hinted') ? remark.text : undefined;
  return [...round.puzzle.secret].map((character, index) => {
    if (!shown[index]) return { character, tone: outcome && 'bad' };
    return { character, tone: outcome === 'won' || fold(character) === found ? 'good' : 'strong' };
  });
}

/** Lines of at most `most` slots, broken at spaces and after hyphens. Nothing if a word is longer. */
function breakLines(slots: readonly Slot[], most: number): Slot[][] | undefined {
  const lines: Slot[][] = [];
  let rest = [...slots];
  while (rest.length > most) {
    const end = range(most + 1).findLast(
      (at) => rest[at].character === ' ' || rest[at - 1]?.character === '-',
    );
    if (!end) return undefined;
    lines.push(rest.slice(0, end));
    rest = rest.slice(rest[end].character === ' ' ? end + 1 : end);
  }
  return [...lines, rest];
}

function blockLine(look: Look, slots: readonly Slot[], size: FontSize, gap: number): string[] {
  const tile: Style = { color: look.theme === 'light' ? [110, 'blue'] : [67, 'blue'] };
  // Without a colour of its own, a tile would outshout the letters.
  const blank = blankLines(size, look.color && size.isFine ? 'tile' : 'line');
  const glyphs = slots.map(({ character, tone }) =>
    tone
      ? glyphLines(character, size).map((line) => tint(look, tone, line))
      : blank.map((line) => paint(look, tile, line)),
  );
  return range(size.rows).map((row) => glyphs.map((glyph) => glyph[row]).join(' '.repeat(gap)));
}

function inBlocks(look: Look, slots: readonly Slot[], { columns, rows }: Space): string[] | undefined {
  for (const width of WIDTHS) {
    const size = fontSize(width, look.charset === 'unicode');
    const gap = size.pen[0];
    const lines = breakLines(slots, Math.floor((columns + gap) / (width + gap)));
    if (lines && lines.length * size.rows <= rows)
      return lines.flatMap((line) => blockLine(look, line, size, gap));
  }
  return undefined;
}

function smallLetter(look: Look, { character, tone }: Slot, hidden: string): string {
  const capital = withDistinctEnye(look, character.toUpperCase());
  return tone ? tint(look, tone, capital) : hidden;
}

function boxLine(look: Look, slots: readonly Slot[]): string[] {
  const isBoxed = (at: number): boolean => /[a-zñ]/.test(fold(slots[at]?.character ?? ''));
  const row = ([both, right, left]: string, fill: (at: number) => string): string =>
    range(slots.length + 1)
      .map((at) => {
        const edge = isBoxed(at - 1) ? (isBoxed(at) ? both : right) : isBoxed(at) ? left : ' ';
        return tint(look, 'accent', edge) + (at < slots.length ? fill(at) : '');
      })
      .join('');
  const rule = (at: number): string => (isBoxed(at) ? tint(look, 'accent', '───') : '   ');
  return [row('┬╮╭', rule), row('│││', (at) => ` ${smallLetter(look, slots[at], ' ')} `), row('┴╯╰', rule)];
}

function inBoxes(look: Look, slots: readonly Slot[], { columns, rows }: Space): string[] | undefined {
  const lines = breakLines(slots, Math.floor((columns - 1) / BOX_PITCH));
  return lines && lines.length * BOX_ROWS <= rows ? lines.flatMap((line) => boxLine(look, line)) : undefined;
}

function spacedOut(look: Look, slots: readonly Slot[], columns: number): string[] {
  const most = Math.floor((columns + 1) / 2);
  const cut = range(Math.ceil(slots.length / most)).map((line) =>
    slots.slice(line * most, (line + 1) * most),
  );
  return (breakLines(slots, most) ?? cut).map((line) =>
    line.map((slot) => smallLetter(look, slot, '_')).join(' '),
  );
}

/** Its size depends on the secret's shape alone, so it keeps still and gives no letter away. */
export function bigWordLines(round: Round, look: Look, space: Space): string[] {
  const slots = slotsOf(round);
  const lines =
    inBlocks(look, slots, space) ?? inBoxes(look, slots, space) ?? spacedOut(look, slots, space.columns);
  const width = widest(lines);
  return lines.map((line) => center(line, width));
}
