/** Opens a room's two doors. */
import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { DoorOptions, Doors } from '../../world/doors.js';
import { hostKeyAt } from './host-key.js';
import { LIMITS, type DoorLimits, createPorch } from './porch.js';
import { createSshDoor } from './ssh.js';
import { createWebDoor } from './web.js';

/** The adapters of containers, virtual machines and VPNs, which the next desk cannot reach. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

/** The address to give to others, for a server that is bound to `bound`. */
export function reachableAddress(bound: string, adapters = networkInterfaces): string {
  if (bound !== '0.0.0.0' && bound !== '::') return bound;
  const candidates = Object.entries(adapters()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, isDoubtful: VIRTUAL.test(name) || address.startsWith('169.254.') })),
  );
  return (candidates.find(({ isDoubtful }) => !isDoubtful) ?? candidates[0])?.address ?? '127.0.0.1';
}

async function listen(server: Server, port: number, address: string): Promise<AddressInfo> {
  await once(server.listen(port, address), 'listening');
  // From here on, an error is one connection that could not be accepted.
  server.on('error', () => undefined);
  return server.address() as AddressInfo;
}

type Fittings = { readonly limits?: Partial<DoorLimits>; readonly pageFolder?: string };

/** Rejects with Node's own error if a port cannot be had, and then leaves neither open. */
export async function openDoors(
  options: DoorOptions,
  hostKeyPath: string | undefined,
  { limits, pageFolder = join(import.meta.dirname, 'page') }: Fittings = {},
): Promise<Doors> {
  const porch = createPorch(options, { ...LIMITS, ...limits });
  const web = createWebDoor(porch, pageFolder);
  const ssh = createSshDoor(porch, hostKeyAt(hostKeyPath));

  async function close(): Promise<void> {
    const closed = [web, ssh].map((server) => new Promise((done) => server.close(done)));
    await Promise.all([porch.clear(), ...closed]);
  }

  try {
    const { address, port } = await listen(web, options.port, options.address);
    const { port: sshPort } = await listen(ssh, options.sshPort, address);
    return { host: reachableAddress(address), port, sshPort, close };
  } catch (error) {
    await close();
    throw error;
  }
}
