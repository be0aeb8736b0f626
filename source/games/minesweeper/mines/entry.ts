import type { Activity, Entry } from '../../../arcade/contract.js';
import { dateOption } from '../../../arcade/messages/commands.js';
import { AUTOPLAY, TOOLS } from '../commands/list.js';
import { DAILY_LEVEL } from '../constants.js';
import { boardOption, dailyOption, dealOptions, minesLabels, raceOption } from '../messages/entry.js';
import { schoolExtras, schoolTools } from '../school/entry.js';
import { variantName } from '../views/variant.js';
import { ASSISTS, DEAL, LEVEL, LOGIC, MINES_KEYS, TILES } from './settings.js';

const playBeginner: Activity = async (app) => (await import('./flow/rounds.js')).playBeginner(app);

export const mines: Entry = {
  title: minesLabels.title,
  command: {
    name: 'mines',
    alias: 'minas',
    summary: minesLabels.summary,
    options: { ...dealOptions, ...dailyOption, ...dateOption, ...boardOption, ...raceOption },
    examples: [
      'mines --level expert',
      'mines --width 40 --height 20 --mines 150 --deal opening',
      'mines --level expert --logic deep',
      'mines --daily',
      'mines --race partida.avf',
    ],
  },
  settings: [LEVEL, DEAL, LOGIC, TILES, ASSISTS],
  keys: MINES_KEYS,
  variantName,
  load: () => import('./flow/flow.js'),
  isForNewcomers: true,
  dailyKind: () => DAILY_LEVEL,
  records: async () => (await import('../records/mines.js')).records,
  transcript: async (result) => (await import('./flow/transcripts.js')).storedTranscript(result),
  readReplay: async (path, language) => (await import('./flow/transcripts.js')).readReplay(path, language),
  extras: schoolExtras(playBeginner),
  tools: [...schoolTools(playBeginner), ...TOOLS],
  autoplay: AUTOPLAY,
};
