/** What an explanation lights on the board, and the legend of it. */
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { teachingText } from '../messages/teaching.js';
import { type Group, type Letter, type Link, groupsIn } from '../patterns/step.js';
import { linkText } from './links.js';

export type PlainMark = 'number' | 'involved' | 'safe' | 'mine' | 'guess' | 'wrongFlag';

/** A letter is an involved cell of the group that a sentence calls by it. */
export type Mark = PlainMark | Letter;

export function isLetter(mark: Mark): mark is Letter {
  return mark.length === 1;
}

/** Marks differ by shape as well as by colour. */
const MARK_SIGNS: Record<PlainMark, string> = {
  number: '=',
  involved: ':',
  safe: '+',
  mine: '!',
  guess: '?',
  wrongFlag: 'x',
};

export function signOf(mark: Mark): string {
  return isLetter(mark) ? mark : MARK_SIGNS[mark];
}

export type MarkOf = (row: number, column: number) => Mark | undefined;

/** With a `label` where the legend must call the mark something else than usual. */
export type MarkGroup = readonly [Mark, readonly Position[], label?: Label | Group];
type Label = keyof (typeof teachingText)[Language]['legend'];

export type Legend = readonly { readonly mark: Mark; readonly label: string }[];

const IN_LEGEND = ['mine', 'safe', 'guess', 'wrongFlag', 'involved'] as const;

function markMap(groups: readonly MarkGroup[]): Map<string, Mark> {
  return new Map(
    groups.flatMap(([mark, all]) => all.map(({ row, column }) => [`${row},${column}`, mark] as const)),
  );
}

/** Later groups win where they overlap. */
export function marksOf(groups: readonly MarkGroup[]): MarkOf {
  const marks = markMap(groups);
  return (row, column) => marks.get(`${row},${column}`);
}

/** Only the marks that show. The cells of a number need no legend, unless a sentence calls them something. */
export function legendOf(groups: readonly MarkGroup[], language: Language): Legend {
  const shown = [...markMap(groups).values()];
  const bounds = groups.flatMap(([mark, , label]) =>
    typeof label === 'object' ? { mark, label: linkText(language).held(label.side, label.amount) } : [],
  );
  const usuals = IN_LEGEND.flatMap((mark) => {
    const many = shown.filter((each) => each === mark).length;
    const usual = mark === 'involved' ? undefined : mark;
    const label = groups.findLast(([each, , label]) => each === mark && label)?.[2] ?? usual;
    return many > 0 && typeof label === 'string'
      ? { mark, label: teachingText[language].legend[label](many) }
      : [];
  });
  return [...bounds, ...usuals];
}

function findings(links: readonly Link[], isSupposed = false): MarkGroup[] {
  return [
    ['safe', links.flatMap(({ safe }) => safe), isSupposed ? 'supposedSafe' : 'safe'],
    ['mine', links.flatMap(({ mines }) => mines), isSupposed ? 'supposedMine' : 'mine'],
  ];
}

/** The board follows the links: the last one `told` lights all that it names, over what those before it found. */
export function linkGroups(told: readonly Link[]): MarkGroup[] {
  const link = told[told.length - 1];
  const supposition = link.isSupposed ? told.findLastIndex(({ kind }) => kind === 'suppose') : told.length;
  const shown = told.filter(({ isSupposed }, index) => !isSupposed || index >= supposition);
  const own = 'group' in link ? link.group : undefined;
  return [
    ...findings(shown, link.isSupposed),
    ['involved', link.kind === 'rest' ? [] : link.cells, link.kind === 'pair' ? 'shared' : undefined],
    ...groupsIn(link).map((group): MarkGroup => [group.letter, group.cells, group === own ? own : undefined]),
    ...findings([link], link.isSupposed),
    ['guess', link.kind === 'suppose' ? link.cells : [], 'supposed'],
    ['number', link.numbers],
  ];
}

/** Several links in one picture. Without `hasLetters` their groups are only lit. */
export function pictureOf(links: readonly Link[], hasLetters: boolean): MarkGroup[] {
  const groups = links.flatMap(groupsIn);
  return [
    ['involved', links.flatMap(({ cells }) => cells)],
    ...groups.map(({ letter, cells }): MarkGroup => [hasLetters ? letter : 'involved', cells]),
    ...findings(links.filter(({ isSupposed }) => !isSupposed)),
    ['number', links.flatMap(({ numbers }) => numbers)],
  ];
}
