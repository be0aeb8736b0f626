/** The next word to guess. */
import type { App } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/ask.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import { fail, ok } from '../../../core/result.js';
import { parseWord } from '../../../ui/messages/common.js';
import { Quit } from '../../../ui/quit.js';
import { type Category, loadHangmanWords } from '../../words/dictionaries.js';
import { dealWord, preferring } from '../engine/deal.js';
import { parseSecret, spellingOf } from '../engine/rules.js';
import { hangmanPagesText } from '../messages/pages.js';
import { type Puzzle, secretOf } from '../reducer.js';
import { type FullSetup, categoriesOf } from './questions.js';
import { ANY_CATEGORY } from './setup.js';
import { pageTitle } from './title.js';

/** What was wrong is told without quoting it, since the other player may be looking again. */
function askSecret(app: App): Promise<string | undefined> {
  const text = hangmanPagesText[app.language()];
  const question = {
    title: pageTitle(app, text.twoPlayers),
    intro: text.secretIntro(app.player?.nick),
    label: text.secret,
    masked: true,
  };
  return askUntilValid(app, question, (typed) => {
    if (parseWord(typed) === 'quit') throw new Quit();
    const secret = parseSecret(typed);
    return secret.ok ? ok(spellingOf(typed)) : fail(text.secretProblems[secret.error]);
  });
}

async function categoriesInPlay(app: App, options: FullSetup): Promise<readonly Category[]> {
  const { rules, list, category = ANY_CATEGORY } = options;
  if (rules === 'categories')
    return (await categoriesOf(app, options)).filter(
      ({ id }) => category === ANY_CATEGORY || id === category,
    );
  const words =
    list?.words.map(({ word }) => word) ?? (await loadHangmanWords(DICTIONARY_OF[app.language()]));
  return [{ id: '', name: '', words }];
}

/** `seen` has the series' secrets. While some word `isWanted`, no other is dealt. */
export async function nextPuzzle(
  app: App,
  options: FullSetup,
  seen: readonly string[],
  isWanted: (word: string) => boolean,
): Promise<Puzzle | undefined> {
  const { rules, level, list, category = ANY_CATEGORY } = options;
  if (options.isTwoPlayers) {
    const typed = await askSecret(app);
    return typed === undefined
      ? undefined
      : { rules, level, ...secretOf(typed), clue: null, source: 'two-players' };
  }
  const categories = await categoriesInPlay(app, options);
  if (options.secret !== undefined && seen.length === 0) {
    const clue = category === ANY_CATEGORY ? null : categories[0].name || null;
    return { rules, level, ...secretOf(options.secret), clue, source: 'secret' };
  }
  const { secret, clue } = dealWord(
    list ? preferring(categories, isWanted) : categories,
    seen,
    app.nextSeed(),
  );
  const listed = list?.words.find(
    (each) => each.word === secret && (rules === 'dictionary' || each.category === clue),
  );
  const definition = listed?.clue ? { definition: listed.clue } : {};
  return { rules, level, ...secretOf(secret), clue, ...definition, source: list?.source ?? null };
}
