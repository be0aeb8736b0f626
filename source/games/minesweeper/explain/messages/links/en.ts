/** The links of a step, in English. */
import { capital } from '../../../../../core/text.js';
import {
  type Called,
  type Cells,
  type Findings,
  type LinkText,
  type Tense,
  amountEn as amount,
  areListed,
  listEn as list,
} from './parts.js';

/** The present for one, and the past. */
const VERBS = {
  need: ['needs', 'needed'],
  have: ['has', 'had'],
  fit: ['fits', 'fit'],
  touch: ['touches', 'touched'],
  complete: ['completes', 'completed'],
  hold: ['holds', 'held'],
  show: ['shows', 'showed'],
  decide: ['decides', 'decided'],
};

const SIDES = { most: 'at most', least: 'at least', exactly: 'exactly' };

const counted = (many: number, thing: string): string => `${amount(many)} ${thing}${many === 1 ? '' : 's'}`;
const named = (cells: Cells, one: string, many: string): string =>
  cells.names.length > 0 ? list(cells) : cells.many === 1 ? one : many;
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
  const onlyFit = (many: number): string => `only ${amount(many)} ${v('fit', many)}`;
  const sharedWith = (shared: Cells, other: string): string =>
    `${shared.names.length > 0 ? `${list(shared)}, which` : 'the cells'} it ${tense === 'past' ? 'shared' : 'shares'} with ${other}`;
  const must = tense === 'past' ? 'had to' : 'must';
  const already = (verb: 'have' | 'hold', many = 1): string =>
    tense === 'supposed' ? `would already ${verb}` : `already ${v(verb, many)}`;
  const left = (many: number): string => `There ${is(many)} ${counted(many, 'mine')} left on the whole board`;

  return {
    the: (value) => `the ${value}`,
    lit: (value) => `this ${value}`,
    at: (value, cell) => `the ${value} at ${cell}`,
    placed: (value, place) => `the ${place} ${value}`,
    lettered: (letters) => `the ${letters} cells`,
    numbersAt: (numbers) =>
      numbers.names.length > 0 ? `the numbers at ${list(numbers)}` : 'the highlighted numbers',
    full: ({ name, value }, safe) =>
      value === 0
        ? `${capital(name)} ${v('touch')} no mine, so ${named(safe, 'its hidden cell', 'its hidden cells')} ${areSafe(safe)}.`
        : `${capital(name)} ${already('have')} its ${value === 1 ? 'mine' : counted(value, 'mine')}, so ${its(safe)} ${areSafe(safe)}.`,
    filled: (number, mines) =>
      `${needs(number)} and ${v('have')} only ${counted(mines.many, 'cell')} left, so ${named(mines, 'that cell', 'those cells')} ${areMines(mines)}.`,
    neededAll({ name, value }, mines) {
      const listed = mines.names.length > 0 ? `, ${list(mines)},` : '';
      return `${capital(name)} needed ${value === 1 ? `its only hidden cell${listed} to be a mine` : `${value === 2 ? 'both' : `all ${amount(value)} of`} its hidden cells${listed} to be mines`}.`;
    },
    within: (inner, outer, shared, safe) =>
      (shared.names.length > 0
        ? `${needs(inner)} among ${list(shared)}, which also ${tense === 'past' ? 'touched' : 'touch'} ${outer.name}. `
        : `${needs(inner)}, and every cell where ${inner.need === 1 ? 'it' : 'they'} could be also ${tense === 'past' ? 'touched' : 'touches'} ${outer.name}. `) +
      `That ${v('complete')} ${outer.again}, so ${its(safe)} ${areSafe(safe)}.`,
    overlap: (larger, smaller, shared, { safe, mines }) =>
      (smaller.need === smaller.value
        ? `${needs(larger)}, and ${onlyFit(smaller.need)} in ${sharedWith(shared, smaller.name)}. So ${its(mines)}`
        : `${needs(larger)}, and ${smaller.name} only ${amount(smaller.need)} more: that is all that ${v('fit')} in their shared cells${shared.names.length > 0 ? `, ${list(shared)}` : ''}. So ${named(mines, `the other cell of ${larger.again}`, `the other cells of ${larger.again}`)}`) +
      ` ${areMines(mines)}.` +
      (safe.many === 0
        ? ''
        : ` The shared ${smaller.need === 1 ? 'mine' : 'mines'} ${v('complete', smaller.need)} ${smaller.again}: ${its(safe)} ${areSafe(safe)}.`),
    reduce: (values, less, numbers) =>
      `Subtract the known mines from each number, and ${numbers.names.length > 0 ? `the ${values} at ${list(numbers)}` : `this ${values}`} ${is(1)} a ${less}.`,
    bound(number, { where, side, amount: many }, spare, given) {
      const holds = `${where} ${v('hold', 2)} ${SIDES[side]} ${amount(many)}.`;
      if (!given) {
        if (side === 'exactly') return `${needs(number)}, which ${must} be in ${where}.`;
        if (side === 'most') return `${needs(number)}, so ${holds}`;
        return `${needs(number)}, and ${onlyFit(spare.many)} in ${its(spare)}. So ${holds}`;
      }
      if (side === 'least')
        return `${needs(number)}. ${capital(onlyFit(given.amount))} in ${given.where}${spare.many > 0 ? `, plus ${amount(spare.many)} in ${its(spare)}` : ''}. So ${holds}`;
      return `${needs(number)}, and ${v('have')} ${given.side === 'least' ? 'at least ' : ''}${amount(given.amount)} in ${given.where}. So ${holds}`;
    },
    sum: (number, where, given, found) =>
      `${needs(number)}, and ${found.mines.many > 0 ? onlyFit(given) : `${already('have')} ${given === 1 ? 'it' : 'them'}`} in ${where}. So ${are(found, its)}.`,
    total(minesLeft, found, given) {
      const rest = are(found, (cells) => named(cells, 'the remaining cell', 'all the remaining cells'));
      if (!given) {
        return minesLeft === 0
          ? `There ${is(0)} no mines left to find, so ${rest}.`
          : `${left(minesLeft)} and only ${counted(minesLeft, 'undecided cell')}, so ${rest}.`;
      }
      const share =
        given.side === 'most' || found.mines.many > 0
          ? `${onlyFit(given.amount)} in ${given.where}`
          : `${given.where} ${already('hold', 2)} ${amount(given.amount)}`;
      return `${left(minesLeft)}, and ${share}. So ${rest || `those cells ${v('hold', 2)} exactly ${amount(minesLeft)}`}.`;
    },
    rest: ({ name, value, need }, where, many, found) =>
      `For that to add up, ${name} ${must} have exactly ${counted(many, need === value ? 'mine' : 'more mine')} in ${where}. So ${are(found, its)}.`,
    suppose: (cell, isMine) =>
      `Suppose that ${named(cell, 'this cell', '')} were ${isMine ? 'a mine' : 'safe'}.`,
    clash: ({ name, need }, cells, hasTooMany) =>
      `In the end ${name} would ${hasTooMany ? 'touch too many mines' : `be ${counted(need, 'mine')} short, with ${cells.many === 0 ? 'no cell' : `only ${named(cells, 'one cell', counted(cells.many, 'cell'))}`} left`}. That is impossible.`,
    refuted: (found) =>
      `The assumption was wrong, so ${are(found, (cells) => named(cells, 'that cell', ''))}.`,
    alike: (found) => `By the very same reasoning, ${are(found, list)}.`,
    region: (numbers, cells, least, most) =>
      `However you place them, the cells next to ${numbers}${cells.names.length > 0 ? `, which are ${list(cells)},` : ''} ${v('hold', 2)} ${least === most ? '' : `${least === 0 ? 'up' : amount(least)} to `}${counted(most, 'mine')}.`,
    cases: (numbers, found, minesLeft) =>
      `${minesLeft === undefined ? 'Try every way to place mines' : `${left(minesLeft)}. Try every way to place them`} that fits ${numbers}: ` +
      `in each one, ${areListed(found) ? are(found, list) : 'the marked cells come out as shown'}.`,
    summary: (numbers, many, usesCounter, found) =>
      `${capital([numbers, usesCounter && 'the mine counter'].filter(Boolean).join(' and '))}${many > 1 ? ', taken together,' : ''} ` +
      `${areListed(found) ? `${v('show', many)} that ${are(found, list)}` : `${v('decide', many)} the marked cells`}.`,
    held: (side, many) => `${SIDES[side]} ${counted(many, 'mine')}`,
  };
}
