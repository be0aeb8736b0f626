import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { visitorFolder } from '../../../source/arcade/room/visitor-world.js';
import { range } from '../../../source/core/lists.js';
import { deletePlayer } from '../../../source/store/backup.js';
import { createResult, listSaves } from '../../../source/store/matches.js';
import { listPlayers, removePlayer, updatePlayer } from '../../../source/store/players.js';
import { KEY } from '../../support/keys.js';
import { newFolder } from '../../support/program.js';
import { addPlayer, folderAt, makeResult } from '../../support/records.js';
import { lobbyOf, openRoom } from './support.js';

const savesIn = (home: string) => listSaves(folderAt(join(home, 'room')));

async function playAlone(visitor, home: string) {
  await visitor.send(KEY.escape, 'Volver a la sala');
  await visitor.choose('Wordle', 'Estándar');
  await visitor.send(KEY.enter, 'probar');
  await visitor.send('perro\r', () => savesIn(home).length > 0);
}

it('shows the way in and who is in, and gives each visitor their own language', async () => {
  const { host, enter } = await lobbyOf('serve', { columns: 100 });
  const [ana, bob] = [
    await enter('Ana'),
    await enter('Bob', { language: 'en', size: { columns: 0, rows: 0 } }),
  ];
  await host.waitFor(
    /http:\/\/127.0.0.1:1\/#bcdfghjkm[^]*ssh -p 2 bcdfghjkm@127.0.0.1[^]*Anfitrión[^]*Ana[^]*Bob/,
  );
  expect(host.screen()).toMatch(/█▀▀▀▀▀█/);
  await ana.waitFor('En la sala: 3');
  expect(bob.lines()[23]).toContain('start a round');
});

it('opens to this machine alone from the menu, unless the host says otherwise', async () => {
  const { host, doors } = await openRoom('menu');
  await host.choose('Jugar juntos', 'Abrir una sala');
  await host.choose('Abrir una sala', 'Para jugar con amigos');
  await host.send(KEY.enter, '¿Abrirla a la red?');
  await host.send(KEY.enter, 'bcdfghjkm');
  expect(doors().address).toBe('127.0.0.1');
});

it('lets nobody take a name that is in use, or that someone else has dropped out of, until the host frees it', async () => {
  const { host, enter, arrive } = await lobbyOf();
  const [ana, other] = [await enter('Ana'), arrive()];
  await other.waitFor('nombre:');
  await other.send('ANA\r', 'en uso');

  ana.visit.drop();
  await host.waitFor('sin conexión');
  await other.send('ana\r', 'en uso');
  await host.send('g', 'Gente');
  await host.send(KEY.enter, 'Liberar');
  await host.choose('Sí', 'nadie más');
  await other.send('Ana\r', 'En la sala: 2');
});

it.each([
  ['a page', { token: 'ana' }, ''],
  ['SSH with a key', { door: 'ssh', token: 'key' }, ''],
  ['SSH with none', { door: 'ssh', token: undefined }, 'Ana\r'],
])('brings %s back into the same game', async (_door, arrival, name) => {
  const { home, enter, arrive } = await lobbyOf();
  const first = await enter('Ana', arrival);
  await playAlone(first, home);
  await first.send('ga', /G +A/);
  first.visit.drop();
  const again = arrive(arrival);
  if (name) await again.waitFor('nombre:');
  await again.send(name, /Wordle.*Ana[^]*G +A/);
  await again.send('tos\r', () => savesIn(home)[0].moves.length === 2);
  expect(again.emulator.buffer.active.type).toBe('alternate');
});

it('keeps settings, saves and players when the room is opened again, apart from the host and from each other', async () => {
  const { home, host, enter } = await lobbyOf();
  const ana = await enter('Ana');
  await playAlone(ana, home);
  await ana.send(KEY.escape, 'Volver a la sala');
  await ana.send('e', 'Back to the room');
  await host.send(KEY.ctrlC);
  await ana.waitFor('The room has closed');
  expect([ana.state.isClosed, readdirSync(home)]).toEqual([true, ['room']]);

  const reopened = await lobbyOf('serve', { home });
  const [back, bob] = [await reopened.enter('Ana'), await reopened.enter('Bob')];
  await back.send(KEY.escape, /Continue|Resume/);
  await bob.send(KEY.escape, 'Ajustes');
  expect(bob.screen()).not.toMatch(/Continuar|Jugar juntos/);
  await bob.choose('Ajustes', 'Teclas');
  expect(bob.screen()).not.toMatch(/Importar|Exportar|Sonido/);
});

