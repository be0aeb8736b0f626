import { choiceOption, excludes, textOption } from '../../arcade/command-line.js';
import type { App, Call, Flows } from '../../arcade/contract.js';
import { dailyMatch, newMatch, offerOldest, resumedMatch } from '../../arcade/matches/open-match.js';
import { playMatch } from '../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../arcade/matches/recorder.js';
import type { Finished } from '../../arcade/records/results.js';
import { localDay } from '../../core/calendar.js';
import { excerpt } from '../../core/text.js';
import { usageFault } from '../../platform/fault.js';
import type { Choice } from '../../ui/ui.js';
import { dailyWord } from './engine/daily.js';
import { RULES, type Rules, isWordleWord } from './engine/rules.js';
import { drawSecret, secretsFor } from './engine/secrets.js';
import { wordleGame } from './game.js';
import { wordleLabels } from './messages/entry.js';
import { wordleText } from './messages/play.js';
import { type Source, type WordleState, startWordle } from './reducer.js';
import { createSeries } from './series.js';
import { USUAL_RULES } from './settings.js';
import { loadWords } from './words.js';

type WordleMatch = OpenMatch<WordleState>;

async function dealt(
  app: App,
  rules: Rules,
  list?: Source['list'],
  seen: string[] = [],
): Promise<WordleMatch> {
  const source = { language: app.language(), list };
  const secret = drawSecret(secretsFor(rules, await loadWords(source)), seen, app.nextSeed());
  return newMatch(app, startWordle({ rules, secret }, source), list !== undefined);
}

/** One a day in each language, whichever of the rules it is played by. */
async function daily(app: App, rules: Rules): Promise<WordleMatch> {
  const source = { language: app.language() };
  const day = localDay(Date.now());
  const secret = dailyWord(day, (await loadWords(source)).schedule);
  return dailyMatch(app, wordleGame, {
    day,
    kind: source.language,
    state: startWordle({ rules, secret }, source, day),
  });
}

/** Plays a match, if there is one, and then as many more as the player wants. */
async function rounds(app: App, first: WordleMatch | undefined): Promise<void> {
  const series = createSeries(app);
  const seen: string[] = [];
  for (let match = first; match;) {
    const { puzzle, source } = match.state;
    const state = { ...match.state, dictionary: (await loadWords(source)).guesses };
    seen.push(puzzle.secret);
    const onFinish = ({ outcome }: Finished): void => series.add(outcome);
    const { exit } = await playMatch(app, wordleGame, { ...match, state }, { data: series, onFinish });
    match = exit === 'again' ? await dealt(app, puzzle.rules, source.list, seen) : undefined;
  }
}

function secretOption(call: Call): string | undefined {
  const typed = textOption(call, 'secret');
  if (typed === undefined) return undefined;
  if (!isWordleWord(typed.trim())) throw usageFault(wordleText[call.language].badSecret(excerpt(typed)));
  return typed.trim().toLowerCase().normalize('NFC');
}

async function listOption(call: Call): Promise<Source['list']> {
  const path = textOption(call, 'words');
  if (path === undefined) return undefined;
  const { readWordList } = await import('../words/commands/words-argument.js');
  const categories = readWordList(path, isWordleWord, call.context, wordleText[call.language].unusable);
  return categories.flatMap(({ words }) => words);
}

async function chooseMatch(app: App): Promise<WordleMatch | undefined> {
  const language = app.language();
  const text = wordleText[language];
  const choices: Choice<() => Promise<WordleMatch>>[] = [
    ...RULES.map((rules) => ({
      label: wordleLabels.rules[rules][language],
      detail: text.details[rules],
      value: () => dealt(app, rules),
    })),
    { label: text.daily, detail: text.dailyDetail, value: () => daily(app, 'standard'), gap: true },
    { label: text.dailyHard, value: () => daily(app, 'hard') },
  ];
  const initial = RULES.indexOf(app.settings.get(USUAL_RULES));
  return (await app.ui.choose({ title: wordleLabels.title[language], choices, initial }))?.();
}

export const flows: Flows = {
  async fromCommand(call) {
    excludes(call, 'daily', ['secret', 'words', 'seed']);
    const flagged = choiceOption(call, 'rules', RULES);
    const rules = flagged ?? call.context.settings.get(USUAL_RULES);
    if (call.options.daily) {
      if (flagged === 'classic') throw usageFault(wordleText[call.language].dailyNotClassic);
      return async (app) => rounds(app, await daily(app, rules === 'hard' ? rules : 'standard'));
    }
    const secret = secretOption(call);
    const list = await listOption(call);
    return async (app) => {
      const language = app.language();
      if (secret) return rounds(app, newMatch(app, startWordle({ rules, secret }, { language, list }), true));
      // The classic transcript has no room for a question.
      const offers = !list && (rules !== 'classic' || app.ui.kind === 'ink');
      const saved =
        offers && (await offerOldest(app, wordleGame, ({ variant }) => variant === `${rules}/${language}`));
      await rounds(app, saved || (await dealt(app, rules, list)));
    };
  },
  fromMenu: async (app) => rounds(app, (await offerOldest(app, wordleGame)) ?? (await chooseMatch(app))),
  resume: (app, save) => rounds(app, resumedMatch(app, wordleGame, save)),
  replay: wordleGame.replay,
};
