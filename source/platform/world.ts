/** The world of whoever started this process. */
import { join } from 'node:path';
import { createSound } from '../sound/sound.js';
import { openFolder } from '../store/folder.js';
import type { World } from '../world/world.js';
import { SYSTEM_CLOCK } from './clock.js';
import { createCoaches } from './coach-threads.js';
import { dataFolder } from './data-folder.js';
import { environmentOf } from './environment.js';
import { onExit } from './exit.js';
import { PLAYER_FILES } from './files.js';
import { processTerminal } from './terminal.js';

export function processWorld(): World {
  const root = dataFolder(process.env);
  return {
    terminal: processTerminal(),
    environment: environmentOf(process.env, Boolean(process.stdout.isTTY)),
    openFolder: (onTrouble) => openFolder(root, onTrouble),
    coaches: createCoaches(root),
    openSound: (onUnavailable) =>
      createSound({ script: join(import.meta.dirname, 'jukebox.cjs'), onUnavailable }),
    clock: SYSTEM_CLOCK,
    files: PLAYER_FILES,
    openHosting: async (onTrouble, onError) =>
      (await import('./hosting.js')).openHosting(root, onTrouble, onError),
    fail: (error) => process.nextTick(() => process.emit('uncaughtException', error as Error)),
    onExit,
    exit: () => process.exit(),
  };
}
