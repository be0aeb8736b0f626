import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reachableAddress } from '../../../source/platform/doors/open.js';
import { LIMITS, createCodeCheck, firstToGo } from '../../../source/platform/doors/porch.js';
import { ENDINGS } from '../../../source/platform/doors/wire.js';
import { comeBySsh, comeByWeb, openSocket } from '../../support/doors.js';
import { CODE, knock, openRoom, until } from './room.js';

type Room = Awaited<ReturnType<typeof openRoom>>;

/** A visitor at each door, who can also stop reading, as one does whose network has gone. */
const DOORS = {
  async web({ port }: Room, code = CODE) {
    const visitor = await comeByWeb(port, code);
    if (visitor.answer !== 'joined') throw new Error('Refused');
    return { ...visitor, freeze: () => visitor.socket.pause() };
  },
  async ssh({ sshPort }: Room, code = CODE) {
    const sock = connect(sshPort, '127.0.0.1').setNoDelay(true);
    return { ...(await comeBySsh(sshPort, code, { sock })), freeze: () => sock.pause() };
  },
};

describe('opening', () => {
  it.each(['port', 'sshPort'] as const)(
    'fails, and leaves nothing open, if its %s is taken',
    async (name) => {
      const [taken, free] = [await openRoom(), await openRoom()];
      await free.close();
      const ports = { port: free.port, sshPort: free.sshPort };
      await expect(openRoom({}, { ...ports, [name]: taken.port })).rejects.toMatchObject({
        code: 'EADDRINUSE',
        port: taken.port,
      });
      expect(await openRoom({}, ports)).toMatchObject({ ...ports, host: '127.0.0.1' });
    },
  );

  it("gives others the machine's address on the real network", () => {
    const adapter = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];
    const lo = adapter('127.0.0.1', true);
    const all = {
      lo,
      docker0: adapter('172.17.0.1'),
      eth0: adapter('169.254.3.4'),
      wlan0: adapter('192.168.1.9'),
    };
    expect(reachableAddress('0.0.0.0', () => all as never)).toBe('192.168.1.9');
    expect(reachableAddress('0.0.0.0', () => ({ lo }) as never)).toBe('127.0.0.1');
    expect(reachableAddress('172.17.0.1', () => all as never)).toBe('172.17.0.1');
  });

  it('ends with every connection gone', async () => {
    const room = await openRoom();
    const callers = [
      await DOORS.web(room),
      await DOORS.ssh(room),
      await knock(room.port),
      await knock(room.sshPort),
    ];
    (await DOORS.web(room)).freeze();
    await room.close();
    await Promise.all(callers.map(({ closed }) => closed));
    expect(room.guests.map(({ drops }) => drops)).toEqual([1, 1, 1]);
  });
});

describe('wrong codes', () => {
  it('slow every try, right or wrong, up to two seconds, and are then forgotten', () => {
    const check = createCodeCheck(CODE, LIMITS);
    expect(check(CODE, 0)).toEqual({ isRight: true, waitMs: 0 });
    expect(check('wrong', 0)).toEqual({ isRight: false, waitMs: 100 });
    for (let count = 0; count < 500; count++) check(`wrong ${count}`, 0);
    expect([check('wrong', 1000).waitMs, check(CODE, 1000).waitMs]).toEqual([2000, 2000]);
    expect(check(CODE, 61_000)).toEqual({ isRight: true, waitMs: 0 });
  });

  it('hold back the verdict at both doors', async () => {
    const room = await openRoom({ wrongStepMs: 60_000, joinMs: 400 });
    expect((await comeByWeb(room.port, 'wrong')).answer).toBe(1006);
    const sock = connect(room.sshPort, '127.0.0.1');
    void comeBySsh(room.sshPort, CODE, { sock }).catch(String);
    await once(sock, 'close');
    expect(room.guests).toEqual([]);
  });

  it('keep out none of a class that shares their address', async () => {
    const room = await openRoom({ wrongStepMs: 5 });
    const come = (count: number, code: string) =>
      Promise.all(Array.from({ length: count }, async () => (await comeByWeb(room.port, code)).answer));
    expect(await come(60, 'wrong')).toEqual(Array(60).fill(ENDINGS.wrongCode));
    expect(await come(30, CODE)).toEqual(Array(30).fill('joined'));
  });
});

