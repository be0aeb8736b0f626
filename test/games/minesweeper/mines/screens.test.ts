import { expect, it } from 'vitest';
import { localDay } from '../../../../source/core/calendar.js';
import { dailyLayout } from '../../../../source/games/minesweeper/dealing/daily.js';
import { KEY, click, press } from '../../../support/keys.js';
import { play, playInPty } from '../../../support/play.js';
import { jsonOf, outputOf } from '../../../support/output.js';
import { newFile, newFolder } from '../../../support/program.js';
import type { Pty } from '../../../support/pty.js';

const board = (rows = '*...\n....\n..*.\n....\n') => [
  'mines',
  '--board',
  newFile(rows),
  '--no-color',
  '--ascii',
];

/** The middle character of each tile of a four by four board. */
function tiles(game: Pty) {
  const top = game.lines().findIndex((line) => /1 +2 +3 +4/.test(line));
  const left = game.lines()[top]?.indexOf('1');
  const step = game.lines()[top]?.indexOf('2') - left;
  const rows = game
    .lines()
    .slice(top + 1)
    .filter((line) => /^ *\d /.test(line.slice(0, left)));
  return rows.map((line) => [0, 1, 2, 3].map((column) => line[left + column * step]).join('')).join('/');
}
const shows = (game: Pty, expected: string) => () => tiles(game) === expected;

it('is won by keyboard, with arrows, hjkl, wasd, jumps and typed coordinates, and then raced', async () => {
  const game = play(board());
  await game.send(`k${KEY.end} `, shows(game, '#1../#211/####/####'));
  await game.send('Hfd ', shows(game, 'F1../1211/####/####'));
  await game.send(':4 1\r\t ', shows(game, 'F1../1211/.1##/.11#'));
  await game.send(`${KEY.right} w `, 'Tablero despejado');
  expect(game.screen()).toMatch(/3BV +5\n[^]*Clics +7\n[^]*Eficiencia +71 %/);
  await game.send('x', 'Carrera contra');
  await game.send(':1 1\r', 'Este tablero se empieza');
  await game.send(' ', /Tu .* 42 %[^]*Rival/);
});

it('hides the board in a pause, and asks before giving a game up', async () => {
  const game = play(board());
  await game.send(':1 4\rp', 'En pausa');
  expect(tiles(game)).toBe('####/####/####/####');
  await game.send('pr', 'Pulsa r otra vez');
  expect(tiles(game)).toBe('#1../#211/####/####');
  await game.send('r', shows(game, '####/####/####/####'));
});

it('hints, answers questions, shows the odds, and leads from a mistake to its drill', async () => {
  const game = play([...board('*.*.\n....\n....\n'), '--lang', 'en']);
  await game.send(':3 1\r!', '! why');
  await game.send('!', '(1/3)');
  await game.send('!!', '! play it');
  await game.send('i', 'No need to guess');
  await game.send('KHe', /Mine: /);
  await game.send(':3 1\rKHfo', 'At the cursor: 100%');
  await game.send('f ', /Avoidable[^]*t drill/);
  expect(game.screen()).not.toContain('Some cells already');
  await game.send('t', /your game/i);
});

it('offers a newcomer the first lesson, once', async () => {
  const game = play('mines');
  await game.waitFor('primera vez');
  await game.send('y', /Lección 1/);
  const again = play('mines');
  await again.send(' ', /00:0[^]*e explicar/);
  await again.send('nn', 'Abre cualquier');
  expect(again.screen()).not.toContain('primera vez');
});

