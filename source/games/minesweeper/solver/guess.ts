/** The cell to open when none is safe. It depends on the view alone, so every caller gets the same one. */
import { type Breadth, searchEndgame } from './endgame.js';
import { type Layouts, MAX_LISTED_CELLS, listLayouts, minesOn, wordsOf } from './layouts.js';
import { lookAhead } from './lookahead.js';
import { type Part, cellsOf, countPart, waysOf } from './part.js';
import { MINED } from './rules.js';
import { type Study, studyOf, undecidedAround } from './suppose.js';
import { type SolvedPosition, isExact, safestCell, survey } from './survey.js';
import { findTosses } from './tosses.js';

/**
 * - `endgame`: it wins most often among the lines tried, with every layout played out.
 * - `unavoidable`: nothing elsewhere can ever settle it, so it is taken now.
 * - `lookahead`: its risk, with what its number would leave, gives the best chance.
 * - `safest`: it is the least likely to be a mine.
 */
export type GuessReason = 'endgame' | 'unavoidable' | 'lookahead' | 'safest';
type Guess = { readonly cell: number; readonly reason: GuessReason };

type Reach = { readonly layouts: number; readonly breadth: Breadth; readonly steps: number };

/** Every line of play. */
const FULL: Reach = { layouts: 1000, breadth: [MAX_LISTED_CELLS], steps: 600_000 };
/** Only the safer guesses. Searching more layouts than this costs much and wins next to nothing. */
const NARROW: Reach = { layouts: 20_000, breadth: [8, 2, 1], steps: 3_500_000 };
const LOOKAHEAD_STEPS = 2_000_000;

function safestOf({ risks }: Study, cells: readonly number[]): number {
  return cells.reduce((best, cell) => (risks[cell] < risks[best] ? cell : best));
}

function endgameGuess(study: Study, { layouts: most, breadth, steps }: Reach): Guess | undefined {
  const { parts, outside, mines } = study.frontier;
  if (study.logLayouts > Math.log(most + 0.5)) return undefined;
  if (study.frontierCells.length + outside.length > MAX_LISTED_CELLS) return undefined;
  const budget = { steps };
  const whole = countPart(
    parts.flatMap(({ rules }) => rules),
    budget,
  );
  if (!whole.ok) return undefined;
  const layouts = listLayouts(whole.value, outside, mines);
  const found = searchEndgame(layouts, study.around, breadth, budget);
  return found && { cell: found.cell ?? safestOf(study, layouts.cells), reason: 'endgame' };
}

function looksAlike(study: Study, cell: number, layouts: Layouts): boolean {
  const [low, high] = wordsOf(layouts, study.around(cell));
  return minesOn(layouts.words, 0, low, high) === minesOn(layouts.words, 2, low, high);
}

/** The best guess in a part that neither the mine count nor any cell beyond it can tell anything about. */
function islandGuess(study: Study, part: Part): Guess | undefined {
  const ways = waysOf(part);
  const cells = cellsOf(part);
  if (ways.length > 1 || ways[0] > FULL.layouts || cells.length > MAX_LISTED_CELLS) return undefined;
  const shore = cells.flatMap((cell) => undecidedAround(study, cell)).filter((cell) => !cells.includes(cell));
  if (shore.length > 0 && ways[0] > 2) return undefined;
  const layouts = listLayouts(part, [], part.graph.least[part.graph.firstEnd]);
  if (!shore.every((cell) => looksAlike(study, cell, layouts))) return undefined;
  const found = searchEndgame(layouts, study.around, FULL.breadth, study.budget);
  return found && { cell: found.cell ?? safestOf(study, cells), reason: 'unavoidable' };
}

function studiedGuess(study: Study): Guess | undefined {
  const endgame = endgameGuess(study, FULL);
  if (endgame) return endgame;
  for (const part of study.frontier.parts) {
    if (study.budget.steps < 0) return undefined;
    const guess = islandGuess(study, part);
    if (guess) return guess;
  }
  const { excused, unavoidable } = findTosses(study);
  if (unavoidable !== undefined) return { cell: unavoidable, reason: 'unavoidable' };
  const late = endgameGuess(study, NARROW);
  if (late) return late;
  const cell = lookAhead(study, excused);
  return cell === undefined ? undefined : { cell, reason: 'lookahead' };
}

/** Counting again without the certain mines leaves smaller parts, and only cells that are in doubt. */
function withoutMines(position: SolvedPosition): SolvedPosition {
  if (position.mines.every((cell) => position.marks[cell] === MINED)) return position;
  const again = survey(position.view, position.mines);
  return again.ok && again.value.safe.length === 0 ? again.value : position;
}

/** For a position with no safe cell. Nothing if it is too big to count. */
export function studyForGuess(position: SolvedPosition): Study | undefined {
  if (!isExact(position)) return undefined;
  const reduced = withoutMines(position);
  const { logLayouts } = reduced.frontier;
  return logLayouts === undefined ? undefined : studyOf(reduced, logLayouts, { steps: LOOKAHEAD_STEPS });
}

/** For a position with no safe cell. Nothing if every hidden cell is a mine. */
export function chooseGuess(position: SolvedPosition): Guess | undefined {
  const cell = safestCell(position);
  if (cell === undefined) return undefined;
  const study = studyForGuess(position);
  return (study && studiedGuess(study)) ?? { cell, reason: 'safest' };
}
