import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ssh2 from 'ssh2';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { ENDINGS } from '../../source/platform/doors/wire.js';
import { comeBySsh, comeByWeb } from '../support/doors.js';
import { KEY } from '../support/keys.js';
import { PROGRAM, newFile, newFolder, run } from '../support/program.js';
import { type Served, joinBySsh, joinByWeb, savesIn, screenFor, serve } from '../support/served.js';

let room: Served;
beforeAll(async () => void (room = await serve(newFolder())));
afterAll(() => room.stop());

async function goHome(visitor, name: string) {
  await visitor.waitFor('Tu nombre:');
  await visitor.send(`${name}\r`, 'En la sala');
  await visitor.send(KEY.escape, 'Retos de hoy');
  return visitor;
}

async function playExpert(visitor, name: string) {
  await goHome(visitor, name);
  await visitor.send(KEY.enter, 'Experto');
  await visitor.choose('Experto', '⚑ 99');
  return visitor;
}

const minesLeft = (visitor) => Number(/⚑ (\d\d)/.exec(visitor.screen())[1]);

/** Puts a flag under the cursor, or takes it off. */
async function toggleFlag(visitor) {
  await visitor.send('f', minesLeft(visitor) === 99 ? '⚑ 98' : '⚑ 99');
}

it('listens on this machine, and lets in by either door only with its code', async () => {
  expect(room.url).toBe(`http://127.0.0.1:${room.port}/#${room.code}`);
  expect(room.code).toMatch(/^[2-9b-z]{9}$/);
  for (const file of ['', 'page.js', 'page.css'])
    expect((await fetch(new URL(file, room.url))).status).toBe(200);
  expect((await comeByWeb(room.port, 'wrong')).answer).toBe(ENDINGS.wrongCode);
  await expect(comeBySsh(room.sshPort, 'wrong', { tryKeyboard: false })).rejects.toThrow();
  const [web, ssh] = await Promise.all([joinByWeb(room), joinBySsh(room)]);
  await Promise.all([web, ssh].map((visitor) => visitor.waitFor('Tu nombre:')));
  await web.send('Íñigo\r', 'En la sala');
  await ssh.send('Begoña\r', 'Íñigo');
  await web.waitFor('Begoña');
  await ssh.send(KEY.ctrlC, 'Has salido de la sala');
  expect(await ssh.status).toBe(0);
});

it.each([
  ['web', joinByWeb, { token: randomUUID() }],
  ['ssh', joinBySsh, { privateKey: ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 }).private }],
])('gives back the same game, with no question, to one who drops out by %s', async (door, come, proof) => {
  const [visitor, witness] = [await come(room, proof), await joinByWeb(room)];
  await toggleFlag(await playExpert(visitor, `Ida ${door}`));
  await witness.waitFor('Tu nombre:');
  await witness.send(`Ojo ${door}\r`, `Ida ${door}`);
  visitor.hangUp();
  await witness.waitFor(new RegExp(`Ida ${door} +sin conexión`));
  const back = await come(room, proof);
  await back.waitFor('⚑ 98');
  expect(back.lines()[0]).toContain(`Ida ${door}`);
});

it('lets others play on while one floods, one stops reading and one asks for the largest hint', async () => {
  const [player, flooder, deaf, asker] = await Promise.all([
    playExpert(await joinBySsh(room), 'Paz'),
    playExpert(await joinByWeb(room), 'Riada'),
    playExpert(await joinByWeb(room, { size: { columns: 300, rows: 100 } }), 'Sordo'),
    goHome(await joinByWeb(room), 'Pistas'),
  ]);

  deaf.socket.pause();
  deaf.type((KEY.home + KEY.end).repeat(10) + 'f');
  await toggleFlag(player);

  for (let sent = 0; sent < 64; sent++) flooder.type(KEY.right.repeat(5000));
  await toggleFlag(player);
  await flooder.closed;

  await asker.send(KEY.enter, 'A medida');
  await asker.choose('A medida', 'Columnas');
  for (const [answer, next] of [
    ['50', 'Filas'],
    ['50', 'Minas'],
    ['1000', '⚑ 1000'],
  ])
    await asker.send(`${answer}\r`, next);
  await asker.send(' ', 'riesgo');
  await asker.send('!', 'otra vez');
  asker.type('!o');
  await toggleFlag(player);
  await asker.waitFor('Riesgo de mina');

  deaf.socket.resume();
  await deaf.waitFor('⚑ 98');
  expect(player.screen()).toContain('⚑ 98');
  expect(room.output.stderr).toBe('');
});

it.each(['SIGKILL', 'SIGTERM'] as const)(
  'loses no move that was shown when the host gets %s',
  async (signal) => {
    const first = await serve(newFolder());
    onTestFinished(() => first.stop());
    const visitors = await Promise.all([
      playExpert(await joinByWeb(first), 'Ana'),
      playExpert(await joinBySsh(first), 'Bea'),
    ]);
    // The host goes while keys are still being played.
    for (const visitor of visitors) visitor.type(`f${KEY.right}`.repeat(14));
    await Promise.all(visitors.map((visitor) => visitor.waitFor(/⚑ (?:9[0-6]|8\d)/)));
    await first.stop(signal);
    await Promise.all(visitors.map(({ closed }) => closed));

    const second = await serve(first.home);
    onTestFinished(() => second.stop());
    expect(savesIn(second)).toHaveLength(2);
    for (const [index, name] of ['Ana', 'Bea'].entries()) {
      // What was last on their screen, before it was given back to their shell.
      const last = screenFor(() => undefined);
      last.show(visitors[index].output().split('\u001B[?1049l')[0]);
      await last.waitFor(/⚑ \d\d/);
      const back = await goHome(await joinByWeb(second), name);
      await back.send(KEY.enter, /⚑ \d\d/);
      expect(minesLeft(back)).toBeLessThanOrEqual(minesLeft(last));
    }
  },
);

it('loads ssh2 and ws only for a room, and xterm.js never', () => {
  const lister = newFile(
    "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))))",
    'list.cjs',
  );
  const loaded = JSON.parse(
    run('mines', { env: { NODE_OPTIONS: `--require ${JSON.stringify(lister)}` } }).stderr,
  );
  const folder = dirname(PROGRAM);
  const holders = (mark: string) =>
    readdirSync(folder).filter(
      (name) => name.endsWith('.cjs') && readFileSync(join(folder, name), 'utf8').includes(mark),
    );
  const names = loaded.map((path) => basename(path));
  expect(names).toContain('main.cjs');
  for (const mark of ['ssh-userauth', 'Sec-WebSocket-Accept']) {
    expect(holders(mark)).toHaveLength(1);
    expect(names).not.toContain(holders(mark)[0]);
  }
  expect(holders('xterm-screen')).toEqual([]);
});

it("prints nothing over the host's screen when a whole class is in", async () => {
  const crowded = await serve(newFolder());
  onTestFinished(() => crowded.stop());
  for (let count = 0; count < 14; count++) await (await joinByWeb(crowded)).waitFor('Tu nombre:');
  expect(crowded.output.stderr).toBe('');
});
