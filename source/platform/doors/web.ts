/** The door for browsers: the page's files, and the WebSocket that is its terminal's line. */
import { readFile } from 'node:fs/promises';
import { type IncomingMessage, type Server, type ServerResponse, createServer } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { LANGUAGES } from '../../core/language.js';
import type { Connection, Visit } from '../../world/doors.js';
import { type Caller, type Porch, withReturns } from './porch.js';
import { ENDINGS, type Join, LONGEST_CODE, LONGEST_MESSAGE, type Resize, SOCKET_PATH } from './wire.js';

const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/page.js', { name: 'page.js', type: 'text/javascript' }],
  ['/page.css', { name: 'page.css', type: 'text/css' }],
]);

const HEADERS = {
  // xterm.js writes its colours and measures into style elements.
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  // An idle connection would hold one of the places for those that have not joined.
  Connection: 'close',
};

/** What xterm.js is, in the words that a terminal would use. */
const VARIABLES = { TERM: 'xterm-256color', COLORTERM: 'truecolor' };

const cells = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const size = v.object({ columns: cells, rows: cells });
const MESSAGE: v.GenericSchema<string, Join | Resize> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.literal('resize'), size }),
    v.object({
      type: v.literal('join'),
      code: v.pipe(v.string(), v.maxLength(LONGEST_CODE)),
      // It has no colon, so it cannot pass for the fingerprint of someone's SSH key, which is no secret.
      token: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
      size,
      language: v.optional(v.picklist(LANGUAGES)),
    }),
  ]),
);

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0];

function servePage(folder: string): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const loaded = new Map<string, Promise<{ plain: Buffer; packed: Buffer }>>();
  const load = (name: string): Promise<{ plain: Buffer; packed: Buffer }> =>
    readFile(join(folder, name)).then((plain) => ({ plain, packed: gzipSync(plain) }));

  return async (request, response) => {
    const refuse = (status: number): void => void response.writeHead(status, HEADERS).end();
    const file = FILES.get(pathOf(request));
    if (!file) return refuse(404);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405);
    if (!loaded.has(file.name)) loaded.set(file.name, load(file.name));
    const content = await loaded.get(file.name)?.catch(() => void loaded.delete(file.name));
    if (!content) return refuse(500);
    const isPacked = /\bgzip\b/.test(String(request.headers['accept-encoding']));
    const body = isPacked ? content.packed : content.plain;
    response.writeHead(200, {
      ...HEADERS,
      'Content-Type': `${file.type}; charset=utf-8`,
      'Content-Length': body.length,
      Vary: 'Accept-Encoding',
      ...(isPacked && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}

/**
 * Whether the page that opens the socket came from this same host. A proxy that changes `Host` gives the first one in
 * `X-Forwarded-Host`, which a page from elsewhere has no way to set.
 */
function isOwnOrigin({ headers }: IncomingMessage): boolean {
  const origin = URL.parse(headers.origin ?? '');
  if (!origin || !/^https?:$/.test(origin.protocol)) return false;
  const forwarded = String(headers['x-forwarded-host'] ?? '').split(',')[0];
  return [headers.host ?? '', forwarded].some(
    (host) => URL.parse(`${origin.protocol}//${host.trim()}`)?.host === origin.host,
  );
}

function converse(socket: WebSocket, caller: Caller): void {
  let visit: Visit | undefined;
  let space = { columns: 0, rows: 0 };

  function end(code: number): void {
    socket.close(code);
    caller.dismiss();
  }

  const connection: Connection = {
    write: (text) => void (socket.readyState === socket.OPEN && socket.send(withReturns(text))),
    backlog: () => socket.bufferedAmount,
    close: () => end(ENDINGS.over),
  };

  /** The browser answers the ping by itself, but only a message reaches the page. */
  function beat(): void {
    socket.ping();
    connection.write('');
  }

  function enter({ token, language }: Join): void {
    const answer = caller.join(
      { door: 'web', token, size: space, variables: VARIABLES, language, connection },
      beat,
    );
    if (answer === 'full') return end(ENDINGS.full);
    visit = answer;
    connection.write('');
  }

  socket.on('error', caller.dismiss).on('close', caller.cut);
  socket.on('message', (data: Buffer, isBinary) => {
    if (isBinary) return visit?.type(data);
    const { success, output: message } = v.safeParse(MESSAGE, data.toString());
    if (!success) return end(ENDINGS.over);
    space = message.size;
    if (message.type === 'resize') return visit?.resize(space);
    caller.tryCode(message.code, (isRight) => (isRight ? enter(message) : end(ENDINGS.wrongCode)));
  });
  caller.meter();
}

export function createWebDoor(porch: Porch, pageFolder: string): Server {
  const callers = new WeakMap<Duplex, Caller>();
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_MESSAGE });
  return createServer(servePage(pageFolder))
    .on('connection', (socket: Socket) => callers.set(socket, porch.receive(socket)))
    .on('upgrade', (request, socket, head) => {
      const caller = callers.get(socket);
      if (caller && pathOf(request) === `/${SOCKET_PATH}` && isOwnOrigin(request))
        return sockets.handleUpgrade(request, socket, head, (opened) => converse(opened, caller));
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
    });
}
