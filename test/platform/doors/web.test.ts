import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ENDINGS, LONGEST_MESSAGE } from '../../../source/platform/doors/wire.js';
import { comeByWeb, openSocket } from '../../support/doors.js';
import { CODE, knock, openRoom, until } from './room.js';

describe('the page', () => {
  it('is served with a policy that allows nothing from elsewhere', async () => {
    const { port } = await openRoom();
    const page = await fetch(`http://127.0.0.1:${port}/?from=chat`);
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    const named = [...(await page.text()).matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(
      (match) => match[1],
    );
    expect(named).toEqual(['page.css', 'page.js']);
    for (const name of named)
      expect(await (await fetch(`http://127.0.0.1:${port}/${name}`)).text()).toBe(
        readFileSync(join(dirname(process.env.TEST_PROGRAM!), 'page', name), 'utf8'),
      );
  });

  it.each([
    ['GET /../cli.cjs', 404],
    ['GET /%2e%2e/cli.cjs', 404],
    ['GET /page.js/', 404],
    ['GET constructor', 400],
    ['POST /', 405],
  ])('is all that is served: %s', async (request, status) => {
    const { socket, closed } = await knock((await openRoom()).port);
    socket.write(`${request} HTTP/1.1\r\nHost: room\r\n\r\n`);
    expect(await closed).toMatch(`HTTP/1.1 ${status} `);
  });
});

describe('the socket', () => {
  it('carries keys and sizes in, and text out', async () => {
    const { port, guests } = await openRoom();
    const token = 'a'.repeat(32);
    const visitor = await comeByWeb(port, CODE, { token, language: 'en' });
    expect(guests).toMatchObject([
      { door: 'web', address: '127.0.0.1', token, language: 'en', size: { columns: 80, rows: 24 } },
    ]);
    visitor.type('ñ\r');
    visitor.socket.send(JSON.stringify({ type: 'resize', size: { columns: 100, rows: 30 } }));
    await until(() => expect(guests[0]).toMatchObject({ typed: 'ñ\r', sizes: [{ columns: 100, rows: 30 }] }));
    guests[0].connection.write('año\nnuevo\r\n');
    guests[0].connection.close();
    expect(await visitor.closed).toBe(ENDINGS.over);
    expect(visitor.output()).toBe('año\r\nnuevo\r\n');
    expect(guests[0].drops).toBe(1);
  });

  it('says that the room is full', async () => {
    const { port } = await openRoom({}, { admit: () => 'full' });
    expect((await comeByWeb(port, CODE)).answer).toBe(ENDINGS.full);
  });

  it.each([
    { Origin: 'https://sala.example', Host: 'sala.example' },
    { Origin: 'https://sala.example', Host: 'Sala.example:443' },
    { Origin: 'https://sala.example:8443', 'X-Forwarded-Host': 'sala.example:8443, inner.example' },
    { Origin: 'http://[::1]:9000', Host: '[::1]:9000' },
  ])('opens for its own page behind a proxy: %o', async (headers) => {
    const socket = await openSocket((await openRoom()).port, headers);
    expect(socket.readyState).toBe(socket.OPEN);
  });

  it.each([
    {},
    { Origin: 'null' },
    { Origin: 'https://other.example' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'https://sala.example.other.example', Host: 'sala.example' },
  ])('does not open for another: %o', async (headers) => {
    await expect(openSocket((await openRoom()).port, headers)).rejects.toThrow('403');
  });

  it.each([{ token: 'short' }, { token: `SHA256:${'a'.repeat(43)}` }, { size: { columns: -1, rows: 1.5 } }])(
    'lets nobody join with %o',
    async (fields) => {
      const { port, guests } = await openRoom();
      expect((await comeByWeb(port, CODE, fields)).answer).toBe(ENDINGS.over);
      expect(guests).toEqual([]);
    },
  );

  it('gives one try at the code, and passes on no key before it', async () => {
    const { port, guests } = await openRoom({ wrongStepMs: 5000 });
    const socket = await openSocket(port);
    socket.send(Buffer.from('keys'));
    for (const code of ['wrong', CODE])
      socket.send(
        JSON.stringify({ type: 'join', code, token: 'a'.repeat(32), size: { columns: 80, rows: 24 } }),
      );
    await once(socket, 'close');
    expect(guests).toEqual([]);
  });

  it('takes the longest message, and ends at a longer one', async () => {
    const { port, guests } = await openRoom();
    const visitor = await comeByWeb(port, CODE);
    visitor.type('a'.repeat(LONGEST_MESSAGE));
    visitor.type('b'.repeat(LONGEST_MESSAGE + 1));
    expect(await visitor.closed).toBe(1009);
    expect(guests[0]).toMatchObject({ typed: 'a'.repeat(LONGEST_MESSAGE), drops: 1 });
  });

  it('hands the room only whole sizes, whatever messages come', async () => {
    const { port, guests } = await openRoom();
    const number = fc.oneof(fc.nat(), fc.double(), fc.jsonValue({ maxDepth: 1 }));
    const shaped = fc.record({
      type: fc.constantFrom('join', 'resize', '__proto__'),
      code: fc.oneof(fc.constant(CODE), fc.string({ unit: 'binary' })),
      token: fc.oneof(fc.uuid(), fc.jsonValue({ maxDepth: 1 })),
      size: fc.record({ columns: number, rows: fc.nat() }),
    });
    const message = fc.oneof(
      { weight: 4, arbitrary: shaped.map((value) => JSON.stringify(value)) },
      { weight: 1, arbitrary: fc.oneof(fc.json({ maxDepth: 2 }), fc.string(), fc.uint8Array()) },
    );
    const runs = fc.sample(fc.tuple(fc.boolean(), fc.array(message, { maxLength: 4 })), {
      seed: 26,
      numRuns: 120,
    });
    for (const [hasJoined, messages] of runs) {
      const socket = hasJoined ? (await comeByWeb(port, CODE)).socket : await openSocket(port);
      for (const each of messages) socket.send(each);
      socket.close();
      await once(socket, 'close');
    }
    await until(() => expect(guests.filter(({ drops }) => drops !== 1)).toEqual([]));
    const lengths = guests.flatMap(({ size, sizes }) => [size, ...sizes]).flatMap(Object.values);
    expect(guests.some(({ sizes }) => sizes.length > 0)).toBe(true);
    expect(lengths.filter((length) => !Number.isSafeInteger(length) || length < 0)).toEqual([]);
  });
});
