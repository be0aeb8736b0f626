/** The gallows for a large window, drawn with lines at any height. */
import type { Outcome } from '../../../core/match.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import { type Point, createCanvas } from '../../../ui/text/canvas.js';
import { LAST_FRAME, partsShown, woodStyle } from './gallows.js';

type Shape = readonly Point[];

type Scaffold = {
  readonly misses: number;
  readonly tries: number;
  readonly outcome?: Outcome;
  readonly frame: number;
};

/** The figure's parts, in the small one's order. Points count from the top of the rope, and `head` is a radius. */
// prettier-ignore
function partsOf({ tries, outcome }: Scaffold, head: number): Shape[] {
  const flat = Math.floor(head / 2);
  const [crown, chin, hips] = [head + 1, 3 * head + 1, 6 * head];
  const [brow, jaw, shoulders] = [crown + head - flat, chin - head + flat, chin + head];
  const reach = head + flat;
  const wrists = shoulders + (outcome === 'won' ? -reach : reach);
  const spread = outcome === 'won' ? reach + head : reach;
  const arm = (side: number): Shape => [[0, shoulders], [side * spread, wrists]];
  const hand = (side: number): Shape => [[side * spread, wrists], [side * (spread + flat), wrists]];
  const leg = (side: number): Shape => [[0, hips], [side * reach, hips + reach], [side * reach, 8 * head]];
  const face: Shape = [
    [-flat, crown], [flat, crown], [head, brow], [head, jaw], [flat, chin], [-flat, chin], [-head, jaw], [-head, brow],
    [-flat, crown],
  ];
  return [face, arm(-1), [[0, chin], [0, hips]], arm(1), ...(tries > 6 ? [hand(-1), hand(1)] : []), leg(-1), leg(1)];
}

/** A loser swings; a winner stands on the ground, and jumps. */
function figure(scene: Scaffold, side: number, rope: number): Shape[] {
  const { misses, tries, outcome, frame } = scene;
  const head = Math.floor((side - 4) / 9);
  const parts = partsOf(scene, head);
  // prettier-ignore
  const shapes: Shape[] = outcome === 'won' ? parts : [[[0, 0], [0, head]], ...partsShown(parts, misses, tries)];
  const drop = outcome === 'won' ? side - 3 - 8 * head - 2 * ((LAST_FRAME - frame) % 2) : 1;
  const swing = outcome === 'lost' ? [0, 1, 0, -1][frame % 4] : 0;
  return shapes.map((shape) => shape.map(([x, y]) => [rope + x + (y > 0 ? swing : 0), y + drop]));
}

/** It is twice as many columns wide as it has `rows`. */
export function bigGallows(look: Look, scene: Scaffold, rows: number): string[] {
  const side = 2 * rows;
  const [post, rope, brace, ground] = [rows >> 2, Math.round(side * 0.65), rows >> 1, side - 1];
  // prettier-ignore
  const frame: Shape[] = [[[0, ground], [ground, ground]], [[post, ground], [post, 0], [rope, 0]], [[post, brace], [post + brace, 0]]];
  const draw = (shapes: readonly Shape[]): string[] => {
    const canvas = createCanvas(side, side);
    for (const shape of shapes) canvas.stroke(shape, [1, 1]);
    return canvas.lines(true);
  };
  const wood = draw(frame);
  const tone = scene.outcome === 'won' ? 'good' : scene.outcome ? 'bad' : 'strong';
  return draw([...frame, ...figure(scene, side, rope)]).map((line, row) => {
    const start = [...line].findIndex((character, x) => character !== wood[row][x]);
    if (start < 0 || row === 0 || row === rows - 1) return paint(look, woodStyle(look), line);
    return paint(look, woodStyle(look), line.slice(0, start)) + tint(look, tone, line.slice(start));
  });
}
