/** What an explanation lights on the board, and the legend of it. */
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { teachingText } from '../messages/teaching.js';
import type { Link, Part, Step } from '../patterns/step.js';

export type Mark = 'number' | 'involved' | 'safe' | 'mine' | 'guess' | 'wrongFlag';

/** Marks differ by shape as well as by colour. */
export const MARK_SIGNS: Record<Mark, string> = {
  number: '=',
  involved: ':',
  safe: '+',
  mine: '!',
  guess: '?',
  wrongFlag: 'x',
};

export type MarkOf = (row: number, column: number) => Mark | undefined;

/** With a `label` where the legend must call the mark something else than usual. */
export type MarkGroup = readonly [Mark, readonly Position[], label?: Label];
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
  return IN_LEGEND.flatMap((mark) => {
    const many = shown.filter((each) => each === mark).length;
    const usual = mark === 'involved' ? undefined : mark;
    const label = groups.findLast(([each, , label]) => each === mark && label)?.[2] ?? usual;
    return many > 0 && label ? [{ mark, label: teachingText[language].legend[label](many) }] : [];
  });
}

/** The board follows the links: the last one `told` lights its own number, and keeps what those before it found. */
function linkGroups(told: readonly Link[]): MarkGroup[] {
  const link = told[told.length - 1];
  const supposition = link.isSupposed ? told.findLastIndex(({ kind }) => kind === 'suppose') : told.length;
  const shown = told.filter(({ isSupposed }, index) => !isSupposed || index >= supposition);
  const isAboutOne = link.kind === 'bound' || link.kind === 'sum';
  const name = link.kind === 'pair' || link.kind === 'sum' ? 'shared' : 'lit';
  return [
    ['involved', link.cells, ['pair', 'sum', 'bound', 'rest'].includes(link.kind) ? name : undefined],
    ['safe', shown.flatMap(({ safe }) => safe), link.isSupposed ? 'supposedSafe' : 'safe'],
    ['mine', shown.flatMap(({ mines }) => mines), link.isSupposed ? 'supposedMine' : 'mine'],
    ['guess', link.kind === 'suppose' ? link.cells : [], 'supposed'],
    ['number', isAboutOne ? link.numbers.slice(0, 1) : link.numbers],
  ];
}

export function stepGroups({ links, cells, safe, mines, numbers }: Step, part: Part): MarkGroup[] {
  if (part !== 'whole') return linkGroups(links.slice(0, part + 1));
  if (links.length === 1) return linkGroups(links);
  return [
    ['involved', cells],
    ['safe', safe],
    ['mine', mines],
    ['number', numbers],
  ];
}
