import { createHash } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ssh2, { type ClientChannel, type ParsedKey } from 'ssh2';
import { describe, expect, it, onTestFinished } from 'vitest';
import { comeBySsh, connectBySsh, heard } from '../../support/doors.js';
import { CODE, openRoom, until } from './room.js';

const newKey = () => ssh2.utils.generateKeyPairSync('ed25519').private;
const parsed = (key: string) => ssh2.utils.parseKey(key) as ParsedKey;

describe('a shell', () => {
  it('needs no key, and carries keys and sizes in, and text out', async () => {
    const { sshPort, guests } = await openRoom();
    const visitor = await comeBySsh(sshPort, CODE, { env: { LANG: 'en_GB.UTF-8' } });
    expect(guests).toMatchObject([{ door: 'ssh', token: undefined, size: { columns: 80, rows: 24 } }]);
    expect(guests[0].variables).toEqual({ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' });
    visitor.type('ñ\r');
    visitor.channel.setWindow(30, 100, 0, 0);
    await until(() => expect(guests[0]).toMatchObject({ typed: 'ñ\r', sizes: [{ columns: 100, rows: 30 }] }));
    guests[0].connection.write('año\n');
    guests[0].connection.close();
    guests[0].connection.write('too late');
    expect(await visitor.status).toBe(0);
    await visitor.closed;
    expect(visitor.output()).toBe('año\r\n');
    expect(guests[0].drops).toBe(1);
  });

  it.each([{ BUSCAMINAS_HOME: 'elsewhere' }, { LANG: '\u001B[2J' }])('is not given %o', async (env) => {
    const { sshPort, guests } = await openRoom();
    await comeBySsh(sshPort, CODE, { env });
    expect(Object.keys(guests[0].variables)).toEqual(['TERM']);
  });

  it('says that it needs a terminal', async () => {
    const { sshPort, guests } = await openRoom();
    const visitor = await comeBySsh(sshPort, CODE, { terminal: false });
    expect(await visitor.status).toBe(1);
    expect(visitor.output()).toMatch(/hace falta un terminal.*\r\n.*needs a terminal/);
    expect(guests).toEqual([]);
  });

  it('says that the room is full', async () => {
    const visitor = await comeBySsh((await openRoom({}, { admit: () => 'full' })).sshPort, CODE);
    expect(await visitor.status).toBe(1);
    expect(visitor.output()).toMatch('The room is full');
  });

  it('is one to a connection', async () => {
    const { sshPort, guests } = await openRoom();
    const { client } = await comeBySsh(sshPort, CODE);
    await expect(promisify(client.shell.bind(client))()).rejects.toThrow('open failure');
    expect(guests).toHaveLength(1);
  });
});

describe('all else is refused', () => {
  it('a command, even with a terminal', async () => {
    const { sshPort, guests } = await openRoom();
    const { client } = await connectBySsh(sshPort, CODE);
    const { status, output } = await new Promise<ReturnType<typeof heard>>((done) =>
      client.exec('echo hello', { pty: true }, (_, channel: ClientChannel) => done(heard(channel))),
    );
    expect(await status).toBe(1);
    expect(output()).toMatch(/^Aquí solo se juega/);
    expect(guests).toEqual([]);
  });

  type Request = (client: ssh2.Client, done: (error?: unknown) => void, ownPort: number) => void;
  it.each<[string, Request]>([
    ['file transfer', (client, done) => client.sftp(done)],
    ['a subsystem', (client, done) => client.subsys('other', done)],
    ['X11', (client, done) => client.shell({}, { x11: true }, done)],
    ['forwarding out', (client, done, port) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', port, done)],
    ['forwarding in', (client, done) => client.forwardIn('127.0.0.1', 0, done)],
    ['forwarding to a socket', (client, done) => client.openssh_forwardOutStreamLocal('no-such.sock', done)],
  ])('%s', async (_, request) => {
    const { sshPort, port, guests } = await openRoom();
    const { client } = await connectBySsh(sshPort, CODE, { strictVendor: false });
    expect(await new Promise((done) => request(client, done, port))).toBeInstanceOf(Error);
    expect(guests).toEqual([]);
  });

  it.each([{ kex: ['diffie-hellman-group18-sha512'] }, { compress: ['zlib'] }])('%o', async (algorithms) => {
    const { sshPort } = await openRoom();
    await expect(connectBySsh(sshPort, CODE, { algorithms } as object)).rejects.toThrow('no matching');
  });

  it('key exchanges without end', async () => {
    const { client, closed } = await comeBySsh((await openRoom()).sshPort, CODE);
    let exchanges = 0;
    // ssh2's client has no public way to ask for one.
    const { _protocol: protocol } = client as unknown as { _protocol: { rekey: () => void } };
    const again = () => void (exchanges++ < 100 && protocol.rekey());
    client.on('handshake', () => queueMicrotask(again));
    again();
    await closed;
    expect(exchanges).toBeGreaterThan(48);
    expect(exchanges).toBeLessThan(60);
  });
});

describe("a visitor's key", () => {
  it('becomes the token', async () => {
    const { sshPort, guests } = await openRoom();
    const privateKey = newKey();
    await comeBySsh(sshPort, CODE, { privateKey });
    const digest = createHash('sha256').update(parsed(privateKey).getPublicSSH()).digest('base64');
    expect(`${guests[0].token}=`).toBe(`SHA256:${digest}`);
  });

  it('counts for nothing unless it is proved', async () => {
    const { sshPort, guests } = await openRoom();
    const [shown, held] = [parsed(newKey()), parsed(newKey())];
    const key = Object.assign(shown, { sign: held.sign.bind(held) });
    const authHandler = [
      { type: 'publickey', username: CODE, key },
      { type: 'password', username: CODE, password: '' },
    ];
    await comeBySsh(sshPort, CODE, { authHandler });
    expect(guests).toMatchObject([{ token: undefined }]);
  });

  it('is no way round the code, and neither is a second name', async () => {
    const { sshPort } = await openRoom();
    await expect(connectBySsh(sshPort, 'wrong', { privateKey: newKey(), password: CODE })).rejects.toThrow(
      'authentication methods failed',
    );
    const client = new ssh2.Client().on('error', () => undefined);
    const authHandler = ['wrong', CODE].map((username) => ({
      type: 'password' as const,
      username,
      password: '',
    }));
    const outcome = new Promise((done) =>
      client.on('ready', () => done('in')).on('close', () => done('out')),
    );
    client.connect({ host: '127.0.0.1', port: sshPort, username: 'wrong', authHandler });
    expect(await outcome).toBe('out');
  });
});

describe("the host's key", () => {
  function keyPath() {
    const folder = mkdtempSync(join(tmpdir(), 'buscaminas-key-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return join(folder, 'room', 'host-key');
  }

  async function keyShown(path?: string) {
    let shown = '';
    const { sshPort } = await openRoom({}, {}, path);
    await connectBySsh(sshPort, CODE, {
      hostVerifier: (key: Buffer) => Boolean((shown = key.toString('hex'))),
    });
    return shown;
  }

  it('is made once, and only for a run where it has no path', async () => {
    const path = keyPath();
    expect(await keyShown(path)).toBe(await keyShown(path));
    expect(await keyShown()).not.toBe(await keyShown());
  });

  it.skipIf(process.platform === 'win32')('is kept private', async () => {
    const path = keyPath();
    await keyShown(path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    chmodSync(path, 0o644);
    await keyShown(path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it.each(['', 'damaged'])('is made again if its file holds %j', async (content) => {
    const path = keyPath();
    await keyShown(path);
    writeFileSync(path, content);
    expect(await keyShown(path)).toBe(parsed(readFileSync(path, 'utf8')).getPublicSSH().toString('hex'));
  });
});
