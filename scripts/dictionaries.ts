// Rebuilds the dictionaries in source/games/words/data. See docs/architecture.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Day, dayFromNumber, dayNumber, localDay } from '../source/core/calendar.js';
import { LANGUAGES, type Language } from '../source/core/language.js';
import { fold } from '../source/core/text.js';
import type { Schedule } from '../source/games/words/dictionaries.js';
import { findOpeners } from './words/openers.js';
import { extendSchedule, isCurrent } from './words/schedule.js';
import { FIVE_LETTERS, HANGMAN_WORD, candidates, mendList } from './words/sources.js';

const DATA = new URL('../source/games/words/data/', import.meta.url);

function readData<Data>(name: string, missing: Data): Data {
  const file = new URL(name, DATA);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : missing;
}

/** Sorted without a locale, so that every machine writes the same file. The first spelling of a word wins. */
function tidy(words: readonly string[], unwanted: readonly string[] = []): string[] {
  const dropped = new Set(unwanted);
  const kept = words.filter((word) => !dropped.has(word));
  const spellings = new Map(kept.toReversed().map((word) => [fold(word), word]));
  return [...spellings].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, word]) => word);
}

/** A new secret has to be read before it ships, so each is named. */
function report(name: string, before: readonly string[], after: readonly string[]): void {
  const known = new Set(before);
  const added = before.length > 0 ? after.filter((word) => !known.has(word)) : [];
  console.log(`${name}: ${after.length}${added.length > 0 ? `; new, to be read: ${added.join(' ')}` : ''}`);
}

function scheduleFor(language: Language, answers: readonly string[], from: Day | undefined): Schedule {
  const schedule = readData<Schedule>(`daily-${language}.json`, []);
  if (isCurrent(schedule, answers)) return schedule;
  // Somewhere on Earth it may already be two dates later.
  const soonest = dayFromNumber(dayNumber(localDay(Date.now())) + 3);
  const isDay = from !== undefined && dayNumber(from) >= 0 && dayFromNumber(dayNumber(from)) === from;
  if (!isDay || (schedule.length > 0 && from < soonest)) {
    throw new Error(
      `The ${language} answers changed: give their first daily as --from ${soonest}, or later.`,
    );
  }
  return extendSchedule(schedule, answers, from);
}

function build(language: Language, from: Day | undefined): Record<string, unknown> {
  const offered = candidates(language);
  const added = mendList(language, 'add-secrets');
  const rude = mendList(language, 'rude');
  const dropped = [...mendList(language, 'drop-secrets'), ...rude];
  const addedGuesses = ['add-guesses', 'recent-guesses']
    .flatMap((name) => mendList(language, name))
    .map(fold);
  const misfits = [
    ...added.filter((word) => !FIVE_LETTERS.test(fold(word)) && !HANGMAN_WORD.test(word)),
    ...addedGuesses.filter((word) => !FIVE_LETTERS.test(word)),
  ];
  if (misfits.length > 0) throw new Error(`No game can use these added words: ${misfits.join(' ')}`);

  const answers = tidy(
    [...added.filter((word) => FIVE_LETTERS.test(fold(word))), ...offered.answers],
    dropped,
  );
  const hangman = tidy([...added.filter((word) => HANGMAN_WORD.test(word)), ...offered.hangman], dropped);
  const schedule = scheduleFor(language, answers, from);
  const secrets = schedule.flatMap(({ words }) => words).map(fold);
  const guesses = tidy([...offered.guesses, ...addedGuesses, ...secrets]);

  report(`${language} Wordle answers`, readData(`wordle-${language}.json`, { answers: [] }).answers, answers);
  report(`${language} Wordle guesses`, [], guesses);
  report(`${language} Ahorcado words`, readData(`hangman-${language}.json`, []), hangman);
  const unspoken = new Set(rude.map(fold));
  return {
    [`wordle-${language}.json`]: {
      openers: findOpeners(answers),
      answers,
      rude: guesses.filter((word) => unspoken.has(word)),
      guesses,
    },
    [`daily-${language}.json`]: schedule,
    [`hangman-${language}.json`]: hangman,
  };
}

try {
  const { from } = parseArgs({ options: { from: { type: 'string' } } }).values;
  // Nothing is written until every language has been built.
  const files = LANGUAGES.flatMap((language) => Object.entries(build(language, from)));
  for (const [name, data] of files) {
    // A word a line, for the sake of diffs.
    writeFileSync(new URL(name, DATA), `${JSON.stringify(data, null, 1).replace(/^ +/gm, '')}\n`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
