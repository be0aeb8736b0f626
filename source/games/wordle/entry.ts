import type { Entry } from '../../arcade/contract.js';
import { dateOption, jsonOption } from '../../arcade/messages/commands.js';
import { DICTIONARY_OF } from '../../core/language.js';
import { classOptions, columnsOption } from '../words/messages/entry.js';
import { wordleLabels, wordleOptions, wordleRulesOption } from './messages/entry.js';
import { USUAL_RULES, WORDLE_KEYS } from './settings.js';
import { statisticsChart, variantName } from './views/chart.js';

export const wordle: Entry = {
  title: wordleLabels.title,
  command: {
    name: 'wordle',
    summary: wordleLabels.summary,
    options: { ...wordleOptions, ...columnsOption, ...classOptions, ...dateOption },
    examples: [
      'wordle --daily',
      'wordle --rules hard --lang en',
      'wordle --rules classic --secret tigre',
      'wordle --words tema3.csv --class --pupils 3A.txt',
    ],
  },
  settings: [USUAL_RULES],
  keys: WORDLE_KEYS,
  variantName,
  load: () => import('./flow/flow.js'),
  contest: async () => (await import('./contest.js')).contest,
  classes: async () => (await import('./flow/class.js')).classes,
  dailyKind: (language) => DICTIONARY_OF[language],
  chart: statisticsChart,
  autoplay: {
    name: 'wordle',
    summary: wordleLabels.autoplay,
    options: { ...wordleRulesOption, ...jsonOption },
    examples: ['autoplay wordle', 'autoplay wordle --rules hard --lang en --json'],
    run: async (call) => (await import('./autoplay.js')).autoplayWordle(call),
  },
};
