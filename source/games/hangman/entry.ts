import type { Entry } from '../../arcade/contract.js';
import { gameOption, jsonOption, outputOption, tableOptions } from '../../arcade/messages/commands.js';
import { columnsOption, marksOptions, marksSummary, wordsSummary } from '../words/messages/entry.js';
import { hangmanLabels as labels, hangmanOptions } from './messages/entry.js';
import { HANGMAN_KEYS, USUAL_CATEGORY, USUAL_LEVEL, USUAL_MUSIC, USUAL_RULES } from './settings.js';
import { variantName } from './views/variant.js';

export const hangman: Entry = {
  title: labels.title,
  command: {
    name: 'hangman',
    alias: 'ahorcado',
    summary: labels.summary,
    options: hangmanOptions,
    examples: [
      'hangman',
      'hangman --category frutas --level hard --music 1',
      'hangman --rules dictionary --level easy',
      'hangman --words tema3.txt',
      'hangman --words tema3.csv --class --pupils 3A.txt --rounds 3',
    ],
  },
  settings: [USUAL_RULES, USUAL_LEVEL, USUAL_CATEGORY, USUAL_MUSIC],
  keys: HANGMAN_KEYS,
  variantName,
  tools: [
    {
      name: 'words',
      alias: 'palabras',
      arguments: '<FILE>',
      summary: wordsSummary,
      options: { ...columnsOption, ...jsonOption },
      examples: ['words tema3.csv', 'words tema3.csv --columns categories --json'],
      run: async (call) => (await import('./flow/list.js')).words(call),
    },
    {
      name: 'marks',
      alias: 'notas',
      group: 'results',
      summary: marksSummary,
      options: {
        ...marksOptions,
        ...columnsOption,
        ...gameOption,
        ...jsonOption,
        '--csv': tableOptions['--csv'],
        '--separator <SIGN>': tableOptions['--separator <SIGN>'],
        ...outputOption,
      },
      examples: ['marks --words tema3.csv', 'marks --words tema3.csv --pupils 3A.txt --output notas.csv'],
      run: async (call) => (await import('../words/class/command.js')).marksCommand(call),
    },
  ],
  twoPlayers: async (app) => (await import('./flow/flow.js')).forTwo(app),
  classes: async () => (await import('./flow/class.js')).classes,
  load: () => import('./flow/flow.js'),
  contest: async () => (await import('./contest.js')).contest,
};
