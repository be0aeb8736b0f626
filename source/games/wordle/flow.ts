import { type Call, choiceOption, excludes, textOption } from '../../arcade/command-line.js';
import { localDay } from '../../core/calendar.js';
import { excerpt } from '../../core/text.js';
import type { App } from '../../arcade/leave.js';
import type { Live } from '../../arcade/matches/recorder.js';
import { playMatch } from '../../arcade/matches/play-match.js';
import { dailyMatch, newMatch, offerOldest, resumedMatch } from '../../arcade/matches/open-match.js';
import type { Choice } from '../../ui/ui.js';
import { drawSecret, secretsFor } from './engine/secrets.js';
import { dailyWord } from './engine/daily.js';
import { RULES, type Rules, isWordleWord } from './engine/rules.js';
import { type Source, type WordleState, startWordle } from './reducer.js';
import { wordleLabels } from './messages/entry.js';
import { wordleText } from './messages/play.js';
import { usageFault } from '../../platform/fault.js';
import type { Mode } from '../../arcade/contract.js';
import { type WordleGame, replay, wordleGame } from './game.js';
import { createSitting } from './series.js';
import { loadWords } from './words.js';

type WordleMatch = Live<WordleState>;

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
async function daily(app: App, game: WordleGame, rules: Rules): Promise<WordleMatch> {
  const source = { language: app.language() };
  const day = localDay(Date.now());
  const secret = dailyWord(day, (await loadWords(source)).schedule);
  return dailyMatch(app, game, {
    day,
    kind: source.language,
    state: startWordle({ rules, secret }, source, day),
  });
}

/** Plays the match that `open` gives, if any, and then as many more as the player wants. */
async function rounds(
  app: App,
  open: (game: WordleGame) => Promise<WordleMatch | undefined> | WordleMatch,
): Promise<void> {
  const sitting = createSitting(app);
  const game = wordleGame(sitting);
  const seen: string[] = [];
  for (let live = await open(game); live;) {
    const { puzzle, source } = live.state;
    const state = { ...live.state, dictionary: (await loadWords(source)).guesses };
    seen.push(puzzle.secret);
    const { exit } = await playMatch(
      app,
      game,
      { ...live, state },
      { onFinish: ({ outcome }) => sitting.add(outcome) },
    );
    live = exit === 'again' ? await dealt(app, puzzle.rules, source.list, seen) : undefined;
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

async function chooseMatch(app: App, game: WordleGame): Promise<WordleMatch | undefined> {
  const language = app.language();
  const text = wordleText[language];
  const choices: Choice<() => Promise<WordleMatch>>[] = [
    ...RULES.map((rules) => ({
      label: wordleLabels.rules[rules][language],
      detail: text.details[rules],
      value: () => dealt(app, rules),
    })),
    { label: text.daily, detail: text.dailyDetail, value: () => daily(app, game, 'standard'), gap: true },
    { label: text.dailyHard, value: () => daily(app, game, 'hard') },
  ];
  const initial = RULES.indexOf(app.settings.get('wordle.rules') as Rules);
  return (await app.ui.choose({ title: wordleLabels.title[language], choices, initial }))?.();
}

export const mode: Mode = {
  async fromCommand(call) {
    excludes(call, 'daily', ['secret', 'words', 'seed']);
    const flagged = choiceOption(call, 'rules', RULES);
    const rules = flagged ?? (call.context.settings.get('wordle.rules') as Rules);
    if (call.options.daily) {
      if (flagged === 'classic') throw usageFault(wordleText[call.language].dailyNotClassic);
      return (app) => rounds(app, (game) => daily(app, game, rules === 'hard' ? rules : 'standard'));
    }
    const secret = secretOption(call);
    const list = await listOption(call);
    return (app) =>
      rounds(app, async (game) => {
        const language = app.language();
        if (secret) return newMatch(app, startWordle({ rules, secret }, { language, list }), true);
        // The classic transcript has no room for a question.
        const offers = !list && (rules !== 'classic' || app.ui.kind === 'ink');
        const saved =
          offers && (await offerOldest(app, game, ({ variant }) => variant === `${rules}/${language}`));
        return saved || dealt(app, rules, list);
      });
  },
  fromMenu: (app) => rounds(app, async (game) => (await offerOldest(app, game)) ?? chooseMatch(app, game)),
  resume: (app, save) => rounds(app, (game) => resumedMatch(app, game, save)),
  replay,
};
