/** A link of a step as a sentence. */
import { catalogue } from '../../../../core/catalogue.js';
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { englishLinks } from '../messages/links/en.js';
import { spanishLinks } from '../messages/links/es.js';
import type { Called, Cells, LinkText, Place, Tense } from '../messages/links/parts.js';
import type { Clue, Link } from '../patterns/step.js';

/** Ink lights the cells, and so does without `coordinates`. Line mode and screen readers need them. */
export type Wording = { readonly language: Language; readonly coordinates: boolean };

export type Voice = Wording & {
  readonly tense?: Tense;
  /** Numbers get their coordinates even where cells do not. */
  readonly namesNumbers?: boolean;
  /** The links before it are not told. */
  readonly isAlone?: boolean;
  /** A pair tells its mines, and not the safe cells that follow from them. */
  readonly stopsAtMines?: boolean;
};

/** Past this many, what the mine counter decides is told as "the remaining cells". */
const MOST_NAMED = 12;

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

/** The numbers whose links came before. */
function othersOf(voice: Voice, others: readonly Clue[]): string | undefined {
  const text = linkText(voice.language);
  if (others.length === 0) return undefined;
  if (others.length > 1)
    return voice.coordinates ? text.numbersAt(cellsOf(others)) : voice.isAlone ? text.nearby : text.earlier;
  const [other] = others;
  return voice.coordinates || voice.isAlone
    ? text.at(other.value, cellName(other))
    : text.previous(other.value);
}

export function linkSentence(link: Link, voice: Voice): string {
  const text = linkText(voice.language, link.isSupposed ? 'supposed' : voice.tense);
  const [cells, safe, mines, numbers] = [link.cells, link.safe, link.mines, link.numbers].map((all) =>
    cellsOf(all, voice.coordinates && (link.kind !== 'total' || all.length <= MOST_NAMED)),
  );
  const found = { safe, mines };
  const [first, ...others] = link.numbers;
  const all = (): string => (others.length > 0 ? text.numbersAt(numbers) : called(voice, first).name);
  switch (link.kind) {
    case 'single':
      return first.need === 0
        ? text.full(called(voice, first), safe)
        : text.filled(called(voice, first), mines);
    case 'pair': {
      const [larger, smaller] = [called(voice, first, others[0]), called(voice, others[0], first)];
      return mines.many === 0
        ? text.within(larger, smaller, safe)
        : text.overlap(larger, smaller, cells, voice.stopsAtMines ? { mines, safe: cellsOf([]) } : found);
    }
    case 'reduce':
      return text.reduce(
        link.numbers.map(({ value }) => value).join('-'),
        link.numbers.map(({ need }) => need).join('-'),
      );
    case 'bound':
      return text.bound(called(voice, first), cells, link, othersOf(voice, others));
    case 'sum':
      return text.sum(called(voice, first), othersOf(voice, others) ?? '', link.given, found);
    case 'total': {
      const isLit = voice.isAlone && others.length > 0;
      return text.total(
        link.minesLeft,
        link.given,
        link.side,
        found,
        isLit ? all() : othersOf(voice, link.numbers),
      );
    }
    case 'rest':
      return text.rest(called(voice, first), cells, link.amount, found);
    case 'suppose':
      return text.suppose(cells, link.isMine);
    case 'clash':
      return text.clash(called(voice, first), link.hasTooMany);
    case 'refuted':
      return text.refuted(found);
    case 'region':
      return text.region(all(), link.least, link.most);
    case 'cases':
      return text.cases(link.numbers.length === 1 ? all() : text.numbersAt(numbers), found, link.minesLeft);
  }
}
