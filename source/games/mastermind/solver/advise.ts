import { range } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { canFit, contradictedRow } from '../engine/contradiction.js';
import type { Code, Config, Row } from '../engine/rules.js';
import { type Choice, chooseGuess } from './choose.js';
import { pairsAlike } from './estimate.js';
import { answer, answerOf, pack } from './packed.js';
import { type Remaining, findRemaining, survey } from './remaining.js';

export type Advice = Choice & {
  /** How many secrets fit the rows. Exact at every size. */
  remaining: number;
  /** Whether the guess may be the secret. Sometimes one that cannot be tells more. */
  possible: boolean;
};

/** Rows are given by their index, from 0. */
export type MarksProblem =
  /** No code gives this row's marks, whatever the other rows say. */
  | { key: 'impossibleMarks'; row: number }
  /** No code fits all these rows, and without any one of them some code fits the rest. */
  | { key: 'conflictingRows'; rows: number[] };

export type ReviewedRow = Row & {
  /** Secrets that remained before and after this row. */
  before: number;
  after: number;
  /** The coach's guess in its place. */
  best: Code;
  /** How many secrets the guess, and the coach's, leave on average, to one decimal. */
  expected: number;
  bestExpected: number;
  /** Whether those two averages come from a sample. */
  estimated: boolean;
  /** The first earlier row that had already ruled the guess out as the secret. */
  contradicts: number | undefined;
};

export function countRemaining(config: Config, rows: readonly Row[]): number {
  return survey(config, rows, 0).count;
}

/** Drops each row in turn, the latest first, unless the others make sense without it. */
function conflictingRows(config: Config, rows: readonly Row[]): number[] {
  const texts = rows.map((row) => `${row.guess} ${answerOf(row)}`);
  const distinct = range(rows.length).filter((index) => texts.indexOf(texts[index]) === index);
  return distinct.reduceRight((kept, dropped) => {
    const others = kept.filter((index) => index !== dropped);
    const otherRows = others.map((index) => rows[index]);
    return countRemaining(config, otherRows) === 0 ? others : kept;
  }, distinct);
}

/** The next guess, or what is wrong with the marks, which in reverse Mastermind come from the player. */
export function advise(config: Config, rows: readonly Row[]): Result<Advice, MarksProblem> {
  const row = rows.findIndex((each) => each.marks.white < 0 || !canFit(config, each, ''));
  if (row >= 0) return fail({ key: 'impossibleMarks', row });
  const remaining = findRemaining(config, rows);
  if (remaining.count === 0) return fail({ key: 'conflictingRows', rows: conflictingRows(config, rows) });
  const choice = chooseGuess(config, rows, remaining);
  const possible = rows.every((each) => answer(pack(each.guess), pack(choice.guess)) === answerOf(each));
  return ok({ ...choice, remaining: remaining.count, possible });
}

/** The secret itself, plus each other one times the chance that two secrets answer alike. */
function expectedLeft(guess: Code, { count, codes }: Remaining): number {
  if (count === 1) return 1;
  const alike = pairsAlike(pack(guess), codes) / (codes.length * (codes.length - 1));
  return Math.round(10 * (1 + (count - 1) * alike)) / 10;
}

/** Reviews a game whose marks are true. Each row is worked out when asked for, and costs about one advice. */
export function* review(config: Config, rows: readonly Row[]): Generator<ReviewedRow, void> {
  let before = findRemaining(config, []);
  for (const [index, row] of rows.entries()) {
    const earlier = rows.slice(0, index);
    const best = chooseGuess(config, earlier, before).guess;
    const after = findRemaining(config, [...earlier, row], before);
    yield {
      ...row,
      before: before.count,
      after: after.count,
      best,
      expected: expectedLeft(row.guess, before),
      bestExpected: expectedLeft(best, before),
      estimated: before.codes.length < before.count,
      contradicts: contradictedRow(config, earlier, row.guess),
    };
    before = after;
  }
}
