import { type Result, fail, ok } from '../core/result.js';

export const NICK_LENGTH = { least: 2, most: 15 } as const;
export const PASSWORD_LENGTH = { least: 5, most: 10 } as const;

/** A salted scrypt hash, both in hexadecimal, with the cost that it was made with. */
export type PasswordHash = { readonly salt: string; readonly hash: string; readonly cost: number };

/** Results and saves point to the id, so a nick can change, and can pass to someone else. */
export type Player = {
  readonly id: string;
  readonly nick: string;
  readonly password: PasswordHash | null;
  readonly createdAt: number;
  readonly updatedAt: number;
};

type NickProblem = 'nickLength' | 'nickCharacters';
type PasswordProblem = 'passwordLength' | 'passwordCharacters';

let invisible: RegExp | undefined;

/** Control codes, and anything else that would let two nicks look alike or break a table. */
function hasInvisible(text: string): boolean {
  if (/^[ -~\u00a1-\u00ac\u00ae-\u017f]*$/.test(text)) return false;
  invisible ??= new RegExp('[\\p{C}\\p{Zl}\\p{Zp}\\p{Default_Ignorable_Code_Point}\\ufffd]|^\\p{M}', 'u');
  return invisible.test(text);
}

function hasLength(text: string, { least, most }: { least: number; most: number }): boolean {
  const { length } = [...text];
  return length >= least && length <= most;
}

/** The nick as it will be kept and shown. */
export function checkNick(typed: string): Result<string, NickProblem> {
  const nick = typed.normalize('NFC').trim().replace(/ +/g, ' ');
  if (hasInvisible(nick)) return fail('nickCharacters');
  return hasLength(nick, NICK_LENGTH) ? ok(nick) : fail('nickLength');
}

/** Equal for nicks that differ only in case or in Unicode form. */
export function nickKey(nick: string): string {
  return nick.normalize('NFKC').toLowerCase().toUpperCase().normalize('NFKC').trim().replace(/ +/g, ' ');
}

export function checkPassword(typed: string): Result<string, PasswordProblem> {
  const password = typed.normalize('NFC');
  if (hasInvisible(password)) return fail('passwordCharacters');
  return hasLength(password, PASSWORD_LENGTH) ? ok(password) : fail('passwordLength');
}

/** As Spanish sorts names, with ñ after n. English names come out the same, and namesakes keep their order. */
export function sortedByName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const { compare } = new Intl.Collator('es', { numeric: true, sensitivity: 'base' });
  return items.toSorted((one, other) => compare(nameOf(one), nameOf(other)));
}

export function sortedByNick(players: readonly Player[]): Player[] {
  return sortedByName(players, ({ nick }) => nick);
}
