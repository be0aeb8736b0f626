/** The full game's part in the history and the records. */
import type { GameRecords } from '../../../arcade/contract.js';
import { recordingOf } from '../mines/reducer/recording.js';
import { restoreMines } from '../mines/stored.js';
import { fieldFigures, hasReveal } from '../board/effort.js';

export const records: GameRecords = {
  figuresOf(progress) {
    const state = restoreMines(progress);
    const recording = state && recordingOf(state);
    if (!recording) return undefined;
    const flags = recording.moves.filter(({ kind }) => kind === 'flag').length;
    return fieldFigures(state.field, recording.clicks, flags);
  },
  hasBegun: hasReveal,
  page: async (...args) => (await import('../records/pages.js')).showRecords(...args),
  report: async (...args) => (await import('../records/pages.js')).reportRecords(...args),
};
