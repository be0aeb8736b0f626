import type { Command } from '../arcade/contract.js';
import { jsonOption, summaries } from '../arcade/messages/commands.js';
import { outputOption } from '../arcade/messages/output.js';

const toOption = {
  '--to <FORMAT>': {
    es: 'escribe una partida de buscaminas en este formato: rawvf',
    en: 'write a Minesweeper game in this format: rawvf',
  },
};

export const REPLAY: Command = {
  name: 'replay',
  arguments: '[GAME]',
  summary: summaries.replay,
  options: { ...jsonOption, ...toOption, ...outputOption },
  examples: ['replay', 'replay --json'],
  run: async (call) => (await import('./playback.js')).replay(call),
};
