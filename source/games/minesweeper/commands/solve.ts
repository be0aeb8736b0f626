import { report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { withPlainSpaces } from '../../../core/catalogue.js';
import { decodeText } from '../../../core/decode.js';
import { faultIn } from '../../../core/fault.js';
import { makeGrid, samePosition, toIndex, toPosition } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { printableJson } from '../../../core/text.js';
import { readLines } from '../../../ui/line/input-lines.js';
import type { Look } from '../../../ui/text/look.js';
import { inWords } from '../board/spoken/cells.js';
import { oddsLines } from '../board/views/plain-board.js';
import { findHint } from '../explain/hint.js';
import { teachingText } from '../explain/messages/teaching.js';
import { stepTo } from '../explain/patterns/explain-cell.js';
import type { Pattern } from '../explain/patterns/step.js';
import { placed } from '../explain/patterns/places.js';
import { simplestNamed } from '../explain/patterns/simplest.js';
import { stepOf } from '../explain/patterns/tell.js';
import { chainLines, conflictSentence, explainHint } from '../explain/views/explanations.js';
import { type Wording, cellsOf } from '../explain/views/links.js';
import { MAX_BOARD_BYTES } from '../formats/board.js';
import { describeFormatProblem } from '../formats/messages.js';
import { type FlaggedView, createPositionReader, parsePosition } from '../formats/position.js';
import type { Parsed } from '../formats/problem.js';
import { type Premises, premisesOf } from '../solver/deduction.js';
import { markFound } from '../solver/simple.js';
import { type Solution, solve } from '../solver/solve.js';
import { boardOf } from '../solver/view.js';
import { cellPair } from './boards.js';

type Told = { readonly pattern?: Pattern; readonly lines: string[] };
type Solved = FlaggedView & { readonly solution: Solution };

function solveParsed(position: Parsed<FlaggedView>, language: Language): Result<Solved, string> {
  if (!position.ok) return fail(describeFormatProblem(position.error, language));
  const solution = solve(position.value.view);
  if (solution.ok) return ok({ ...position.value, solution: solution.value });
  return fail(conflictSentence(solution.error, position.value.view.mineCount, language));
}

function premisesUnder({ view, flags, solution: { probabilities, exact } }: Solved): Premises {
  const flagged = flags.map((flag) => toIndex(view, flag));
  return premisesOf(view, probabilities, exact, flagged);
}

/** The hint that the game would give, or `null` where only a guess is left. */
function stepJson(solved: Solved): object | null {
  const { view } = solved;
  const step = simplestNamed(premisesUnder(solved));
  if (!step) return null;
  return {
    pattern: step.pattern,
    numbers: step.rules.map(({ at }) => cellPair(toPosition(view, at))),
    safe: placed(view, step.safe).map(cellPair),
    mines: placed(view, step.mines).map(cellPair),
  };
}

/** JSON writes a revealed cell's NaN as `null`. */
function toJson(solved: Solved): object {
  const { view } = solved;
  const { safe, mines, probabilities, best, exact } = solved.solution;
  return {
    safe: safe.map(cellPair),
    mines: mines.map(cellPair),
    probabilities: makeGrid(view, (row, column) => probabilities[row * view.width + column]),
    best: best ? cellPair(best) : null,
    exact,
    step: stepJson(solved),
  };
}

/** The whole chain that leads to `best`, a link to a line, or why it is the cell to guess. */
function reasonForBest({ view, solution }: Solved, premises: Premises, wording: Wording): Told {
  const { best, mines, probabilities } = solution;
  if (best && probabilities[toIndex(view, best)] === 0) {
    const step = stepTo(premises, toIndex(view, best));
    return { pattern: step.pattern, lines: chainLines(step, wording) };
  }
  const guess = best && findHint(view, mines);
  return {
    lines: [guess ? explainHint(guess, 'whole', wording).text : teachingText[wording.language].finished],
  };
}

/** The simplest step is always named, as in the JSON. It comes first where the way to `best` has another name. */
function reasons(solved: Solved, wording: Wording): string[] {
  const premises = premisesUnder(solved);
  const simplest = simplestNamed(premises);
  const direct = reasonForBest(solved, premises, wording);
  if (!simplest || simplest.pattern === direct.pattern) return direct.lines;
  const step = stepOf(premises, simplest);
  const first = chainLines(step, wording);
  if (step.safe.some((cell) => samePosition(cell, solved.solution.best))) return first;
  markFound(premises.marks, simplest);
  return [...first, '', ...reasonForBest(solved, premises, wording).lines];
}

function explain(solved: Solved, look: Look): string[] {
  const { view, flags, solution } = solved;
  const wrong = flags.filter((at) => solution.probabilities[toIndex(view, at)] === 0);
  const warning = wrong.length > 0 ? [teachingText[look.language].wrongFlags(cellsOf(wrong))] : [];
  const sentences = [...warning, ...reasons(solved, { language: look.language, coordinates: true })];
  const lines = sentences.map(withPlainSpaces);
  const odds = oddsLines(look, boardOf(view), solution, solution.best);
  if (!look.screenReader) return [...odds, '', ...lines];
  return [...odds, ...lines.filter(Boolean).map((line) => inWords(line, look.language))];
}

/** One line for each position on stdin, as soon as its last row arrives. */
async function serve({ context: { terminal }, language }: Call): Promise<void> {
  const reader = createPositionReader();
  async function answer(positions: Parsed<FlaggedView>[]): Promise<void> {
    for (const solved of positions.map((position) => solveParsed(position, language))) {
      terminal.write(`${printableJson(solved.ok ? toJson(solved.value) : { error: solved.error })}\n`);
      await terminal.taken();
    }
  }
  for await (const line of readLines(terminal.read())) await answer(reader.push(line));
  await answer(reader.end());
}

export async function solveCommand(call: Call): Promise<void> {
  const { language } = call;
  const [path] = call.args;
  if (path === '-' && call.options.json) return serve(call);
  const solved = solveParsed(parsePosition(decodeText(call.files.read(path, MAX_BOARD_BYTES))), language);
  if (!solved.ok) throw faultIn(path, solved.error);
  report(call, call.options.json && toJson(solved.value), () => explain(solved.value, call.context.look()));
}
