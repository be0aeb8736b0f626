/** The score against each rival, worked out from the log and the results. */
import { groupBy } from '../../core/lists.js';
import { withListRead } from '../../store/lists.js';
import { readResult } from '../../store/matches.js';
import { nickKey } from '../../store/player.js';
import { type Finished, isAssisted } from '../../store/results.js';
import type { App, Contest, Showing } from '../contract.js';
import { parseCode } from './code.js';
import { type Logged, openChallengeLog } from './log.js';
import { type Received, readChallenge } from './read.js';
import { type Side, type Verdict, judge } from './verdict.js';

/** `name` is missing for guests, who all share one score. */
export type Score = { readonly name?: string } & Readonly<Record<Verdict['winner'], number>>;

/** A result goes the way of a rival's, through its code's bytes, so that both players see the same figures. */
export function ownSide(
  { folder }: Pick<App, 'folder'>,
  contest: Contest,
  result: Finished,
): (Side & Showing) | undefined {
  const packed = contest.pack(withListRead(folder, result));
  const showing = packed && contest.read(packed.puzzle, packed.play);
  return showing && { ...showing, isAssisted: isAssisted(result) };
}

export function rivalSide({ showing, isAssisted }: Received): (Side & Showing) | undefined {
  return showing && { ...showing, isAssisted };
}

/** Nothing while the player has not finished it. */
async function winnerOf(app: App, { code, match }: Logged): Promise<Verdict['winner'] | undefined> {
  const read = await readChallenge(app, code);
  if (!read.ok) return undefined;
  const { contest } = read.value;
  const result = match === null ? undefined : readResult(app.folder, match);
  const own = result && ownSide(app, contest, result);
  return match === null || own ? judge(contest, own, rivalSide(read.value)).winner : undefined;
}

/** The latest rival first, or `only` one. A puzzle counts once against each, by the first code that they sent of it. */
export async function scores(app: App, only?: { readonly name?: string }): Promise<Score[]> {
  const keyOf = ({ name = '' }: { name?: string }): string => nickKey(name);
  const received = openChallengeLog(app)
    .entries()
    .flatMap((logged) => {
      const parsed = parseCode(logged.code);
      return parsed.ok && logged.kind !== 'set' ? { ...logged, name: parsed.value.name } : [];
    })
    .filter((logged) => !only || keyOf(logged) === keyOf(only));

  const all: Score[] = [];
  for (const latestFirst of groupBy(received.toReversed(), keyOf).values()) {
    const score = { name: latestFirst[0].name, own: 0, rival: 0, nobody: 0 };
    for (const [first] of groupBy(latestFirst.toReversed(), ({ puzzle }) => puzzle).values()) {
      const winner = await winnerOf(app, first);
      if (winner) score[winner]++;
    }
    if (score.own + score.rival + score.nobody > 0) all.push(score);
  }
  return all;
}
