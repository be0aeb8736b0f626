/** The classic game's part in the history. */
import type { GameRecords } from '../../../arcade/contract.js';
import { restoreClassic } from './stored.js';
import { fieldFigures, hasReveal } from '../board/effort.js';

export const records: GameRecords = {
  figuresOf(progress) {
    const state = restoreClassic(progress);
    return state && fieldFigures(state.field, { left: state.moves.length, right: 0, double: 0 }, 0);
  },
  hasBegun: hasReveal,
};
