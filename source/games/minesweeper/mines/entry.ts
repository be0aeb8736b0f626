import type { Entry } from '../../../arcade/contract.js';
import { AUTOPLAY, TOOLS } from '../commands/list.js';
import { boardOption, dailyOption, dealOptions, minesLabels } from '../messages/entry.js';
import { variantName } from '../views/variant.js';
import { ASSISTS, DEAL, LEVEL, MINES_KEYS, TILES } from './settings.js';

export const mines: Entry = {
  title: minesLabels.title,
  command: {
    name: 'mines',
    alias: 'minas',
    summary: minesLabels.summary,
    options: { ...dealOptions, ...dailyOption, ...boardOption },
    examples: [
      'mines --level expert',
      'mines --width 40 --height 20 --mines 150 --deal opening',
      'mines --daily',
    ],
  },
  settings: [LEVEL, DEAL, TILES, ASSISTS],
  keys: MINES_KEYS,
  variantName,
  load: () => import('./flow/flow.js'),
  tools: TOOLS,
  autoplay: AUTOPLAY,
};
