import { report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { decodeText } from '../../../core/decode.js';
import { makeGrid, toIndex } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { printableJson } from '../../../core/text.js';
import { faultIn, readPlayerFile } from '../../../platform/files.js';
import { readLines } from '../../../platform/input-lines.js';
import { outputTaken, writeOut } from '../../../platform/output.js';
import type { Look } from '../../../ui/text/look.js';
import { MAX_BOARD_BYTES } from '../formats/board.js';
import { type FlaggedView, createPositionReader, parsePosition } from '../formats/position.js';
import type { Parsed } from '../formats/problem.js';
import { describeFormatProblem } from '../messages/formats.js';
import { teachingText } from '../messages/teaching.js';
import { findHint } from '../solver/hint.js';
import { type Solution, solve } from '../solver/solve.js';
import { heatMap } from '../views/heat-map.js';
import { conflictSentence, hintSentence } from '../views/teaching.js';
import { cellPair } from './boards.js';

type Solved = FlaggedView & { readonly solution: Solution };

function solveParsed(position: Parsed<FlaggedView>, language: Language): Result<Solved, string> {
  if (!position.ok) return fail(describeFormatProblem(position.error, language));
  const solution = solve(position.value.view);
  if (solution.ok) return ok({ ...position.value, solution: solution.value });
  return fail(conflictSentence(solution.error, position.value.view.mineCount, language));
}

/** JSON writes a revealed cell's NaN as `null`. */
function toJson({ view, solution: { safe, mines, probabilities, best, exact } }: Solved): object {
  return {
    safe: safe.map(cellPair),
    mines: mines.map(cellPair),
    probabilities: makeGrid(view, (row, column) => probabilities[row * view.width + column]),
    best: best ? cellPair(best) : null,
    exact,
  };
}

/** The step that opens `best`: the first hint, or if that only finds mines, the hint once they are all known. */
function explain({ view, flags, solution }: Solved, look: Look): string[] {
  const first = findHint(view, []);
  const hint = first?.mines.length && !first.safe.length ? findHint(view, solution.mines) : first;
  const wrongFlags = flags.filter((at) => solution.probabilities[toIndex(view, at)] === 0);
  const step = hint
    ? hintSentence({ ...hint, wrongFlags }, 'why', (at) => view.cells[toIndex(view, at)], look.language)
    : teachingText[look.language].finished;
  return [...heatMap(look, view, solution, solution.best), '', step.replaceAll('\u00a0', ' ')];
}

/** One line for each position on stdin, as soon as its last row arrives. */
async function serve(language: Language): Promise<void> {
  const reader = createPositionReader();
  async function answer(positions: Parsed<FlaggedView>[]): Promise<void> {
    for (const solved of positions.map((position) => solveParsed(position, language))) {
      writeOut(`${printableJson(solved.ok ? toJson(solved.value) : { error: solved.error })}\n`);
      await outputTaken();
    }
  }
  for await (const line of readLines(process.stdin)) await answer(reader.push(line));
  await answer(reader.end());
}

export async function solveCommand(call: Call): Promise<void> {
  const {
    language,
    args: [path],
  } = call;
  if (path === '-' && call.options.json) return serve(language);
  const solved = solveParsed(parsePosition(decodeText(readPlayerFile(path, MAX_BOARD_BYTES))), language);
  if (!solved.ok) throw faultIn(path, solved.error);
  report(call, toJson(solved.value), () => explain(solved.value, call.context.look()));
}
