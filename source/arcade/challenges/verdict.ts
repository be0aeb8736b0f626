/** Who has won a challenge, and by how much. */
import type { Contest, Performance } from '../contract.js';

export type Side = { readonly performance: Performance; readonly isAssisted: boolean };

export type Verdict = {
  readonly winner: 'own' | 'rival' | 'nobody';
  /** What decided it. With `set`, only one of the two played. */
  readonly by: 'solved' | 'unaided' | 'time' | 'tries' | 'share' | 'set';
  /** In milliseconds, tries or a share of the puzzle. */
  readonly margin: number;
};

/** `lead` is above zero where the player is ahead. */
function verdictOf(by: Verdict['by'], lead: number): Verdict {
  return { winner: lead > 0 ? 'own' : lead < 0 ? 'rival' : 'nobody', by, margin: Math.abs(lead) };
}

function isSolved(side: Side | undefined): boolean {
  return side?.performance.status === 'won';
}

/** A side is missing for whoever set the puzzle, who wins if it is not solved. Solving it with help is a draw. */
export function judge(
  { ranksBy, countsShare }: Pick<Contest, 'ranksBy' | 'countsShare'>,
  own: Side | undefined,
  rival: Side | undefined,
): Verdict {
  if (!own || !rival) {
    const solver = own ?? rival;
    const lead = isSolved(solver) ? Number(!solver?.isAssisted) : -1;
    return verdictOf('set', own ? lead : -lead);
  }
  const [ours, theirs] = [own.performance, rival.performance];
  if (isSolved(own) !== isSolved(rival)) return verdictOf('solved', isSolved(own) ? 1 : -1);
  if (!isSolved(own)) return verdictOf('share', countsShare ? ours.share - theirs.share : 0);
  if (own.isAssisted !== rival.isAssisted) return verdictOf('unaided', own.isAssisted ? -1 : 1);
  // Times are shown in hundredths, and two that look the same are.
  const hundredths = Math.round(theirs.timeMs / 10) - Math.round(ours.timeMs / 10);
  return ranksBy === 'time'
    ? verdictOf('time', 10 * hundredths)
    : verdictOf('tries', theirs.tries - ours.tries);
}
