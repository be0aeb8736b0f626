/** The word as large as its room allows: in block letters, or else spaced out. A hidden letter is an underscore. */
import { range } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { type FontSize, WIDTHS, fontSize, glyphLines, hasGlyph } from '../../../ui/text/font.js';
import { center, padCenter, widest } from '../../../ui/text/layout.js';
import { type Look, type Tone, paint, tint, withDistinctEnye } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { type Round, outcomeOf, shownCharacters } from '../reducer.js';

/** A character of the secret. It has no tone while it is hidden. */
type Slot = { readonly character: string; readonly tone?: Tone };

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

/** `ß` has no capital of one character. */
function smallLetter(look: Look, { character, tone }: Slot): string {
  const upper = character.toUpperCase();
  const capital = withDistinctEnye(look, upper.length === character.length ? upper : character);
  return tone ? tint(look, tone, capital) : '_';
}

function blockGlyph(look: Look, slot: Slot, size: FontSize): string[] {
  const { character, tone } = slot;
  if (tone && hasGlyph(character)) return glyphLines(character, size).map((line) => tint(look, tone, line));
  const foot = tone ? smallLetter(look, slot) : paint(look, { bold: true }, '_'.repeat(size.width));
  return range(size.rows).map((row) => padCenter(row === size.rows - 1 ? foot : '', size.width));
}

function blockLine(look: Look, slots: readonly Slot[], size: FontSize, gap: number): string[] {
  const glyphs = slots.map((slot) => blockGlyph(look, slot, size));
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

function spacedOut(look: Look, slots: readonly Slot[], columns: number): string[] {
  const most = Math.floor((columns + 1) / 2);
  const cut = range(Math.ceil(slots.length / most)).map((line) =>
    slots.slice(line * most, (line + 1) * most),
  );
  return (breakLines(slots, most) ?? cut).map((line) =>
    line.map((slot) => smallLetter(look, slot)).join(' '),
  );
}

/** Its size depends on the secret's shape alone, so it keeps still and gives no letter away. */
export function bigWordLines(round: Round, look: Look, space: Space): string[] {
  const slots = slotsOf(round);
  const lines = inBlocks(look, slots, space) ?? spacedOut(look, slots, space.columns);
  const width = widest(lines);
  return lines.map((line) => center(line, width));
}
