/** The solver, and positions as text. It is given only what a player sees. */
import { withPlainSpaces } from '../../../core/catalogue.js';
import { makeGrid, toIndex } from '../../../core/grid.js';
import { fail, ok } from '../../../core/result.js';
import { flagsOn } from '../buscaminas.js';
import { findHint } from '../explain/hint.js';
import { conflictSentence, explainHint, sentenceOf } from '../explain/views/explanations.js';
import * as formats from '../formats/position.js';
import * as solver from '../solver/solve.js';
import type { Conflict } from '../solver/survey.js';
import { boardOf, viewOf } from '../solver/view.js';
import { checkView, unless, withMessage } from './checks.js';
import type { Hint, Problem, Result, Solution, View } from './types.js';

function impossible(conflict: Conflict, { mineCount }: View): Problem {
  return { code: 'impossible', message: conflictSentence(conflict, mineCount, 'en') };
}

/** What is certain, the chance of a mine in every cell, and the cell to open next. Flags count for nothing. */
export function solve(view: View): Result<Solution> {
  const problem = checkView(view);
  if (problem) return fail(problem);
  const seen = viewOf(view.board, view.mineCount);
  const solved = solver.solve(seen);
  if (!solved.ok) return fail(impossible(solved.error, view));
  const { safe, mines, probabilities: risks, exact, best = null } = solved.value;
  const probabilities = makeGrid(seen, (row, column) => {
    const risk = risks[toIndex(seen, { row, column })];
    return Number.isNaN(risk) ? null : risk;
  });
  return ok({ safe, mines, probabilities, exact, best });
}

/** The simplest next step, explained; `null` when only flagged mines are left. It trusts a flag only if proved. */
export function hint(view: View, language: 'en' | 'es' = 'en'): Result<Hint | null> {
  const problem = checkView(view) ?? unless(['en', 'es'].includes(language), 'A language is en or es.');
  if (problem) return fail(problem);
  const seen = viewOf(view.board, view.mineCount);
  const found = findHint(seen, flagsOn(view.board));
  if (!found) {
    const analysis = solver.analyse(seen);
    return analysis.ok ? ok(null) : fail(impossible(analysis.error, view));
  }
  const { pattern = null, safe, mines, wrongFlags } = found;
  const numbers = found.numbers.map(({ row, column }) => ({ row, column }));
  const guess = found.kind === 'guess' ? { cell: found.cell, risk: found.risk } : null;
  const text = sentenceOf(explainHint(found, 'whole', { language, coordinates: true }));
  return ok({ pattern, numbers, safe, mines, wrongFlags, guess, text: withPlainSpaces(text) });
}

/** A position as the `solve` command reads it. */
export function parsePosition(text: string): Result<View> {
  const problem = unless(typeof text === 'string', 'A position is read from a text.');
  const parsed = problem ? fail(problem) : withMessage(formats.parsePosition(text));
  if (!parsed.ok) return parsed;
  const { view, flags } = parsed.value;
  return ok({ board: boardOf(view, flags), mineCount: view.mineCount });
}

export function makePosition(view: View): Result<string> {
  const problem = checkView(view);
  return problem
    ? fail(problem)
    : ok(formats.makePosition(viewOf(view.board, view.mineCount), flagsOn(view.board)));
}
