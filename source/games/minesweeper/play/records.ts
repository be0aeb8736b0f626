/** The full game's part in the history and the records. */
import type { GameRecords } from '../../../arcade/contract.js';
import { fieldFigures, hasReveal } from '../board/effort.js';
import { createField } from '../buscaminas.js';
import { applyRecorded } from '../engine/recording.js';
import { restoreRecording } from '../formats/stored.js';

export const records: GameRecords = {
  figuresOf(progress) {
    const recording = restoreRecording(progress);
    if (!recording) return undefined;
    const flags = recording.moves.filter(({ kind }) => kind === 'flag').length;
    const field = recording.moves.reduce(
      (before, move) => applyRecorded(recording, before, move),
      createField(recording.layout.mines),
    );
    return fieldFigures(field, recording.clicks, flags);
  },
  hasBegun: hasReveal,
  page: async (...args) => (await import('../records/pages.js')).showRecords(...args),
  report: async (...args) => (await import('../records/pages.js')).reportRecords(...args),
};
