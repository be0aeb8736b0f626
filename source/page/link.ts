/** The line to the room, which is opened again whenever it drops. */
import {
  BEAT_MS,
  ENDINGS,
  type Join,
  LONGEST_MESSAGE,
  type Resize,
  SOCKET_PATH,
} from '../platform/doors/wire.js';

export type LinkState = 'connecting' | 'joined' | 'unreachable' | 'dropped' | keyof typeof ENDINGS;

type LinkEvents = {
  readonly greeting: () => Join;
  readonly onState: (state: LinkState) => void;
  readonly onText: (text: string) => void;
};

export type Link = {
  readonly open: () => void;
  /** Keys are lost while the line is down: played later, they would fall on another screen. */
  readonly type: (keys: string) => void;
  readonly resize: (size: Resize['size']) => void;
};

/** A browser takes minutes to notice that the network has gone. */
const SILENCE_MS = 2.5 * BEAT_MS;
const RETRY_WAITS_MS = [300, 1000, 2000, 4000];

export function createLink({ greeting, onState, onText }: LinkEvents): Link {
  let socket: WebSocket | undefined;
  let isIn = false;
  let hasBeenIn = false;
  let failures = 0;
  let timer: number | undefined;

  function after(milliseconds: number, task: () => void): void {
    window.clearTimeout(timer);
    timer = window.setTimeout(task, milliseconds);
  }

  function hangUp(): void {
    window.clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
    isIn = false;
  }

  function lose(code?: number): void {
    hangUp();
    const ending = (Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]).find((name) => ENDINGS[name] === code);
    onState(ending ?? (hasBeenIn ? 'dropped' : 'unreachable'));
    if (ending) return;
    // At odd moments, so that a whole class does not come back at once.
    after(RETRY_WAITS_MS[Math.min(failures++, RETRY_WAITS_MS.length - 1)] * (0.5 + Math.random()), connect);
  }

  function connect(): void {
    const address = new URL(SOCKET_PATH, location.href);
    socket = new WebSocket(address.href.replace(/^http/, 'ws'));
    socket.onopen = () => socket?.send(JSON.stringify(greeting()));
    socket.onclose = ({ code }) => lose(code);
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, lose);
      if (!isIn) {
        isIn = hasBeenIn = true;
        failures = 0;
        onState('joined');
      }
      onText(data);
    };
    after(SILENCE_MS, lose);
  }

  return {
    open() {
      hangUp();
      onState('connecting');
      connect();
    },
    type(keys) {
      const bytes = new TextEncoder().encode(keys);
      for (let start = 0; isIn && start < bytes.length; start += LONGEST_MESSAGE)
        socket?.send(bytes.subarray(start, start + LONGEST_MESSAGE));
    },
    resize(size) {
      if (socket?.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ type: 'resize', size } satisfies Resize));
    },
  };
}
