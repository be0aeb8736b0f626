import type { Activity, Entry } from '../../../arcade/contract.js';
import { dateOption } from '../../../arcade/messages/commands.js';
import { minesLabels } from '../board/labels.js';
import { ASSISTS, DEAL, LEVEL, LOGIC, MINES_KEYS, TILES } from '../board/settings.js';
import { variantName } from '../board/views/variant.js';
import { AUTOPLAY, TOOLS } from '../commands/list.js';
import { DAILY_LEVEL } from '../constants.js';
import { boardOption, dailyOption, dealOptions, raceOption } from '../messages.js';
import { schoolExtras, schoolTools } from '../school/entry.js';

const playBeginner: Activity = async (app) => (await import('../play/rounds.js')).playBeginner(app);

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
  load: () => import('../play/mines.js'),
  isForNewcomers: true,
  dailyKind: () => DAILY_LEVEL,
  records: async () => (await import('../play/records.js')).records,
  transcript: async (result) => (await import('../play/transcripts.js')).storedTranscript(result),
  readReplay: async (path, language) => (await import('../play/transcripts.js')).readReplay(path, language),
  extras: schoolExtras(playBeginner),
  tools: [...schoolTools(playBeginner), ...TOOLS],
  autoplay: AUTOPLAY,
};
