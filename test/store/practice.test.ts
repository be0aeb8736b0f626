import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Player } from '../../source/store/player.js';
import { openPracticeLog } from '../../source/arcade/matches/practice-log.js';
import { deletePlayer } from '../../source/store/backup.js';
import { type Folder, openFolder } from '../../source/store/folder.js';
import { addPractice, listAttempts, listPractice } from '../../source/store/practice.js';
import { range } from '../../source/core/lists.js';
import { jsonOf, outputOf } from '../support/output.js';
import { newFile, newFolder } from '../support/program.js';
import { addPlayer, backupOf, folderAt, importInto } from '../support/records.js';

function terminal(folder: Folder, player?: Player) {
  const told: string[] = [];
  const app = {
    folder,
    player,
    language: () => 'en' as const,
    ui: { tell: (text: string) => told.push(text) },
  };
  return { app, told, log: openPracticeLog(Object.assign(app, { onExit: () => () => undefined }), 'mines') };
}

const timesOf = (folder: Folder, player: string | null = null) =>
  listAttempts(folder, 'mines', player).map(({ at }) => at);

describe('a log of practice', () => {
  it('loses nothing with two terminals at once, and keeps players apart', () => {
    const home = newFolder();
    const ana = addPlayer(home, 'ana');
    const [one, other] = [terminal(folderAt(home), ana), terminal(folderAt(home), ana)];
    for (const at of range(4)) (at % 2 ? one : other).log.add({ at });
    one.app.player = undefined;
    one.log.add({ at: 9 });
    expect([timesOf(folderAt(home), ana.id), timesOf(folderAt(home))]).toEqual([[0, 1, 2, 3], [9]]);
    expect(one.log.attempts()).toEqual([{ at: 9 }]);
    expect(['history', 'ranking'].map((list) => jsonOf(list, { home }))).toEqual([[], []]);
  });

  it('writes what the disk refused as soon as it can', () => {
    const home = newFolder();
    const folder = openFolder(home, () => undefined);
    const { log } = terminal(folder);
    writeFileSync(join(home, 'practice'), 'in the way');
    log.add({ at: 1 });
    expect([folder.isWritable(), log.attempts()]).toEqual([false, [{ at: 1 }]]);
    rmSync(join(home, 'practice'));
    log.add({ at: 2 });
    expect(timesOf(folder)).toEqual([1, 2]);
  });

  it('goes on as a guest when its player is deleted elsewhere, whose export brings the rest back', () => {
    const home = newFolder();
    const [folder, ana] = [folderAt(home), addPlayer(home, 'ana')];
    const { log, told } = terminal(folder, ana);
    log.add({ at: 1 });
    const path = deletePlayer(folder, ana);
    log.add({ at: 2 });
    expect([timesOf(folder, ana.id), timesOf(folder), told.length]).toEqual([[], [2], 1]);
    expect(jsonOf(`import ${path.ok && path.value}`, { home })).toMatchObject({ players: 1, practice: 1 });
    expect(timesOf(folder, ana.id)).toEqual([1]);
  });

  it('starts another file after a hundred attempts', () => {
    const folder = folderAt(newFolder());
    const { log } = terminal(folder);
    for (const at of range(101)) log.add({ at });
    expect([listPractice(folder).length, timesOf(folder)]).toEqual([2, range(101)]);
  });
});

describe('importing practice', () => {
  const sitting = (id: string, length: number) => ({
    id,
    game: 'mines',
    player: null,
    attempts: range(length).map((at) => ({ at, lesson: id })),
  });

  it('gives the same in any order, whatever stage each sitting was exported at', () => {
    const stages = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.integer({ min: 1, max: 4 })), {
      maxLength: 4,
    });
    const property = fc.property(stages, (exported) => {
      const [one, other] = [folderAt(newFolder()), folderAt(newFolder())];
      const backups = exported.map(([id, length]) => ({
        ...backupOf(one),
        practice: [sitting(id, length)],
      }));
      for (const backup of backups) importInto(one, backup);
      for (const backup of backups.toReversed()) importInto(other, backup);
      const longest = (id: string) =>
        Math.max(0, ...exported.map(([each, length]) => (each === id ? length : 0)));
      expect(timesOf(one)).toHaveLength(longest('a') + longest('b'));
      expect(listAttempts(other, 'mines', null)).toEqual(listAttempts(one, 'mines', null));
      for (const backup of backups) expect(importInto(one, backup).practice).toBe(0);
    });
    fc.assert(property, { numRuns: 15 });
  });

  it("leaves a damaged file, or another's, as it is", () => {
    const home = newFolder();
    const folder = openFolder(home, () => undefined);
    mkdirSync(join(home, 'practice'));
    writeFileSync(join(home, 'practice', 'a.json'), '{');
    const others = { ...sitting('a', 3), player: 'ana' };
    const added = [sitting('a', 2), others, sitting('a', 2), others].map((each) => addPractice(folder, each));
    expect([added, timesOf(folder), timesOf(folder, 'ana')]).toEqual([
      [2, 3, 0, 0],
      [0, 1],
      [0, 1, 2],
    ]);
    expect(readFileSync(join(home, 'practice', 'a.json'), 'utf8')).toBe('{');
  });

  it('says what came in, and that nothing did the second time', () => {
    const [from, home] = [newFolder(), newFolder()];
    addPractice(folderAt(from), sitting('a', 2));
    const path = newFile(outputOf('export', { home: from }));
    expect([1, 2].map(() => outputOf(['import', path], { home }))).toEqual([
      'Lecciones, ejercicios, desafíos y nombres de alumnos importados: 2.\n',
      'No había nada nuevo que importar.\n',
    ]);
  });
});
