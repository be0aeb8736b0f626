import type { Command } from '../arcade/contract.js';
import { summaries } from '../arcade/messages/commands.js';

export const REPLAY: Command = {
  name: 'replay',
  arguments: '[ID]',
  summary: summaries.replay,
  examples: ['replay'],
  run: async (call) => (await import('./matches.js')).replay(call),
};
