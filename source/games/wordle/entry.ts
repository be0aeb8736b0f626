import type { Language } from '../../core/language.js';
import { END_KEYS } from '../../ui/keys.js';
import type { Localized } from '../../core/catalogue.js';
import { jsonOption } from '../../arcade/messages/commands.js';
import { wordleLabels, wordleOptions, wordleRulesOption } from './messages/entry.js';
import { statisticsChart } from './views/chart.js';
import type { Entry } from '../../arcade/contract.js';

/** The language of the words is named only when it is not the player's. */
function variantName(variant: string, language: Language): string {
  const names = new Map<string, Localized>(
    Object.entries({ ...wordleLabels.rules, ...wordleLabels.languages }),
  );
  return variant
    .split('/')
    .filter((part) => part !== language)
    .map((part) => names.get(part)?.[language] ?? part)
    .join(', ');
}

export const wordle: Entry = {
  title: wordleLabels.title,
  command: {
    name: 'wordle',
    summary: wordleLabels.summary,
    options: wordleOptions,
    examples: ['wordle --daily', 'wordle --rules hard --lang en', 'wordle --rules classic --secret tigre'],
  },
  settings: [
    { name: 'wordle.rules', label: wordleLabels.setting, fallback: 'standard', choices: wordleLabels.rules },
  ],
  keys: Object.values(END_KEYS),
  variantName,
  load: () => import('./flow.js'),
  coach: () => import('./answers.js'),
  chart: statisticsChart,
  autoplay: {
    name: 'wordle',
    summary: wordleLabels.autoplay,
    options: { ...wordleRulesOption, ...jsonOption },
    examples: ['autoplay wordle', 'autoplay wordle --rules hard --lang en --json'],
    run: async (call) => (await import('./commands/autoplay.js')).autoplayWordle(call),
  },
};
