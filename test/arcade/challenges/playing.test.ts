import { describe, expect, it } from 'vitest';
import { dailyCode } from '../../../source/games/mastermind/engine/rules.js';
import { DAILY_LEVEL } from '../../../source/games/minesweeper/constants.js';
import { dailyLayout } from '../../../source/games/minesweeper/dealing/daily.js';
import { dailyWord } from '../../../source/games/wordle/engine/secrets.js';
import { loadWords } from '../../../source/games/wordle/words.js';
import { KEY } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { outputOf } from '../../support/output.js';
import { newFile, newFolder, run } from '../../support/program.js';
import { lobbyOf } from '../room/support.js';
import { DAY, NOON, codeIn, minesCode, printed, winOn, wordCode } from './support.js';

const paste = (text: string) => `\u001B[200~${text}\u001B[201~`;
const historyIn = async (home: string) => JSON.parse(await printed(home, ['history', '--json']));
const layoutOf = (...rows: string[]) => ({ mines: rows.map((row) => [...row].map((cell) => cell === '*')) });

/** In line mode, the empty line at the end leaves the comparison. */
const take = (home: string, message: string, moves: string[] = [], flags = '--player bea', date = NOON) =>
  printed(
    home,
    ['play', message, ...flags.split(' ')],
    [...(moves.length > 0 ? ['1', ...moves] : []), '', ''],
    date,
  );

describe.each([
  { game: 'wordle', flags: '--secret tigre', first: ['nieve', 'tigre'], second: ['tigre'], by: '1 intento' },
  { game: 'hangman', flags: '--secret sol', first: [...'xysol'], second: [...'sol'], by: '2 fallos' },
  { game: 'mastermind', flags: '--secret 1425', first: ['1122', '1425'], second: ['1425'], by: '1 intento' },
])('$game', ({ game, flags, first, second, by }) => {
  it('goes there and back, and counts once on each side', async () => {
    const [ana, bea] = [newFolder(), newFolder()];
    await printed(ana, [game, ...flags.split(' '), '--player', 'ana'], [...first, '/salir']);
    const { code } = JSON.parse(await printed(ana, ['challenge', '--json']));
    expect(await take(bea, code, second)).toMatch(
      new RegExp(`ana te desafía[^]*¡Ganas por ${by}!\\s+Marcador: tú 1, ana 0`),
    );
    expect(await take(bea, code)).toContain('Marcador: tú 1, ana 0');
    expect(await historyIn(bea)).toMatchObject([{ outcome: 'won', chosen: true, points: 0 }]);

    const reply = codeIn(await printed(bea, ['desafio']));
    for (const message of [reply, `¡Toma! ${reply}.`])
      expect(await take(ana, message, [], '--player ana')).toMatch(
        new RegExp(`bea gana por ${by}.\\s+Marcador: tú 0, bea 1`),
      );
    expect(await historyIn(ana)).toHaveLength(1);
  });
});

it('gives a script the comparison and the reply, and refuses what is no code', () => {
  const [ana, bea] = [newFolder(), newFolder()];
  const set = [
    'challenge',
    '--game',
    'hangman',
    '--secret',
    'El niño',
    '--clue',
    'Un fenómeno',
    '--player',
    'ana',
  ];
  const code = outputOf(set, { home: ana }).trim();
  const stdout = outputOf(['jugar', code, '--player', 'bea'], { home: bea, input: [...'elniño'].join('\n') });
  expect(stdout).toMatch(/Un fenómeno[^]*¡Ganas: lo has resuelto![^]*bea responde al desafío/);
  expect(outputOf(['play', codeIn(stdout), '--player', 'ana'], { home: ana })).toContain(
    'bea gana: lo ha resuelto',
  );
  expect(run(['play', code.slice(0, -1)])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cortado'),
  });
});

it.each([
  ['--game wordle --secret sol', '5 letras'],
  ['--game mines --secret sol', 'wordle, hangman, mastermind'],
  ['--clue hola', '--clue solo sirve con --secret'],
  ['zzz', 'zzz'],
])('refuses challenge %s', async (flags, problem) => {
  await expect(printed(newFolder(), ['challenge', ...flags.split(' ')])).rejects.toThrow(problem);
});

