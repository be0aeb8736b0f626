/** A long match, whose moves are appended, through two terminals, kills and a disk that refuses. */
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRecorder } from '../../source/arcade/matches/recorder.js';
import { range } from '../../source/core/lists.js';
import { givenPuzzle, startMines } from '../../source/games/minesweeper/mines/reducer/state.js';
import { minesGame } from '../../source/games/minesweeper/play/rounds.js';
import { SYSTEM_CLOCK } from '../../source/platform/clock.js';
import { type Trouble, openFolder } from '../../source/store/folder.js';
import { listSaves, readResult, readSave } from '../../source/store/matches.js';
import { after, minesOf } from '../support/boards.js';
import { newFolder, run, runJson, start } from '../support/program.js';
import { backupOf, folderAt, importInto } from '../support/records.js';

const ID = 'long';
const FRESH = startMines(givenPuzzle({ mines: minesOf('*...', '....', '..*.', '....') }));
const LONG = after(FRESH, '1 2', ...range(500).map(() => 'f 4 4'));

/** It opens the match as it is stored, or else begins it. */
function terminal(home: string, first = LONG) {
  const troubles: Trouble[] = [];
  const folder = openFolder(home, (trouble) => troubles.push(trouble));
  const save = readSave(folder, ID);
  const state = save ? minesGame.restore(save)! : first;
  const news: string[] = [];
  const match = { state, save, id: ID, startedAt: 1, origin: { chosen: false, daily: null } };
  const recorder = createRecorder({ folder, clock: SYSTEM_CLOCK }, minesGame, match, {
    player: undefined,
    everyMove: true,
    onElsewhere: (what) => news.push(what),
  });
  if (!save) recorder.save();
  const play = (move: string) =>
    recorder.update(after(recorder.state, move === 'undo' ? { type: 'undo', now: 0 } : move));
  return { folder, recorder, troubles, news, play, moves: () => minesGame.progress(recorder.state, 0).moves };
}

const storedMoves = (home: string) => readSave(folderAt(home), ID)!.moves;
const journalOf = (home: string) => join(home, 'saves', `${ID}.log`);

/** Until the function that it gives is called, nothing can be written whole. */
function refuseWrites(home: string) {
  rmSync(join(home, 'tmp'), { recursive: true });
  writeFileSync(join(home, 'tmp'), '');
  return () => rmSync(join(home, 'tmp'));
}

