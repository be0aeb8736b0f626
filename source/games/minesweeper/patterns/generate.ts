/**
 * Drills without end. Random games are played by the simplest steps, and the wanted pattern is left for last,
 * until nothing else on the board is as simple.
 */
import { neighbours, toPosition } from '../../../core/grid.js';
import { type Random, createRandom, pick } from '../../../core/random.js';
import { type Shape, countAdjacentMines, placeMines } from '../buscaminas.js';
import { LEVELS } from '../constants.js';
import { type Ground, decidedBy } from '../solver/deduction.js';
import { MINED, type Marks, REVEALED, UNDECIDED, cellsMarked, readRules } from '../solver/rules.js';
import { pairProofs, singleProofs } from '../solver/simple.js';
import { UNKNOWN, type View } from '../solver/view.js';
import { type Named, classify } from './classify.js';
import { type Drill, drillOn } from './drill.js';
import { realGround } from './explain-cell.js';
import type { Pattern } from './names.js';
import { placed } from './places.js';
import { namedSteps } from './simplest.js';

/** Beyond these a drill is a search, or a long read, and no longer a pattern to see. */
const MOST_SINGLES = 3;
const MOST_NUMBERS = 4;
const LARGEST_WINDOW = { width: 14, height: 10 };
/** How far a board of the player's choosing is searched, in cells dealt. */
const MOST_CELLS = 500_000;
const LEAST_GAMES = 20;

type Game = { readonly view: View; readonly marks: Marks };

function groundNow({ view, marks }: Game): Ground {
  return realGround({ ...view, cells: view.cells.slice() }, placed(view, cellsMarked(marks, MINED)));
}

function simplestSteps(game: Game): Named[] {
  const rules = readRules(game.view, game.marks);
  const singles = singleProofs(rules);
  if (singles.length > 0) return singles.map((proof) => classify(game, { kind: 'single', ...proof }));
  const pairs = pairProofs(rules);
  if (pairs.length > 0) return pairs.map((proof) => classify(game, { kind: 'pair', ...proof }));
  return namedSteps(groundNow(game));
}

function isWanted({ view }: Game, pattern: Pattern, step: Named, steps: readonly Named[]): boolean {
  if (step.pattern !== pattern || step.rules.length === 0 || step.rules.length > MOST_NUMBERS) return false;
  // In a real game a zero has opened its neighbours before the player sees it.
  if (pattern === 'single')
    return steps.length <= MOST_SINGLES && steps.every(({ rules }) => view.cells[rules[0].at] > 0);
  return step.isDrawn || pattern === 'chain';
}

function isTeachable({ step, window }: Drill): boolean {
  const fits = window.width <= LARGEST_WINDOW.width && window.height <= LARGEST_WINDOW.height;
  return fits && step.numbers.length <= MOST_NUMBERS && step.links.every(({ kind }) => kind !== 'cases');
}

/** Plays one game, as a player does who is lucky in every guess, until it gives a drill. */
function searchGame(pattern: Pattern, shape: Shape, random: Random): Drill | undefined {
  const size = shape.width * shape.height;
  const start = random.below(size);
  const first = toPosition(shape, start);
  const opening = [first, ...neighbours(shape, first)];
  const mines = placeMines(shape, random, opening.slice(0, size - shape.mineCount));
  const isMine = mines.flat();
  const game = { view: { ...shape, cells: new Int8Array(size).fill(UNKNOWN) }, marks: new Uint8Array(size) };
  let safeLeft = size - shape.mineCount;
  // Or the common patterns would all come from a game's first moves.
  const earliest = safeLeft - random.below(Math.ceil(safeLeft / 2));

  for (let next = [start]; ;) {
    for (const cell of next) {
      if (game.marks[cell] !== UNDECIDED) continue;
      game.marks[cell] = isMine[cell] ? MINED : REVEALED;
      if (isMine[cell]) continue;
      const { row, column } = toPosition(shape, cell);
      game.view.cells[cell] = countAdjacentMines(mines, row, column);
      safeLeft--;
    }
    if (safeLeft === 0) return undefined;
    const steps = simplestSteps(game);
    const wanted = safeLeft <= earliest ? steps.filter((step) => isWanted(game, pattern, step, steps)) : [];
    const kept = wanted.length > 0 ? decidedBy(pick(wanted, random)) : [];
    const others = steps.filter((step) => step.pattern !== pattern);
    if (kept.length > 0 && others.length === 0) {
      const drill = drillOn(groundNow(game), toPosition(shape, kept[0]));
      if (drill && isTeachable(drill)) return drill;
    }
    next = kept.length > 0 ? others.flatMap(decidedBy).filter((cell) => !kept.includes(cell)) : [];
    if (next.length === 0) next = steps.flatMap(decidedBy);
    if (next.length === 0)
      next = [
        pick(
          cellsMarked(game.marks, UNDECIDED).filter((cell) => !isMine[cell]),
          random,
        ),
      ];
  }
}

/** Nothing if the pattern does not come up on boards of this shape within a fixed number of games. */
export function searchDrill(pattern: Pattern, seed: string, shape: Shape): Drill | undefined {
  const random = createRandom(`${pattern}:${seed}`);
  const games = Math.max(LEAST_GAMES, MOST_CELLS / (shape.width * shape.height));
  for (let game = 0; game < games; game++) {
    const drill = searchGame(pattern, shape, random);
    if (drill) return drill;
  }
  return undefined;
}

/** The same seed gives the same drill on any machine. */
export function generateDrill(pattern: Pattern, seed: string): Drill {
  const random = createRandom(`${pattern}:${seed}`);
  const shape = pattern === 'single' || pattern === 'count' ? LEVELS.intermediate : LEVELS.expert;
  for (;;) {
    const drill = searchGame(pattern, shape, random);
    if (drill) return drill;
  }
}
