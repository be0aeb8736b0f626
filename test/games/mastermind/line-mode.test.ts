import { expect, it } from 'vitest';
import { openFolder } from '../../../source/store/folder.js';
import { newId } from '../../../source/store/ids.js';
import { readResult, recordResult } from '../../../source/store/matches.js';
import { dayFromNumber, dayNumber, localDay } from '../../../source/core/calendar.js';
import { createRandom } from '../../../source/core/random.js';
import { DEFAULT_CONFIG, dailyCode, randomCode } from '../../../source/games/mastermind/engine/rules.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFolder, run } from '../../support/program.js';

it('marks guesses, charges nothing for bad ones, and reviews the game', () => {
  const input = '1111\n12\nhola\n1237\n5 5 6 6\n/pista 5123\n/pista\n1234\n/revisar\nn\n';
  const { stdout, status } = run('mastermind --secret 1234', { input });
  expect(status).toBe(0);
  for (const text of [
    'negras: 1, blancas: 0',
    'Hacen falta 4 cifras',
    'solo cifras',
    'El color 7 no está en juego',
    'Ni un acierto',
    'contradice la fila 1',
    'Quedan 108 códigos',
    'en 3 intentos',
    'El código era: 1 2 3 4',
    'Consejo: ',
  ])
    expect(stdout).toContain(text);
});

it('records giving up as a loss, in English too', () => {
  const home = newFolder();
  const stdout = outputOf('mastermind --secret 12340 --colors 10 --lang en', { input: '/resign\n', home });
  expect(stdout).toContain('The code was: 1 2 3 4 0');
  expect(jsonOf('history', { home })).toMatchObject([{ game: 'mastermind', outcome: 'lost' }]);
});

it.each([
  ['--pegs 9', '--pegs'],
  ['--pegs 7 --no-repeats', 'al menos 7 colores'],
  ['--secret 12', 'de 3 a 8'],
  ['--secret 1123 --no-repeats', 'repetido'],
  ['--daily --no-repeats', '--no-repeats'],
  ['--guest --player ana', '--guest'],
])('refuses %s', (flags, reason) => {
  expect(run(`mastermind ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

it('keeps a configuration, refuses an impossible one, and lets flags override it', () => {
  const home = newFolder();
  expect(outputOf('mastermind', { input: '7\n1\n7\n4\n', home })).toContain('al menos 7 colores');
  expect(outputOf('mastermind --guest --tries 5', { home })).toContain('7 fichas · 6 colores · 5 intentos');
  expect(outputOf('mastermind', { home })).toContain('7 fichas · 6 colores · 10 intentos');
});

it('tells no players, an unknown nick and a wrong password apart', () => {
  const home = newFolder();
  expect(outputOf('mastermind', { input: '1\n1\nana\nclave123\nclave123\n', home })).toMatch(
    /Todavía no hay jugadores[^]*Intento 1 de 10/,
  );
  const secret = randomCode(DEFAULT_CONFIG, createRandom('x'));
  const input = `eva\n3\nana\nmala\n3\nana\nclave123\n${secret}\n`;
  expect(outputOf('mastermind --seed x', { input, home })).toMatch(
    /Jugadores: ana\.[^]*llamado eva[^]*Contraseña incorrecta[^]*ana · Novato · 0 puntos/,
  );
});

it('offers a saved game, and announces a new rank after the daily', () => {
  const home = newFolder();
  outputOf('mastermind --player ana --secret 1234', { input: '1122\n/salir\n', home });
  expect(outputOf('mastermind --player ana', { input: '1\ns\n1234\n', home })).toContain('en 2 intentos');
  const folder = openFolder(home, () => undefined);
  const played = readResult(folder, jsonOf('history', { home })[0].id)!;
  recordResult(folder, { ...played, id: newId(), chosen: false, score: 499 });
  const input = `${dailyCode(localDay(Date.now()))}\n`;
  expect(outputOf('mastermind --player ana --daily', { input, home })).toContain('Ahora eres SuperUsuario');
});

it('reopens a finished daily on its result, and plays it again or a past one as practice', () => {
  const home = newFolder();
  const today = localDay(Date.now());
  const past = dayFromNumber(dayNumber(today) - 1);
  const play = (day: string) =>
    outputOf(`mastermind --player ana --daily --date ${day}`, {
      home,
      input: `${dailyCode(day)}\n/compartir\n`,
    });
  expect(play(today)).toContain(`1/10 · reto diario ${today} · ganada\n●●●●`);
  expect(play(today)).toMatch(/· ganada\n●●●●\s+El próximo reto[^]*· ganada · práctica\n/);
  expect(play(past)).toContain(`reto diario ${past} · ganada · práctica`);
  expect(jsonOf('stats --player ana --game mastermind', { home })).toMatchObject({ played: 3, streak: 1 });
});

it('names conflicting rows in reverse, and stores nothing', () => {
  const home = newFolder();
  const stdout = outputOf('mastermind --reverse', { input: '0 0\n0 0\n0 0\n1: 4 0\nn\n', home });
  expect(stdout).toMatch(/se contradicen[^]*Lo tengo/);
  expect([jsonOf('history', { home }), jsonOf('resume', { home })]).toEqual([[], []]);
});

it('asks for no nick while there are no players, and offers another try at a password', () => {
  const home = newFolder();
  const first = outputOf('mastermind --seed x', { input: '1\nana\nclave123\nclave123\n', home });
  expect(first.split('Nick:')[0]).toMatch(/no hay jugadores[^]*Registrar[^]*como invitado/);
  const stdout = outputOf('mastermind --seed x', { input: 'ana\nmala\n4\npeor\n4\nclave123\n', home });
  expect(stdout).toMatch(/Probar otra contraseña[^]*Probar otra contraseña[^]*Intento 1 de 10/);
  expect(stdout.match(/Nombre:/g)).toHaveLength(1);
});

it('tells the points of a win before the new total and the tip', () => {
  const input = `/revisar\n${dailyCode(localDay(Date.now()))}\n`;
  const stdout = outputOf('mastermind --player ana --daily', { input });
  expect(stdout).toMatch(/\+\d+ puntos.*\nana · Novato.*\n\/revisar compara/);
  expect(stdout).not.toContain('No existe');
});

it('explains a recommended guess that leaves more codes', () => {
  const stdout = outputOf('mastermind --secret 1234', { input: '1122\n1234\n/revisar\n' });
  expect(stdout).toMatch(/Tu jugada deja 204,5 códigos de media; la recomendada, 185,3\.\n\n/);
  const lucky = run('mastermind --secret 6543', { input: '1123\n1456\n6543\n/revisar\n' });
  expect(lucky.stdout).toContain('busca acabar pronto');
});

it('records no more marks than pegs in reverse', () => {
  const stdout = outputOf('mastermind --reverse', { input: '1 1\n2: 5 5\n1: 3 2\n' });
  expect(stdout.match(/más de 4\.\nNegras y blancas de la fila 2/g)).toHaveLength(2);
  expect(stdout).not.toContain('negras: ');
});

it('autoplays every secret', () => {
  const { plays, ...totals } = jsonOf('autoplay mastermind');
  expect(totals).toMatchObject({ games: 1296, guesses: 5626, worst: 5, sampled: false });
  expect(plays['6543'].at(-1)).toBe('6543');
});
