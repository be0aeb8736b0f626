/** One match after another, until the player has had enough. */
import type { App } from '../../../arcade/contract.js';
import { dailyMatch } from '../../../arcade/dailies/daily-match.js';
import { shareFactsOf } from '../../../arcade/matches/occasion.js';
import { newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import type { Day } from '../../../core/calendar.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import type { Finished } from '../../../store/results.js';
import { dailyWord } from '../engine/daily.js';
import type { Rules } from '../engine/rules.js';
import { drawSecret, secretsFor } from '../engine/secrets.js';
import { wordleGame } from '../game.js';
import { type Source, type WordleState, startWordle } from '../reducer.js';
import { loadWords } from '../words.js';
import { createSeries } from './series.js';

export type WordleMatch = OpenMatch<WordleState>;

/** A player's own words; empty for the dictionary's. */
export type OwnWords = Omit<Source, 'language'>;

export async function dealt(
  app: App,
  rules: Rules,
  own: OwnWords = {},
  seen: string[] = [],
): Promise<WordleMatch> {
  const source = { ...own, language: DICTIONARY_OF[app.language()] };
  const secret = drawSecret(secretsFor(rules, await loadWords(source)), seen, app.nextSeed());
  return newMatch(app, startWordle({ rules, secret }, source), own.list !== undefined);
}

/** One a day in each language, whichever of the rules it is played by. It is never played by the classic ones. */
export async function daily(app: App, wanted: Rules, day: Day): Promise<WordleMatch> {
  const source = { language: DICTIONARY_OF[app.language()] };
  const rules = wanted === 'hard' ? wanted : 'standard';
  const secret = dailyWord(day, (await loadWords(source)).schedule);
  return dailyMatch(app, wordleGame, {
    day,
    kind: source.language,
    state: startWordle({ rules, secret }, source, day),
  });
}

/** Plays a match, if there is one, and then as many more as the player wants. */
export async function rounds(app: App, first: WordleMatch | undefined): Promise<void> {
  const series = createSeries(app);
  const seen: string[] = [];
  const onFinish = ({ outcome }: Finished): void => series.add(outcome);
  for (let match = first; match;) {
    const { puzzle, source } = match.state;
    const state = { ...match.state, dictionary: (await loadWords(source)).guesses };
    const data = { series, shareFacts: shareFactsOf(match, app.clock) };
    seen.push(puzzle.secret);
    const { exit } = await playMatch(app, wordleGame, { ...match, state }, { data, onFinish });
    match = exit === 'again' ? await dealt(app, puzzle.rules, source, seen) : undefined;
  }
}
