/** The traits of a position after a guess, and what each adds to the chance of going on to win. */
import { clamp } from '../../../core/lists.js';
import type { Study } from './suppose.js';
import { WEIGHTS } from './weights.js';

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
