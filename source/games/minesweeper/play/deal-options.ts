/** The size options, `--deal` and `--logic`, which `mines`, `generate` and `autoplay mines` share. */
import { choiceOption, excludes, integerOption, textOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { type Position, type Size, isInside } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';
import { excerpt } from '../../../core/text.js';
import { usageFault } from '../../../core/fault.js';
import type { Shape } from '../buscaminas.js';
import {
  type BasicDeal,
  DEALS,
  type Deal,
  LEVELS,
  LEVEL_NAMES,
  LOGICS,
  type Level,
  type Logic,
  MAX_SIDE,
  MIN_SIDE,
  classicMineCount,
  dealOf,
} from '../constants.js';
import { maxMines, minMines } from '../dealing/deal.js';
import { DEEP_LEAST_SIDE, DEEP_MOST_CELLS, deepRange } from '../dealing/limits.js';
import { parseMove } from '../engine/moves.js';
import { minesText } from '../mines/messages.js';

export const SIZE_FLAGS = ['width', 'height', 'mines'];

export function levelOption(call: Call): Level | undefined {
  return choiceOption(call, 'level', LEVEL_NAMES);
}

function deepProblem(shape: Shape, language: Language): string | undefined {
  const text = minesText[language];
  const size = `${shape.width}×${shape.height}`;
  const range = deepRange(shape);
  if (!range) return text.noDeepSize(size, DEEP_LEAST_SIDE, DEEP_MOST_CELLS);
  const fits = shape.mineCount >= range.least && shape.mineCount <= range.most;
  return fits ? undefined : text.noDeepCount(shape.mineCount, size, range.least, range.most);
}

/** Why this many mines cannot be dealt this way, if they cannot. */
export function dealProblem(shape: Shape, deal: Deal, language: Language): string | undefined {
  if (deal === 'deep') return deepProblem(shape, language);
  const most = maxMines(shape, deal);
  if (shape.mineCount <= most) return undefined;
  const text = minesText[language];
  const size = `${shape.width}×${shape.height}`;
  return deal === 'simple'
    ? text.noSimpleCount(shape.mineCount, size, most)
    : text.tooManyMines(shape.mineCount, size, deal, most);
}

/** The classic 15%, within what the deal allows. */
export function usualMineCount(size: Size, deal: Deal): number {
  return clamp(classicMineCount(size.width, size.height), minMines(size, deal), maxMines(size, deal));
}

/** What holds where no flag says otherwise. Without a `logic`, the level decides. */
type Usual = { readonly level: Level; readonly deal: BasicDeal; readonly logic?: Logic };

/** `--logic` asks for a no-guess board, whatever the usual deal. */
function dealOption(call: Call, usual: Usual, level: Level | undefined): Deal {
  const logic = choiceOption(call, 'logic', LOGICS);
  const deal = choiceOption(call, 'deal', DEALS) ?? (logic ? 'no-guess' : usual.deal);
  if (logic && deal !== 'no-guess') throw usageFault(minesText[call.language].logicNeedsNoGuess(deal));
  return dealOf(deal, logic ?? usual.logic, level);
}

export function dealOptions(call: Call, usual: Usual): { shape: Shape; deal: Deal } {
  excludes(call, 'level', SIZE_FLAGS);
  const levelName = levelOption(call) ?? usual.level;
  const isCustom = SIZE_FLAGS.some((name) => call.options[name] !== undefined);
  const deal = dealOption(call, usual, isCustom ? undefined : levelName);
  const level = LEVELS[levelName];
  const [width, height] = ['width', 'height'].map((name) => integerOption(call, name, MIN_SIDE, MAX_SIDE));
  const size = { width: width ?? level.width, height: height ?? level.height };
  // A count that is too high is refused below, with the most that this board and deal take.
  const isHigh = /^\d+$/.test(textOption(call, 'mines') ?? '') && Number(call.options.mines) > 0;
  const asked = isHigh
    ? Number(call.options.mines)
    : integerOption(call, 'mines', 1, Math.max(1, maxMines(size, deal)));
  const hasOwnSize = width !== undefined || height !== undefined;
  const shape = { ...size, mineCount: asked ?? (hasOwnSize ? usualMineCount(size, deal) : level.mineCount) };
  const problem = dealProblem(shape, deal, call.language);
  if (problem) throw usageFault(problem);
  return { shape, deal };
}

/** The tools ignore the saved settings, so that a script gets the same boards on every machine. */
export const TOOL_DEFAULTS: Usual = { level: 'beginner', deal: 'no-guess' };

export function startOption(call: Call, size: Size): Position | undefined {
  const typed = textOption(call, 'start');
  if (typed === undefined) return undefined;
  const move = parseMove(typed);
  if (move?.kind === 'reveal' && isInside(size, move)) return { row: move.row, column: move.column };
  throw usageFault(usageText[call.language].badCell(excerpt(typed), size.height, size.width));
}