it('keeps a new best on the screen through a click', async () => {
  const layout = dailyLayout(localDay(Date.now()), 'beginner');
  const safe = layout.mines.flatMap((cells, row) =>
    cells.flatMap((isMine, column) => (isMine ? [] : { row, column })),
  );
  const game = play('mines --daily --level beginner --player ana');
  await game.waitFor(/reto del \d{4}-\d\d-\d\d[^]*casilla\s[^]*marcada/);
  await game.send(' ', () => !game.screen().includes('marcada'));
  game.pass(5000);
  const { x, y } = game.find('1   2   3');
  const clicks = [layout.start!, ...safe].map(({ row, column }) => click(x + 4 * column, y + 1 + 2 * row));
  await game.send(clicks.join(''), 'récord');
  await game.send(click(x, y + 1) + 'b', () => !game.screen().includes('1   2   3'));
  expect(game.screen()).toMatch(/\+10 puntos[^]*récord/);
});

it('fits Expert in 80×24, and writes at most 128 bytes for an arrow', async () => {
  const game = play('mines --level expert --seed a');
  // The first frame may come in several reads, and none of it must be counted as an arrow's answer.
  await game.waitFor(() => game.screen().includes('Esc menú') && game.output().includes('?2026l'));
  expect(game.screen()).toMatch(/ 1 +5 .* 30\n +1( ·){30}\n[^]* 16( ·){30}\n/);
  for (const key of [KEY.right, KEY.down]) {
    const before = game.output().length;
    await game.send(key, () => game.output().length > before);
    expect(Buffer.byteLength(game.output().slice(before))).toBeLessThanOrEqual(128);
  }
});

it('shows all of Evil in 80×24, and gives up rows only for something to read', async () => {
  const game = play('mines --level evil --seed a --no-color --ascii');
  const rows = () => game.lines().filter((line) => /^ +\d+ [#.\dF(!+]/.test(line)).length;
  await game.send(' ', () => rows() === 20 && game.screen().includes('.<'));
  await game.send('i', 'No hace falta adivinar');
  expect(rows()).toBeLessThan(20);
  expect(game.screen()).toMatch(/^ +\d+v#/m);
  await game.send('KHf', () => rows() === 20);
});

it('scrolls 500×500 with the cursor and the wheel, numbers pinned', async () => {
  const game = play('mines --width 500 --height 500');
  await game.send('JL:f 500 500\r', /Filas 484-500 de 500 · Columnas 463-500 de 500/);
  expect(game.screen()).toMatch(/495 +500\n[^]*^500 /m);
  await game.send(press(40, 10, 'wheelUp'), 'Filas 481-497');
});

it('takes remapped keys, and shows them in the footer and the help', async () => {
  const home = newFolder();
  outputOf('config set keys.flag d', { home });
  const game = play(board(), { home });
  await game.send('fd', shows(game, '####/#F##/####/####'));
  expect(game.screen()).toContain('d bandera');
  await game.send('?', 'Ayuda');
  await game.send(KEY.pageDown, /> l +derecha/);
});

it('saves every move, so that a killed game resumes whole and scores once', async () => {
  const home = newFolder();
  const first = playInPty(board(), { home });
  await first.send(':1 4\r:f 1 1\r!', 'con ayudas');
  first.pty.kill('SIGKILL');
  await first.exited;
  const [one, other] = [1, 2].map(() => play('resume --no-color --ascii', { home }));
  for (const game of [one, other]) {
    await game.waitFor('2 jugadas');
    await game.send(KEY.enter, () => /^F1.*\/.211\//.test(tiles(game)));
  }
  expect(one.screen()).toContain('con ayudas');
  await one.send(':3 3\r', 'Bum!');
  await other.send(':3 3\r', 'en otra ventana');
  expect([jsonOf('history', { home }).length, jsonOf('resume', { home })]).toEqual([1, []]);
});

it('leaves a board behind that does not wrap', async () => {
  const game = play(board(`*${'.'.repeat(59)}\n${'.'.repeat(60)}\n`));
  await game.send(':1 1\r', 'Bum!');
  await game.send(KEY.ctrlC);
  await game.exited;
  expect(game.screen()).toMatch(/^1 @( #)+\n2( #)+$/m);
});
