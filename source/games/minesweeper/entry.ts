/** The two Minesweepers, and their tools, as the list of games names them. */
import type { Activity, Command, Entry } from '../../arcade/contract.js';
import { dateOption, jsonOption, outputOption } from '../../arcade/messages/commands.js';
import { minesLabels } from './board/labels.js';
import { ASSISTS, DEAL, LEVEL, LIVE_SPEED, LOGIC, MINES_KEYS, TILES, TRACKPAD } from './board/settings.js';
import { variantName } from './board/views/variant.js';
import { classicLabels } from './classic/messages.js';
import { DAILY_LEVEL } from './constants.js';
import { PATTERNS } from './explain/patterns/step.js';
import { boardOption, dailyOption, dealOptions, raceOption, sizeOptions, toolLabels } from './messages.js';
import { schoolExtras, schoolTools } from './school/entry.js';

export const classic: Entry = {
  title: classicLabels.title,
  command: {
    name: 'classic',
    alias: 'clasico',
    summary: classicLabels.summary,
    options: { ...sizeOptions, ...boardOption },
    examples: ['classic', 'classic --width 10 --height 6 --seed hola'],
  },
  settings: [],
  keys: [],
  variantName: (variant) => variant.replace('x', '×'),
  load: () => import('./play/classic.js'),
  contest: async () => (await import('./play/classic-contest.js')).contest,
  records: async () => (await import('./classic/records.js')).records,
  transcript: async (result) => (await import('./play/classic-transcript.js')).classicTranscript(result),
};

// The commands that come with Minesweeper.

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
    run: async (call) => (await import('./commands/solve.js')).solveCommand(call),
  },
  {
    name: 'inspect',
    arguments: '<BOARD>',
    summary: toolLabels.inspect,
    options: jsonOption,
    examples: ['inspect tablero.txt --json'],
    run: async (call) => (await import('./commands/boards.js')).inspect(call),
  },
  {
    name: 'convert',
    arguments: '<BOARD>',
    summary: toolLabels.convert,
    options: { ...toAnyOption, ...outputOption, ...toolLabels.sameJson },
    examples: ['convert tablero.txt --to code', 'convert tablero.txt --to mbf --output tablero.mbf'],
    run: async (call) => (await import('./commands/boards.js')).convert(call),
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
    run: async (call) => (await import('./commands/generate.js')).generate(call),
  },
];

const AUTOPLAY: Command = {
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
  run: async (call) => (await import('./commands/autoplay.js')).autoplayMines(call),
};

const playBeginner: Activity = async (app) => (await import('./play/rounds.js')).playBeginner(app);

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
  settings: [LEVEL, DEAL, LOGIC, TILES, ASSISTS, LIVE_SPEED, TRACKPAD],
  keys: MINES_KEYS,
  variantName,
  load: () => import('./play/mines.js'),
  contest: async () => (await import('./play/contest.js')).contest,
  isForNewcomers: true,
  dailyKind: () => DAILY_LEVEL,
  records: async () => (await import('./play/records.js')).records,
  prospect: async (...args) => (await import('./play/progress.js')).prospectOf(...args),
  transcript: async (result) => (await import('./play/transcripts.js')).storedTranscript(result),
  readReplay: async (path, language) => (await import('./play/transcripts.js')).readReplay(path, language),
  importer: async () => (await import('./play/importer.js')).importer,
  extras: schoolExtras(playBeginner),
  tools: [...schoolTools(playBeginner), ...TOOLS],
  autoplay: AUTOPLAY,
};
