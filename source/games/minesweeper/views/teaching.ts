/** The solver's findings as sentences, and as marks on a board. */
import type { Position } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';
import { type Cells, teachingText } from '../messages/teaching.js';
import type { Hint } from '../solver/hint.js';
import type { Verdict } from '../solver/review.js';
import type { Conflict } from '../solver/solve.js';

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

const MOST_NAMED = 4;

export function cellName({ row, column }: Position): string {
  return `(${row + 1},${column + 1})`;
}

function cells(all: readonly Position[]): Cells {
  return {
    names: all.slice(0, all.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED).map(cellName),
    many: all.length,
  };
}

/** Only a certainty rounds to 0 or to 100. */
export function wholePercent(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : clamp(Math.round(risk * 100), 1, 99);
}

export function percent(risk: number, language: Language, exact = true): string {
  return `${exact ? '' : '~'}${wholePercent(risk)}${language === 'es' ? '\u00a0' : ''}%`;
}

/** Later groups win where they overlap. */
export function marksOf(groups: readonly (readonly [Mark, readonly Position[]])[]): MarkOf {
  const marks = new Map(
    groups.flatMap(([mark, all]) => all.map(({ row, column }) => [`${row},${column}`, mark] as const)),
  );
  return (row, column) => marks.get(`${row},${column}`);
}

export function hintMarks(hint: Hint, step: 'where' | 'why'): MarkOf {
  const always = [
    ['number', hint.numbers],
    ['wrongFlag', hint.wrongFlags],
  ] as const;
  if (step === 'where') return marksOf(always);
  const guess = hint.kind === 'guess' ? [hint.cell] : [];
  return marksOf([
    ['involved', hint.cells],
    ['safe', hint.safe],
    ['mine', hint.mines],
    ['guess', guess],
    ...always,
  ]);
}

function where(hint: Hint, numbers: readonly string[], language: Language): string {
  const text = teachingText[language];
  if (hint.kind === 'single') return text.whereOne(numbers[0]);
  if (hint.kind === 'pair') return text.whereTwo(numbers[0], numbers[1]);
  return (hint.kind === 'count' ? text.whereCount : text.whereSet)(cells(hint.numbers));
}

function why(hint: Hint, numbers: readonly string[], values: readonly number[], language: Language): string {
  const text = teachingText[language];
  if (hint.kind === 'guess') {
    const [risk, lowest] = [hint.risk, hint.lowestRisk].map((each) => percent(each, language, hint.exact));
    return [text.guess(cellName(hint.cell), risk), ...(risk === lowest ? [] : [text.notSafest(lowest)])].join(
      ' ',
    );
  }
  const [needs, shared] = hint.needs;
  let reason = text.set(cells(hint.numbers));
  if (hint.kind === 'count') reason = text.count(hint.minesLeft, cells(hint.numbers));
  else if (hint.kind === 'pair') reason = text.pair(numbers[0], needs, numbers[1], shared);
  else if (hint.kind === 'single' && needs > 0) reason = text.filled(numbers[0], needs);
  else if (hint.kind === 'single') reason = (values[0] === 0 ? text.empty : text.satisfied)(numbers[0]);
  const findings = [
    hint.mines.length > 0 && text.mines(cells(hint.mines)),
    hint.safe.length > 0 && text.safe(cells(hint.safe)),
  ];
  return `${reason}: ${findings.filter(Boolean).join('; ')}.`;
}

export function hintSentence(
  hint: Hint,
  step: 'where' | 'why',
  valueAt: (at: Position) => number,
  language: Language,
): string {
  const text = teachingText[language];
  const values = hint.numbers.slice(0, 2).map(valueAt);
  const numbers = values.map((value, index) => text.number(value, cellName(hint.numbers[index])));
  const sentence = step === 'where' ? where(hint, numbers, language) : why(hint, numbers, values, language);
  return hint.wrongFlags.length > 0 ? `${text.wrongFlags(cells(hint.wrongFlags))} ${sentence}` : sentence;
}

export function verdictSentence(
  { kind, risk, lowestRisk, safeCell, exact }: Verdict,
  language: Language,
): string {
  const text = teachingText[language];
  if (kind === 'certain') return text.certain;
  if (kind === 'forced')
    return text.forced(percent(risk, language, exact), percent(lowestRisk, language, exact));
  return text.needless(percent(risk, language, exact), safeCell && cellName(safeCell));
}

/** Whether a loss was bad luck or a mistake. */
export function lossSentence({ kind, risk, safeCell, exact }: Verdict, language: Language): string {
  const text = teachingText[language];
  const odds = percent(risk, language, exact);
  return kind === 'needless' ? text.mistake(odds, safeCell && cellName(safeCell)) : text.badLuck(odds);
}

export function verdictMarks(verdict: Verdict | undefined): MarkOf | undefined {
  return verdict?.safeCell && marksOf([['safe', [verdict.safeCell]]]);
}

/** Why no board could give a position. */
export function conflictSentence(conflict: Conflict, mineCount: number, language: Language): string {
  const text = teachingText[language];
  return conflict.key === 'number'
    ? text.conflictNumber(conflict.value, conflict.at.row + 1, conflict.at.column + 1)
    : text.conflictCount(mineCount);
}
