/** The built program's room, on loopback, and the screens of those who join it. */

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { openFolder } from '../../source/store/folder.js';
import { listSaves } from '../../source/store/matches.js';
import type { Space } from '../../source/world/terminal.js';
import { comeBySsh, comeByWeb } from './doors.js';
import { start } from './program.js';
import { viewerOf } from './viewer.js';

export async function serve(home: string, ...flags: string[]) {
  const host = start(['serve', '--json', '--port', '0', '--ssh-port', '0', ...flags], home);
  await host.printed('\n');
  const invitation: { url: string; port: number; sshPort: number; code: string } = JSON.parse(
    host.output.stdout,
  );
  const stop = (signal: NodeJS.Signals = 'SIGKILL') => (host.child.kill(signal), host.closed);
  return { ...host, ...invitation, home, stop };
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** An emulator to `show` a visitor's output on. */
export function screenFor(type: (keys: string) => void, { columns = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let onChange = (): void => undefined;
  const changed = () => Promise.race([new Promise<void>((done) => (onChange = done)), sleep(50)]);
  const show = (text: string) => emulator.write(text, () => onChange());
  return { ...viewerOf(emulator, type, changed), show };
}

/** `listen` takes the output away from the emulator. */
function watched<Link extends { type: (keys: string) => void; output: () => string }>(
  link: Link,
  size: Space | undefined,
  subscribe: (onText: (text: string | Buffer) => void) => void,
) {
  const viewer = screenFor(link.type, size);
  let listener = viewer.show;
  viewer.show(link.output());
  subscribe((text) => listener(String(text)));
  return { ...link, ...viewer, listen: (next: typeof listener) => void (listener = next) };
}

export async function joinByWeb({ port, code }: Served, fields: { size?: Space; token?: string } = {}) {
  const link = await comeByWeb(port, code, fields);
  const visitor = watched(link, fields.size, (onText) => link.socket.on('message', onText));
  return { ...visitor, hangUp: () => link.socket.terminate() };
}

export async function joinBySsh({ sshPort, code }: Served, { size, ...config }: { size?: Space } = {}) {
  const terminal = size && { cols: size.columns, rows: size.rows, term: 'xterm-256color' };
  const link = await comeBySsh(sshPort, code, { terminal, ...config });
  const visitor = watched(link, size, (onText) => link.channel.on('data', onText));
  return { ...visitor, hangUp: () => void link.client.destroy() };
}

type Stored = { game: string; player: string; moves: string[]; puzzle: { board: string; secret: string } };

/** The unfinished games that the room has on disk. */
export function savesIn({ home }: Served): Stored[] {
  return listSaves(openFolder(join(home, 'room'), () => undefined)) as Stored[];
}
