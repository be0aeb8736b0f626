/** The commands that come with Minesweeper. */
import type { Command } from '../../../arcade/contract.js';
import { jsonOption } from '../../../arcade/messages/commands.js';
import { dealOptions, toolLabels } from '../messages/entry.js';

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
    options: { ...toolLabels.toAny, ...toolLabels.sameJson },
    examples: ['convert tablero.txt --to code'],
    run: async (call) => (await import('./boards.js')).convert(call),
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
