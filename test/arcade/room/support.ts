/** A room in this process, with visitors who come straight in, past its doors. */
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { newId } from '../../../source/store/ids.js';
import type { DoorOptions } from '../../../source/world/doors.js';
import { play } from '../../support/play.js';
import { newFolder } from '../../support/program.js';
import { viewerOf } from '../../support/viewer.js';
import { testHosting } from '../../support/world.js';

/** The host's program, and a way in for each visitor. Nothing listens on a socket. */
export async function openRoom(args = 'serve', options = {}) {
  const home = options.home ?? newFolder();
  let doors: DoorOptions;
  const openHosting = testHosting(home, (given) => (doors = given));
  const host = play(args, { ...options, home, openHosting });

  function arrive({ size = { columns: 80, rows: 24 }, ...arrival } = {}) {
    const emulator = new xterm.Terminal({
      cols: Math.min(size.columns, 400) || 80,
      rows: Math.min(size.rows, 150) || 24,
      allowProposedApi: true,
      convertEol: true,
    });
    const state = { isClosed: false, backlog: 0, output: '' };
    let onChange = () => undefined;
    const connection = {
      write(text) {
        state.output += text;
        emulator.write(text, () => onChange());
      },
      backlog: () => state.backlog,
      close: () => (state.isClosed = true),
    };
    const visit = doors.admit({
      door: 'web',
      address: '127.0.0.1',
      token: newId(),
      variables: {},
      size,
      connection,
      ...arrival,
    });
    const changed = () => Promise.race([new Promise((done) => (onChange = done)), sleep(250)]);
    return { ...viewerOf(emulator, (input) => visit.type(Buffer.from(input)), changed), visit, state };
  }

  /** A visitor who has given their name, and is on the room's page. */
  async function enter(name: string, arrival = {}) {
    const visitor = arrive(arrival);
    await visitor.waitFor(/nombre:|name:/);
    await visitor.send(`${name}\r`, /En la sala|In the room|Ronda|Hola/);
    return visitor;
  }

  return { home, host, arrive, enter, doors: () => doors };
}

export async function lobbyOf(args?: string, options?: object) {
  const room = await openRoom(args, options);
  await room.host.waitFor('bcdfghjkm');
  return room;
}
