import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonOf, outputOf } from '../support/output.js';
import { newFile, newFolder, run } from '../support/program.js';
import { addPlayer, addResult } from '../support/records.js';

const nicks = (home: string) => jsonOf('players', { home }).map(({ player }) => player);

it('registers, keeping only a salted hash, and asks for the password to play', () => {
  const home = newFolder();
  for (const nick of ['ana', 'eva'])
    expect(outputOf(`players add ${nick}`, { home, input: 'abc\nsecreto\nsecreto\n' })).not.toContain(
      'secreto',
    );
  const files = readdirSync(join(home, 'players')).map((name) =>
    readFileSync(join(home, 'players', name), 'utf8'),
  );
  expect([
    files.join().includes('secreto'),
    new Set(files.map((file) => JSON.parse(file).password.hash)).size,
  ]).toEqual([false, 2]);
  expect(run('players add ANA', { home })).toMatchObject({
    status: 1,
    stderr: 'Error: Ese nombre ya está en uso.\n',
  });
  expect(run('--player Ana', { home, input: 'otra cosa\n' })).toMatchObject({
    status: 1,
    stderr: 'Error: Contraseña incorrecta.\n',
  });
  expect(outputOf('--player Ana', { home, input: 'secreto\n' })).toMatch(
    /^Contraseña de ana: \*{7}\n[^]*Fila: /,
  );
});

it('renames and changes a password only with the password, and keeps everything', () => {
  const home = newFolder();
  addResult(home, { player: addPlayer(home, 'ana', 'secreto').id, score: 7 });
  expect(run('players rename ana Anita', { home, input: 'nones\n' }).status).toBe(1);
  outputOf('players rename ana Anita', { home, input: 'secreto\n' });
  outputOf('players password anita', { home, input: 'secreto\n\n' });
  expect(jsonOf('players', { home })).toMatchObject([{ player: 'Anita', points: 7, hasPassword: false }]);
});

describe('deleting', () => {
  it('asks first, frees the nick with nothing to inherit, and can be undone from the export', () => {
    const home = newFolder();
    addResult(home, { player: addPlayer(home, 'ana').id, score: 7 });
    outputOf('mines --player ana', { home, input: 'f 1 1\n/salir\n' });
    outputOf('players delete ana', { home, input: 'n\n' });
    expect(nicks(home)).toEqual(['ana']);
    const [, path] = /import (.*)/.exec(outputOf('players delete ana', { home, input: 's\n' }))!;
    outputOf('--player ana', { home });
    expect(['history', 'ranking', 'resume --player ana'].map((list) => jsonOf(list, { home }))).toEqual([
      [],
      [],
      [],
    ]);
    expect(jsonOf(`import ${path}`, { home })).toEqual({
      players: 1,
      results: 1,
      saves: 1,
      renamed: [{ from: 'ana', to: 'ana-2' }],
      replays: 0,
      skipped: [],
    });
    expect(jsonOf('ranking', { home })).toMatchObject([{ player: 'ana-2', points: 7 }]);
  });

  it("takes a higher rank and that player's own password to delete another", () => {
    const home = newFolder();
    const scores = { maestro: 1000, super: 500, super2: 600, novato: 0 };
    for (const [nick, score] of Object.entries(scores))
      addResult(home, { player: addPlayer(home, nick, `${nick}!`).id, score });
    const attempt = (actor: string, target: string, password = `${actor}!`) =>
      run(`players delete ${target} --player ${actor}`, { home, input: `${password}\ns\n` }).status;
    expect([
      attempt('novato', 'super'),
      attempt('super', 'super2'),
      attempt('super', 'maestro'),
      attempt('super', 'novato', 'novato!'),
    ]).toEqual([1, 1, 1, 1]);
    expect([attempt('super', 'novato'), attempt('maestro', 'super')]).toEqual([0, 0]);
    expect(nicks(home)).toEqual(['maestro', 'super2']);
  });
});

