/** How a round shares out the window: all that the clue and the gallows leave goes to the word. */
import { clamp } from '../../../core/lists.js';
import { MARGIN, center, measureIn, padEnd, widest, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { triesOf } from '../engine/rules.js';
import { type Round, missesOf, outcomeOf } from '../reducer.js';
import { bigGallows } from './big-gallows.js';
import { bigWordLines } from './big-word.js';
import { GALLOWS_HEIGHT, GALLOWS_WIDTH, LAST_FRAME, endingGallows } from './gallows.js';
import { clueLine, currentGallows, inkLines } from './round.js';

export const SIDE_GAP = 3;
const LEAST_BIG_GALLOWS = 11;

export type Picture = {
  readonly clue: string[];
  readonly word: string[];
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

/** `frame` is that of the ending. */
export function pictureOf(round: Round, look: Look, space: Space, frame = LAST_FRAME): Picture {
  const columns = space.columns - 2 * MARGIN;
  const tallest = Math.min(Math.floor(space.rows * 0.3), Math.floor(columns / 8));
  const height = look.charset === 'unicode' && tallest >= LEAST_BIG_GALLOWS ? tallest : GALLOWS_HEIGHT;
  const gallows = gallowsLines(round, look, height, frame);
  const clue = clueLines(round, look, space.columns);
  const left = space.rows - clue.length - height;
  // Some air is kept around the word, unless the window is short of it.
  const air = clamp(Math.ceil((left - 5) / 3), 0, 8);
  const word = bigWordLines(round, look, { columns, rows: left - air });
  const width = Math.min(columns - widest(gallows) - SIDE_GAP, height > GALLOWS_HEIGHT ? 56 : 40);
  return { clue, word, gallows, side: { columns: width, rows: height } };
}