it('speaks a challenge, and no guess of the rival before the end', async () => {
  const code = await wordCode('wordle', 'tigre', ['nieve', 'tigre']);
  const output = await take(newFolder(), code, ['perro', 'gatos', 'tigre'], '--screen-reader --lang en');
  const [before, after] = output.split('ana wins by 1 guess.');
  expect(before).toMatch(/ana challenges you[^]*Their result: 2 guesses/);
  expect(before).not.toContain('nieve');
  expect(after).toMatch(/You: 3 guesses[^]*ana: 2 guesses[^]*nieve: /);
  expect(after).not.toMatch(/[[🟩·]/u);
});

it('races Minesweeper against their pace, with no second try', async () => {
  const layout = layoutOf('.*.*.', '*.*.*');
  const { lines } = winOn(layout);
  const output = await take(newFolder(), await minesCode(layout), ['/deshacer', ...lines]);
  expect(output).toMatch(
    /Su resultado: 4,00 s[^]*no se puede usar \/deshacer[^]*ana 20.%[^]*¡Ganas por [34],\d\d s!/,
  );
});

it('compares two classic games by how far they got', async () => {
  const ana = newFolder();
  await printed(ana, ['classic', '--board', newFile('*..\n...\n'), '--player', 'ana'], [...'1211']);
  const output = await take(newFolder(), await printed(ana, ['challenge']), [...'122211']);
  expect(output).toMatch(/sin resolver, 20.%[^]*¡Ganas por llegar un 20.% más lejos!/);
});

describe.each(['mines', 'wordle', 'mastermind'])('the daily of %s', (game) => {
  async function shared() {
    const moves = {
      mines: winOn(dailyLayout(DAY, DAILY_LEVEL)).lines,
      wordle: [dailyWord(DAY, (await loadWords({ language: 'es' })).schedule)],
      mastermind: [dailyCode(DAY)],
    }[game]!;
    const ana = newFolder();
    const output = await printed(
      ana,
      [game, '--daily', '--player', 'ana'],
      [...moves, '/compartir', '/salir'],
    );
    return { moves, message: output.slice(output.lastIndexOf('Compartir')), own: (await historyIn(ana))[0] };
  }

  it('opens as that daily and counts once, and is practice on another day', async () => {
    const [{ moves, message, own }, today, later] = [await shared(), newFolder(), newFolder()];
    expect(message).not.toContain('--board');
    expect(await take(today, message, moves)).toContain('Es el reto diario de hoy');
    await take(today, message);
    expect(own.points).toBeGreaterThan(0);
    expect(await historyIn(today)).toMatchObject([
      { daily: DAY, chosen: false, points: own.points, variant: own.variant },
    ]);
    await take(later, message, moves, '--player bea', NOON + 24 * 3_600_000);
    expect(await historyIn(later)).toMatchObject([{ chosen: true, points: 0 }]);
  });
});

describe('on the screen', () => {
  const copied = (output: string) =>
    Buffer.from(output.split(']52;c;').at(-1)!.split('\u0007')[0], 'base64').toString();

  it('takes a paste on the home page, goes on from a save, and offers the replies', async () => {
    const [home, code] = [newFolder(), await wordCode('mastermind', '1425', ['3366', '1425'])];
    const first = play('menu --player bea', { home });
    await first.waitFor('Jugar juntos');
    await first.send(paste(code.slice(0, -3)), 'El código está cortado');
    await first.send(paste(`Mira:\n${code.slice(0, 20)}\n${code.slice(20)}`), 'Su resultado: 2 intentos');
    await first.send(KEY.enter, 'ana: 2 intentos');
    await first.send('1122\r', /Intento 2/);
    await first.send(KEY.ctrlC);
    await first.exited;

    const bea = play('menu --player bea', { home });
    await bea.choose('Continuar', 'ana: 2 intentos');
    await bea.send('1425\r', 'ver el resultado');
    await bea.send(KEY.enter, /Empate[^]*Tú +ana/);
    await bea.send(KEY.enter, 'Revancha');
    await bea.choose('Enviar mi resultado', 'bea responde al desafío');
    await bea.send(KEY.escape, 'Revancha');
    await bea.choose('Revancha', /Intento 1/);
    await bea.send('rr', 'ver el resultado');
    await bea.send(KEY.enter, 'bea te desafía');
    await bea.send(KEY.escape, 'Revancha');
    await bea.send(KEY.escape, 'Jugar juntos');
    await bea.choose('Jugar juntos', 'Marcador de desafíos');
    await bea.choose('Marcador de desafíos', /ana +0 +0 +1/);
  });

  it('sets a word from the menu, and sends its reply to whoever set it', async () => {
    const home = newFolder();
    const ana = play('menu --player ana', { home });
    await ana.choose('Jugar juntos', 'Poner una palabra');
    await ana.choose('Poner una palabra', 'Una palabra de 5 letras');
    await ana.send(KEY.enter, 'Secreto:');
    await ana.send('sol\r', 'debe tener 5 letras');
    await ana.send('tigre\r', 'Definición:');
    await ana.send('Tiene rayas\r', 'ana te desafía');
    const message = copied(ana.output());
    expect(message).not.toMatch(/tigre|rayas/i);
    const bea = newFolder();
    expect(await take(bea, message, ['tigre'])).toContain('Tiene rayas');

    const guest = play(['play', await printed(bea, ['challenge'])], { home });
    await guest.waitFor('respuesta a un desafío de ana');
    await guest.send(KEY.enter, /› ana/);
    await guest.send(KEY.enter, 'bea gana: lo ha resuelto');
  });

  it('lets a guest sign a result, and keeps the name for a word that they set', async () => {
    const home = newFolder();
    const guest = play('wordle --secret tigre --no-animations', { home });
    await guest.waitFor('Intento 1');
    await guest.send('tigre\r', 'compartir');
    await guest.send('=', /Alguien te desafía[^]*poner tu nombre/);
    await guest.send(KEY.enter, 'Tu nombre:');
    await guest.send('Eva\r', /Eva te desafía[^]*cambiar el nombre/);
    expect(await take(newFolder(), copied(guest.output()), ['tigre'])).toContain('Eva');
    const set = await printed(home, ['challenge', '--game', 'wordle', '--secret', 'perro']);
    expect(await take(newFolder(), set, ['perro'])).toContain('Eva te desafía');
  });

  it('keeps a visitor within their limits, and to their own name', async () => {
    const visitor = await (await lobbyOf()).enter('Bea');
    await visitor.send(KEY.escape, 'Volver a la sala');
    await visitor.send(
      paste(await minesCode(layoutOf('*'.padEnd(51, '.'), '.'.repeat(51)))),
      'demasiado grande',
    );
    await visitor.send(paste(await wordCode('wordle', 'tigre', ['tigre'])), 'ana te desafía');
    expect(visitor.screen()).not.toContain('Cambiar de jugador');
    await visitor.send(KEY.enter, 'Intento 1 de 6');
    await visitor.send('tigre\r', 'ver el resultado');
    await visitor.send(KEY.enter, 'Empate');
  });
});