describe('records', () => {
  /** Wins today's daily by opening every cell that the guests' practice run showed to be safe. */
  function winningMoves() {
    const everyCell = (keep: (row: number, column: number) => boolean) =>
      Array.from({ length: 81 }, (_, cell) => [Math.floor(cell / 9), cell % 9])
        .filter(([row, column]) => keep(row, column))
        .map(([row, column]) => `${row + 1} ${column + 1}\n`)
        .join('');
    const [, code] = /Código: (\S+)/.exec(
      outputOf('mines --daily --level beginner', { input: everyCell(() => true) }),
    )!;
    const rows = outputOf(`convert ${code} --to text`).split('\n');
    return everyCell((row, column) => rows[row][column] === '.');
  }

  it('scores a daily once, lists every game newest first, and replays it', () => {
    const [home, input] = [newFolder(), winningMoves()];
    const [first, second] = [1, 2].map(() =>
      outputOf('mines --daily --level beginner --player ana', { home, input }),
    );
    expect([first, second]).toEqual([
      expect.stringContaining('+10 puntos para ana'),
      expect.stringContaining('de práctica'),
    ]);
    outputOf(['--board', newFile('*.\n..\n')], { home, input: '1\n1\n' });
    const history = jsonOf('history', { home });
    expect(history.map(({ game, player, outcome, points }) => [game, player, outcome, points])).toEqual([
      ['classic', null, 'lost', 0],
      ['mines', 'ana', 'won', 0],
      ['mines', 'ana', 'won', 10],
    ]);
    expect(jsonOf('ranking --game minas', { home })).toMatchObject([
      { position: 1, player: 'ana', points: 10 },
    ]);
    expect(jsonOf('stats --player ana', { home })).toMatchObject({
      played: 2,
      won: 2,
      streak: 1,
      dailyStreak: 1,
    });
    expect(outputOf('stats --player ana', { home })).toContain('racha de 1 día');
    expect(outputOf(`replay ${history[2].id}`, { home })).toMatch(/Jugada 1 de[^]*¡Enhorabuena!/);
    expect(run('replay ../settings', { home }).status).toBe(1);
  });

  it('saves on /salir, offers the game to its player, and resumes it', () => {
    const home = newFolder();
    outputOf('mines --player ana', { home, input: 'f 2 3\n/salir\n' });
    expect(outputOf('mines', { home })).not.toContain('sin terminar');
    expect(outputOf('mines --player ana', { home, input: 's\n' })).toMatch(
      /sin terminar[^]* 2 \| {2}# {2}# {2}F/,
    );
    expect(outputOf('resume --player ana', { home, input: '1\n' })).toContain('Minas: 9');
  });
});

describe('settings', () => {
  it('are loaded at start, and a flag overrides one without changing it', () => {
    const home = newFolder();
    outputOf('config set language en', { home });
    expect([outputOf('--lang es', { home }), outputOf('', { home })]).toEqual([
      expect.stringContaining('Fila'),
      expect.stringContaining('Row'),
    ]);
    outputOf('config reset language', { home });
    expect(jsonOf('config', { home }).language).toBe('es');
  });

  it.each([
    'theme pink',
    'nothing 1',
    'keys.hint h',
    'keys.end-again n',
    'keys.end-review tab',
    'keys.flag ?',
    'keys.flag p',
    'keys.flag ctrl+c',
  ])('refuses %s', (setting) => {
    expect(run(`config set ${setting}`)).toMatchObject({ status: 2, stdout: '' });
  });
});

it('exports everything, and imports it without duplicates', () => {
  const [from, to, path] = [newFolder(), newFolder(), join(newFolder(), 'copia.json')];
  addResult(from, { player: addPlayer(from, 'ana', 'secreto').id, score: 7 });
  addResult(from, {});
  outputOf('config set theme light', { home: from });
  expect([1, 2].map(() => run(['export', path], { home: from }).status)).toEqual([0, 1]);
  expect([1, 2].map(() => jsonOf(`import ${path}`, { home: to }).results)).toEqual([2, 0]);
  for (const list of ['history', 'players', 'config'])
    expect(jsonOf(list, { home: to })).toEqual(jsonOf(list, { home: from }));
  const hostile = readFileSync(path, 'utf8').replace(
    /"results":\[\{"id":"\w+"/,
    '"results":[{"id":"../../x"',
  );
  expect(run(['import', newFile(hostile)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No se ha importado nada'),
  });
});

it('says which command has lost a key to another', () => {
  expect(outputOf('config set keys.flag u')).toBe('keys.flag = u\nPara «deshacer» queda: z.\n');
});
