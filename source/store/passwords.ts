import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import type { PasswordHash } from './player.js';

const COST = 2 ** 14;
const HASH_BYTES = 32;

function derive(password: string, salt: string, cost: number, bytes: number): Buffer {
  return scryptSync(password.normalize('NFC'), Buffer.from(salt, 'hex'), bytes, { N: cost, maxmem: 2 ** 27 });
}

export function hashPassword(password: string): PasswordHash {
  const salt = randomBytes(16).toString('hex');
  return { salt, hash: derive(password, salt, COST, HASH_BYTES).toString('hex'), cost: COST };
}

export function verifyPassword(password: string, { salt, hash, cost }: PasswordHash): boolean {
  const expected = Buffer.from(hash, 'hex');
  return timingSafeEqual(derive(password, salt, cost, expected.length), expected);
}
