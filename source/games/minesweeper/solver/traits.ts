/** The traits of a position after a guess, and what each adds to the chance of going on to win. */
import { clamp } from '../../../core/lists.js';
import type { Study } from './suppose.js';

/** Fitted by regression to the results of Expert games. `bench/guess/fit.ts` fits them again. */
export const WEIGHTS = {
  first: {
    survived: [0.8924, 0.7563],
    excused: [0.5531, 0.584],
    risk: [-0.2106, -0.1073],
    freshCells: [0.0024, 0],
    zero: [0.0157, 0.0005],
    minesFound: [-0.0069, -0.0037],
    doubt: [-0.0403, -0.02],
    lowestRisk: [0.1183, 0.041],
    stuck: [-0.1198, -0.0755],
    stuckRisk: [-0.4043, -0.2893],
    stuckGuesses: [0.0982, 0.061],
    stuckOutside: [-0.0119, -0.0173],
    oneSafe: [-0.012, 0.0022],
    oneSafeRisk: [0.0042, -0.079],
    safeZero: [0.0615, 0.0572],
    safeCrowd: [-0.0046, -0.0118],
    guessLoss: [-0.4365, -0.2031],
    secondRisk: [-0.2024, -0.2232],
    guessCrowd: [-0.0044, -0.0025],
    noneSafe: [0.0311, 0.0117],
  },
  deeper: {
    survived: [-0.0219, -0.0007],
    excused: [0.0698, 0.014],
    risk: [0.0385, -0.0142],
    freshCells: [-0.0008, 0.0001],
    zero: [-0.0157, 0.0033],
    minesFound: [0.0016, 0.0017],
    doubt: [0.0108, -0.0014],
    lowestRisk: [-0.286, -0.2267],
    stuck: [-0.6616, -0.6389],
    stuckRisk: [0.5847, 0.4551],
    stuckGuesses: [-0.1057, -0.0612],
    stuckOutside: [0.0081, 0.0025],
    oneSafe: [-0.0079, 0.0021],
    oneSafeRisk: [-0.1305, 0.0096],
    safeZero: [-0.0418, -0.0243],
    safeCrowd: [0.0031, 0.0039],
    guessLoss: [0.2799, 0.2308],
    secondRisk: [0.2536, 0.3051],
    guessCrowd: [0.0055, 0.0026],
    noneSafe: [-0.0383, 0.001],
    nextMove: [0.8939, 0.9118],
  },
} as const;

/** A cell's crowd is its neighbours that no number touches: the fewer, the more its own number says. */
export type Traits = {
  /** Always 1. */
  readonly survived: number;
  /** The guess's own risk, and the odds that it fails on a layout that a coin toss would lose anyway. */
  readonly risk: number;
  readonly excused: number;
  /** Cells that no number touched before. */
  readonly freshCells: number;
  /** 1 if the guess has no new mine beside it. */
  readonly zero: number;
  readonly minesFound: number;
  /** How much the variance of the cells has grown. */
  readonly doubt: number;
  /** The risk of the safest guess that is left. */
  readonly lowestRisk: number;

  /** From 1 with no safe cell, towards 0 with many. The next three are multiplied by it. */
  readonly stuck: number;
  readonly stuckRisk: number;
  /** How many good guesses are left, and how good. */
  readonly stuckGuesses: number;
  /** Whether no number touched the guess. */
  readonly stuckOutside: number;

  /** With some safe cells: their best chance of a zero and their least crowd, multiplied by `stuck`. */
  readonly safeZero: number;
  readonly safeCrowd: number;
  /** With just one: 1, and the lowest risk. */
  readonly oneSafe: number;
  readonly oneSafeRisk: number;
  /** With none: 1, what the best guess stands to lose, its crowd, and the second lowest risk. */
  readonly noneSafe: number;
  readonly guessLoss: number;
  readonly guessCrowd: number;
  readonly secondRisk: number;
};

/** After a deeper look, `nextMove` is the score of the best move that follows, multiplied by `stuck`. */
export type DeepTraits = Traits & { readonly nextMove: number };

/** A weight for an untouched board, and one for a game that is under way. */
export type Weight = readonly [early: number, later: number];
type Weights = {
  readonly first: Readonly<Record<keyof Traits, Weight>>;
  /** These give a correction to the first look. */
  readonly deeper: Readonly<Record<keyof DeepTraits, Weight>>;
};

/** The shares of undecided cells between which a game goes from early to under way. */
const EARLY = 0.98;
const UNDER_WAY = 0.72;

export function earlinessOf({ frontier, frontierCells, marks }: Study): number {
  const undecided = (frontier.outside.length + frontierCells.length) / marks.length;
  return clamp((undecided - UNDER_WAY) / (EARLY - UNDER_WAY), 0, 1);
}

function scaleOf<Name extends string>(
  weights: Readonly<Record<Name, Weight>>,
  earliness: number,
): (traits: Readonly<Record<Name, number>>) => number {
  const names = Object.keys(weights) as Name[];
  const blend = names.map((name) => earliness * weights[name][0] + (1 - earliness) * weights[name][1]);
  return (traits) => {
    let worth = 0;
    for (let index = 0; index < names.length; index++) worth += blend[index] * traits[names[index]];
    return worth;
  };
}

/** What traits are worth in a position. */
export type Scales = {
  readonly first: (traits: Traits) => number;
  readonly deeper: (traits: DeepTraits) => number;
};

export function scalesFor(study: Study): Scales {
  const earliness = earlinessOf(study);
  const { first, deeper }: Weights = WEIGHTS;
  return { first: scaleOf(first, earliness), deeper: scaleOf(deeper, earliness) };
}
