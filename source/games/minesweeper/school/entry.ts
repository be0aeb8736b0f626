/** The school's commands and its rows on the home page. `playBeginner` is the game that the lessons lead to. */
import type { Activity, Command, Extra } from '../../../arcade/contract.js';
import { schoolLabels } from './messages/entry.js';

export function schoolTools(playBeginner: Activity): Command[] {
  return [
    {
      name: 'learn',
      alias: 'aprender',
      group: 'improve',
      arguments: '[LESSON]',
      summary: schoolLabels.learn.summary,
      examples: ['learn', 'learn 1-2-1'],
      run: async (call) => (await import('./flow/lessons.js')).learnCommand(call, playBeginner),
    },
    {
      name: 'train',
      alias: 'entrenar',
      group: 'improve',
      summary: schoolLabels.train.summary,
      options: schoolLabels.trainOptions,
      examples: ['train', 'train --pattern 1-2', 'train --progress'],
      run: async (call) => (await import('./flow/drills.js')).trainCommand(call),
    },
  ];
}

export function schoolExtras(playBeginner: Activity): Extra[] {
  return [
    {
      ...schoolLabels.learn,
      open: async (app) => (await import('./flow/lessons.js')).learn(app, playBeginner),
    },
    { ...schoolLabels.train, open: async (app) => (await import('./flow/drills.js')).train(app) },
  ];
}
