import { describe, expect, it } from 'vitest';
import { dayFromNumber, dayNumber, localDay } from '../../../source/core/calendar.js';
import { dailyWord } from '../../../source/games/wordle/engine/secrets.js';
import { loadWordleWords } from '../../../source/games/words/dictionaries.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFile, newFolder, readFixture, run } from '../../support/program.js';

const lines = (...typed: string[]) => `${typed.join('\n')}\n`;
const today = () => localDay(Date.now());
const wordOf = async (day: string) => dailyWord(day, (await loadWordleWords('es')).schedule);

describe('the classic rules', () => {
  it.each([
    ['win', 'tenis'],
    ['loss', 'tigre'],
    ['length', 'suiza'],
  ])('print the %s transcript, for a named player and in any locale', (name, secret) => {
    const input = readFixture(`transcripts/wordle-${name}.in`);
    expect(
      run(`wordle --rules classic --secret ${secret} --player ana`, { input, env: { LC_ALL: 'C' } }),
    ).toMatchObject({
      status: 0,
      stderr: '',
      stdout: readFixture(`transcripts/wordle-${name}.out`),
    });
  });

  it('have no slash words, ask again until answered, and deal a new secret', () => {
    const input = lines('/pista', 'tigre', 'y', '', 'SÍ', ...Array<string>(6).fill('tigre'), 'N');
    const stdout = outputOf('wordle --rules classic --secret tigre', { input });
    expect(stdout).toContain('/pista\nLa palabra debe tener exactamente 5 letras.');
    expect(stdout.match(/otra partida/g)).toHaveLength(4);
    expect(stdout).toMatch(/era [a-z]{5}\.\n[^]*Partidas jugadas: 2\nPartidas ganadas: 1\n$/);
  });
});

describe('the other rules', () => {
  it('count repeated letters, check the dictionary, and give a result to share', () => {
    const stdout = outputOf('wordle --secret tigre', {
      input: lines('nieve', 'xxxxx', 'tonto', 'TIGRE', 'no'),
    });
    expect(stdout.match(/^[🟩🟨⬜]+$/gmu)).toEqual(['⬜🟩⬜⬜🟩', '🟩⬜⬜⬜⬜', '🟩🟩🟩🟩🟩']);
    expect(stdout).toContain('«xxxxx» no está en el diccionario.');
    expect(stdout).toContain(
      `Wordle (es) · 3/6 · Estándar · ${today()} · ganada · práctica ⬜🟩⬜⬜🟩 🟩⬜⬜⬜⬜ 🟩🟩🟩🟩🟩\n`,
    );
  });

  it('accept a secret from outside the dictionary', () => {
    expect(outputOf('wordle --secret zzzzz', { input: 'zzzzz\n' })).toContain('¡Ganaste en 1 intento(s)!');
  });

  it('keep the hard rules and the language of the words when resumed under another language', () => {
    const home = newFolder();
    outputOf('wordle --rules hard --secret perro', { home, input: lines('error', '/salir') });
    const stdout = outputOf('resume --lang en', {
      home,
      input: lines('1', 'house', 'torre', 'cerro', 'perro'),
    });
    expect(stdout).toContain('e r r o r');
    expect(stdout).toContain('"house" is not in the dictionary.');
    expect(stdout).toContain('You won in');
    const again = newFolder();
    outputOf('wordle --rules hard --secret perro', { home: again, input: lines('rotar', '/salir') });
    expect(outputOf('resume', { home: again, input: '1\ncobre\n' })).toContain('debe llevar la R 2 veces');
  });

  it('advise, review and replay', () => {
    const home = newFolder();
    const input = lines('nieve', '/pista', 'tigre', '/revisar', 'no');
    const stdout = outputOf('wordle --secret tigre', { home, input });
    const left = /Quedan (\d+) respuestas posibles\. Una buena jugada: \S{5}\./.exec(stdout)?.[1];
    const row = new RegExp(`N +\\[I\\] +E +V +\\[E\\] +${left} \\(`);
    expect(stdout).toMatch(row);
    expect(outputOf(`replay ${jsonOf('history', { home })[0].id}`, { home })).toMatch(row);
  });

  it('review each row once, name a win, and explain a coach who leaves more', () => {
    const stdout = outputOf('wordle --secret rural', { input: lines('careo', 'nieve', 'rural', '/revisar') });
    const review = stdout.slice(stdout.indexOf('Respuestas posibles al empezar')).split('\n');
    const rows = review.filter((line) => /\(\d+,\d\)/.test(line));
    expect(rows).toHaveLength(3);
    expect(rows[0]).toContain('TERCO *');
    expect(rows[2]).toMatch(/\[L\] +acierta/);
    expect(review.filter((line) => line.startsWith('* Tu jugada descarta más'))).toHaveLength(1);
    expect(review).toContain('Habilidad: 100. Suerte: 53.');
    expect(review.join(' ')).toContain('Quedaban 8: atrás, burla, durar, hurra, jurar, mural, rural, zurda.');
    expect(Math.max(...review.map(({ length }) => length))).toBeLessThanOrEqual(70);
  });

  it('drop the emoji for --ascii but not for a locale, unlike the classic rules', () => {
    const input = lines('/ayuda', 'nieve', 'tigre');
    const stdout = outputOf('wordle --secret tigre --ascii', { input });
    expect(stdout).toContain('\n.#..#\n');
    expect(stdout).not.toMatch(/[🟩🟨⬜]/u);
    expect(run('wordle --secret tigre', { input, env: { LC_ALL: 'C' } }).stdout).toContain('🟩');
    expect(outputOf('wordle --secret tigre --ascii --rules classic', { input })).toContain('🟩');
  });

  it('do not deny that /revisar exists, and tell the points before the tip', () => {
    const stdout = outputOf('wordle --secret tigre --player ana', { input: lines('/revisar', 'tigre') });
    expect(stdout).not.toContain('No existe');
    expect(stdout).toMatch(/clasificación.*\n\/revisar compara/);
  });

  it("draw from a player's list, which a save keeps", () => {
    const home = newFolder();
    const started = run(['wordle', '--words', newFile('Zzyzx\nsol\n')], { home, input: '/salir\n' });
    expect(started.stderr).toContain('línea 2, «sol»: Wordle necesita 5 letras');
    expect(outputOf('resume', { home, input: '1\n/pista\n' })).toContain('Una buena jugada: zzyzx.');
  });
});

