/** The gallows for a large window, drawn with lines at any height. */
import { range } from '../../../core/lists.js';
import type { Outcome } from '../../../core/match.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import { type Point, createCanvas } from './canvas.js';
import { LAST_FRAME, woodStyle } from './gallows.js';

/** Points from 0 to 100 each way. Those of the figure count across from the rope. */
type Shape = readonly Point[];

const ROPE = 66;
// prettier-ignore
const FRAME: Shape[] = [[[0, 100], [100, 100]], [[14, 100], [14, 0], [ROPE, 0]], [[14, 20], [34, 0]]];
const HEAD: Shape = range(17).map((step) => [
  10 * Math.sin((step * Math.PI) / 8),
  26 - 10 * Math.cos((step * Math.PI) / 8),
]);

// prettier-ignore
function limbs(hands: number): Record<'trunk' | 'hands' | 'legs', Shape[]> {
  return {
    trunk: [HEAD, [[0, 44], [-14, hands]], [[0, 36], [0, 64]], [[0, 44], [14, hands]]],
    hands: [[[-14, hands], [-20, hands]], [[14, hands], [20, hands]]],
    legs: [[[0, 64], [-12, 84]], [[0, 64], [12, 84]]],
  };
}

export type Scene = {
  readonly misses: number;
  readonly tries: number;
  readonly outcome?: Outcome;
  readonly frame: number;
};

/** The same parts in the same order as the small one has. A winner stands on the ground, and jumps. */
function figure({ misses, tries, outcome, frame }: Scene): Shape[] {
  const { trunk, hands, legs } = limbs(outcome === 'won' ? 30 : 58);
  const parts = [...trunk, ...(tries > 6 ? hands : []), ...legs];
  const shown = outcome === 'won' ? parts : parts.slice(0, Math.floor((misses * parts.length) / tries));
  const drop = outcome === 'won' ? 10 - 8 * ((LAST_FRAME - frame) % 2) : 0;
  const swing = outcome === 'lost' ? [0, 0.1, 0, -0.1][frame % 4] : 0;
  // prettier-ignore
  const rope: Shape[] = outcome === 'won' ? [] : [[[0, 0], [0, 16]]];
  return [...rope, ...shown].map((shape) => shape.map(([x, y]) => [ROPE + x + swing * y, y + drop]));
}

/** It is twice as many columns wide as it has `rows`. */
export function bigGallows(look: Look, scene: Scene, rows: number): string[] {
  const side = 2 * rows;
  const draw = (shapes: readonly Shape[]): string[] => {
    const canvas = createCanvas(side, side);
    const scaled = (value: number): number => Math.round((value * (side - 1)) / 100);
    const rope = scaled(ROPE);
    const across = (x: number): number => rope + Math.sign(x - ROPE) * scaled(Math.abs(x - ROPE));
    for (const shape of shapes)
      canvas.stroke(
        shape.map(([x, y]) => [across(x), scaled(y)]),
        [1, 1],
      );
    return canvas.lines(true);
  };
  const wood = draw(FRAME);
  const tone = scene.outcome === 'won' ? 'good' : scene.outcome ? 'bad' : 'strong';
  return draw([...FRAME, ...figure(scene)]).map((line, row) => {
    const differs = [...line].map((character, x) => character !== wood[row][x]);
    const start = differs.indexOf(true);
    if (start < 0 || row === 0 || row === rows - 1) return paint(look, woodStyle(look), line);
    return paint(look, woodStyle(look), line.slice(0, start)) + tint(look, tone, line.slice(start));
  });
}
