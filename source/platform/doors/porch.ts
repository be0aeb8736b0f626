/** What both doors do with a connection: bound it until it has joined, check its code, and watch it afterwards. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Arrival, DoorOptions, Visit } from '../../world/doors.js';
import { BEAT_MS } from './wire.js';

/** docs/together.md states these. */
export const LIMITS = {
  /** Connections that have not joined, at both doors together. */
  mostWaiting: 256,
  /** Long enough to read the question that `ssh` asks about a new host. */
  joinMs: 60_000,
  bytesToJoin: 65_536,
  /** Each recent wrong code makes every try wait this much longer, up to `wrongCounted` of them. */
  wrongStepMs: 100,
  wrongCounted: 20,
  wrongMemoryMs: 60_000,
  beatMs: BEAT_MS,
  silentBeats: 6,
  bytesPerBeat: 524_288,
  /** What the other end has not taken, counting the protocols' own replies, which the room never sees. */
  mostUnsent: 8_388_608,
  /** For last words to arrive before the connection is cut. */
  farewellMs: 2000,
};
export type DoorLimits = typeof LIMITS;

/** One connection, from its first byte. None of these throws, and none does anything once it has gone. */
export type Caller = {
  /** Starts counting what it sends. For when the door's protocol is reading the socket, so that no byte is lost. */
  readonly meter: () => void;
  /** A connection has one try. */
  readonly tryCode: (code: string, onVerdict: (isRight: boolean) => void) => void;
  /** Hands it to the room. Nothing if the room failed, and the connection has then been cut. */
  readonly join: (arrival: Omit<Arrival, 'address'>, onBeat?: () => void) => Visit | 'full' | undefined;
  /** Tells the room that it has gone, and cuts it after a moment for last words. */
  readonly dismiss: () => void;
  readonly cut: () => void;
};

export type Porch = {
  readonly limits: DoorLimits;
  readonly receive: (socket: Socket) => Caller;
  /** Ends every connection. A page takes it for a dropped link, and comes back if the room opens again. */
  readonly clear: () => Promise<void>;
};

/** Digests are all of one length, so comparing them does not give away the code's. */
function digestOf(code: string): Buffer {
  return createHash('sha256').update(code.trim().normalize('NFC').toLowerCase()).digest();
}

/**
 * A right code waits as long as a wrong one, or a guesser would take any wait for a no, and hang up. The wait is
 * short and nobody is ever barred, since a whole class may come from one address.
 */
export function createCodeCheck(
  code: string,
  limits: DoorLimits,
): (tried: string, now: number) => { isRight: boolean; waitMs: number } {
  const digest = digestOf(code);
  let wrongAt: number[] = [];
  return (tried, now) => {
    const isRight = timingSafeEqual(digestOf(tried), digest);
    if (!isRight) wrongAt.push(now);
    wrongAt = wrongAt.filter((time) => now - time < limits.wrongMemoryMs).slice(-limits.wrongCounted);
    return { isRight, waitMs: wrongAt.length * limits.wrongStepMs };
  };
}

/** The oldest connection of the address that has most, so that one who holds many pushes out only their own. */
export function firstToGo<Key>(waiting: ReadonlyMap<Key, string>): Key {
  const counts = new Map<string, number>();
  for (const address of waiting.values()) counts.set(address, (counts.get(address) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...waiting].filter(([, address]) => counts.get(address) === most)[0][0];
}

export function createPorch({ code, admit }: DoorOptions, limits: DoorLimits): Porch {
  const check = createCodeCheck(code, limits);
  const waiting = new Map<Socket, string>();
  const dismissals = new Map<Socket, () => void>();

  function receive(socket: Socket): Caller {
    const address = (socket.remoteAddress ?? '').replace(/^::ffff:(?=\d+\.)/, '');
    const cut = (): void => void socket.destroy();
    let visit: Visit | undefined;
    let hasTried = false;
    let isLeaving = false;
    let allowance = limits.bytesToJoin;
    let silentBeats = 0;
    let deadline = setTimeout(cut, limits.joinMs);
    let verdict: NodeJS.Timeout | undefined;
    let beat: NodeJS.Timeout | undefined;

    /** A bug that one visitor runs into costs them their connection, and nobody else anything. */
    function safely<Result>(task: () => Result): Result | undefined {
      try {
        return task();
      } catch {
        cut();
        return undefined;
      }
    }

    function leave(): void {
      isLeaving = true;
      clearTimeout(deadline);
      clearTimeout(verdict);
      clearInterval(beat);
      // Later, so that the room is not called back from inside its own call to `close`.
      queueMicrotask(() => {
        const gone = visit;
        visit = undefined;
        safely(() => gone?.drop());
      });
    }

    function dismiss(): void {
      if (isLeaving) return;
      leave();
      deadline = setTimeout(cut, limits.farewellMs);
    }

    function watch(backlog: () => number, onBeat?: () => void): void {
      waiting.delete(socket);
      clearTimeout(deadline);
      allowance = limits.bytesPerBeat;
      beat = setInterval(() => {
        allowance = limits.bytesPerBeat;
        if (++silentBeats > limits.silentBeats || backlog() > limits.mostUnsent) cut();
        else safely(() => onBeat?.());
      }, limits.beatMs);
    }

    socket.setNoDelay(true).on('error', cut);
    socket.once('close', () => {
      waiting.delete(socket);
      dismissals.delete(socket);
      leave();
    });
    dismissals.set(socket, dismiss);
    waiting.set(socket, address);
    if (waiting.size > limits.mostWaiting) waiting.delete(firstToGo(waiting).destroy());

    return {
      cut,
      dismiss,
      meter() {
        socket.prependListener('data', (bytes: Buffer) => {
          silentBeats = 0;
          allowance -= bytes.length;
          if (allowance < 0) cut();
        });
      },
      tryCode(tried, onVerdict) {
        if (hasTried || isLeaving) return cut();
        hasTried = true;
        const { isRight, waitMs } = check(tried, performance.now());
        verdict = setTimeout(() => safely(() => onVerdict(isRight)), waitMs);
      },
      join(arrival, onBeat) {
        if (isLeaving || socket.destroyed) return undefined;
        const answer = safely(() => admit({ ...arrival, address }));
        if (answer === undefined || answer === 'full') return answer;
        visit = answer;
        if (!isLeaving) watch(arrival.connection.backlog, onBeat);
        const isHere = (): boolean => !isLeaving && !socket.destroyed;
        return {
          type: (bytes) => void (isHere() && safely(() => answer.type(bytes))),
          resize: (size) => void (isHere() && safely(() => answer.resize(size))),
          drop: dismiss,
        };
      },
    };
  }

  async function clear(): Promise<void> {
    const gone = [...dismissals.keys()].map((socket) => new Promise((done) => socket.once('close', done)));
    for (const socket of waiting.keys()) socket.destroy();
    for (const [socket, dismiss] of dismissals) {
      dismiss();
      socket.end();
    }
    await Promise.all(gone);
  }

  return { limits, receive, clear };
}

/** A terminal with no system behind it does not go back to the margin by itself. */
export function withReturns(text: string): string {
  return text.replace(/\r?\n/g, '\r\n');
}