it("refuses a visitor's writes to players, exports and past the quota", () => {
  const home = newFolder();
  const [ana, bob] = [addPlayer(home, 'Ana'), addPlayer(home, 'Bob')];
  const folder = visitorFolder(folderAt(home), () => ana);
  expect([
    updatePlayer(folder, bob.id, { nick: 'Tonto' }).ok,
    removePlayer(folder, bob.id),
    deletePlayer(folder, bob).ok,
  ]).toEqual([false, false, false]);
  expect(
    listPlayers(folder)
      .map(({ nick }) => nick)
      .sort(),
  ).toEqual(['Ana', 'Bob']);
  expect(createResult(folder, makeResult({ moves: Array(10_001).fill('1') }))).toBe('failed');
  const counting = visitorFolder({ ...folderAt(home), create: () => 'created' }, () => ana);
  expect(range(2001).filter(() => createResult(counting, makeResult()) === 'created')).toHaveLength(2000);
});

it('turns away a visitor too many, and one whom the host has removed', async () => {
  const { host, enter, arrive } = await lobbyOf('serve --max 1');
  const ana = await enter('Ana', { token: 'ana' });
  expect(arrive().visit).toBe('full');
  await host.send('g', 'Gente');
  await host.send(KEY.enter, 'Sacar');
  await host.choose('Sí');
  await ana.waitFor('Te han sacado');
  expect(arrive({ token: 'ana' }).visit).toBe('full');
  await enter('Bob');
});

it('drops one who stops reading, ends one who idles, and lets Ctrl+C end one program alone', async () => {
  const { host, enter, arrive } = await lobbyOf();
  const [ana, bob, eva, nameless] = [await enter('Ana'), await enter('Bob'), await enter('Eva'), arrive()];
  ana.state.backlog = 2 ** 21;
  await ana.send('?');
  await bob.send(KEY.ctrlC, 'Has salido');
  await eva.waitFor(/Ana +sin conexión/);
  expect([ana.state.isClosed, bob.state.isClosed]).toEqual([true, true]);
  host.pass(16 * 60_000);
  await nameless.waitFor('mucho sin jugar');
  await eva.waitFor(() => !eva.screen().includes('Ana'));
});

it('limits a window, a board and a flood of keys', async () => {
  const { enter, arrive } = await lobbyOf();
  const huge = arrive({ size: { columns: 9999, rows: 9999 } });
  await huge.waitFor('Esc');
  expect(huge.find('Esc').y).toBe(99);
  await huge.send('x'.repeat(100_000));
  await huge.send(`${'y'.repeat(5000)}`, 'yyyy');
  await huge.send(KEY.ctrlC, 'Has salido');
  expect(huge.state.output).not.toMatch(/xx|máximo/);

  const ana = await enter('Ana');
  await ana.send(KEY.escape, 'Volver a la sala');
  await ana.send(KEY.enter, 'Experto');
  await ana.choose('medida', '(2-50)');
});

it('ends only the game of a visitor who hits a bug, and tells the host', async () => {
  const { host, enter, home } = await lobbyOf();
  const [ana, bob] = [await enter('Ana'), await enter('Bob')];
  await playAlone(ana, home);
  const { wordleGame } = await import('../../../source/games/wordle/game.js');
  const broken = vi.spyOn(wordleGame, 'progress').mockImplementationOnce(() => {
    throw new Error('planted');
  });
  onTestFinished(() => broken.mockRestore());
  await ana.send('gatos\r', 'Tu partida ha fallado');
  await host.waitFor('planted');
  await bob.waitFor('En la sala: 2');
});

it('offers a visitor the challenges, no music, and keys for a finger on an upright tablet', async () => {
  const ana = await (await lobbyOf()).enter('Ana', { size: { columns: 80, rows: 53 } });
  await ana.send(KEY.escape, 'Volver a la sala');
  await ana.choose('Desafíos', 'Marcador de desafíos');
  expect(ana.screen()).not.toMatch(/para dos|Abrir una sala/);
  await ana.send(KEY.escape, 'Volver a la sala');
  await ana.choose('Ahorcado', 'Creado por');
  await ana.send(KEY.enter, 'Reglas');
  await ana.send(KEY.enter, 'Diccionario');
  await ana.choose('Diccionario', 'Intermedio');
  await ana.send(KEY.enter, 'Pulsa una letra');
  const y = ana.lines().findIndex((line) => / J +K +L /.test(line));
  expect(ana.lines()[y + 3]).toMatch(/ S +T +U /);
  await ana.send(
    `\u001b[<0;${ana.lines()[y].indexOf('K') + 3};${y + 2}M\u001b[<0;${ana.lines()[y].indexOf('K') + 3};${y + 2}m`,
    '«k»',
  );
});
