import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Command } from '../../source/arcade/contract.js';
import { commonOptions } from '../../source/arcade/messages/commands.js';
import { allSettings } from '../../source/arcade/settings/list.js';
import { COMMANDS } from '../../source/commands/list.js';
import { GAMES } from '../../source/games/list.js';
import { ENDLESS_LINE } from '../../source/ui/line/input-lines.js';
import { newFile, newFolder, run } from '../support/program.js';
import { command, oddText } from './support.js';

// A game's flags are all checked before its front end opens, and that is as far as these tests go.
vi.mock('../../source/arcade/run.js', () => ({ usesInk: () => false, run: async () => undefined }));
// `serve --json` has no front end, and would listen wherever `--listen` or `--lan` told it to.
vi.mock('../../source/platform/doors/open.js', () => ({
  openDoors: () => Promise.reject(Object.assign(new Error('No doors'), { code: 'EACCES' })),
}));

const VALUES =
  '1 2 4 5 9 1,1 0,0 easy hard expert safe classic dictionary code en light tigre 1234 mines ana'.split(' ');
/**
 * No system lets an argument hold a zero byte, `-` would wait for the test runner's input, and a path must not lead
 * out of the working folder.
 */
const word = fc
  .oneof(fc.constantFrom(...VALUES), oddText)
  .filter((text) => !text.includes('\0') && text !== '-' && !/^[\\/]|\.\./.test(text));

function linesOf({ name, options, subcommands = [] }: Command, before: string[]): fc.Arbitrary<string[]>[] {
  const flags = (table: object) => fc.constantFrom('--help', ...Object.keys(table));
  const option = fc
    .tuple(fc.oneof(flags(commonOptions), { arbitrary: flags(options ?? {}), weight: 4 }), word)
    .map(([flag, value]) => [/--[\w-]+/.exec(flag)![0], ...(flag.includes('<') ? [value] : [])]);
  const parts = fc.array(
    fc.oneof(
      { arbitrary: option, weight: 3 },
      fc.tuple(word),
      word.map((text) => [`--${text}`]),
    ),
    { maxLength: 3 },
  );
  return [
    parts.map((rest) => [...before, name, ...rest.flat()]),
    ...subcommands.flatMap((each) => linesOf(each, [...before, name])),
  ];
}

it('answers any command line with its work or a clear refusal', async () => {
  // `autoplay` is long by design.
  const lines = COMMANDS.filter(({ name }) => name !== 'autoplay').flatMap((each) => linesOf(each, []));
  const home = newFolder();
  // Any word may be taken for a file to write, as after `--output`.
  const project = process.cwd();
  const before = readdirSync(project);
  process.chdir(newFolder());
  onTestFinished(() => process.chdir(project));
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(fc.oneof(...lines, fc.array(word, { maxLength: 2 })), async (args) => {
      const { refused, text } = await command(home, args);
      verdicts.add(refused);
      if (refused) expect(text).toMatch(/\p{L}+ \p{L}+/u);
    }),
    { numRuns: 300 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
  expect(readdirSync(project)).toEqual(before);
});

it('stores a value of a setting so that it reads back, or refuses it and keeps the last', async () => {
  const home = newFolder();
  const name = fc.constantFrom(...allSettings(GAMES).map((setting) => setting.name));
  const value = fc.oneof(
    word,
    fc.constantFrom('on', 'OFF', ' 6 ', 'f4', 'ctrl+t', 'x y', 'escape', '?', 'ñ', '\u061C'),
  );
  await fc.assert(
    fc.asyncProperty(name, value, async (setting, typed) => {
      const get = async () => (await command(home, ['config', 'get', setting])).text;
      const before = await get();
      const { refused, text } = await command(home, ['config', 'set', '--', setting, typed]);
      expect(await get()).toBe(refused ? before : `${text.split('\n')[0].slice(`${setting} = `.length)}\n`);
    }),
    { numRuns: 100 },
  );
});

it('answers a stream of good and bad positions with one line of JSON each, and gets to the last', () => {
  const row = fc.stringMatching(/^[0-3HHHF]{3}$/);
  const position = fc
    .tuple(fc.nat(10), fc.array(row, { minLength: 2, maxLength: 4 }))
    .map(([mines, rows]) => [`3x3x${mines}`, ...rows].join('\n'));
  const stream = fc.sample(
    fc.oneof(
      position,
      row,
      oddText,
      oddText.map((text) => `3x${text}x1`),
    ),
    3000,
  );
  const { status, stdout, stderr } = run('solve - --json', {
    input: `${stream.join('\n')}\n\n2x2x1\n1H\nHH\n`,
  });
  expect([status, stderr]).toEqual([0, '']);
  const answers = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set(answers.map((answer) => Object.keys(answer)[0]))).toEqual(new Set(['error', 'safe']));
  expect(answers.at(-1).probabilities[1][1]).toBeCloseTo(1 / 3);
});

it.each([
  'solve',
  'inspect',
  'import',
  'classic --board',
  'mines --board',
  'wordle --words',
  'hangman --words',
  'convert --to code',
])('%s refuses a file of 1 GB by its size', async (words) => {
  const path = newFile('');
  truncateSync(path, 2 ** 30);
  const { refused, text } = await command(join(path, '../home'), [...words.split(' '), path, '--lang', 'en']);
  expect([refused, text]).toEqual([true, expect.stringContaining('over the limit of')]);
});

it.each(['classic', 'solve - --json'])('%s refuses a line with no end', (words) => {
  const { status, stderr } = run(`${words} --lang en`, { input: 'a'.repeat(ENDLESS_LINE + 1) });
  expect([status, stderr]).toEqual([1, expect.stringContaining('line')]);
});
