import type { Entry } from '../../../arcade/contract.js';
import { boardOption, sizeOptions } from '../messages.js';
import { classicLabels } from './messages.js';

export const classic: Entry = {
  title: classicLabels.title,
  command: {
    name: 'classic',
    alias: 'clasico',
    summary: classicLabels.summary,
    options: { ...sizeOptions, ...boardOption },
    examples: ['classic', 'classic --width 10 --height 6 --seed hola'],
  },
  settings: [],
  keys: [],
  variantName: (variant) => variant.replace('x', '×'),
  load: () => import('../play/classic.js'),
  records: async () => (await import('./records.js')).records,
  transcript: async (result) => (await import('../play/classic-transcript.js')).classicTranscript(result),
};
