/** Every command, in the order of `--help`. */
import type { Command } from '../arcade/contract.js';
import {
  dayOption,
  exportOption,
  forceOption,
  gameOption,
  jsonOption,
  lastOption,
  levelOption,
  outputOption,
  serveOptions,
  serveSummary,
  summaries,
  tableOptions,
  timesOption,
  toOption,
} from '../arcade/messages/commands.js';
import { GAMES } from '../games/list.js';

const games: Command[] = GAMES.map((entry) => ({
  ...entry.command,
  group: 'play',
  run: async (call) => (await import('./play.js')).play(call, entry),
}));

const players: Command = {
  name: 'players',
  alias: 'jugadores',
  group: 'data',
  summary: summaries.players,
  options: jsonOption,
  examples: ['players', 'players add Begoña'],
  run: async (call) => (await import('./players.js')).list(call),
  subcommands: [
    {
      name: 'show',
      arguments: '<NICK>',
      summary: summaries.playersShow,
      examples: ['players show Begoña --json'],
      run: async (call) => (await import('./players.js')).show(call),
    },
    {
      name: 'add',
      arguments: '<NICK>',
      summary: summaries.playersAdd,
      examples: ['players add Begoña'],
      run: async (call) => (await import('./players.js')).add(call),
    },
    {
      name: 'rename',
      arguments: '<NICK> <NEW>',
      summary: summaries.playersRename,
      examples: ['players rename Begoña Bego'],
      run: async (call) => (await import('./players.js')).rename(call),
    },
    {
      name: 'password',
      arguments: '<NICK>',
      summary: summaries.playersPassword,
      examples: ['players password Bego', 'players password Bego --player ana'],
      run: async (call) => (await import('./players.js')).password(call),
    },
    {
      name: 'delete',
      arguments: '<NICK>',
      summary: summaries.playersDelete,
      examples: ['players delete Bego'],
      run: async (call) => (await import('./players.js')).remove(call),
    },
    {
      name: 'restore',
      arguments: '<NICK> [ID]',
      summary: summaries.playersRestore,
      examples: [],
      run: async (call) => (await import('./players.js')).restore(call),
    },
  ],
};

const config: Command = {
  name: 'config',
  alias: 'ajustes',
  group: 'data',
  summary: summaries.config,
  options: jsonOption,
  examples: ['config', 'config set theme light', 'config set keys.flag "x m"'],
  run: async (call) => (await import('./config.js')).list(call),
  subcommands: [
    {
      name: 'get',
      arguments: '<NAME>',
      summary: summaries.configGet,
      examples: ['config get language'],
      run: async (call) => (await import('./config.js')).get(call),
    },
    {
      name: 'set',
      arguments: '<NAME> <VALUE...>',
      summary: summaries.configSet,
      examples: ['config set start menu'],
      run: async (call) => (await import('./config.js')).set(call),
    },
    {
      name: 'reset',
      arguments: '<NAME>',
      summary: summaries.configReset,
      examples: ['config reset start'],
      run: async (call) => (await import('./config.js')).set(call),
    },
  ],
};

/** How a list is read, as the games that a class can play take it. */
const listOptions = Object.fromEntries(
  GAMES.flatMap(({ classes, command }) => (classes ? Object.entries(command.options ?? {}) : [])).filter(
    ([flags]) => /column|encoding|length/.test(flags),
  ),
);

export const COMMANDS: readonly Command[] = [
  ...games,
  {
    name: 'menu',
    group: 'play',
    summary: summaries.menu,
    examples: ['menu'],
    run: async (call) => (await import('./play.js')).menu(call),
  },
  {
    name: 'resume',
    alias: 'continuar',
    arguments: '[ID]',
    group: 'play',
    summary: summaries.resume,
    options: jsonOption,
    examples: ['resume', 'resume --player ana', 'resume --json'],
    run: async (call) => (await import('./resume.js')).resume(call),
  },
  {
    name: 'serve',
    alias: 'sala',
    group: 'play',
    summary: serveSummary,
    options: { ...serveOptions, ...listOptions, ...jsonOption },
    examples: ['serve', 'serve --lan', 'serve --lan --words tema3.csv --pupils clase.csv'],
    run: async (call) => (await import('../arcade/room/host.js')).serve(call),
  },
  {
    name: 'history',
    alias: 'historial',
    group: 'results',
    summary: summaries.history,
    options: { ...gameOption, ...lastOption, ...jsonOption, ...tableOptions, ...outputOption },
    examples: [
      'history',
      'history --player ana --last 20 --json',
      'history --csv --words tema3.txt --output notas.csv',
    ],
    run: async (call) => (await import('./history.js')).history(call),
  },
  {
    name: 'ranking',
    group: 'results',
    summary: summaries.ranking,
    options: { ...gameOption, ...timesOption, ...jsonOption, ...tableOptions, ...outputOption },
    examples: [
      'ranking',
      'ranking --game mines --times',
      'ranking --csv --words tema3.txt --output clase.csv',
    ],
    run: async (call) => (await import('./ranking.js')).rankings(call),
  },
  {
    name: 'stats',
    group: 'results',
    summary: summaries.stats,
    options: { ...gameOption, ...jsonOption },
    examples: ['stats', 'stats --player ana --game mines'],
    run: async (call) => (await import('./records.js')).stats(call),
  },
  {
    name: 'records',
    alias: 'marcas',
    group: 'results',
    summary: summaries.records,
    options: { ...levelOption, ...jsonOption },
    examples: ['records', 'records --player ana --level expert --json'],
    run: async (call) => (await import('./records.js')).records(call),
  },
  {
    name: 'dailies',
    alias: 'retos',
    group: 'results',
    summary: summaries.dailies,
    options: { ...dayOption, ...gameOption, ...jsonOption },
    examples: ['dailies', 'dailies --date 2025-03-14 --game wordle'],
    run: async (call) => (await import('./records.js')).dailies(call),
  },
  {
    name: 'calendar',
    alias: 'calendario',
    group: 'results',
    summary: summaries.calendar,
    examples: ['calendar --player ana'],
    run: async (call) => (await import('./play.js')).calendar(call),
  },
  players,
  config,
  {
    name: 'export',
    arguments: '[FILE]',
    group: 'data',
    summary: summaries.export,
    options: { ...exportOption, ...forceOption, ...jsonOption },
    examples: ['export copia.json'],
    run: async (call) => (await import('./transfer.js')).exportData(call),
  },
  {
    name: 'import',
    arguments: '<PATH...>',
    group: 'data',
    summary: summaries.import,
    options: jsonOption,
    examples: ['import copia.json', 'import repeticiones/ --player ana'],
    run: async (call) => (await import('./transfer.js')).importData(call),
  },
  ...GAMES.flatMap(({ tools }) => tools ?? []),
  {
    name: 'replay',
    arguments: '[GAME]',
    group: 'improve',
    summary: summaries.replay,
    options: { ...jsonOption, ...toOption, ...outputOption },
    examples: ['replay', 'replay --json'],
    run: async (call) => (await import('./replay.js')).replay(call),
  },
  {
    name: 'autoplay',
    summary: summaries.autoplay,
    examples: GAMES.flatMap(({ autoplay }) => autoplay?.examples[0] ?? []),
    subcommands: GAMES.flatMap(({ autoplay }) => autoplay ?? []),
  },
];
