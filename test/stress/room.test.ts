/** What the room's two doors are sent, against the built program on loopback, with little memory to spare. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { noise } from '../../scripts/stress/noise.js';
import { VISITOR_LIMITS } from '../../source/arcade/room/limits.js';
import { createRandom } from '../../source/core/random.js';
import { ENDINGS, LONGEST_MESSAGE } from '../../source/platform/doors/wire.js';
import { connectBySsh, openSocket } from '../support/doors.js';
import { newFolder } from '../support/program.js';
import { type Served, joinByWeb, serve } from '../support/served.js';
import { FUZZ_MS, capped, oddText, spoiled } from './support.js';

vi.setConfig({ testTimeout: 2 * FUZZ_MS });

/** Node ends the room if its heap outgrows this. */
const MOST_HEAP_MB = 96;
const CODE = 'sala-de-prueba';
const SIZE = { columns: 80, rows: 24 };

let room: Served;
let bystander: Awaited<ReturnType<typeof joinByWeb>>;
let hasTyped = false;

beforeAll(async () => {
  vi.stubEnv('NODE_OPTIONS', `--max-old-space-size=${MOST_HEAP_MB}`);
  room = await serve(newFolder(), '--code', CODE, '--max', '8');
  vi.unstubAllEnvs();
  bystander = await joinByWeb(room);
  await bystander.waitFor('nombre:');
});
afterAll(() => room.stop());

/** The room is still up, has reported no error, and answers somebody who had no part in it. */
async function expectUnharmed() {
  // Any faster, and the room would drop the bystander's own keys as a flood.
  await sleep(1000 / VISITOR_LIMITS.keysASecond);
  hasTyped = !hasTyped;
  await bystander.send(hasTyped ? 'x' : '\u0015', hasTyped ? 'nombre: x' : /nombre:$/m);
  expect([room.child.exitCode, room.output.stderr]).toEqual([null, '']);
}

const side = fc.constantFrom(0, 1, 2, 9, 24, 80, 301, 65_535, 2 ** 31, 2 ** 32 - 1);
const size = fc.record({ columns: side, rows: side });
const keys = fc
  .oneof(
    fc.uint8Array({ maxLength: 40 }),
    oddText.map((text) => `${text}\r`),
    fc.constantFrom(
      'ana\r',
      'luis\r',
      '\u001B[200~',
      '\u001B[M',
      `\u001B[${'9;'.repeat(5000)}`,
      'ñ'.repeat(8000),
    ),
    fc.nat().map((seed) =>
      noise(createRandom(`${seed}`), SIZE)
        .filter((each) => typeof each === 'string')
        .join(''),
    ),
  )
  .map((bytes) => Buffer.from(bytes));

it('takes any messages on the WebSocket, and closes only with a code that the page knows', async () => {
  const join = { type: 'join', code: CODE, token: 'a'.repeat(16), size: SIZE, language: 'en' };
  const json = (value: fc.Arbitrary<unknown>) => value.map((each) => JSON.stringify(each) ?? '');
  const odd = fc.oneof(
    // A wrong code makes every later visitor wait, and has its own tests.
    json(spoiled(join).filter((each) => typeof each?.code !== 'string' || each.code === CODE)),
    json(spoiled({ type: 'resize', size: SIZE })),
    oddText,
    fc.constantFrom(
      '['.repeat(LONGEST_MESSAGE),
      ' '.repeat(LONGEST_MESSAGE + 1),
      '{"__proto__":{"type":"join"}}',
    ),
  );
  const sound = fc.oneof(keys, json(size.map((each) => ({ type: 'resize', size: each }))));
  const endings = new Set<number>();
  await fc.assert(
    fc.asyncProperty(
      fc.option(size, { freq: 2 }),
      fc.array(sound, { maxLength: 6 }),
      odd,
      async (first, messages, last) => {
        const socket = await openSocket(room.port);
        const closed = once(socket, 'close');
        if (first) {
          socket.send(JSON.stringify({ ...join, token: randomUUID(), size: first }));
          await once(socket, 'message');
        }
        for (const message of [...messages, last]) socket.send(message);
        await expectUnharmed();
        socket.close(1000);
        endings.add((await closed)[0]);
      },
    ),
    capped(40),
  );
  // The others are the WebSocket's own: closed as asked, cut, and too long.
  expect([ENDINGS.over, 1000, 1006, 1009]).toEqual(expect.arrayContaining([...endings]));
  expect(endings).toContain(ENDINGS.over);
});

it('takes any terminal, variables, windows and keys over SSH', async () => {
  const name = fc.constantFrom(
    'LANG',
    'LC_ALL',
    'COLORTERM',
    'COLORFGBG',
    'NO_COLOR',
    'INK_SCREEN_READER',
    '__proto__',
  );
  const value = fc.oneof(
    oddText,
    fc.constantFrom('C', 'true', '0;15', 'es_ES.ISO-8859-1', 'dumb', 'linux', 'constructor'),
  );
  const steps = fc.array(fc.oneof(keys, size), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      size,
      value,
      fc.dictionary(name, value, { minKeys: 1 }),
      steps,
      async ({ columns, rows }, term, env, sent) => {
        const { client, closed } = await connectBySsh(room.sshPort, CODE);
        const channel = await new Promise((done, fail) =>
          client.shell({ cols: columns, rows, term }, { env }, (error, opened) =>
            error ? fail(error) : done(opened),
          ),
        );
        await once(channel, 'data');
        for (const step of sent)
          if (Buffer.isBuffer(step)) channel.write(step);
          else channel.setWindow(step.rows, step.columns, 0, 0);
        await expectUnharmed();
        client.end();
        await closed;
      },
    ),
    capped(12),
  );
});

it('takes an SSH session that ends before it has a shell', async () => {
  const { client, closed } = await connectBySsh(room.sshPort, CODE);
  await new Promise((refused) => client.subsys('sftp', refused));
  client.end();
  await closed;
  await expectUnharmed();
  await expectUnharmed();
});

it('takes bytes that are no protocol, or only the start of one, at either door', async () => {
  const upgrade = (port: number) =>
    `GET /socket HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nOrigin: http://127.0.0.1:${port}\r\nUpgrade: websocket\r\n` +
    `Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
  const opening = fc.oneof(
    fc.constantFrom('', 'SSH-2.0-x\r\n', upgrade(room.port)),
    spoiled(upgrade(room.port)).map(String),
    oddText.map((path) => `GET /${path} HTTP/1.1\r\nHost: ${path}\r\n\r\n`),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(room.port, room.sshPort),
      opening,
      fc.uint8Array({ maxLength: 200, size: 'max' }),
      async (port, text, bytes) => {
        const socket = connect(port, '127.0.0.1').on('error', () => undefined);
        const closed = new Promise((done) => socket.resume().on('close', done));
        socket.write(Buffer.concat([Buffer.from(text), bytes]));
        await expectUnharmed();
        socket.destroy();
        await closed;
      },
    ),
    capped(40),
  );
  await (await joinByWeb(room)).waitFor('nombre:');
});
