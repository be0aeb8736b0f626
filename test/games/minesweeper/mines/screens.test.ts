import { expect, it } from 'vitest';
import { KEY, click, press, release } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { newFile, newFolder, run, runJson } from '../../../support/program.js';
import type { Pty } from '../../../support/pty.js';

const board = () => ['mines', '--board', newFile('*...\n....\n..*.\n....\n'), '--no-color'];

/** The tiles without their cursor slot. */
const tiles = (game: Pty) =>
  game
    .lines()
    .flatMap((line) => /│(.*)[│┃]/.exec(line)?.[1].replace(/.(.)/g, '$1') ?? [])
    .join('/');
const shows = (game: Pty, expected: string) => () => tiles(game) === expected;

function placeOf(game: Pty, row: number, column: number): [number, number] {
  const { x, y } = game.find('╭');
  return [x + 2 * column, y + row];
}

it('is won by keyboard, with arrows, hjkl, wasd, jumps and typed coordinates', async () => {
  const game = play(board());
  await game.send(`k${KEY.end} `, shows(game, '#1../#211/####/####'));
  await game.send('Hfd ', shows(game, 'F1../1211/####/####'));
  await game.send(':4 1\r\t ', shows(game, 'F1../1211/.1##/.11#'));
  await game.send(`${KEY.right} w `, '¡Enhorabuena!');
  expect(game.screen()).toMatch(/Tiempo .* 3BV 5 +3BV\/s .* Clics 7 +Eficiencia 71 %/);
});

it('is played by mouse: a click acts on release, over the cell where it was pressed', async () => {
  const game = play(board());
  await game.waitFor('bandera');
  await game.send(
    press(...placeOf(game, 1, 1)) + release(...placeOf(game, 1, 2)) + click(...placeOf(game, 1, 4)),
    shows(game, '#1../#211/####/####'),
  );
  await game.send(click(...placeOf(game, 2, 1), 'right') + click(...placeOf(game, 1, 2), 'middle'), '¡BOOM!');
  expect(tiles(game)).toBe('@1../X211/##*#/####');
  await game.clickOn('u deshacer', shows(game, '#1../F211/####/####'));
  expect(game.screen()).toContain('con ayudas');
});

it('hides the board in a pause, and asks before giving a game up', async () => {
  const game = play(board());
  await game.send(':1 4\rp', 'En pausa');
  expect(tiles(game)).toBe('####/####/####/####');
  await game.send('pr', 'Pulsa r otra vez');
  expect(tiles(game)).toBe('#1../#211/####/####');
  await game.send('r', shows(game, '####/####/####/####'));
});

it('explains a hint, shows the odds, and reviews a loss', async () => {
  const game = play(['mines', '--board', newFile('*.*.\n....\n....\n'), '--lang', 'en']);
  await game.send(':3 1\r!', 'explains why');
  await game.send('!', 'plays it');
  await game.send('o', /!!ok!![^]*Chance of a mine at \(1,4\): 0%/);
  await game.send(':1 1\r', 'A mistake');
  await game.send('v', 'A forced guess');
  await game.send(KEY.right, 'A needless risk of 100%');
});

it('fits Expert in 80×24, in ASCII, and writes at most 64 bytes for an arrow', async () => {
  const game = play('mines --level expert --ascii --seed a');
  // The first frame may come in several reads, and none of it must be counted as an arrow's answer.
  await game.waitFor(() => game.screen().includes('Esc menu') && game.output().includes('?2026l'));
  expect(game.screen()).toMatch(/^[ -~\n]*$/);
  expect(game.lines().filter((line) => /\|([ >]#){30}\|/.test(line))).toHaveLength(16);
  for (const key of [KEY.right, KEY.down]) {
    const [before, screen] = [game.output().length, game.screen()];
    await game.send(key, () => game.screen() !== screen);
    expect(game.output().length - before).toBeLessThanOrEqual(64);
  }
});

it('scrolls 500×500 with the cursor and the wheel, numbers pinned', async () => {
  const game = play('mines --width 500 --height 500');
  await game.send('JL', 'Filas 485-500 de 500 · Columnas 464-500 de 500');
  expect(game.screen()).toMatch(/498 500\n[^]*^500 │.*>#┃/m);
  await game.send(press(40, 10, 'wheelUp'), 'Filas 482-497');
});

it('takes remapped keys, and shows them in the footer and the help', async () => {
  const home = newFolder();
  run('config set keys.flag d', { home });
  const game = play(board(), { home });
  await game.send('fd', shows(game, '####/#F##/####/####'));
  expect(game.screen()).toContain('d bandera');
  await game.send('?', 'Ayuda');
  await game.send(KEY.pageDown, /→ l +derecha/);
});

it('saves every move, so that a killed game resumes whole and scores once', async () => {
  const home = newFolder();
  const first = play(board(), { home });
  await first.send(':1 4\r:f 1 1\r!', 'con ayudas');
  first.pty.kill('SIGKILL');
  await first.exited;
  const [one, other] = [play('resume --no-color', { home }), play('resume --no-color', { home })];
  for (const game of [one, other]) await game.choose('Buscaminas', shows(game, 'F1../#211/####/####'));
  expect(one.screen()).toContain('con ayudas');
  await one.send(':3 3\r', '¡BOOM!');
  await other.send(':3 3\r', 'ya se terminó en otra ventana');
  expect([runJson('history', { home }).length, runJson('resume', { home })]).toEqual([1, []]);
});

it('leaves a board behind that does not wrap', async () => {
  const game = play(['mines', '--board', newFile(`*${'.'.repeat(59)}\n${'.'.repeat(60)}\n`)]);
  await game.send(':1 1\r', '¡BOOM!');
  await game.send(KEY.ctrlC);
  await game.exited;
  expect(game.screen()).toMatch(/^1 │ @( #)+│\n2 │( #)+│$/m);
});

it('names the daily, and explains its first cell', async () => {
  await play('mines --daily').waitFor(/Reto diario \d{4}-\d\d-\d\d[^]*casilla marcada con \+/);
});
