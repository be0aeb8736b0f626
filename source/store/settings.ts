import type { Folder } from './folder.js';
import { SETTINGS, type SettingValues } from './schemas.js';

const FILE = 'settings';

/** The setting that holds the id of the player to sign in at launch. It is never exported. */
export const REMEMBERED = 'remembered';

export function readSettings(folder: Folder): SettingValues {
  return folder.read(FILE, SETTINGS)?.values ?? {};
}

/**
 * Changes some settings in the file as it is now, so that another terminal's changes stay; `undefined` resets
 * one. A file that cannot be read is not written over.
 */
export function writeSettings(
  folder: Folder,
  changes: Readonly<Record<string, string | undefined>>,
): boolean {
  return folder.exclusively(() => {
    const stored = folder.read(FILE, SETTINGS);
    if (!stored && folder.exists(FILE)) return false;
    return folder.write(FILE, { values: { ...stored?.values, ...changes } });
  });
}

/** The settings that go from one machine to another. */
export function portable(settings: SettingValues): SettingValues {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name !== REMEMBERED));
}
