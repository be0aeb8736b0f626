import type { Entry } from '../../../arcade/contract.js';
import { boardOption, classicLabels, sizeOptions } from '../messages/entry.js';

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
  load: () => import('./flow.js'),
  records: async () => (await import('../records/classic.js')).records,
  transcript: async (result) => (await import('./transcript.js')).classicTranscript(result),
};
