/** A step of a finished round, on the full screen. */
import { beside, center, padEnd, widest } from '../../../ui/text/layout.js';
import type { Look } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import type { Round } from '../reducer.js';
import { inkLines, panelLines, remarkSentence, resultSentence, sentenceLines } from './round.js';
import { SIDE_GAP, pictureOf } from './stage.js';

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
