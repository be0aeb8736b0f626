/** The ways into Wordle, and one game after another. */
import { choiceOption, excludes, textOption } from '../../../arcade/command-line.js';
import type { App, Call, Flows } from '../../../arcade/contract.js';
import { dailyDay, dailyMatch } from '../../../arcade/dailies/daily-match.js';
import { newMatch, offerOldest, resumedMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { shareFactsOf, sharedResult } from '../../../arcade/matches/share-facts.js';
import type { Day } from '../../../core/calendar.js';
import { todayOn } from '../../../core/clock.js';
import { usageFault } from '../../../core/fault.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import { excerpt } from '../../../core/text.js';
import type { Finished } from '../../../store/results.js';
import type { Choice } from '../../../ui/ui.js';
import { RULES, type Rules, isWordleWord } from '../engine/rules.js';
import { dailyWord, drawSecret, secretsFor } from '../engine/secrets.js';
import { wordleGame } from '../game.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type OwnWords, type WordleState, missesOf, startWordle } from '../reducer.js';
import { USUAL_RULES } from '../settings.js';
import { restoreWordle } from '../stored.js';
import { loadWords } from '../words.js';
import { createSeries } from './series.js';

// One match after another, until the player has had enough.

type WordleMatch = OpenMatch<WordleState>;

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

function secretOption(call: Call): string | undefined {
  const typed = textOption(call, 'secret');
  if (typed === undefined) return undefined;
  if (!isWordleWord(typed.trim())) throw usageFault(wordleText[call.language].badSecret(excerpt(typed)));
  return typed.trim().toLowerCase().normalize('NFC');
}

async function chooseMatch(app: App): Promise<WordleMatch | undefined> {
  const language = app.language();
  const text = wordleText[language];
  const today = (): string => todayOn(app.clock);
  const choices: Choice<() => Promise<WordleMatch>>[] = [
    ...RULES.map((rules) => ({
      label: wordleLabels.rules[rules][language],
      detail: text.details[rules],
      value: () => dealt(app, rules),
    })),
    { label: text.daily, detail: text.dailyDetail, value: () => daily(app, 'standard', today()), gap: true },
    { label: text.dailyHard, value: () => daily(app, 'hard', today()) },
  ];
  const initial = RULES.indexOf(app.settings.get(USUAL_RULES));
  return (await app.ui.choose({ title: wordleLabels.title[language], choices, initial }))?.();
}

export const flows: Flows = {
  async fromCommand(call) {
    if (['class', 'pupils', 'rounds'].some((name) => call.options[name] !== undefined))
      return (await import('./class.js')).classFromCommand(call);
    excludes(call, 'daily', ['secret', 'words', 'seed']);
    const flagged = choiceOption(call, 'rules', RULES);
    const rules = flagged ?? call.context.settings.get(USUAL_RULES);
    const day = dailyDay(call);
    if (day && flagged === 'classic') throw usageFault(wordleText[call.language].dailyNotClassic);
    if (day) return async (app) => rounds(app, await daily(app, rules, day));
    const secret = secretOption(call);
    const path = textOption(call, 'words');
    const own = path === undefined ? undefined : await (await import('./list.js')).listArgument(call, path);
    return async (app) => {
      const language = DICTIONARY_OF[app.language()];
      if (secret) {
        const state = { ...startWordle({ rules, secret }, { ...own, language }), isGiven: own && true };
        return rounds(app, newMatch(app, state, true));
      }
      // The classic transcript has no room for a question.
      const options = { isUnprinted: rules === 'classic' };
      const saved =
        !own &&
        (await offerOldest(app, wordleGame, ({ variant }) => variant === `${rules}/${language}`, options));
      await rounds(app, saved || (await dealt(app, rules, own)));
    };
  },
  fromMenu: async (app) => rounds(app, (await offerOldest(app, wordleGame)) ?? (await chooseMatch(app))),
  resume: (app, save) => rounds(app, resumedMatch(app, wordleGame, save)),
  replay: wordleGame.replay,
  daily: async (app, day) => rounds(app, await daily(app, app.settings.get(USUAL_RULES), day)),
  retry(result) {
    const played = restoreWordle(result);
    if (!played) return undefined;
    const state = { ...played, moves: [], hints: 0, turn: undefined };
    return (app) => rounds(app, { state, origin: { chosen: true, daily: result.daily } });
  },
  share: sharedResult(wordleGame),
  factsOf(result) {
    const state = restoreWordle(result);
    return state && { word: state.puzzle.secret, misses: missesOf(state) };
  },
  listRounds: async (...args) => (await import('./list.js')).listRounds(...args),
};
