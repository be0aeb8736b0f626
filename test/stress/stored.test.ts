import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import type { Finished } from '../../source/store/results.js';
import { type Backup, makeStored } from '../../source/store/schemas.js';
import { newFile, newFolder, run } from '../support/program.js';
import { backupOf, folderAt } from '../support/records.js';
import { command, spoiled } from './support.js';

const EVERY_CELL = [1, 2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => `${row} ${column}`));

/** A line-mode match of each game, played to its end. */
const MATCHES: Record<string, [flags: string, lines: string[]]> = {
  classic: ['--width 4 --height 4 --seed a', EVERY_CELL.flatMap((cell) => cell.split(' '))],
  mines: ['--width 4 --height 4 --mines 5 --deal safe --seed a', ['f 4 4', '/pista', ...EVERY_CELL]],
  wordle: ['--secret tigre', ['perro', 'mundo', 'tigre']],
  hangman: ['--secret piña', ['p', 'z', '/pista', 'piña']],
  mastermind: ['--secret 1234', ['1122', '3456', '1234']],
};

let backup: Backup;
beforeAll(() => {
  const home = newFolder();
  for (const [game, [flags, lines]] of Object.entries(MATCHES))
    run(`${game} ${flags} --player ana`, { home, input: lines.join('\n') });
  run('wordle --secret tigre --player ana', { home, input: 'perro\n/salir' });
  backup = {
    ...backupOf(folderAt(home)),
    settings: { theme: 'light', 'keys.flag': 'x', 'mastermind.pegs': '5' },
  };
});

// A game's `replay` starts with its `restore`, which also opens its saves.
it.each(Object.keys(MATCHES))('replays and lists a spoiled match of %s, or refuses it', async (game) => {
  const sound = backup.results.find((result) => result.game === game) as Finished;
  const keys = ['puzzle', 'puzzle', 'moves', 'times', 'notes', 'variant', 'hints', 'daily'] as const;
  const fields = keys.map((key) => spoiled(sound[key]).map((value) => ({ ...sound, [key]: value })));
  const home = newFolder();
  mkdirSync(join(home, 'results'));
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(fc.oneof(...fields), async (stored) => {
      const text = makeStored({ ...stored, player: null, chosen: false });
      writeFileSync(join(home, 'results', `${sound.id}.json`), text);
      verdicts.add((await command(home, ['replay', sound.id])).refused);
      for (const report of ['history', 'records', 'stats'])
        expect(await command(home, [report])).toMatchObject({ refused: false });
    }),
    { numRuns: 80 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

it('imports a spoiled export whole or not at all, and every report still reads it', async () => {
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(spoiled(JSON.parse(makeStored(backup))), async (data) => {
      const home = newFolder();
      const { refused } = await command(home, ['import', newFile(JSON.stringify(data) ?? '')]);
      verdicts.add(refused);
      if (refused) return void expect(backupOf(folderAt(home))).toMatchObject({ players: [], results: [] });
      for (const report of [
        'history',
        'stats',
        'ranking',
        'ranking --times',
        'players',
        'config',
        'resume --json',
      ])
        expect(await command(home, report.split(' '))).toMatchObject({ refused: false });
    }),
    { numRuns: 60 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});
