import type { Entry } from '../../arcade/contract.js';
import { dateOption, jsonOption } from '../../arcade/messages/commands.js';
import { DAILY_KIND } from './engine/limits.js';
import { configFlags, mastermindLabels as labels, playFlags, sampleFlag } from './messages/entry.js';
import { CONFIG_SETTINGS, MASTERMIND_KEYS } from './settings.js';
import { variantName } from './views/variant.js';

export const mastermind: Entry = {
  title: labels.title,
  command: {
    name: 'mastermind',
    summary: labels.summary,
    options: { ...configFlags, ...playFlags, ...dateOption },
    examples: ['mastermind', 'mastermind --guest --pegs 5 --colors 8', 'mastermind --reverse'],
  },
  settings: CONFIG_SETTINGS,
  keys: MASTERMIND_KEYS,
  variantName,
  givesRanks: true,
  load: () => import('./flow/flow.js'),
  twoPlayers: async (app) => (await import('./flow/menu.js')).forTwo(app),
  contest: async () => (await import('./contest.js')).contest,
  dailyKind: () => DAILY_KIND,
  autoplay: {
    name: 'mastermind',
    summary: labels.autoplay,
    options: { ...configFlags, ...sampleFlag, ...jsonOption },
    examples: ['autoplay mastermind', 'autoplay mastermind --pegs 4 --colors 8 --json'],
    run: async (call) => (await import('./commands/autoplay.js')).autoplayMastermind(call),
  },
};
