import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { deletePlayer } from '../../source/store/backup.js';
import { listSaves, writeSave } from '../../source/store/matches.js';
import { fileOf } from '../../source/store/players.js';
import { parseBackup, parseStored } from '../../source/store/schemas.js';
import { listSummaries } from '../../source/store/summaries.js';
import { range } from '../../source/core/lists.js';
import { finish } from '../../source/core/task.js';
import { PROGRAM, newFile, newFolder, readFixture, run, runJson } from '../support/program.js';
import { addPlayer, addResult, backupOf, folderAt, importInto, makeResult } from '../support/records.js';

describe('export', () => {
  it.each([['--force'], []])('leaves the old file, and no other, when the disk is full %s', (...flags) => {
    const path = newFile('the old backup');
    const target = flags.length > 0 ? path : `${path}.json`;
    const { status, stderr } = spawnSync(
      'bash',
      ['-c', 'ulimit -f 0; exec "$@"', '-', process.execPath, PROGRAM, 'export', target, ...flags],
      { encoding: 'utf8' },
    );
    expect([status, stderr.includes('No se puede escribir')]).toEqual([1, true]);
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['the old backup', ['file']]);
  });

  it('writes through a link', () => {
    const path = newFile('old');
    symlinkSync(path, `${path}.link`);
    run(['export', `${path}.link`, '--force']);
    expect(readFileSync(path, 'utf8')).toContain('"format":"buscaminas-ink"');
  });
});

describe('import', () => {
  const daily = { id: 'daily', daily: '2026-03-14' };
  const saveOf = (startedAt: number, ...moves: string[]) => ({
    ...makeResult({ ...daily, startedAt, moves }),
    savedAt: startedAt,
  });

  it('brings any machines that played one daily to the same games, in any order, with one that counts', () => {
    const machine = fc.integer({ min: 0, max: 2 });
    const property = fc.property(
      fc.array(fc.boolean(), { minLength: 3, maxLength: 3 }),
      fc.array(fc.tuple(machine, machine), { maxLength: 5 }),
      (finished, order) => {
        const folders = finished.map((isFinished, index) => {
          const home = newFolder();
          if (isFinished) addResult(home, { ...daily, startedAt: index, moves: [`${index}`] });
          else writeSave(folderAt(home), saveOf(index, `${index}`));
          return folderAt(home);
        });
        const round = [
          [0, 1],
          [1, 2],
          [2, 0],
          [0, 1],
        ];
        for (const [from, to] of [...order, ...round]) importInto(folders[to], backupOf(folders[from]));
        const first = finished.indexOf(true);
        for (const folder of folders) {
          const { results, saves } = backupOf(folder);
          expect([...results, ...saves].map(({ startedAt }) => startedAt).sort()).toEqual([0, 1, 2]);
          expect(results.filter(({ chosen }) => !chosen).map(({ startedAt }) => startedAt)).toEqual(
            first < 0 ? [] : [first],
          );
          for (const other of folders)
            expect(importInto(folder, backupOf(other))).toMatchObject({ results: 0, saves: 0 });
        }
      },
    );
    fc.assert(property, { numRuns: 25 });
  });

  it('takes a save that has gone further, and keeps both where they have parted', () => {
    const [here, there] = [folderAt(newFolder()), folderAt(newFolder())];
    writeSave(here, saveOf(1, 'a'));
    const movesAfter = (...moves: string[]) => {
      writeSave(there, saveOf(1, ...moves));
      importInto(here, backupOf(there));
      return listSaves(here)
        .map((save) => save.moves.join(''))
        .sort();
    };
    expect([movesAfter('a', 'b'), movesAfter('a'), movesAfter('a', 'c'), movesAfter('a', 'c')]).toEqual([
      ['ab'],
      ['ab'],
      ['ab', 'ac'],
      ['ab', 'ac'],
    ]);
  });
});

