/** Making the code of a result, or of a puzzle that a player sets. */
import type { Language } from '../../core/language.js';
import { LONGEST_CLUE } from '../../core/match.js';
import { type Result, fail, ok } from '../../core/result.js';
import { printable } from '../../core/text.js';
import { withListRead } from '../../store/lists.js';
import { listPlayers } from '../../store/players.js';
import { type Finished, isAssisted } from '../../store/results.js';
import type { App, Entry, Setter } from '../contract.js';
import { recordsText } from '../messages/records.js';
import { findEntry, gameTitle } from '../views/matches.js';
import { type Challenge, gameMark, makeCode, parseCode, tagOf } from './code.js';
import { type LogOwner, openChallengeLog, puzzleKey } from './log.js';
import { challengeText } from './messages.js';
import { signatureOf } from './signature.js';

type Sender = LogOwner & Pick<App, 'games' | 'settings'>;

export type Sent = { readonly code: string; readonly challenge: Challenge };

/** A daily has the same id for every guest in the world, so the id alone would not do. */
export function tagOfResult({ id, endedAt }: Pick<Finished, 'id' | 'endedAt'>): string {
  return tagOf(`${id} ${endedAt}`);
}

/** The tag of the last challenge that a match was played for. */
function answeredBy(sender: Sender, { id }: Finished): string | undefined {
  const logged = openChallengeLog(sender)
    .entries()
    .findLast(({ match }) => match === id);
  const challenge = logged && parseCode(logged.code);
  return challenge?.ok ? challenge.value.tag : undefined;
}

/** It has the name of whoever played the match. The problem is a sentence. */
export async function sendResult(
  sender: Sender,
  result: Finished,
  answers?: string,
): Promise<Result<Sent, string>> {
  const { folder, games } = sender;
  const language = sender.language();
  const text = challengeText[language];
  const contest = await findEntry(games, result.game)?.contest?.();
  if (!contest) return fail(text.noChallenges(gameTitle(games, result.game, language)));
  const packed = contest.pack(withListRead(folder, result));
  if (!packed) return fail(recordsText[language].cannotReplay);
  const player = listPlayers(folder).find(({ id }) => id === result.player);
  const challenge = {
    ...packed,
    game: gameMark(result.game),
    name: player?.nick ?? signatureOf(sender),
    isAssisted: isAssisted(result),
    day: result.daily ?? undefined,
    tag: tagOfResult(result),
    answers: answers ?? answeredBy({ ...sender, player }, result),
  };
  const code = makeCode(challenge);
  return code ? ok({ code, challenge }) : fail(text.tooMuch);
}

/** The clue on one line; nothing for an empty one. */
export function readClue(typed: string, language: Language): Result<string | undefined, string> {
  const clue = printable(typed.normalize('NFC').replace(/\s+/g, ' ').trim());
  return [...clue].length > LONGEST_CLUE ? fail(challengeText[language].longClue) : ok(clue || undefined);
}

type Secret = {
  readonly entry: Entry;
  readonly setter: Setter;
  readonly secret: string;
  readonly clue?: string;
};

/** The code is logged, so that a reply to it is shown and not played. */
export function sendSecret(sender: Sender, { entry, setter, secret, clue }: Secret): Result<Sent, string> {
  const language = sender.language();
  const puzzle = setter.make(secret, clue, language);
  if (!puzzle.ok) return puzzle;
  const name = sender.player?.nick ?? signatureOf(sender);
  const challenge = {
    game: gameMark(entry.command.name),
    puzzle: puzzle.value,
    name,
    isAssisted: false,
    tag: tagOf(`${name} ${puzzle.value.join(' ')}`),
    clue: setter.holdsClue ? undefined : clue,
  };
  const code = makeCode(challenge);
  if (!code) return fail(challengeText[language].tooMuch);
  openChallengeLog(sender).add({ kind: 'set', code, puzzle: puzzleKey(challenge), match: null });
  return ok({ code, challenge });
}

/** The last line of a shared message. The code ends it, so that no punctuation sticks to it. */
export function sentLine({ code, challenge: { name, answers } }: Sent, language: Language): string {
  const text = challengeText[language];
  const who = name ?? text.someone;
  return `${answers ? text.replies(who) : text.dares(who)} buscaminas-ink play ${code}`;
}

/** Nothing for a match that cannot be a challenge. */
export async function challengeLine(
  sender: Sender,
  result: Finished,
  answers?: string,
): Promise<string | undefined> {
  const sent = await sendResult(sender, result, answers);
  return sent.ok ? sentLine(sent.value, sender.language()) : undefined;
}
