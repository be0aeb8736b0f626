/** A step, or one link of it, as a text with the marks that it speaks of. Both are made from the same links. */
import type { Position } from '../../../../core/grid.js';
import { patternText } from '../messages/patterns.js';
import { abridgements } from '../patterns/abridge.js';
import type { Link, Part, Step } from '../patterns/step.js';
import { type Voice, linkSentence } from './links.js';
import { type MarkGroup, linkGroups, pictureOf } from './marks.js';

export type Telling = { readonly text: string; readonly groups: readonly MarkGroup[] };

/** What the panel beside a board holds of a reason, in characters. */
export const PANEL_ROOM = 250;

function textOf(links: readonly Link[], voice: Voice): string {
  return links.map((link) => linkSentence(link, voice)).join(' ');
}

/** With coordinates, every link. Without them, as much as fits in the `room`, of what leads to the `cell`. */
export function tellWhole(step: Step, voice: Voice, cell?: Position, room = PANEL_ROOM): Telling {
  const { links, pattern, reducesTo } = step;
  if (voice.coordinates)
    return {
      text: textOf(links, voice),
      groups: links.length > 1 ? pictureOf(links, false) : linkGroups(links),
    };
  const shape = reducesTo ?? pattern;
  if (shape.startsWith('1-2-') && !cell) {
    const reduce = textOf(
      links.filter(({ kind }) => kind === 'reduce'),
      voice,
    );
    return {
      text: `${reduce} ${patternText[voice.language][shape].rule}`.trim(),
      groups: pictureOf(links, false),
    };
  }
  const say = (told: readonly Link[]): string =>
    textOf(told, told.length > 1 ? { ...voice, namesNumbers: true } : voice);
  const ways = abridgements(links, cell);
  const told = ways.find((way) => links.length === 1 || say(way).length <= room) ?? ways[ways.length - 1];
  return { text: say(told), groups: told.length > 1 ? pictureOf(told, true) : linkGroups(told) };
}

export function tellPart(step: Step, part: Part, voice: Voice, cell?: Position): Telling {
  if (part === 'whole') return tellWhole(step, voice, cell);
  return { text: linkSentence(step.links[part], voice), groups: linkGroups(step.links.slice(0, part + 1)) };
}
