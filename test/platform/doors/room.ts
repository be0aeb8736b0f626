import { once } from 'node:events';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openDoors } from '../../../source/platform/doors/open.js';
import type { DoorLimits } from '../../../source/platform/doors/porch.js';
import type { Arrival, DoorOptions } from '../../../source/world/doors.js';
import type { Space } from '../../../source/world/terminal.js';

export const CODE = 'Luna-7k2p';

export const until = (check: () => void) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

type Guest = Arrival & { typed: string; sizes: Space[]; drops: number };

/** Doors to a room that only notes what it is told. Its one bug is set off by typing `bug`. */
export async function openRoom(
  limits: Partial<DoorLimits> = {},
  options: Partial<DoorOptions> = {},
  keyPath?: string,
) {
  const guests: Guest[] = [];
  function admit(arrival: Arrival) {
    const guest: Guest = { ...arrival, typed: '', sizes: [], drops: 0 };
    guests.push(guest);
    return {
      type(bytes: Uint8Array) {
        guest.typed += Buffer.from(bytes).toString();
        if (guest.typed === 'bug') throw new Error('bug');
      },
      resize: (size: Space) => void guest.sizes.push(size),
      drop: () => void guest.drops++,
    };
  }
  const doors = await openDoors(
    { address: '127.0.0.1', port: 0, sshPort: 0, code: CODE, admit, ...options },
    keyPath,
    {
      limits: { wrongStepMs: 0, farewellMs: 200, ...limits },
      pageFolder: join(dirname(process.env.TEST_PROGRAM!), 'page'),
    },
  );
  onTestFinished(doors.close);
  return { ...doors, guests };
}

/** A connection that speaks no protocol. */
export async function knock(port: number) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  let said = '';
  const closed = new Promise<string>((done) => socket.on('close', () => done(said)));
  await once(
    socket.on('data', (bytes) => (said += bytes)),
    'connect',
  );
  return { socket, closed };
}
