import type { Folder } from './folder.js';
import { SETTINGS, type SettingValues } from './schemas.js';

const FILE = 'settings';

/** The setting that holds the id of the player to sign in at launch. It is never exported. */
export const REMEMBERED = 'remembered';

/** In a room's folder each visitor has a file of settings. */
export function visitorSettings(player: string): string {
  return `visitors/${player}`;
}

export function readSettings(folder: Folder, file = FILE): SettingValues {
  return folder.read(file, SETTINGS)?.values ?? {};
}

/**
 * Changes some settings in the file as it is now, so that another terminal's changes stay; `undefined` resets
 * one. A file that cannot be read is not written over.
 */
export function writeSettings(
  folder: Folder,
  changes: Readonly<Record<string, string | undefined>>,
  file = FILE,
): boolean {
  return folder.exclusively(() => {
    const stored = folder.read(file, SETTINGS);
    if (!stored && folder.exists(file)) return false;
    return folder.write(file, { values: { ...stored?.values, ...changes } });
  });
}

/** The settings that go from one machine to another. */
export function portable(settings: SettingValues): SettingValues {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name !== REMEMBERED));
}
