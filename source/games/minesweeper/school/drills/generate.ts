/**
 * Drills without end. Random games are played by the simplest steps, and the wanted pattern is left for last,
 * until nothing else on the board is as simple.
 */
import { type Size, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Random, createRandom, pick, sample } from '../../../../core/random.js';
import { type Shape, countSafe } from '../../buscaminas.js';
import { LEVELS } from '../../constants.js';
import {
  type Named,
  classify,
  drawingsOf,
  namedSingle,
  rulesDrawn,
} from '../../explain/patterns/classify.js';
import { placed } from '../../explain/patterns/places.js';
import { namedSteps } from '../../explain/patterns/simplest.js';
import type { Pattern } from '../../explain/patterns/step.js';
import { type Premises, decidedBy, realPremises } from '../../solver/deduction.js';
import {
  MINED,
  type Marks,
  REVEALED,
  UNDECIDED,
  aroundOf,
  cellsMarked,
  readRules,
} from '../../solver/rules.js';
import { pairProofs, singleProofs } from '../../solver/simple.js';
import { UNKNOWN, type View } from '../../solver/view.js';
import { type Drill, MOST_CASES, drillOn } from './drill.js';

// A rare pattern's mines, put on a board before the rest are dealt, so that the pattern need not be waited for.

/** The pattern shows once its `open` cells are open, for as long as nothing else decides its `hidden` ones. */
type Plant = {
  readonly open: readonly number[];
  readonly hidden: readonly number[];
  /** The mines among the hidden cells. */
  readonly mines: readonly number[];
};

/** One of the pattern's diagrams, turned and placed at random. Nothing if it does not fit that way. */
function plantOf(pattern: Pattern, board: Size, random: Random): Plant | undefined {
  const drawing = pick(drawingsOf(pattern), random);
  const size = sizeOf(drawing);
  if (size.width > board.width || size.height > board.height) return undefined;
  const top = random.below(board.height - size.height + 1);
  const left = random.below(board.width - size.width + 1);
  const onBoard = (index: number): number => {
    const { row, column } = toPosition(size, index);
    return toIndex(board, { row: top + row, column: left + column });
  };

  const signs = drawing.flat();
  const rules = rulesDrawn(drawing);
  const unknown = range(signs.length).filter((index) => '#SM'.includes(signs[index]));
  let mines: number[];
  do
    mines = unknown.filter(
      (index) => signs[index] === 'M' || (signs[index] === '#' && random.below(2) === 0),
    );
  while (rules.some(({ cells, need }) => cells.filter((cell) => mines.includes(cell)).length !== need));

  const hidden = unknown.map(onBoard);
  const digits = rules.map(({ at }) => onBoard(at));
  const touched = new Set([...digits, ...digits.flatMap((at) => [...aroundOf(board)(at)])]);
  return { open: [...touched].filter((cell) => !hidden.includes(cell)), hidden, mines: mines.map(onBoard) };
}

// A random game, for a player who is lucky in every guess, and the simplest steps in it.

export type Game = {
  readonly view: View;
  readonly marks: Marks;
  readonly isMine: Uint8Array;
  safeLeft: number;
};

/** Opens the cells that are safe, and flags the others. */
export function playCells(game: Game, cells: readonly number[]): void {
  const { view, marks, isMine } = game;
  const around = aroundOf(view);
  for (const cell of cells) {
    if (marks[cell] !== UNDECIDED) continue;
    marks[cell] = isMine[cell] ? MINED : REVEALED;
    if (isMine[cell]) continue;
    view.cells[cell] = 0;
    for (const next of around(cell)) if (isMine[next]) view.cells[cell]++;
    game.safeLeft--;
  }
}

/** Its first cell is open, and touches no mine. Nothing if the mines do not fit around that and the `plant`. */
export function startGame(shape: Shape, random: Random, plant?: Plant): Game | undefined {
  const size = shape.width * shape.height;
  const around = aroundOf(shape);
  const { open = range(size), hidden = [], mines: planted = [] } = plant ?? {};
  const starts = plant ? open.filter((cell) => !around(cell).some((next) => hidden.includes(next))) : open;
  if (starts.length === 0) return undefined;
  const start = pick(starts, random);
  const spared = new Set([start, ...around(start), ...(plant ? [...open, ...hidden] : [])]);
  const mineCount = shape.mineCount - planted.length;
  if (mineCount < 0 || mineCount > size - spared.size) return undefined;

  const free = range(size).filter((cell) => !spared.has(cell));
  const isMine = new Uint8Array(size);
  for (const cell of [...planted, ...sample(free, mineCount, random)]) isMine[cell] = 1;
  const view = { ...shape, cells: new Int8Array(size).fill(UNKNOWN) };
  const game = { view, marks: new Uint8Array(size), isMine, safeLeft: size - shape.mineCount };
  playCells(game, [start]);
  return game;
}

export function luckyGuess({ marks, isMine }: Game, random: Random): number {
  const safe = cellsMarked(marks, UNDECIDED).filter((cell) => !isMine[cell]);
  return pick(safe, random);
}

export function groundNow({ view, marks }: Game): Premises {
  return realPremises({ ...view, cells: view.cells.slice() }, placed(view, cellsMarked(marks, MINED)));
}

