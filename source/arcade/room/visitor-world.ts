/** The world that a visitor is handed: a terminal over their connection, the room's folder, and nothing of the host's. */
import { type Clock, createBucket } from '../../core/clock.js';
import { clamp, once } from '../../core/lists.js';
import type { Progress } from '../../core/match.js';
import { clipboardRequest } from '../../core/text.js';
import type { Folder } from '../../store/folder.js';
import type { Player } from '../../store/player.js';
import { visitorSettings } from '../../store/settings.js';
import type { Arrival, Connection } from '../../world/doors.js';
import type { Space, Terminal, TerminalEvents } from '../../world/terminal.js';
import type { Hosting, World } from '../../world/world.js';
import {
  INPUT_BYTES_A_SECOND,
  LARGEST_WINDOW,
  MOST_BACKLOG_BYTES,
  MOST_FILES_A_VISIT,
  MOST_MOVES,
  MOST_RESULTS,
  RESIZE_EVERY_MS,
  SMALLEST_WINDOW,
  VISITOR_LIMITS,
} from './limits.js';

export type VisitorWorld = {
  readonly world: World;
  /** Moves the terminal to a connection, and draws the whole screen on it. */
  readonly attach: (connection: Connection, size: Space) => void;
  /** The game goes on unseen. */
  readonly detach: () => void;
  readonly type: (bytes: Uint8Array) => void;
  readonly resize: (size: Space) => void;
};

type Options = {
  readonly hosting: Hosting;
  readonly clock: Clock;
  readonly arrival: Arrival;
  readonly player: () => Player | undefined;
  /** The visitor has stopped taking what is written. */
  readonly onStalled: () => void;
  /** Called once, after the last tasks. `error` is what ended it, if anything did. */
  readonly onEnd: (error?: unknown) => void;
};

/** A terminal that does not know its size says 0. */
function withinLimits({ columns, rows }: Space): Space {
  return {
    columns: clamp(Math.floor(columns) || 80, SMALLEST_WINDOW.columns, LARGEST_WINDOW.columns),
    rows: clamp(Math.floor(rows) || 24, SMALLEST_WINDOW.rows, LARGEST_WINDOW.rows),
  };
}

/** The subfolders that playing writes to. Players are the room's to make, so no visitor can rename or delete one. */
const WRITABLE = /^(?:saves|results|practice|lists|visitors)\//;

/** The room's folder with a quota, and with settings of the visitor's own in the place of the folder's. */
export function visitorFolder(folder: Folder, player: () => Player | undefined): Folder {
  let newFiles = 0;
  let isRefused = false;
  const own = (name: string): string =>
    name === 'settings' ? visitorSettings(player()?.id ?? 'nobody') : name;

  function allows(name: string, value?: object): boolean {
    const { moves = [] } = (value ?? {}) as Partial<Progress>;
    const isWithin =
      moves.length <= MOST_MOVES && (!value || folder.exists(name) || ++newFiles <= MOST_FILES_A_VISIT);
    isRefused = !(player() && WRITABLE.test(name) && isWithin);
    return !isRefused;
  }

  const isFull = once(() => folder.hasMoreThan('results', MOST_RESULTS));
  return {
    ...folder,
    isWritable: () => !isRefused && folder.isWritable(),
    exists: (name) => folder.exists(own(name)),
    read: (name, format, accepts) => folder.read(own(name), format, accepts),
    write: (name, value) => allows(own(name), value) && folder.write(own(name), value),
    create(name, value) {
      isRefused = isFull() || !allows(name, value);
      return isRefused ? 'failed' : folder.create(name, value);
    },
    remove: (name) => allows(name) && folder.remove(name),
    createAll: (_, values) => Promise.resolve([...values].map(() => 'failed')),
    createExport: () => 'failed',
    setAside: () => false,
  };
}

export function createVisitorWorld({
  hosting,
  clock: hostClock,
  arrival,
  player,
  onStalled,
  onEnd,
}: Options): VisitorWorld {
  const { environment, charset } = hosting.terminalOf(arrival.variables);
  const takeBytes = createBucket(hostClock, INPUT_BYTES_A_SECOND, 2 * INPUT_BYTES_A_SECOND);
  const lastTasks: (() => void)[] = [];
  const timers = new Set<() => void>();
  let connection: Connection | undefined = arrival.connection;
  let size = withinLimits(arrival.size);
  let nextSize: Space | undefined;
  let events: TerminalEvents | undefined;
  let typedAhead: Uint8Array | undefined;
  let isOver = false;

  function end(error?: unknown): void {
    if (isOver) return;
    isOver = true;
    for (let task = lastTasks.pop(); task; task = lastTasks.pop()) guarded(task);
    timers.forEach((cancel) => cancel());
    onEnd(error);
  }

  /** Whatever a visitor's program throws ends that program alone. */
  function guarded(task: () => void): void {
    try {
      task();
    } catch (error) {
      end(error);
    }
  }

  const clock: Clock = {
    ...hostClock,
    after(milliseconds, task) {
      if (isOver) return () => undefined;
      const cancel = hostClock.after(milliseconds, () => {
        timers.delete(cancel);
        guarded(task);
      });
      timers.add(cancel);
      return () => {
        timers.delete(cancel);
        cancel();
      };
    },
  };

  function write(content: string | Uint8Array): void {
    if (typeof content === 'string') connection?.write(content);
    if (!connection || connection.backlog() <= MOST_BACKLOG_BYTES) return;
    connection = undefined;
    clock.after(0, onStalled);
  }

  const nothing = (): void => undefined;
  const terminal: Terminal = {
    hasKeyboard: true,
    size: () => size,
    charset: () => charset,
    write,
    taken: async () => undefined,
    // A warning may name a path of the host's.
    writeError: nothing,
    showsErrors: false,
    // A visitor always has the screen, so nothing reads lines.
    read: async function* () {},
    stopReading: nothing,
    setRaw: nothing,
    takeOver(given) {
      events = given;
      clock.after(0, () => typedAhead && given.onBytes(typedAhead));
      return () => (events = undefined);
    },
    suspend: nothing,
    copy(text) {
      write(clipboardRequest(text));
      return true;
    },
  };

  const folder = visitorFolder(hosting.folder, player);
  return {
    world: {
      terminal,
      environment: { ...environment, isDumb: false, hasScreenReader: false },
      openFolder: () => folder,
      coaches: hosting.coachesFor(end),
      openSound: () => ({ effect: nothing, music: nothing, setMuted: nothing, close: nothing }),
      clock,
      limits: VISITOR_LIMITS,
      fail: end,
      onExit(task) {
        lastTasks.push(task);
        return () => void (lastTasks.includes(task) && lastTasks.splice(lastTasks.indexOf(task), 1));
      },
      exit: () => end(),
    },
    attach: (next, nextWindow) =>
      guarded(() => {
        connection = next;
        size = withinLimits(nextWindow);
        events?.onSuspend(false);
        events?.onResize();
      }),
    detach() {
      connection = undefined;
      guarded(() => events?.onSuspend(true));
    },
    type(bytes) {
      if (!takeBytes(bytes.length)) return;
      if (events) guarded(() => events?.onBytes(bytes));
      else typedAhead ??= bytes;
    },
    resize(wanted) {
      const isWaiting = nextSize !== undefined;
      nextSize = withinLimits(wanted);
      if (isWaiting) return;
      clock.after(RESIZE_EVERY_MS, () => {
        [size, nextSize] = [nextSize ?? size, undefined];
        events?.onResize();
      });
    },
  };
}
