/** The key by which `ssh` knows that a room is the same one as last time. */
import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ssh2 from 'ssh2';
import { createFile, replaceFile } from '../../store/durable.js';

function isPrivateKey(text: string): boolean {
  const key = ssh2.utils.parseKey(text);
  return !(key instanceof Error) && key?.isPrivateKey() === true;
}

const newKey = (): string => ssh2.utils.generateKeyPairSync('ed25519').private;

/** Made the first time, and readable by its owner alone. With no path, it lasts for this run. */
export function hostKeyAt(path: string | undefined): string {
  if (path === undefined) return newKey();
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(path)) createFile(folder, path, newKey());
  // A damaged key is of no use to anyone, and must not keep the room shut.
  if (!isPrivateKey(readFileSync(path, 'utf8'))) replaceFile(folder, path, newKey());
  // A copy of the data folder may have lost its permissions.
  chmodSync(path, 0o600);
  return readFileSync(path, 'utf8');
}
