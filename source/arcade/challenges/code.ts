/** A challenge as one line of text, and back. Version 1 must stay readable: docs/formats.md has its layout. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Day, dayFromNumber, dayNumber } from '../../core/calendar.js';
import { range } from '../../core/lists.js';
import { LONGEST_CLUE } from '../../core/match.js';
import { type Result, fail, ok } from '../../core/result.js';
import { printable } from '../../core/text.js';
import { checkNick } from '../../store/player.js';
import type { SharedPlay, SharedPuzzle } from '../contract.js';

export type Challenge = {
  /** The first two letters of its game's name. */
  readonly game: string;
  readonly puzzle: SharedPuzzle;
  /** Missing for a guest. */
  readonly name?: string;
  /** Missing for a puzzle that its sender has set, and not played. */
  readonly play?: SharedPlay;
  readonly isAssisted: boolean;
  /** The date of the daily that it says it is. */
  readonly day?: Day;
  /** Names the match that it was made from, so that its sender knows it and its replies. */
  readonly tag: string;
  /** For a reply, the tag of the challenge that it answers. */
  readonly answers?: string;
  /** A clue that the puzzle itself has no place for. */
  readonly clue?: string;
};

export type CodeProblem = 'none' | 'cut' | 'damaged' | 'newer' | 'tooLong';

/** The most that a chat is sure to take in one message. */
export const LONGEST_CODE = 2000;
export const LONGEST_MESSAGE = 8192;

const PREFIX = 'bc1-';
/** A line may break anywhere, and an editor may change the hyphen. */
const START = /(?<![a-z\d])b\s*c\s*(\d{1,3})\s*[-\u2010-\u2015\u2212]/gi;
/** Nothing that a chat reads as markup, or drops from the end of a word. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const LENGTH_DIGITS = 2;
const CHECK_BYTES = 4;
const TAG_BYTES = 3;
const ASSISTED = 1;

export function gameMark(name: string): string {
  return name.slice(0, 2);
}

export function tagOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, TAG_BYTES));
}

function toDigits(number: bigint): string {
  let digits = '';
  for (let rest = number; rest > 0n; rest /= BASE) digits = DIGITS[Number(rest % BASE)] + digits;
  return digits;
}

function fromDigits(digits: readonly string[]): bigint {
  return digits.reduce((number, digit) => number * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

function checkOf(body: Uint8Array): Uint8Array {
  return sha256(body).subarray(0, CHECK_BYTES);
}

/** Scrambling twice gives the bytes back. It keeps a secret from being read at a glance, and is no encryption. */
function scrambled(body: Uint8Array, check: Uint8Array): Uint8Array {
  const blocks = range(Math.ceil(body.length / sha256.outputLen));
  const stream = concatBytes(...blocks.map((block) => sha256(Uint8Array.of(...check, block))));
  return body.map((byte, index) => byte ^ stream[index]);
}

/** Any bytes, with their checksum and their length. */
export function seal(body: Uint8Array): string {
  const check = checkOf(body);
  // The 1 keeps the leading zeros.
  const digits = toDigits(BigInt(`0x1${bytesToHex(concatBytes(check, scrambled(body, check)))}`));
  return PREFIX + toDigits(BigInt(digits.length)).padStart(LENGTH_DIGITS, '0') + digits;
}

/** The bytes of the last code in a text: a reply comes after what it quotes. */
export function unseal(text: string): Result<Uint8Array, CodeProblem> {
  if (text.length > LONGEST_MESSAGE) return fail('tooLong');
  const start = [...text.matchAll(START)].at(-1);
  if (!start) return fail('none');
  if (start[1] !== '1') return fail(Number(start[1]) > 1 ? 'newer' : 'damaged');
  const rest = text.slice(start.index + start[0].length);
  // Whatever a chat has put between its digits is passed over, since the code says how many there are.
  const found = [...rest.matchAll(/[A-Za-z\d]/g)];
  const digits = found.map(([digit]) => digit);
  const end = LENGTH_DIGITS + Number(fromDigits(digits.slice(0, LENGTH_DIGITS)));
  if (PREFIX.length + end > LONGEST_CODE) return fail('damaged');
  if (digits.length < end) return fail('cut');
  if (found.at(end)?.index === found[end - 1].index + 1) return fail('damaged');
  const hex = fromDigits(digits.slice(LENGTH_DIGITS, end)).toString(16);
  if (hex[0] !== '1' || hex.length % 2 === 0) return fail('damaged');
  const bytes = hexToBytes(hex.slice(1));
  const check = bytes.subarray(0, CHECK_BYTES);
  const body = scrambled(bytes.subarray(CHECK_BYTES), check);
  return bytesToHex(checkOf(body)) === bytesToHex(check) ? ok(body) : fail('damaged');
}

