/** One match after another, until the player has had enough. */
import type { App } from '../../../arcade/contract.js';
import { dailyMatch } from '../../../arcade/dailies/daily-match.js';
import { Leave } from '../../../arcade/leave.js';
import { newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import { playPastime } from '../../../arcade/matches/play.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { shareFactsOf } from '../../../arcade/matches/share-facts.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { reachesRank, standings } from '../../../arcade/records/ranks.js';
import { type RecordWatch, watchRecord } from '../../../arcade/records/track-record.js';
import type { Day } from '../../../core/calendar.js';
import { createRandom } from '../../../core/random.js';
import { newId } from '../../../store/ids.js';
import { hasSave, isFinished } from '../../../store/matches.js';
import { type Finished, pointsOf } from '../../../store/results.js';
import { DAILY_KIND } from '../engine/limits.js';
import { type Config, DEFAULT_CONFIG, dailyCode, randomCode } from '../engine/rules.js';
import { mastermindGame, reverseGame } from '../game.js';
import { mastermindText } from '../messages/play.js';
import { type MastermindState, startMastermind } from '../reducer/reducer.js';
import { startReverse } from '../reducer/reverse.js';
import { secretLine } from '../views/play.js';

function announceRank(app: App, watch: RecordWatch, result: Finished): void {
  if (pointsOf(result) === 0) return;
  const before = watch.before(result).standing;
  // Every result is read again only when the new points reach a rank's.
  if (!before || !reachesRank(before.points, before.points + pointsOf(result))) return;
  const { players, results } = loadRecords(app.folder, result.game);
  const rank = standings(players, results, result.game).get(result.player ?? '')?.rank;
  if (rank && rank !== before.rank) app.ui.tell(mastermindText[app.language()].newRank(rank), 'good');
}

type NextMatch = OpenMatch<MastermindState>;

export function dealt(app: App, config: Config): NextMatch {
  return newMatch(app, startMastermind({ config, secret: randomCode(config, createRandom(app.nextSeed())) }));
}

export function daily(app: App, day: Day, isIdentified = false): Promise<NextMatch> {
  const state = startMastermind({ config: DEFAULT_CONFIG, secret: dailyCode(day) });
  return dailyMatch(app, mastermindGame, { day, kind: DAILY_KIND, state, isIdentified });
}

/** A match that is left for good shows its secret. Today's daily always waits to be finished. */
function revealIfAbandoned(app: App, { state, origin }: NextMatch, id: string): void {
  const isWaiting = (origin.daily !== null && !origin.chosen) || hasSave(app.folder, id);
  if (!isWaiting && !isFinished(app.folder, id)) app.ui.tell(secretLine(app.look(), state.secret));
}

export async function twoPlayers(
  app: App,
  config: Config,
  opening: { resumed?: NextMatch; isIdentified?: boolean } = {},
): Promise<void> {
  await (await import('./two-players.js')).twoPlayerRounds(app, config, opening);
}

/** The matches after the first have its configuration. A saved one of two players goes on as that. */
export async function rounds(app: App, first: NextMatch): Promise<void> {
  if (first.save && first.state.isTwoPlayers && !app.isPlayerFixed)
    return twoPlayers(app, first.state.config, { resumed: first });
  const record = watchRecord(app, mastermindGame.name);
  const onFinish = (result: Finished): void => announceRank(app, record, result);
  for (let match = first; ; match = dealt(app, match.state.config)) {
    const { id = newId() } = match;
    const data = { record, shareFacts: shareFactsOf(match, app.clock) };
    try {
      const { exit } = await playMatch(app, mastermindGame, { ...match, id }, { data, onFinish });
      if (exit === 'done') return;
    } catch (error) {
      if (error instanceof Leave && error.to === 'back') revealIfAbandoned(app, match, id);
      throw error;
    }
  }
}

export async function reverseRounds(app: App, config: Config): Promise<void> {
  for (;;) {
    const { exit } = await playPastime(app, reverseGame, { initial: startReverse(config), data: undefined });
    if (exit === 'done') return;
  }
}
