/** A link of a step as a sentence. */
import { catalogue, listOf } from '../../../../core/catalogue.js';
import { type Position, inReadingOrder } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { sum } from '../../../../core/lists.js';
import { englishLinks } from '../messages/links/en.js';
import { spanishLinks } from '../messages/links/es.js';
import type { Called, Cells, Findings, Held, LinkText, Place, Tense } from '../messages/links/parts.js';
import { type Clue, type Group, type Link, foundIn } from '../patterns/step.js';

/** Ink lights the cells, and so does without `coordinates`. Line mode and screen readers need them. */
export type Wording = { readonly language: Language; readonly coordinates: boolean };

export type Voice = Wording & {
  readonly tense?: Tense;
  /** Numbers get their coordinates even where cells do not. */
  readonly namesNumbers?: boolean;
};

/** Past this many, cells that a sentence can describe are not listed. On a lit board it is sooner. */
const MOST_LISTED = 12;
const MOST_LISTED_LIT = 4;

export function cellName({ row, column }: Position): string {
  return `(${row + 1},${column + 1})`;
}

export function cellsOf(all: readonly Position[], areNamed = true): Cells {
  return { names: areNamed ? all.map(cellName) : [], many: all.length };
}

export function linkText(language: Language, tense: Tense = 'present'): LinkText {
  return catalogue(spanishLinks, englishLinks)[language](tense);
}

function placeOf(clue: Clue, other: Clue): Place {
  if (clue.row === other.row) return clue.column < other.column ? 'left' : 'right';
  return clue.row < other.row ? 'upper' : 'lower';
}

/** Two numbers of one value are told apart by where they are. */
export function called(voice: Voice, clue: Clue, other?: Clue): Called {
  const text = linkText(voice.language);
  const { value, need } = clue;
  const isTwin = other?.value === value;
  const plain = isTwin ? text.placed(value, placeOf(clue, other)) : text.the(value);
  if (!voice.coordinates && !voice.namesNumbers)
    return { name: other ? plain : text.lit(value), again: plain, value, need };
  return { name: text.at(value, cellName(clue)), again: plain, value, need };
}

/** The cells of some groups: on a lit board by their letters, and otherwise one by one. */
function groupsText(groups: readonly Group[], { language, coordinates }: Voice): string {
  if (!coordinates)
    return linkText(language).lettered(listOf(groups.map(({ letter }) => letter).sort(), language));
  const cells = groups.flatMap((group) => group.cells);
  return listOf(cells.sort(inReadingOrder).map(cellName), language);
}

/** Several groups as one. They share no cell, so their bounds add up. */
function heldIn(groups: readonly Group[], voice: Voice): Held | undefined {
  if (groups.length === 0) return undefined;
  return {
    where: groupsText(groups, voice),
    side: groups.find(({ side }) => side !== 'exactly')?.side ?? 'exactly',
    amount: sum(groups.map(({ amount }) => amount)),
  };
}

/** A link's claim, in words. Every cell in it is listed, or else is one that `linkGroups` lights. */
export function linkSentence(link: Link, voice: Voice): string {
  const { coordinates } = voice;
  const text = linkText(voice.language, link.isSupposed ? 'supposed' : voice.tense);
  const foundAs = (areNamed: boolean): Findings => ({
    safe: cellsOf(link.safe, areNamed),
    mines: cellsOf(link.mines, areNamed),
  });
  const found = foundAs(coordinates);
  const many = foundIn(link).length;
  const few = foundAs(many <= (coordinates ? MOST_LISTED : MOST_LISTED_LIT));
  const cells = cellsOf(link.cells, coordinates);
  const [first, second] = link.numbers;
  const number = (): Called => called(voice, first);
  const numbers = (): string =>
    link.numbers.length > 1 ? text.numbersAt(cellsOf(link.numbers, coordinates)) : number().name;
  const given = heldIn('given' in link ? link.given : [], voice);
  switch (link.kind) {
    case 'single':
      return first.need === 0 ? text.full(number(), found.safe) : text.filled(number(), found.mines);
    case 'pair': {
      const [larger, smaller] = [called(voice, first, second), called(voice, second, first)];
      return link.mines.length === 0
        ? text.within(larger, smaller, cells, found.safe)
        : text.overlap(larger, smaller, cells, found);
    }
    case 'reduce':
      return text.reduce(
        link.numbers.map(({ value }) => value).join('-'),
        link.numbers.map(({ need }) => need).join('-'),
        cellsOf(link.numbers, coordinates),
      );
    case 'bound':
      return text.bound(number(), { ...link.group, where: groupsText([link.group], voice) }, cells, given);
    case 'sum':
      return text.sum(number(), groupsText(link.given, voice), given?.amount ?? 0, found);
    case 'total':
      return text.total(link.minesLeft, foundAs(coordinates && many <= MOST_LISTED), given);
    case 'rest':
      // "Its other cells" would take in some that an earlier link has found.
      return text.rest(
        number(),
        groupsText(link.given, voice),
        link.amount,
        foundAs(coordinates || many < cells.many),
      );
    case 'suppose':
      return text.suppose(cells, link.isMine);
    case 'clash':
      return text.clash(number(), cells, link.hasTooMany);
    case 'refuted':
      return text.refuted(found);
    case 'alike':
      return text.alike(foundAs(true));
    case 'region':
      return text.region(
        numbers(),
        cellsOf(link.cells, coordinates && cells.many <= MOST_LISTED),
        link.least,
        link.most,
      );
    case 'cases':
      return text.cases(numbers(), coordinates ? found : few, link.minesLeft);
    case 'summary':
      return text.summary(
        first && numbers(),
        link.numbers.length + Number(link.usesCounter),
        link.usesCounter,
        few,
      );
  }
}
