/** The gallows and its figure, still or moving. */
import type { Outcome } from '../../../core/match.js';
import { type Look, type Style, paint, tint } from '../../../ui/text/look.js';

const FRAME = ['  ╔═══════╗', '  ║       │', '  ║', '  ║', '  ║', '  ║', '══╩══════════════'];
const ROPE = 10;

export const GALLOWS_WIDTH = 17;
export const GALLOWS_HEIGHT = FRAME.length;
/** An ending runs from frame 0 to this one, where it rests. */
export const LAST_FRAME = 12;

/** A character, by its row and its distance from the rope. */
type BodyPart = readonly [row: number, across: number, character: string];

// prettier-ignore
const TRUNK: BodyPart[] = [[2, 0, 'O'], [3, -1, '/'], [3, 0, '|'], [3, 1, '\\']];
// prettier-ignore
const HANDS: BodyPart[] = [[3, -2, 'o'], [3, 2, 'o']];
// prettier-ignore
const LEGS: BodyPart[] = [[4, -1, '/'], [4, 1, '\\']];
// prettier-ignore
const CHEERING: BodyPart[] = [[3, -1, '\\'], [3, 0, 'O'], [3, 1, '/'], [4, 0, '|'], [5, -1, '/'], [5, 1, '\\']];
// prettier-ignore
const SPARKS: BodyPart[] = [[1, -4, '*'], [2, 4, '+'], [4, -5, '+'], [1, 3, '·'], [3, 5, '*'], [2, -3, '·']];

/** Every miss adds to a figure, and the last completes it. */
export function partsShown<Piece>(parts: readonly Piece[], misses: number, tries: number): Piece[] {
  return parts.slice(0, Math.floor((misses * parts.length) / tries));
}

/** With more than six tries it has hands too. */
function figure(misses: number, tries: number): BodyPart[] {
  return partsShown([...TRUNK, ...(tries > 6 ? HANDS : []), ...LEGS], misses, tries);
}

export function woodStyle({ theme }: Look): Style {
  return { color: [theme === 'light' ? 94 : 137, 'brown'] };
}

function draw(look: Look, parts: readonly BodyPart[], color: (text: string) => string): string[] {
  const wood = woodStyle(look);
  return FRAME.map((line, row) => {
    const own = parts.filter((part) => part[0] === row);
    if (own.length === 0) return paint(look, wood, line);
    const cells = [...line.slice(3).padEnd(GALLOWS_WIDTH - 3)];
    for (const [, across, character] of own) cells[ROPE - 3 + across] = character;
    return paint(look, wood, line.slice(0, 3)) + color(cells.join('').trimEnd());
  });
}

export function gallows(look: Look, misses: number, tries: number): string[] {
  return draw(look, figure(misses, tries), (text) => tint(look, misses === tries ? 'bad' : 'strong', text));
}

/** After a win the figure is free and jumps for joy; after a loss it swings. */
export function endingGallows(look: Look, outcome: Outcome, tries: number, frame: number): string[] {
  if (outcome === 'lost') {
    const swing = [0, 1, 0, -1][frame % 4];
    const rope: BodyPart = [1, 0, ['/', '│', '\\'][swing + 1]];
    const body = figure(tries, tries).map(([row, across, character]): BodyPart => [
      row,
      across + swing,
      character,
    ]);
    return draw(look, swing === 0 ? body : [rope, ...body], (text) => tint(look, 'bad', text));
  }
  const body = CHEERING.map(([row, across, character]): BodyPart => [row - (frame % 2), across, character]);
  const sparks = SPARKS.filter((_, index) => frame === LAST_FRAME || (index + frame) % 3 === 0);
  return draw(look, [[1, 0, ' '], ...body, ...sparks], (text) => tint(look, 'good', text));
}