/** Whether a text has something that is meant for a code, sound or not. */
export function holdsCode(text: string): boolean {
  return text.slice(0, LONGEST_MESSAGE).search(START) >= 0;
}

/** A field's length takes one byte below this, and two from it on. */
const LONG_FIELD = 0x80;

/** A byte of flags, a bit for each field that is there, and then each of those after its length. */
function pack({ game, tag, puzzle, name, play, day, answers, clue, isAssisted }: Challenge): Uint8Array {
  const days = day === undefined ? undefined : Uint8Array.of(dayNumber(day) >> 8, dayNumber(day));
  const optional = [
    name && utf8ToBytes(name),
    play,
    days,
    answers && hexToBytes(answers),
    clue && utf8ToBytes(clue),
  ];
  const flags = optional.reduce(
    (bits, field, index) => bits | (field ? 2 << index : 0),
    isAssisted ? ASSISTED : 0,
  );
  const fields = [puzzle, ...optional].flatMap((field) => {
    if (!field) return [];
    const { length } = field;
    return [
      length < LONG_FIELD ? Uint8Array.of(length) : Uint8Array.of(LONG_FIELD | (length >> 8), length),
      field,
    ];
  });
  return concatBytes(utf8ToBytes(game), hexToBytes(tag), Uint8Array.of(flags), ...fields);
}

function unpack(body: Uint8Array): Challenge {
  let offset = 0;
  const take = (length: number): Uint8Array => body.slice(offset, (offset += length));
  const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
  function field(): Uint8Array {
    const [first = 0] = take(1);
    return take(first < LONG_FIELD ? first : ((first - LONG_FIELD) << 8) | take(1)[0]);
  }
  const [game, tag, [flags], puzzle] = [textOf(take(2)), bytesToHex(take(TAG_BYTES)), take(1), field()];
  const [name, play, days, answers, clue] = range(5).map((index) =>
    flags & (2 << index) ? field() : undefined,
  );
  return {
    game,
    tag,
    puzzle,
    name: name && textOf(name),
    play,
    day: days && dayFromNumber((days[0] << 8) | days[1]),
    answers: answers && bytesToHex(answers),
    clue: clue && textOf(clue),
    isAssisted: (flags & ASSISTED) !== 0,
  };
}

/** Nothing if it is too long for a code, as a very large board is. */
export function makeCode(challenge: Challenge): string | undefined {
  const body = pack(challenge);
  const code = body.length < LONGEST_CODE ? seal(body) : undefined;
  return code && code.length <= LONGEST_CODE ? code : undefined;
}

function isClean({ name, clue = '' }: Challenge): boolean {
  const nick = name === undefined ? undefined : checkNick(name);
  return (
    (!nick || (nick.ok && nick.value === name)) &&
    printable(clue) === clue &&
    [...clue].length <= LONGEST_CLUE
  );
}

/** The challenge in a message. Its game has yet to check the puzzle and the play. */
export function parseCode(text: string): Result<Challenge, CodeProblem> {
  const body = unseal(text);
  if (!body.ok) return body;
  const challenge = unpack(body.value);
  // Only what this program would have written, so nothing is left over and no field runs past the end.
  const isWhole = bytesToHex(pack(challenge)) === bytesToHex(body.value);
  return isWhole && isClean(challenge) ? ok(challenge) : fail('damaged');
}
