import type { Language } from '../../../core/language.js';
import { END_KEYS } from '../../../ui/keys.js';
import { jsonOption } from '../../../arcade/messages/commands.js';
import {
  boardOption,
  dailyOption,
  dealOptions,
  minesKeyLabels,
  minesLabels,
  toolLabels,
} from '../messages/entry.js';
import type { Localized } from '../../../core/catalogue.js';
import type { Entry } from '../../../arcade/contract.js';

const KEYS: Record<keyof typeof minesKeyLabels, string[]> = {
  up: ['up', 'k', 'w'],
  down: ['down', 'j', 's'],
  left: ['left', 'h', 'a'],
  right: ['right', 'l', 'd'],
  open: ['space', 'enter'],
  flag: ['f', 'm'],
  top: ['pageup', 'K', 'W', 'shift+up'],
  bottom: ['pagedown', 'J', 'S', 'shift+down'],
  first: ['home', 'H', 'A', 'shift+left'],
  last: ['end', 'L', 'D', 'shift+right'],
  next: ['tab'],
  previous: ['shift+tab'],
  type: [':', 'g'],
  odds: ['o', '%'],
  undo: ['u', 'z'],
  pause: ['p'],
  again: ['n', ...END_KEYS.again.keys],
  retry: ['r'],
  review: ['v', ...END_KEYS.review.keys],
  share: ['c', ...END_KEYS.share.keys],
};

function variantName(variant: string, language: Language): string {
  const names: Record<string, Localized | undefined> = {
    ...minesLabels.levels,
    ...minesLabels.deals,
    given: minesLabels.given,
  };
  return variant
    .split('/')
    .map(
      (part) =>
        names[part]?.[language] ?? part.replace(/^(\d+)x(\d+)x/, `$1×$2 ${minesLabels.withMines[language]} `),
    )
    .join(', ');
}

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
  settings: [
    { name: 'mines.level', label: minesLabels.level, fallback: 'beginner', choices: minesLabels.levels },
    { name: 'mines.deal', label: minesLabels.deal, fallback: 'no-guess', choices: minesLabels.deals },
  ],
  keys: Object.entries(minesKeyLabels).map(([command, labels]) => ({
    command,
    keys: KEYS[command as keyof typeof KEYS],
    ...labels,
  })),
  variantName,
  load: () => import('./flow/flow.js'),
  coach: () => import('./coach.js'),
  tools: [
    {
      name: 'solve',
      arguments: '<POSITION>',
      summary: toolLabels.solve,
      options: jsonOption,
      examples: ['solve posicion.mine', 'solve - --json < posiciones.txt'],
      run: async (call) => (await import('../commands/solve.js')).solveCommand(call),
    },
    {
      name: 'inspect',
      arguments: '<BOARD>',
      summary: toolLabels.inspect,
      options: jsonOption,
      examples: ['inspect tablero.txt --json'],
      run: async (call) => (await import('../commands/boards.js')).inspect(call),
    },
    {
      name: 'convert',
      arguments: '<BOARD>',
      summary: toolLabels.convert,
      options: { ...toolLabels.toAny, ...toolLabels.sameJson },
      examples: ['convert tablero.txt --to code'],
      run: async (call) => (await import('../commands/boards.js')).convert(call),
    },
    {
      name: 'generate',
      summary: toolLabels.generate,
      options: {
        ...dealOptions,
        ...toolLabels.count,
        ...toolLabels.start,
        ...toolLabels.toText,
        ...toolLabels.sameJson,
      },
      examples: ['generate --level expert --count 5 --to tatham'],
      run: async (call) => (await import('../commands/generate.js')).generate(call),
    },
  ],
  autoplay: {
    name: 'mines',
    alias: 'minas',
    summary: toolLabels.autoplay,
    options: {
      ...dealOptions,
      ...toolLabels.games,
      ...toolLabels.start,
      ...toolLabels.threads,
      ...jsonOption,
    },
    examples: ['autoplay mines --level expert --deal safe --start 1,1 --games 100'],
    run: async (call) => (await import('../commands/autoplay.js')).autoplayMines(call),
  },
};
