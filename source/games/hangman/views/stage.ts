/** How a round shares out the window: all that the clue and the gallows leave goes to the word. */
import { clamp, range } from '../../../core/lists.js';
import type { Outcome } from '../../../core/match.js';
import { type Point, createCanvas } from '../../../ui/text/font.js';
import { MARGIN, beside, center, measureIn, padEnd, widest, wrap } from '../../../ui/text/layout.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { type Round, missesOf, outcomeOf } from '../reducer.js';
import { triesOf } from '../rules.js';
import { bigWordLines } from './big-word.js';
import {
  GALLOWS_HEIGHT,
  GALLOWS_WIDTH,
  LAST_FRAME,
  endingGallows,
  partsShown,
  woodStyle,
} from './gallows.js';
import { projection } from './projector.js';
import {
  clueLine,
  currentGallows,
  inkLines,
  panelLines,
  remarkSentence,
  resultSentence,
  sentenceLines,
} from './round.js';

// The gallows for a large window, drawn with lines at any height.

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
function bigGallows(look: Look, scene: Scaffold, rows: number): string[] {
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

export const SIDE_GAP = 3;
const LEAST_BIG_GALLOWS = 11;
/** A window as tall as an upright tablet's keeps this much beside the gallows, for keys that suit a finger. */
const ROOMY = { leastRows: 38, side: { columns: 56, rows: 13 } };
/** A window of fewer rows fills a projector with large letters already. */
const LEAST_PROJECTED = 26;

type Picture = {
  readonly clue: string[];
  readonly word: string[];
  /** On a projector, the name and the misses. */
  readonly caption: string[];
  readonly gallows: string[];
  /** Beside the gallows, for the news and the letters. */
  readonly side: Space;
};

function clueLines(round: Round, look: Look, columns: number): string[] {
  const { definition } = round.puzzle;
  const sentence = definition
    ? wrap(definition, measureIn(columns)).map((line) => tint(look, 'strong', line))
    : [];
  const lines = inkLines(look, [clueLine(round, look), ...sentence]);
  return lines.map((line) => center(line, widest(lines)));
}

function gallowsLines(round: Round, look: Look, rows: number, frame: number): string[] {
  const outcome = outcomeOf(round);
  const tries = triesOf(round.puzzle);
  if (rows > GALLOWS_HEIGHT)
    return bigGallows(look, { misses: missesOf(round), tries, outcome, frame }, rows);
  const lines = outcome ? endingGallows(look, outcome, tries, frame) : currentGallows(round, look);
  return lines.map((line) => padEnd(line, GALLOWS_WIDTH));
}

/** `frame` is that of the ending. `pupil` is given for a round that a class may be watching. */
export function pictureOf(
  round: Round,
  look: Look,
  space: Space,
  frame = LAST_FRAME,
  pupil?: string,
): Picture {
  const columns = space.columns - 2 * MARGIN;
  const tallest = Math.min(Math.floor(space.rows * 0.3), Math.floor(columns / 8));
  const own = look.charset === 'unicode' && tallest >= LEAST_BIG_GALLOWS ? tallest : GALLOWS_HEIGHT;
  const drawn = gallowsLines(round, look, own, frame);
  const beyond = columns - widest(drawn) - SIDE_GAP;
  const isRoomy = space.rows >= ROOMY.leastRows && beyond >= ROOMY.side.columns;
  const height = Math.max(own, isRoomy ? ROOMY.side.rows : 0);
  const above = Math.ceil((height - own) / 2);
  const gallows = range(height).map((row) => drawn[row - above] ?? '');
  const small = clueLines(round, look, space.columns);
  const spare = space.rows - small.length - height;
  const isProjected = pupil !== undefined && look.charset === 'unicode' && space.rows >= LEAST_PROJECTED;
  const large = isProjected
    ? projection(round, look, pupil, { columns, rows: spare - Math.max(7, Math.floor(spare / 3)) })
    : undefined;
  const caption = large?.caption ?? [];
  const clue = large?.clue.length
    ? [...large.clue, '', ...small.map((line) => center(padEnd(line, widest(small)), columns))].map((line) =>
        padEnd(line, columns),
      )
    : small;
  const left = space.rows - caption.length - clue.length - height;
  // Some air is kept around the word, unless the window is short of it.
  const air = clamp(Math.ceil((left - 5) / 3), 0, 8);
  const word = bigWordLines(round, look, { columns, rows: left - air });
  const width = Math.min(beyond, height > GALLOWS_HEIGHT ? ROOMY.side.columns : 40);
  return { clue, word, caption, gallows, side: { columns: width, rows: height } };
}

export function reviewLines(round: Round, look: Look, { columns, rows }: Space): string[] {
  const { clue, word, gallows, side } = pictureOf(round, look, { columns, rows: rows - 2 });
  const sentence = resultSentence(round, look.language) ?? remarkSentence(round, look.language);
  const [first = '', second = '', ...more] = sentenceLines(sentence, look, side.columns);
  const news = [first, second, ...more, ...panelLines(round, look, { width: side.columns, hasPips: true })];
  const below = beside(gallows, inkLines(look, news), SIDE_GAP);
  const width = widest(gallows) + SIDE_GAP + side.columns;
  const blocks = [clue, word, [''], below.map((line) => padEnd(line, width))];
  return blocks.flatMap((block) => block.map((line) => center(padEnd(line, widest(block)), columns)));
}