describe('a long list of words', () => {
  const letters = (number: number) =>
    range(5)
      .map((place) => 'abcdefghij'[Math.floor(number / 10 ** place) % 10])
      .join('');
  const words = range(5000).map(letters);

  it('is stored once, and still knows its words after a delete and an import', () => {
    const [home, list] = [newFolder(), newFile(words.join('\n'))];
    run(['wordle', '--words', list, '--secret', 'aaaaa', '--player', 'ana'], {
      home,
      input: 'aaaaa\ns\nbbbba\n/salir\n',
    });
    const sizes = ['results', 'saves'].map(
      (each) => statSync(join(home, each, readdirSync(join(home, each))[0])).size,
    );
    expect([Math.max(...sizes) < 1000, readdirSync(join(home, 'lists')).length]).toEqual([true, 1]);
    const [, path] = /import (\S+)/.exec(run('players delete ana', { home, input: 's\n' }).stdout)!;
    const other = newFolder();
    run(['import', path], { home: other });
    expect(run('resume --player ana', { home: other, input: '1\ncccca\n' }).stdout).toContain('c c c c a');
  });

  it('is in a backup once, even where every result has its own copy', () => {
    const folder = folderAt(newFolder());
    for (const result of range(5).map(() => makeResult({ puzzle: { list: words } })))
      folder.create(`results/${result.id}`, result);
    expect(JSON.stringify(backupOf(folder)).length).toBeLessThan(1.1 * JSON.stringify(words).length);
  });
});

it('deletes nothing that import could not restore', () => {
  const home = newFolder();
  const player = addPlayer(home, 'ana');
  addResult(home, { player: player.id });
  expect([deletePlayer(folderAt(home), player, 100), listSummaries(folderAt(home)).length]).toEqual([
    { ok: false, error: 'tooLarge' },
    1,
  ]);
});

describe('a damaged player', () => {
  function damage(nicks: string[], spoil: (text: string) => string) {
    const home = newFolder();
    const ids = nicks.map((nick) => addPlayer(home, nick).id);
    ids.forEach((player, index) => addResult(home, { player, score: 7 + index }));
    const backup = run('export', { home }).stdout;
    for (const nick of nicks) {
      const path = folderAt(home).pathOf(fileOf(nick));
      writeFileSync(path, spoil(readFileSync(path, 'utf8')));
    }
    return { home, ids, backup };
  }

  it.each([
    ['cut short', (text: string) => text.slice(0, 60), /^ana$/],
    ['emptied', () => '', /^\?\w+$/],
  ])('whose file is %s stays listed, and comes back as the warning says', (_name, spoil, shown) => {
    const { home } = damage(['ana'], spoil);
    const { stdout, stderr } = run('ranking --json', { home });
    expect(JSON.parse(stdout)).toMatchObject([{ player: expect.stringMatching(shown), points: 7 }]);
    expect(stderr).toContain('buscaminas-ink players restore NAME');
    expect(run('players restore ana', { home, input: '\n' }).stdout).toContain(
      'Se ha recuperado a ana, con 1 partida',
    );
    expect(run('players --json', { home })).toMatchObject({
      stdout: expect.stringContaining('"points":7'),
      stderr: '',
    });
  });

  it('is asked for by id where it could be either of two', () => {
    const { home, ids } = damage(['ana', 'luis'], () => '');
    expect(run('players restore luis', { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(ids[1]),
    });
    run(`players restore luis ${ids[1]}`, { home, input: '\n' });
    run('players restore ana', { home, input: '\n' });
    expect(runJson('ranking', { home })).toMatchObject([
      { player: 'luis', points: 8 },
      { player: 'ana', points: 7 },
    ]);
  });

  it('comes back from an export too', () => {
    const { home, backup } = damage(['ana'], () => '');
    expect(runJson('import -', { home, input: backup })).toMatchObject({ players: 1, renamed: [] });
    expect(runJson('players', { home })).toMatchObject([{ player: 'ana', points: 7 }]);
  });
});

describe('once the format version rises', () => {
  const migrations = [
    {
      result: (data) => ({ ...data, score: 100 }),
      settings: ({ values }) => ({ values: { ...values, added: 'on' } }),
    },
    { result: (data) => ({ ...data, score: data.score + 1 }) },
  ];
  const format = { kind: 'result', schema: v.object({ score: v.number() }) } as const;

  it('a file takes every step from its own version on', () => {
    const read = (version: unknown) => parseStored(JSON.stringify({ version, score: 5 }), format, migrations);
    expect([1, 2, 3, 4, 0, '1'].map(read)).toEqual([
      { score: 101 },
      { score: 6 },
      { score: 5 },
      'newer',
      'damaged',
      'damaged',
    ]);
  });

  it('so does each part of a released export', () => {
    expect(finish(parseBackup(readFixture('data-v1/exports/luis.json'), migrations))).toMatchObject({
      results: [{ score: 101 }],
      settings: { added: 'on' },
    });
  });
});
