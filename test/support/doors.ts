/** Visitors who come to a room's doors over real sockets on loopback. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import ssh2, { type ClientChannel, type ConnectConfig } from 'ssh2';
import { WebSocket } from 'ws';

const HOST = '127.0.0.1';
const SIZE = { columns: 80, rows: 24 };

export async function openSocket(port: number, headers: object = { Origin: `http://${HOST}:${port}` }) {
  const socket = new WebSocket(`ws://${HOST}:${port}/socket`, { headers: { ...headers } });
  await once(socket, 'open');
  return socket.on('error', () => undefined);
}

/** Does what the page does. `answer` is `joined`, or the code that the socket closed with. */
export async function comeByWeb(port: number, code: string, fields: object = {}) {
  const socket = await openSocket(port);
  let output = '';
  socket.on('message', (text) => (output += text));
  const closed = new Promise<number>((done) => socket.on('close', done));
  const joined = new Promise<'joined'>((done) => socket.once('message', () => done('joined')));
  socket.send(JSON.stringify({ type: 'join', code, token: randomUUID(), size: SIZE, ...fields }));
  return {
    socket,
    closed,
    answer: await Promise.race([joined, closed]),
    output: () => output,
    type: (keys: string) => socket.send(Buffer.from(keys)),
  };
}

/** Connects as `ssh` does, and asks for nothing yet. */
export async function connectBySsh(port: number, code: string, config: ConnectConfig = {}) {
  const client = new ssh2.Client().on('error', () => undefined);
  const closed = new Promise<void>((done) => client.on('close', () => done()));
  client.connect({ host: HOST, port, username: code, tryKeyboard: true, ...config }).setNoDelay(true);
  await once(client, 'ready');
  return { client, closed };
}

/** Collects what a channel says, and the status that it ends with. */
export function heard(channel: ClientChannel) {
  let output = '';
  for (const stream of [channel, channel.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return { output: () => output, status: new Promise<number>((done) => channel.on('close', done)) };
}

export async function comeBySsh(
  port: number,
  code: string,
  {
    terminal = { cols: 80, rows: 24, term: 'xterm-256color' } as object | false,
    env = undefined as Record<string, string> | undefined,
    ...config
  } = {},
) {
  const { client, closed } = await connectBySsh(port, code, config);
  const shell = await new Promise<{ channel: ClientChannel } & ReturnType<typeof heard>>((done, fail) =>
    client.shell(terminal, { env }, (error, channel) =>
      error ? fail(error) : done({ channel, ...heard(channel) }),
    ),
  );
  return { client, closed, ...shell, type: (keys: string) => void shell.channel.write(keys) };
}
