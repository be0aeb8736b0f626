/** The library, as it is packed. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import * as library from '../source/index.js';
import { PROGRAM, newFolder, run, runJson } from './support/program.js';

const page = readFileSync('docs/scripting.md', 'utf8');
const [example, printed] = ['js', 'text'].map(
  (kind) => new RegExp('```' + kind + '\n([^]*?)```').exec(page)![1],
);

describe('from the tarball', () => {
  let project: string;

  beforeAll(() => {
    const copy = newFolder();
    // The run's own build stands for the one that packing would make.
    const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    cpSync(join(PROGRAM, '..'), join(copy, 'dist'), { recursive: true });
    const tarball = execFileSync('npm', ['pack', '--silent'], { cwd: copy, encoding: 'utf8' }).trim();
    execFileSync('tar', ['xf', tarball], { cwd: copy });
    mkdirSync(join((project = newFolder()), 'node_modules'));
    renameSync(join(copy, 'package'), join(project, 'node_modules', 'buscaminas-ink'));
    writeFileSync(join(project, 'example.mjs'), example);
  });

  it("runs its page's example", () => {
    expect(execFileSync(process.execPath, ['example.mjs'], { cwd: project, encoding: 'utf8' })).toBe(printed);
  });

  it('bundles for a browser, and needs nothing of Node there', () => {
    writeFileSync(
      join(project, 'web.mjs'),
      `${example}
      import { parseBoard } from 'buscaminas-ink';
      console.log(must(makeBoard(must(parseBoard(must(makeBoard(layout, 'tatham')))), 'code')).slice(0, 12));`,
    );
    const { outputFiles } = buildSync({
      entryPoints: [join(project, 'web.mjs')],
      bundle: true,
      platform: 'browser',
      write: false,
    });
    let output = '';
    const console = { log: (...words) => (output += `${words.join(' ')}\n`) };
    runInNewContext(outputFiles[0].text, { console, TextEncoder, TextDecoder });
    expect(output).toBe(printed + printed.split(' ').at(-1));
  });

  it('has declarations that stand alone', () => {
    writeFileSync(
      join(project, 'typed.mts'),
      `import { type Layout, deal, play } from 'buscaminas-ink';
      const dealt = deal('expert', { seed: 'a' });
      export const layout: Layout | undefined = dealt.ok ? dealt.value : undefined;
      // @ts-expect-error A layout is no game.
      play(layout!, { kind: 'reveal', row: 0, column: 0 });`,
    );
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', 'typed.mts'];
    expect(
      execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags], {
        cwd: project,
        encoding: 'utf8',
      }),
    ).toBe('');
  });
});

it('is these functions, each on its page', () => {
  const names = Object.keys(library).sort();
  expect(names.join(' ')).toBe(
    'dailyBoard deal hint makeBoard makePosition measure par parseBoard parsePosition play solve startGame',
  );
  expect(names.filter((name) => !page.includes(`\`${name}(`))).toEqual([]);
});

it('deals and solves as the commands do', () => {
  const layout = library.deal('intermediate', { seed: 'a', start: { row: 0, column: 2 } }).value;
  expect(`${library.makeBoard(layout, 'code').value}\n`).toBe(
    run('generate --level intermediate --seed a --start 1,3 --to code').stdout,
  );
  const game = library.play(library.startGame(layout).value, { kind: 'reveal', ...layout.start }).value;
  const position = library.makePosition(game).value;
  expect(library.parsePosition(position).value).toEqual({ board: game.board, mineCount: 40 });
  expect(library.solve(JSON.parse(JSON.stringify(game))).value.probabilities).toEqual(
    runJson('solve -', { input: position }).probabilities,
  );
});

it('shows the mines of a lost game, which takes no more moves', () => {
  const start = library.startGame(library.parseBoard('*.\n.*\n').value).value;
  const moves = [
    { kind: 'flag', row: 0, column: 1 },
    { kind: 'reveal', row: 0, column: 0 },
  ];
  const lost = moves.reduce((game, move) => library.play(game, move).value, start);
  expect(lost).toMatchObject({
    status: 'lost',
    exploded: { row: 0, column: 0 },
    board: [
      ['*', 'X'],
      ['#', '*'],
    ],
  });
  expect(library.play(lost, { kind: 'reveal', row: 1, column: 0 }).value).toBe(lost);
});

it.each([
  [library.deal({ width: 9, height: 9, mineCount: 80 }, { seed: '' }), 'bad-argument', 'at most'],
  [library.dailyBoard('2026-02-31', 'expert'), 'bad-argument', 'YYYY-MM-DD'],
  [
    library.hint({
      board: [
        [8, '#'],
        ['#', '#'],
      ],
      mineCount: 1,
    }),
    'impossible',
    'the 8 at row 1',
  ],
  [library.parseBoard('bm1-x'), 'bad-format', 'code'],
])('gives an error as a value (%#)', (result, code, words) => {
  expect(result).toEqual({ ok: false, error: { code, message: expect.stringContaining(words) } });
});

it('never throws, whatever it is given', () => {
  const layout = library.deal('beginner', { seed: 'a' }).value;
  const game = library.startGame(layout).value;
  const sound = fc.constantFrom(
    layout,
    game,
    { kind: 'chord', row: 1, column: 1 },
    { seed: 'a' },
    'beginner',
    'code',
    'toString',
    '2026-01-01',
  );
  const spoiled = fc
    .tuple(
      sound,
      fc.constantFrom('mines', 'start', 'board', 'layout', 'mineCount', 'status', 'row', 'deal'),
      fc.jsonValue({ maxDepth: 2 }),
    )
    .map(([value, key, part]) => ({ ...Object(value), [key]: part }));
  const argument = fc.oneof(sound, spoiled, fc.anything({ maxDepth: 2 }));
  const call = fc.property(
    fc.constantFrom(...Object.values(library)),
    argument,
    argument,
    (each, first, second) => typeof each(first, second).ok === 'boolean',
  );
  fc.assert(call, { numRuns: 3000 });
});

it('reads any view of bytes, and refuses a game with no status', () => {
  const bytes = new TextEncoder().encode('xx*.\n..');
  const layout = {
    mines: [
      [true, false],
      [false, false],
    ],
  };
  expect(library.parseBoard(new DataView(bytes.buffer, 2))).toEqual({ ok: true, value: layout });
  const { status, ...game } = library.startGame(layout).value;
  expect(library.play(game, { kind: 'reveal', row: 1, column: 1 })).toMatchObject({
    error: { code: 'bad-argument' },
  });
});