describe('connections that have not joined', () => {
  it('are cut when their time is up, and visitors are not', async () => {
    const room = await openRoom({ joinMs: 1000 });
    const visitor = await DOORS.web(room);
    const silent = [(await knock(room.port)).closed, (await knock(room.sshPort)).closed];
    await Promise.all([...silent, once(await openSocket(room.port), 'close')]);
    visitor.type('still here');
    await until(() => expect(room.guests[0].typed).toBe('still here'));
  });

  it('make way for newer ones, and never push out a visitor', async () => {
    const room = await openRoom({ mostWaiting: 4 });
    await DOORS.web(room);
    const idle = [];
    for (let count = 0; count < 10; count++) idle.push(await knock(room.port));
    await Promise.all(idle.slice(0, 6).map(({ closed }) => closed));
    await DOORS.ssh(room);
    await idle[6].closed;
    expect(idle.filter(({ socket }) => !socket.destroyed)).toHaveLength(3);
    expect(room.guests.map(({ drops }) => drops)).toEqual([0, 0]);
  });

  it('make way first at the address that has most', () => {
    expect(firstToGo(new Map(Object.entries({ first: 'a', second: 'b', third: 'b' })))).toBe('second');
  });

  it('are cut if they send much', async () => {
    const socket = await openSocket((await openRoom()).port);
    for (let count = 0; count < 5; count++) socket.send(Buffer.alloc(16_000));
    expect((await once(socket, 'close'))[0]).toBe(1006);
  });

  it('harm nobody, whatever bytes they send', async () => {
    const room = await openRoom();
    const visitors = [await DOORS.web(room), await DOORS.ssh(room)];
    const upgrade =
      'GET /socket HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
    const start = fc.constantFrom<[number, string]>(
      [room.port, ''],
      [room.port, 'GET / HTTP/1.1\r\n'],
      [room.port, upgrade],
      [room.sshPort, ''],
      [room.sshPort, 'SSH-2.0-test\r\n'],
      [room.sshPort, 'SSH-2.0-test\r\n\0\0\0\x1c\x04\x14'],
    );
    const run = fc.tuple(start, fc.uint8Array({ maxLength: 200, size: 'max' }), fc.boolean());
    for (const [[port, text], bytes, isRude] of fc.sample(run, { seed: 26, numRuns: 150 })) {
      const { socket, closed } = await knock(port);
      const content = Buffer.concat([Buffer.from(text), bytes]);
      if (isRude) socket.write(content, () => socket.resetAndDestroy());
      else socket.end(content);
      await closed;
    }
    for (const visitor of visitors) visitor.type('fine');
    await until(() => expect(room.guests).toMatchObject(Array(2).fill({ typed: 'fine', drops: 0 })));
  });
});

describe.each(['web', 'ssh'] as const)('by %s', (door) => {
  const come = DOORS[door];

  it('the code may be in any case, and must be whole', async () => {
    const room = await openRoom();
    await come(room, CODE.toUpperCase());
    for (const code of [CODE.slice(0, -1), `${CODE}x`]) await expect(come(room, code)).rejects.toThrow();
    expect(room.guests).toHaveLength(1);
  });

  it('a peer that has gone silent is dropped, and one that only does not type is kept', async () => {
    const room = await openRoom({ beatMs: 50, silentBeats: 10 });
    await come(room);
    (await come(room)).freeze();
    await until(() => expect(room.guests[1].drops).toBe(1));
    expect(room.guests[0].drops).toBe(0);
  });

  it('one who floods is cut', async () => {
    const room = await openRoom({ bytesPerBeat: 50_000 });
    const visitor = await come(room);
    for (let count = 0; count < 20; count++) visitor.type('a'.repeat(10_000));
    await until(() => expect(room.guests[0].drops).toBe(1));
    expect(room.guests[0].typed.length).toBeLessThanOrEqual(50_000);
  });

  it('one who stops reading has a backlog, and is cut when it is too long', async () => {
    const room = await openRoom({ beatMs: 20, silentBeats: 10_000, mostUnsent: 100_000 });
    (await come(room)).freeze();
    const { connection } = room.guests[0];
    for (let count = 0; count < 16; count++) connection.write('a'.repeat(1_000_000));
    expect(connection.backlog()).toBeGreaterThan(100_000);
    await until(() => expect(room.guests[0].drops).toBe(1));
  });

  it('a bug in the room ends only the connection that met it', async () => {
    const room = await openRoom();
    const [unlucky, other] = [await come(room), await come(room)];
    unlucky.type('bug');
    await unlucky.closed;
    other.type('fine');
    await until(() => expect(room.guests).toMatchObject([{ drops: 1 }, { typed: 'fine', drops: 0 }]));
  });
});