/** All that one number decides, or else all that two do. */
export function plainSteps(game: Game): Named[] {
  const rules = readRules(game.view, game.marks);
  const singles = singleProofs(rules);
  if (singles.length > 0) return singles.map(namedSingle);
  return pairProofs(rules).map((proof) => classify(game, { kind: 'pair', ...proof }));
}

/** Beyond these a drill is a search, or a long read, and no longer a pattern to see. */
const MOST_NUMBERS = 4;
const LEAST_OPEN = 16;
const LARGEST_WINDOW = { width: 14, height: 10 };
/** How far a board of the player's choosing is searched, in cells dealt. */
const MOST_CELLS = 500_000;
const LEAST_GAMES = 20;

/** By chance, these are the only step on the board once in dozens or hundreds of games. */
const RARE: readonly Pattern[] = ['1-2-1', '1-2-2-1', 'corner'];
/** Only these need the exact solver. For the others, a player who is stuck may as well guess. */
const DEEP: readonly Pattern[] = ['corner', 'chain', 'count'];

function simplestSteps(game: Game, looksDeep: boolean): Named[] {
  const plain = plainSteps(game);
  return plain.length === 0 && looksDeep ? namedSteps(groundNow(game)) : plain;
}

/** Of the simplest `steps`, those that would make a drill. */
function wantedIn({ view }: Game, pattern: Pattern, steps: readonly Named[]): Named[] {
  // In a real game a zero has opened its neighbours before the player sees it.
  const isCalm = (): boolean =>
    steps.length <= MOST_CASES && steps.every(({ rules }) => view.cells[rules[0].at] > 0);
  const cases = steps.filter((step) => step.pattern === pattern && (step.isDrawn || pattern === 'chain'));
  const short = cases.filter(({ rules }) => rules.length > 0 && rules.length <= MOST_NUMBERS);
  return pattern === 'single' && short.length > 0 && !isCalm() ? [] : short;
}

function teachableDrill(game: Game, focus: number): Drill | undefined {
  const drill = drillOn(groundNow(game), toPosition(game.view, focus));
  if (!drill) return undefined;
  const { step, window } = drill;
  const fits = window.width <= LARGEST_WINDOW.width && window.height <= LARGEST_WINDOW.height;
  const isTold = step.numbers.length <= MOST_NUMBERS && step.links.every(({ kind }) => kind !== 'cases');
  return fits && isTold && !drill.isCrowded ? drill : undefined;
}

/** Plays the game to its end, or until it gives a drill. */
function waitFor(pattern: Pattern, game: Game, random: Random): Drill | undefined {
  // Or the common patterns would all come from a game's first moves.
  const earliest = game.safeLeft - random.below(Math.ceil((game.safeLeft + 1) / 2));
  while (game.safeLeft > 0) {
    const steps = simplestSteps(game, DEEP.includes(pattern));
    const wanted = game.safeLeft <= earliest ? wantedIn(game, pattern, steps) : [];
    const kept = wanted.length > 0 ? decidedBy(pick(wanted, random)) : [];
    const others = steps.filter((step) => step.pattern !== pattern).flatMap(decidedBy);
    const drill = kept.length > 0 && others.length === 0 && teachableDrill(game, kept[0]);
    if (drill) return drill;
    const elsewhere = kept.length > 0 ? others.filter((cell) => !kept.includes(cell)) : [];
    const next = elsewhere.length > 0 ? elsewhere : steps.flatMap(decidedBy);
    playCells(game, next.length > 0 ? next : [luckyGuess(game, random)]);
  }
  return undefined;
}

/** A plant lasts best where little is open, so without this nearly every drill would be a game's first click. */
function isUnderWay({ view, safeLeft }: Game): boolean {
  const safe = countSafe(view);
  return safe - safeLeft >= Math.min(LEAST_OPEN, safe / 4);
}

/** Plays all around the plant. Nothing if something simpler then decides its cells. */
function playAround(pattern: Pattern, game: Game, { open, hidden }: Plant): Drill | undefined {
  for (;;) {
    const unopened = open.filter((cell) => game.marks[cell] === UNDECIDED);
    const isReady = unopened.length === 0 && isUnderWay(game);
    const steps = simplestSteps(game, isReady && DEEP.includes(pattern));
    const others = steps.filter((step) => step.pattern !== pattern).flatMap(decidedBy);
    const elsewhere = others.filter((cell) => !hidden.includes(cell));
    const isSpoilt = elsewhere.length < others.length;
    if (isSpoilt && steps[0].kind === 'single') return undefined;
    if (elsewhere.length + unopened.length === 0) {
      const wanted = wantedIn(game, pattern, steps).at(0);
      return wanted && isReady && !isSpoilt ? teachableDrill(game, decidedBy(wanted)[0]) : undefined;
    }
    playCells(game, elsewhere.length > 0 ? elsewhere : [unopened[0]]);
  }
}

function searchGame(pattern: Pattern, shape: Shape, random: Random): Drill | undefined {
  const plant = RARE.includes(pattern) ? plantOf(pattern, shape, random) : undefined;
  const game = startGame(shape, random, plant);
  return game && (plant ? playAround(pattern, game, plant) : waitFor(pattern, game, random));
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
