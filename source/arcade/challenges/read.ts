/** From a pasted message to a challenge that its game has checked. */
import type { Day } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { App, Contest, Entry, Showing } from '../contract.js';
import { type Challenge, type CodeProblem, gameMark, parseCode } from './code.js';

export type Received = Challenge & {
  readonly entry: Entry;
  readonly contest: Contest;
  readonly variant: string;
  /** Missing for a puzzle that was set. */
  readonly showing?: Showing;
};

export type Problem = CodeProblem | 'unknownGame' | 'tooLarge' | 'early';

type Reader = Pick<App, 'games' | 'limits' | 'clock'>;

export async function readChallenge(
  { games, limits }: Reader,
  message: string,
): Promise<Result<Received, Problem>> {
  const parsed = parseCode(message);
  if (!parsed.ok) return parsed;
  const { game, puzzle, play } = parsed.value;
  const entry = games.find(({ command, contest }) => contest && gameMark(command.name) === game);
  const contest = await entry?.contest?.();
  if (!entry || !contest) return fail('unknownGame');
  const variant = contest.variantOf(puzzle, limits);
  if (variant === undefined) return fail(contest.variantOf(puzzle) === undefined ? 'damaged' : 'tooLarge');
  const showing = play && contest.read(puzzle, play);
  return (play ? showing : contest.setter)
    ? ok({ ...parsed.value, entry, contest, variant, showing })
    : fail('damaged');
}

/** A challenge that can be played now. `daily` is the one that its puzzle really is, whatever its code says. */
export type Invitation = Received & { readonly daily?: { readonly day: Day; readonly kind: string } };

export async function readInvitation(reader: Reader, message: string): Promise<Result<Invitation, Problem>> {
  const read = await readChallenge(reader, message);
  if (!read.ok || !read.value.play) return read;
  const { contest, puzzle, day: claimed } = read.value;
  const today = todayOn(reader.clock);
  // Today's may come with no date, from someone who played its puzzle again.
  for (const day of new Set([today, claimed ?? today])) {
    const kind = await contest.dailyKind?.(puzzle, day);
    // Where the day has not come yet, playing it would spoil it.
    if (kind !== undefined) return day > today ? fail('early') : ok({ ...read.value, daily: { day, kind } });
  }
  return read;
}
