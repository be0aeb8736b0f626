/** The ways into Wordle, and one game after another. */
import { LIST_OPTIONS, choiceOption, excludes, onlyWith, textOption } from '../../../arcade/command-line.js';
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
import type { PlayerFiles } from '../../../world/world.js';
import { type Length, RULES, type Rules, WORD_LENGTH, isWordleWord } from '../engine/rules.js';
import { dailyWord, drawSecret, secretsFor } from '../engine/secrets.js';
import { wordleGame } from '../game.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type OwnWords, type WordleState, missesOf, startWordle } from '../reducer.js';
import { USUAL_RULES } from '../settings.js';
import { restoreWordle } from '../stored.js';
import { loadWords } from '../words.js';
import { lengthOption } from './length.js';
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

function secretOption(call: Call, length: Length): string | undefined {
  const typed = textOption(call, 'secret');
  if (typed === undefined) return undefined;
  if (!isWordleWord(typed.trim(), length))
    throw usageFault(wordleText[call.language].badSecret(excerpt(typed), length));
  return typed.trim().toLowerCase().normalize('NFC');
}

/** False if the player backs out before any game. */
async function playOwnList(app: App, files: PlayerFiles): Promise<boolean> {
  const { chooseList, ownWords } = await import('./list.js');
  const chosen = await chooseList(app, files);
  if (chosen?.isClass) await (await import('./class.js')).playWordleClass(app, chosen.list, chosen);
  else if (chosen) await rounds(app, await dealt(app, app.settings.get(USUAL_RULES), ownWords(chosen.list)));
  return chosen !== undefined;
}

async function playFromMenu(app: App): Promise<void> {
  const saved = await offerOldest(app, wordleGame);
  if (saved) return rounds(app, saved);
  const { files } = app;
  const language = app.language();
  const text = wordleText[language];
  const today = (): string => todayOn(app.clock);
  const choices: Choice<(() => Promise<WordleMatch>) | 'list'>[] = [
    ...RULES.map((rules) => ({
      label: wordleLabels.rules[rules][language],
      detail: text.details[rules],
      value: () => dealt(app, rules),
    })),
    { label: text.daily, detail: text.dailyDetail, value: () => daily(app, 'standard', today()), gap: true },
    { label: text.dailyHard, value: () => daily(app, 'hard', today()) },
    ...(files
      ? [{ label: text.ownList, detail: text.ownListDetail, value: 'list', gap: true } as const]
      : []),
  ];
  const initial = RULES.indexOf(app.settings.get(USUAL_RULES));
  for (;;) {
    const choice = await app.ui.choose({ title: wordleLabels.title[language], choices, initial });
    if (choice !== 'list') return rounds(app, await choice?.());
    if (files && (await playOwnList(app, files))) return;
  }
}

export const flows: Flows = {
  async fromCommand(call) {
    onlyWith(call, 'words', LIST_OPTIONS);
    if (['class', 'pupils', 'rounds'].some((name) => call.options[name] !== undefined))
      return (await import('./class.js')).classFromCommand(call);
    excludes(call, 'daily', ['secret', 'words', 'seed']);
    const flagged = choiceOption(call, 'rules', RULES);
    const rules = flagged ?? call.context.settings.get(USUAL_RULES);
    const day = dailyDay(call);
    if (day && flagged === 'classic') throw usageFault(wordleText[call.language].dailyNotClassic);
    if (day) return async (app) => rounds(app, await daily(app, rules, day));
    const length = lengthOption(call) ?? WORD_LENGTH;
    const secret = secretOption(call, length);
    const path = textOption(call, 'words');
    const given =
      path === undefined ? undefined : await (await import('./list.js')).listArgument(call, path, length);
    return async (app) => {
      const list = await given?.checked(app);
      if (given && !list) return;
      const own = list && (await import('./list.js')).ownWords(list);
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
  fromMenu: playFromMenu,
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
