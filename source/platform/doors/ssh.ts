/**
 * The door for `ssh`: the user's name is the room's code, and all that there is behind it is one shell with a
 * terminal. ssh2 refuses whatever has no listener here: subsystems, agents, X11 and every kind of forwarding.
 */
import { createHash } from 'node:crypto';
import { type Server, type Socket, createServer } from 'node:net';
import ssh2, {
  type AuthContext,
  type AuthenticationType,
  type Connection as Client,
  type KexAlgorithm,
  type PublicKeyAuthContext,
  type ServerChannel,
  type ServerConfig,
  type Session,
} from 'ssh2';
import { catalogue } from '../../core/catalogue.js';
import { LANGUAGES } from '../../core/language.js';
import type { Connection, Visit } from '../../world/doors.js';
import type { Space } from '../../world/terminal.js';
import { type Caller, type Porch, withReturns } from './porch.js';

const TEXTS = catalogue(
  {
    // No accents: in some locales, ssh shows them as numbers here.
    wrongCode: 'No se puede entrar en la sala. Revisa lo que va antes de la @.',
    noTerminal: 'Aquí solo se juega, y hace falta un terminal: entra con ssh -t, sin añadir ninguna orden.',
    full: 'La sala está llena. Prueba otra vez dentro de un rato.',
  },
  {
    wrongCode: "That is not the room's code. It goes before the @.",
    noTerminal: 'This is only for playing, and it needs a terminal: join with ssh -t, and add no command.',
    full: 'The room is full. Try again in a while.',
  },
);

/** Nobody has chosen a language yet. */
const inEveryLanguage = (key: keyof typeof TEXTS.es): string =>
  LANGUAGES.map((language) => `${TEXTS[language][key]}\r\n`).join('');

/** A client tries its keys first. The second asks nothing, and the third, for clients without it, takes anything. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive', 'password'];

const KEPT_VARIABLES =
  /^(?:LANG|LC_ALL|LC_CTYPE|LC_MESSAGES|COLORTERM|COLORFGBG|NO_COLOR|INK_SCREEN_READER)$/;
const PLAIN_VALUE = /^[\w.@;+-]{0,64}$/;

/** Only the quick key exchanges: the others would hold up the thread, and so every player. */
const EXCHANGES: KexAlgorithm[] = ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'];
/** Each costs the host a key exchange. A client makes one an hour at most. */
const MOST_REKEYS = 48;
/** A client that takes smaller packets would have every screen encrypted a few bytes at a time. */
const SMALLEST_PACKET = 1024;

/** Whether the client holds this key. Before it signs anything, it only asks whether the key would do. */
function isProved({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = ssh2.utils.parseKey(key.data);
  if (parsed instanceof Error) return false;
  return !signature || (blob !== undefined && parsed.verify(blob, signature, hashAlgo) === true);
}

/** As `ssh-keygen -l` gives it. */
function fingerprintOf(key: Buffer): string {
  return `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;
}

/** Gives the token, once the client is in. ssh2 holds a connection to the name that it gave first. */
function authenticate(client: Client, caller: Caller): () => string | undefined {
  let isRight: boolean | undefined;
  let token: string | undefined;

  function letIn(request: AuthContext): void {
    if (request.method === 'keyboard-interactive' || request.method === 'password') return request.accept();
    if (request.method !== 'publickey' || !isProved(request)) return request.reject(METHODS);
    if (request.signature) token = fingerprintOf(request.key.data);
    request.accept();
  }

  /** A round of no questions is the one way to say why. */
  function turnAway(request: AuthContext): void {
    if (request.method !== 'keyboard-interactive') return request.reject(['keyboard-interactive']);
    request.prompt([], '', inEveryLanguage('wrongCode').trimEnd(), () => {
      request.reject(['publickey']);
      caller.dismiss();
    });
  }

  client.on('authentication', (request) => {
    const answer = (): void => (isRight ? letIn(request) : turnAway(request));
    if (isRight !== undefined) return answer();
    caller.tryCode(request.username, (verdict) => {
      isRight = verdict;
      answer();
    });
  });
  return () => token;
}

function serveSession(session: Session, socket: Socket, caller: Caller, token: string | undefined): void {
  const variables: Record<string, string> = {};
  let size: Space | undefined;
  let visit: Visit | undefined;

  function finish(channel: ServerChannel, status: number): void {
    if (!channel.writable) return;
    // The client leaves when the channel closes, which waits for what has been written.
    channel.exit(status);
    channel.end();
    caller.dismiss();
  }

  function refuse(channel: ServerChannel, reason: 'noTerminal' | 'full'): void {
    channel.on('error', caller.cut).stderr.write(inEveryLanguage(reason));
    finish(channel, 1);
  }

  function enter(channel: ServerChannel, space: Space): void {
    if ((channel.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET) return caller.cut();
    const connection: Connection = {
      write: (text) => void (channel.writable && channel.write(withReturns(text))),
      backlog: () => channel.writableLength + socket.writableLength,
      close: () => finish(channel, 0),
    };
    channel.on('error', caller.cut);
    const answer = caller.join({ door: 'ssh', token, size: space, variables: { ...variables }, connection });
    if (answer === 'full') return refuse(channel, 'full');
    visit = answer;
    channel.on('data', (bytes: Buffer) => visit?.type(bytes)).on('end', connection.close);
  }

  // There is no `accept` for a request that wants no reply, and it gives no second channel.
  session.on('env', (accept, _reject, { key, val }) => {
    if (KEPT_VARIABLES.test(key) && PLAIN_VALUE.test(val)) variables[key] = val;
    accept?.();
  });
  session.on('pty', (accept, _reject, terminal) => {
    const { term } = terminal as { term?: string };
    if (term && PLAIN_VALUE.test(term)) variables.TERM = term;
    size = { columns: terminal.cols, rows: terminal.rows };
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) visit?.resize(size);
    accept?.();
  });
  for (const request of ['shell', 'exec'] as const)
    session.on(request, (accept: () => ServerChannel | undefined) => {
      const channel = accept();
      if (channel && size && request === 'shell') enter(channel, size);
      else if (channel) refuse(channel, 'noTerminal');
    });
  session.on('close', caller.dismiss);
}

export function createSshDoor(porch: Porch, hostKey: string): Server {
  const config: ServerConfig & { keepaliveInterval: number; keepaliveCountMax: number } = {
    hostKeys: [hostKey],
    ident: 'buscaminas',
    // A small compressed packet can unpack to a huge one.
    algorithms: { kex: EXCHANGES, compress: ['none'] },
    keepaliveInterval: porch.limits.beatMs,
    keepaliveCountMax: porch.limits.silentBeats,
  };

  function welcome(client: Client, socket: Socket, caller: Caller): void {
    const token = authenticate(client, caller);
    let rekeys = 0;
    client.on('error', caller.cut);
    client.on('rekey', () => void (++rekeys > MOST_REKEYS && caller.cut()));
    client.once('session', (accept) => serveSession(accept(), socket, caller, token()));
  }

  return createServer((socket) => {
    const caller = porch.receive(socket);
    // A server for each socket, since ssh2 does not say which socket a client came by.
    new ssh2.Server(config, (client) => welcome(client, socket, caller)).injectSocket(socket);
    socket.once('finish', caller.dismiss);
    caller.meter();
  });
}
