/** The links of a step, in English. */
import { capital } from '../../../../../core/text.js';
import {
  type Called,
  type Cells,
  type Findings,
  type LinkText,
  type Tense,
  amountEn as amount,
  listEn as list,
} from './parts.js';

/** The present for one, and the past. */
const VERBS = {
  need: ['needs', 'needed'],
  have: ['has', 'had'],
  fit: ['fits', 'fitted'],
  touch: ['touches', 'touched'],
  complete: ['completes', 'completed'],
  hold: ['holds', 'held'],
};

const counted = (many: number, thing: string): string => `${amount(many)} ${thing}${many === 1 ? '' : 's'}`;
const named = (cells: Cells, one: string, many: string): string =>
  cells.names.length > 0 ? list(cells) : cells.many === 1 ? one : many;
const lit = (cells: Cells): string => named(cells, 'the highlighted cell', 'the highlighted cells');
const its = (cells: Cells): string => named(cells, 'its other cell', 'its other cells');

export function englishLinks(tense: Tense): LinkText {
  function v(verb: keyof typeof VERBS, many = 1): string {
    if (tense === 'supposed') return `would ${verb}`;
    return tense === 'past' ? VERBS[verb][1] : many === 1 ? VERBS[verb][0] : verb;
  }
  const is = (many: number): string =>
    ({ present: ['is', 'are'], past: ['was', 'were'], supposed: ['would be', 'would be'] })[tense][
      Number(many !== 1)
    ];
  const areSafe = ({ many }: Cells): string => `${is(many)} safe`;
  const areMines = ({ many }: Cells): string => `${is(many)} ${many === 1 ? 'a mine' : 'mines'}`;
  const are = ({ safe, mines }: Findings, subject: (cells: Cells) => string): string =>
    [
      mines.many > 0 && `${subject(mines)} ${areMines(mines)}`,
      safe.many > 0 && `${subject(safe)} ${areSafe(safe)}`,
    ]
      .filter(Boolean)
      .join(', and ');
  const needs = ({ name, value, need }: Called): string =>
    `${capital(name)} ${v('need')} ${counted(need, need === value ? 'mine' : 'more mine')}`;
  const onlyFit = (many: number): string =>
    many === 0 ? `none ${v('fit')}` : `only ${amount(many)} ${v('fit', many)}`;
  const sharedWith = (others: string): string =>
    `the cells it ${tense === 'past' ? 'shared' : 'shares'} with ${others}`;
  const already = (verb: 'have' | 'hold', many = 1): string =>
    tense === 'supposed' ? `would already ${verb}` : `already ${v(verb, many)}`;
  const left = (many: number): string => `There ${is(many)} ${counted(many, 'mine')} left on the whole board`;

  return {
    the: (value) => `the ${value}`,
    lit: (value) => `this ${value}`,
    at: (value, cell) => `the ${value} at ${cell}`,
    placed: (value, place) => `the ${place} ${value}`,
    previous: (value) => `the previous ${value}`,
    earlier: 'the previous numbers',
    nearby: 'the other highlighted numbers',
    numbersAt: (numbers) =>
      numbers.names.length > 0 ? `the numbers at ${list(numbers)}` : 'the highlighted numbers',
    full: ({ name, value }, safe) =>
      value === 0
        ? `${capital(name)} ${v('touch')} no mine, so ${named(safe, 'its hidden cell', 'its hidden cells')} ${areSafe(safe)}.`
        : `${capital(name)} ${already('have')} its ${value === 1 ? 'mine' : counted(value, 'mine')}, so ${its(safe)} ${areSafe(safe)}.`,
    filled: (number, mines) =>
      `${needs(number)} and ${v('have')} only ${counted(mines.many, 'cell')} left, so ${named(mines, 'that cell', 'those cells')} ${areMines(mines)}.`,
    neededAll: ({ name, value }) =>
      `${capital(name)} needed ${value === 1 ? 'its only hidden cell to be a mine' : `${value === 2 ? 'both' : `all ${amount(value)} of`} its hidden cells to be mines`}.`,
    within: (inner, outer, safe) =>
      `${needs(inner)}, and every cell where ${inner.need === 1 ? 'it' : 'they'} could be also ${tense === 'past' ? 'touched' : 'touches'} ${outer.name}. ` +
      `That ${v('complete')} ${outer.again}, so ${its(safe)} ${areSafe(safe)}.`,
    overlap: (larger, smaller, shared, { safe, mines }) =>
      (smaller.need === smaller.value
        ? `${needs(larger)}, and ${onlyFit(smaller.need)} in ${sharedWith(smaller.name)}. So ${its(mines)}`
        : `${needs(larger)}, and ${smaller.name} only ${amount(smaller.need)} more: that is all that ${v('fit')} in their shared cells. So ${named(mines, `the other cell of ${larger.again}`, `the other cells of ${larger.again}`)}`) +
      ` ${areMines(mines)}.` +
      (safe.many === 0
        ? ''
        : ` The shared ${smaller.need === 1 ? 'mine' : 'mines'}${shared.names.length > 0 ? `, among ${list(shared)},` : ''} ${v('complete', smaller.need)} ${smaller.again}: ${its(safe)} ${areSafe(safe)}.`),
    reduce: (values, less) =>
      `Subtract the known mines from each number, and this ${values} ${is(1)} a ${less}.`,
    bound(number, cells, { side, amount: many, given, spare }, others) {
      const limit = { most: 'at most', least: 'at least', exactly: 'exactly' }[side];
      const holds = `${v('hold', cells.many)} ${many === 0 ? 'none' : `${limit} ${amount(many)}`}.`;
      const elsewhere = `${amount(spare)} in its other ${spare === 1 ? 'cell' : 'cells'}`;
      if (others === undefined) {
        if (side === 'exactly')
          return `${needs(number)}, which ${tense === 'past' ? 'had to' : 'must'} be ${cells.names.length > 1 ? 'among' : 'in'} ${lit(cells)}.`;
        if (side === 'most') return `${needs(number)}, so ${lit(cells)} ${holds}`;
        return `${needs(number)}, and ${onlyFit(spare)} outside ${lit(cells)}. So ${cells.many === 1 ? 'that cell' : 'those cells'} ${holds}`;
      }
      if (side === 'least')
        return `${needs(number)}. ${capital(onlyFit(given))} in ${sharedWith(others)}${spare > 0 ? `, plus ${elsewhere}` : ''}. So ${lit(cells)} ${holds}`;
      return `${needs(number)}, and ${v('have')} ${side === 'most' ? 'at least ' : ''}${amount(given)} in ${sharedWith(others)}. So ${lit(cells)} ${holds}`;
    },
    sum: (number, others, given, found) =>
      `${needs(number)}, and ${found.mines.many > 0 ? onlyFit(given) : `${already('have')} ${given === 1 ? 'it' : 'them'}`} in ${sharedWith(others)}. So ${are(found, its)}.`,
    total(minesLeft, given, side, found, others) {
      const rest = are(found, (cells) => named(cells, 'the remaining cell', 'the remaining cells'));
      if (others === undefined) {
        return minesLeft === 0
          ? `There ${is(0)} no mines left to find, so ${rest}.`
          : `${left(minesLeft)} and only ${counted(minesLeft, 'undecided cell')}, so ${rest}.`;
      }
      const share =
        side === 'most' || found.mines.many > 0
          ? `${onlyFit(given)} next to ${others}`
          : `the cells next to ${others} ${already('hold', 2)} ${amount(given)}`;
      return `${left(minesLeft)}, and ${share}. ${rest ? `So ${rest}.` : 'The count only just works.'}`;
    },
    rest: ({ name }, cells, many, found) =>
      `For that to add up, ${name} ${tense === 'past' ? 'had to' : 'must'} have ${many === 0 ? 'no mine' : `exactly ${counted(many, 'mine')}`} in ${lit(cells)}. So ${are(found, its)}.`,
    suppose: (cell, isMine) =>
      `Suppose that ${named(cell, 'this cell', '')} were ${isMine ? 'a mine' : 'safe'}.`,
    clash: ({ name }, hasTooMany) =>
      `In the end ${name} would ${hasTooMany ? 'touch too many mines' : 'have no room for its mines'}. That is impossible.`,
    refuted: (found) =>
      `The supposition was false, so ${are(found, (cells) => named(cells, 'that cell', ''))}.`,
    region: (numbers, least, most) =>
      `However you place them, the cells next to ${numbers} ${v('hold', 2)} ${least === most ? '' : `${least === 0 ? 'up' : amount(least)} to `}${counted(most, 'mine')}.`,
    cases: (numbers, found, minesLeft) =>
      `${minesLeft === undefined ? 'Try every way to place mines' : `${left(minesLeft)}. Try every way to place them`} that fits ${numbers}: ` +
      `in each one, ${are(found, (cells) => named(cells, 'the same cell', 'the same cells'))}.`,
    skipped: `Some cells already ${tense === 'past' ? 'followed' : 'follow'} from the numbers nearby.`,
  };
}
