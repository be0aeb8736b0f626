import type { Language } from '../../core/language.js';
import { END_KEYS } from '../../ui/keys.js';
import type { Setting } from '../../arcade/settings/settings.js';
import { DEFAULT_CONFIG, LIMITS } from './engine/limits.js';
import { jsonOption } from '../../arcade/messages/commands.js';
import {
  configFlags,
  mastermindKeyLabels,
  mastermindLabels as labels,
  playFlags,
  sampleFlag,
} from './messages/entry.js';
import type { Entry } from '../../arcade/contract.js';

const KEYS: Record<keyof typeof mastermindKeyLabels, string[]> = {
  submit: ['enter'],
  left: ['left'],
  right: ['right'],
  up: ['up'],
  down: ['down'],
  erase: ['backspace', 'delete'],
  hold: ['f', 'h'],
  follow: ['tab'],
  resign: ['r'],
  earlier: ['pageup'],
  later: ['pagedown'],
};

const conflict: Setting['conflict'] = async (get) =>
  (await import('./commands/config-options.js')).conflictIn(get);

function variantName(variant: string, language: Language): string {
  return variant
    .replace(/^(\d+)x(\d+)x(\d+)/, `$1×$2, $3 ${labels.triesWord[language]}`)
    .replace('/no-repeats', `, ${labels.noRepeats[language]}`);
}

export const mastermind: Entry = {
  title: labels.title,
  command: {
    name: 'mastermind',
    summary: labels.summary,
    options: { ...configFlags, ...playFlags },
    examples: ['mastermind', 'mastermind --guest --pegs 5 --colors 8', 'mastermind --reverse'],
  },
  settings: [
    ...(['pegs', 'colors', 'tries'] as const).map((name) => ({
      name: `mastermind.${name}`,
      label: labels[name],
      fallback: `${DEFAULT_CONFIG[name]}`,
      ...LIMITS[name],
      conflict,
    })),
    { name: 'mastermind.repeats', label: labels.repeats, fallback: 'on', choices: labels.yesNo, conflict },
  ],
  keys: [
    ...Object.entries(mastermindKeyLabels).map(([name, texts]) => ({
      command: `mastermind-${name}`,
      keys: KEYS[name as keyof typeof KEYS],
      ...texts,
    })),
    ...Object.values(END_KEYS),
  ],
  variantName,
  load: () => import('./flow/flow.js'),
  coach: () => import('./answers.js'),
  autoplay: {
    name: 'mastermind',
    summary: labels.autoplay,
    options: { ...configFlags, ...sampleFlag, ...jsonOption },
    examples: ['autoplay mastermind', 'autoplay mastermind --pegs 5 --colors 8 --json'],
    run: async (call) => (await import('./commands/autoplay.js')).autoplayMastermind(call),
  },
};
