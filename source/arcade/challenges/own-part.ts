/** What the player has to do with a challenge's puzzle already, which decides whether it is played or compared. */
import { todayOn } from '../../core/clock.js';
import type { Origin } from '../../core/match.js';
import { idFor, newId } from '../../store/ids.js';
import { withListRead } from '../../store/lists.js';
import { isFinished, readResult } from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import type { Summary } from '../../store/results.js';
import type { App } from '../contract.js';
import { dailyId, dailyStatus } from '../dailies/status.js';
import { equalBytes } from '../matches/contest-rules.js';
import { loadRecords, resultsOf } from '../records/load.js';
import { parseCode } from './code.js';
import { type Logged, openChallengeLog, puzzleKey } from './log.js';
import type { Invitation } from './read.js';
import { tagOfResult } from './send.js';

export type OwnPart = {
  /** Their match on that puzzle, finished or not. Missing where they set it. */
  readonly match?: { readonly id: string; readonly origin: Origin };
  /** The code is one that they made, and so counts in no score. */
  readonly isOwnCode: boolean;
  /** It replies to this other player of the same machine. */
  readonly meantFor?: Player;
};

/** A word comes up again in time, so only a game of the last week is taken for the same puzzle by chance. */
const RECENT = { ms: 7 * 24 * 3_600_000, games: 200 };

const PRACTICE: Origin = { chosen: true, daily: null };

/** A daily is one puzzle under any of its rules. */
export function keyOf(invitation: Invitation): string {
  const { game, daily } = invitation;
  return daily ? idFor(`challenge ${game} ${daily.kind} ${daily.day}`) : puzzleKey(invitation);
}

export function ownPartIn(app: App, invitation: Invitation): OwnPart {
  const { folder, clock, player } = app;
  const { entry, contest, puzzle, tag, answers, daily, play } = invitation;
  const key = keyOf(invitation);
  const keys = [key, puzzleKey(invitation)];
  const loggedBy = (owner: Player | undefined): Logged[] =>
    openChallengeLog({ ...app, player: owner })
      .entries()
      .filter((each) => keys.includes(each.puzzle));
  const logged = loggedBy(player);
  const records = loadRecords(folder, entry.command.name);
  const results = resultsOf(records, player);

  function isOnPuzzle({ id }: Summary): boolean {
    const result = readResult(folder, id);
    const packed = result && contest.pack(withListRead(folder, result));
    return packed !== undefined && equalBytes(packed.puzzle, puzzle);
  }

  const tagged = (among: readonly Summary[], wanted: string | undefined): Summary | undefined =>
    wanted === undefined
      ? undefined
      : among.findLast((each) => tagOfResult(each) === wanted && isOnPuzzle(each));
  const hasSet = (wanted: string | undefined, among = logged): boolean =>
    among.some(({ kind, code }) => {
      const set = kind === 'set' ? parseCode(code) : undefined;
      return set?.ok === true && set.value.tag === wanted;
    });

  const isOwnCode = play ? tagged(results, tag) !== undefined : hasSet(tag);
  const origin = { ...PRACTICE, daily: daily?.day ?? null };
  const practice = (id: string): OwnPart => ({ match: { id, origin }, isOwnCode });

  if (play && hasSet(answers)) return { isOwnCode };
  const answered = tagged(results, answers);
  if (answered) return practice(answered.id);
  if (isOwnCode) return practice(newId());
  const known = logged.find(({ match }) => match !== null)?.match;
  if (known && isFinished(folder, known)) return practice(known);

  const addressee = tagged(records.results, answers)?.player;
  const meantFor =
    app.isPlayerFixed || !answers
      ? undefined
      : records.players.find((other) => other.id === addressee || hasSet(answers, loggedBy(other)));
  if (daily) {
    const id = dailyId(app, entry.command.name, daily.kind, daily.day);
    if (daily.day === todayOn(clock) || dailyStatus(folder, id) !== 'new')
      return { match: { id, origin: { chosen: false, daily: daily.day } }, isOwnCode, meantFor };
  }
  const recent = play
    ? results.slice(-RECENT.games).filter(({ endedAt }) => endedAt > clock.date() - RECENT.ms)
    : [];
  return { ...practice(recent.find(isOnPuzzle)?.id ?? idFor(`${key} ${player?.id ?? ''}`)), meantFor };
}
