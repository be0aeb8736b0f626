/** The size options and `--deal`, which `mines`, `generate` and `autoplay mines` share. */
import { choiceOption, excludes, integerOption, textOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { type Position, type Size, isInside } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';
import { excerpt } from '../../../core/text.js';
import { usageFault } from '../../../platform/fault.js';
import type { Shape } from '../buscaminas.js';
import {
  DEALS,
  type Deal,
  LEVELS,
  LEVEL_NAMES,
  type Level,
  MAX_SIDE,
  MIN_SIDE,
  classicMineCount,
} from '../constants.js';
import { maxMines } from '../dealing/deal.js';
import { parseMove } from '../engine/notation.js';
import { minesText } from '../messages/mines.js';

export const SIZE_FLAGS = ['width', 'height', 'mines'];

export function levelOption(call: Call): Level | undefined {
  return choiceOption(call, 'level', LEVEL_NAMES);
}

/** Why this many mines cannot be dealt this way, if they cannot. */
export function dealProblem(shape: Shape, deal: Deal, language: Language): string | undefined {
  const most = maxMines(shape, deal);
  return shape.mineCount > most
    ? minesText[language].tooManyMines(shape.mineCount, `${shape.width}×${shape.height}`, deal, most)
    : undefined;
}

/** The classic 15%, within what the deal allows. */
export function usualMineCount(size: Size, deal: Deal): number {
  return clamp(classicMineCount(size.width, size.height), 1, maxMines(size, deal));
}

export function dealOptions(call: Call, usual: { level: Level; deal: Deal }): { shape: Shape; deal: Deal } {
  excludes(call, 'level', SIZE_FLAGS);
  const deal = choiceOption(call, 'deal', DEALS) ?? usual.deal;
  const level = LEVELS[levelOption(call) ?? usual.level];
  const [width, height] = ['width', 'height'].map((name) => integerOption(call, name, MIN_SIDE, MAX_SIDE));
  const size = { width: width ?? level.width, height: height ?? level.height };
  // A count that is too high is refused below, with the most that this board and deal take.
  const isHigh = /^\d+$/.test(textOption(call, 'mines') ?? '') && Number(call.options.mines) > 0;
  const asked = isHigh
    ? Number(call.options.mines)
    : integerOption(call, 'mines', 1, Math.max(1, maxMines(size, deal)));
  const shape = {
    ...size,
    mineCount: asked ?? ((width ?? height) ? usualMineCount(size, deal) : level.mineCount),
  };
  const problem = dealProblem(shape, deal, call.language);
  if (problem) throw usageFault(problem);
  return { shape, deal };
}

/** The tools ignore the saved settings, so that a script gets the same boards on every machine. */
export const TOOL_DEFAULTS: { level: Level; deal: Deal } = { level: 'beginner', deal: 'no-guess' };

export function startOption(call: Call, size: Size): Position | undefined {
  const typed = textOption(call, 'start');
  if (typed === undefined) return undefined;
  const move = parseMove(typed);
  if (move?.kind === 'reveal' && isInside(size, move)) return { row: move.row, column: move.column };
  throw usageFault(usageText[call.language].badCell(excerpt(typed), size.height, size.width));
}