describe('the daily', () => {
  it('counts once, whichever rules it is played by, and then reopens on its result', async () => {
    const home = newFolder();
    const word = await wordOf(today());
    const first = outputOf('wordle --daily --rules hard --player ana', { home, input: lines(word) });
    const heading = `Wordle (es) · ${today()} · 1/6 · Difícil · reto diario · ganada\n`;
    expect(first).toContain(heading);
    expect(first).toContain('+90 puntos');

    const again = outputOf('wordle --daily --player ana', { home, input: lines('audio', word) });
    const [before, after] = again.split('Intento 1/6');
    expect(before).toContain(heading);
    expect(before).toMatch(/El próximo reto llega en[^]*de práctica/);
    expect(after).toContain('2/6 · Estándar · reto diario · ganada · práctica');
    expect(after).toContain('Jugadas: 1 · Ganadas: 1\nRacha: 1');
    expect(jsonOf('ranking', { home })).toMatchObject([{ player: 'ana', points: 90 }]);
    expect(outputOf('stats --player ana', { home })).toMatch(/Victorias por intentos.*\n1 █+ 1.*\n2 0/);
    expect(outputOf('stats --player ana --screen-reader', { home })).toContain(
      'Wordle: 1 victoria en 1 intento.',
    );
  });

  it('of a past date is practice', async () => {
    const day = dayFromNumber(dayNumber(today()) - 1);
    const stdout = outputOf(`wordle --daily --date ${day} --player ana`, { input: lines(await wordOf(day)) });
    expect(stdout).toContain(`${day} · 1/6 · Estándar · reto diario · ganada · práctica`);
    expect(stdout).not.toContain('Racha');
  });
});

describe("a teacher's list", () => {
  const LIST = 'palabra;pista\nMarte;El planeta rojo\nárbol;Tiene tronco\n';
  const CLUES: Record<string, string> = { Marte: 'El planeta rojo', árbol: 'Tiene tronco' };
  const misses = Array<string>(6).fill('audio');

  it('shows each word as it was written, with its clue, also after a save', () => {
    const home = newFolder();
    outputOf(['wordle', '--words', newFile(LIST, 'list.csv')], { home, input: '/salir\n' });
    const stdout = outputOf('resume', { home, input: lines('1', ...misses, 'si', ...misses) });
    const rounds = [...stdout.matchAll(/Definición: (.*)\n[^]*?secreta era (.*)\./g)];
    expect(Object.fromEntries(rounds.map(([, clue, word]) => [word, clue]))).toEqual(CLUES);
  });

  it('scores the first round with each word in a spreadsheet, and no chosen secret', () => {
    const home = newFolder();
    const list = newFile('palabra;pista\nMarte;=1+1\n', 'list.csv');
    const play = (flags: string[], ...typed: string[]) =>
      run(['wordle', '--words', list, '--player', 'ana', ...flags], { home, input: lines(...typed) });
    play(['--secret', 'marte'], 'marte');
    play([], 'audio', 'marte', 'si', 'marte');
    const rows = outputOf(['history', '--csv', '--words', list], { home }).trim().split('\r\n').slice(1);
    expect(rows).toHaveLength(2);
    expect(rows.filter((row) => /^ana;Marte;ganada;1;50;/i.test(row))).toHaveLength(1);
    expect(rows.filter((row) => /^ana;Marte;ganada;0;0;/i.test(row))).toHaveLength(1);
  });
});

it.each([
  ['--date 2026-01-01', '--daily'],
  ['--daily --date 2999-01-01', 'No hay reto'],
  ['--daily --rules classic', 'tilde o ñ'],
  ['--daily --secret tigre', '--secret'],
  ['--secret sol', '5 letras'],
  ['--rules easy', 'standard, hard, classic'],
])('refuses wordle %s', (flags, reason) => {
  expect(run(`wordle ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

it('reports an autoplay of every answer', async () => {
  const { games, guesses, worst, plays } = jsonOf('autoplay wordle');
  expect(games).toBe((await loadWordleWords('es')).answers.length);
  expect(Object.values(plays).flat()).toHaveLength(guesses);
  expect(worst).toBeLessThanOrEqual(6);
});
