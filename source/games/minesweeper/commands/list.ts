/** The commands that come with Minesweeper. */
import type { Command } from '../../../arcade/contract.js';
import { jsonOption } from '../../../arcade/messages/commands.js';
import { outputOption } from '../../../arcade/messages/output.js';
import { dealOptions, toolLabels } from '../messages.js';
import { PATTERNS } from '../explain/patterns/names.js';

const toAnyOption = {
  '--to <FORMAT>': { es: 'text, mbf, tatham, code o rawvf', en: 'text, mbf, tatham, code or rawvf' },
};

const patternOption = {
  '--pattern <NAME>': {
    es: `posiciones para practicar un patrón: ${PATTERNS.join(', ')}`,
    en: `practice positions for a pattern: ${PATTERNS.join(', ')}`,
  },
};

export const TOOLS: readonly Command[] = [
  {
    name: 'solve',
    arguments: '<POSITION>',
    summary: toolLabels.solve,
    options: jsonOption,
    examples: ['solve posicion.mine', 'solve - --json < posiciones.txt'],
    run: async (call) => (await import('./solve.js')).solveCommand(call),
  },
  {
    name: 'inspect',
    arguments: '<BOARD>',
    summary: toolLabels.inspect,
    options: jsonOption,
    examples: ['inspect tablero.txt --json'],
    run: async (call) => (await import('./boards.js')).inspect(call),
  },
  {
    name: 'convert',
    arguments: '<BOARD>',
    summary: toolLabels.convert,
    options: { ...toAnyOption, ...outputOption, ...toolLabels.sameJson },
    examples: ['convert tablero.txt --to code', 'convert tablero.txt --to mbf --output tablero.mbf'],
    run: async (call) => (await import('./boards.js')).convert(call),
  },
  {
    name: 'generate',
    summary: toolLabels.generate,
    options: {
      ...dealOptions,
      ...patternOption,
      ...toolLabels.count,
      ...toolLabels.start,
      ...toolLabels.toText,
      ...outputOption,
      ...toolLabels.sameJson,
    },
    examples: ['generate --level expert --count 5 --to tatham', 'generate --pattern 1-2-1 --count 3'],
    run: async (call) => (await import('./generate.js')).generate(call),
  },
];

export const AUTOPLAY: Command = {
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
  run: async (call) => (await import('./autoplay.js')).autoplayMines(call),
};