describe('the journal', () => {
  it('takes the moves, leaves the save alone, and goes when that is written whole', () => {
    const home = newFolder();
    const { play, recorder, moves } = terminal(home);
    const whole = readFileSync(join(home, 'saves', `${ID}.json`), 'utf8');
    for (const move of ['f 1 1', '2 1', 'undo', '2 2']) play(move);
    expect(readFileSync(join(home, 'saves', `${ID}.json`), 'utf8')).toBe(whole);
    expect(storedMoves(home).slice(501)).toEqual(['f 1 1', '2 2']);
    recorder.checkpoint();
    expect([existsSync(journalOf(home)), storedMoves(home)]).toEqual([false, moves()]);
  });

  it('always holds what the last terminal to be heard was shown', () => {
    const step = fc.tuple(fc.nat(1), fc.constantFrom('f 1 1', 'f 4 1', 'undo', 'pause', 'restart'));
    fc.assert(
      fc.property(fc.array(step, { minLength: 8, maxLength: 16 }), (steps) => {
        const home = newFolder();
        const terminals = [terminal(home), terminal(home)];
        for (const [who, move] of steps) {
          const before = storedMoves(home);
          if (move === 'restart') terminals[who] = terminal(home);
          else if (move === 'pause') terminals[who].recorder.checkpoint();
          else if (terminals[who].play(move) === 'overtaken') expect(storedMoves(home)).toEqual(before);
          expect(terminals[who].moves()).toEqual(storedMoves(home));
        }
      }),
      { numRuns: 15 },
    );
  });

  it('loses only the move that a kill cut short, and goes on from there', () => {
    const home = newFolder();
    const { play } = terminal(home);
    for (const move of ['f 1 1', '2 1', '2 2']) play(move);
    const text = readFileSync(journalOf(home), 'utf8');
    const lastLine = text.lastIndexOf('\n', text.length - 2) + 1;
    for (const length of [lastLine, lastLine + 1, text.length - 2]) {
      writeFileSync(journalOf(home), text.slice(0, length));
      expect(storedMoves(home).slice(501)).toEqual(['f 1 1', '2 1']);
    }
    terminal(home).play('1 4');
    expect(storedMoves(home).slice(501)).toEqual(['f 1 1', '2 1', '1 4']);
  });

  it('is passed over if a kill left it behind a later save', () => {
    const home = newFolder();
    const { play, recorder } = terminal(home);
    play('f 1 1');
    const stale = readFileSync(journalOf(home));
    play('2 1');
    recorder.save();
    writeFileSync(journalOf(home), stale);
    expect(storedMoves(home).slice(501)).toEqual(['f 1 1', '2 1']);
  });

  it.each([
    ['garbled', (lines: string[]) => lines.with(1, '{"version":2')],
    ['missing', (lines: string[]) => lines.toSpliced(1, 1)],
  ])('is named and left as it is if a line is %s', (_name, spoil) => {
    const home = newFolder();
    const { play } = terminal(home);
    for (const move of ['f 1 1', '2 1', '2 2']) play(move);
    const spoiled = spoil(readFileSync(journalOf(home), 'utf8').split('\n')).join('\n');
    writeFileSync(journalOf(home), spoiled);
    expect(run('resume --json', { home })).toMatchObject({
      stdout: '[]\n',
      stderr: expect.stringContaining(journalOf(home)),
    });
    expect(readFileSync(journalOf(home), 'utf8')).toBe(spoiled);
    renameSync(journalOf(home), join(home, 'aside'));
    expect(storedMoves(home)).toHaveLength(501);
  });

  it('catches up after a disk that took half a line', () => {
    const home = newFolder();
    const { play, moves, troubles, news } = terminal(home);
    play('f 1 1');
    appendFileSync(journalOf(home), '{"version":2,"id"');
    const allow = refuseWrites(home);
    play('2 1');
    expect([troubles.map(({ key }) => key), storedMoves(home).length]).toEqual([['unwritable'], 502]);
    allow();
    play('2 2');
    expect([storedMoves(home), news]).toEqual([moves(), []]);
  });

  it('is in an export', () => {
    const [home, other] = [newFolder(), newFolder()];
    terminal(home).play('2 1');
    importInto(folderAt(other), backupOf(folderAt(home)));
    expect(readSave(folderAt(other), ID)).toEqual(readSave(folderAt(home), ID));
    expect(storedMoves(other).at(-1)).toBe('2 1');
  });

  it('has every move that was shown, whenever SIGKILL comes', async () => {
    const home = newFolder();
    terminal(home);
    for (const wanted of [3, 9, 20]) {
      const before = storedMoves(home).length;
      const game = start(['resume', ID], home);
      const shown = () => game.output.stdout.split('Minas: ').length - 2;
      game.child.stdout.on('data', () => shown() >= wanted && game.child.kill('SIGKILL'));
      game.child.stdin.write('f 1 1\n'.repeat(2000));
      await game.closed;
      expect(runJson('resume', { home })[0].moves).toBeGreaterThanOrEqual(before + shown());
    }
  });
});

describe('a result that the disk refuses', () => {
  const SHORT = after(FRESH, '1 2');

  it('is stored at the next checkpoint', () => {
    const home = newFolder();
    const { play, recorder, folder } = terminal(home, SHORT);
    const allow = refuseWrites(home);
    expect(play('1 1')).toMatchObject({ created: 'failed' });
    allow();
    recorder.checkpoint();
    expect([readResult(folder, ID)?.outcome, listSaves(folder)]).toEqual(['lost', []]);
  });

  it.each([
    [['2 1'], undefined, 1],
    [['3 3'], ['1 2', '3 3'], 0],
  ])('to take back does not hide what is played next: %s', (next, ending, saves) => {
    const home = newFolder();
    const { play, folder, news } = terminal(home, SHORT);
    play('1 1');
    const allow = refuseWrites(home);
    play('undo');
    allow();
    for (const move of next) play(move);
    expect([readResult(folder, ID)?.moves, listSaves(folder).length, news]).toEqual([ending, saves, []]);
  });
});
