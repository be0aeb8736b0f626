/** Asking for the options that are still open. */
import type { App } from '../../../arcade/contract.js';
import { SOUND } from '../../../arcade/settings/general.js';
import { twoPlayersText } from '../../../arcade/two-players/messages.js';
import { type SecretKind, askSecret } from '../../../arcade/two-players/set-secret.js';
import { DICTIONARY_OF } from '../../../core/language.js';
import { fail, ok } from '../../../core/result.js';
import type { Track } from '../../../sound/sound.js';
import { tintedLines } from '../../../ui/text/layout.js';
import type { Choice } from '../../../ui/ui.js';
import type { PlayerFiles } from '../../../world/world.js';
import { type Category, loadCategories } from '../../words/dictionaries.js';
import { hangmanLabels as labels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import {
  LEVELS_OF,
  type Level,
  RULES,
  type Rules,
  WORD_POINTS,
  parseSecret,
  spellingOf,
  triesOf,
} from '../rules.js';
import { levelName } from '../views/round.js';
import { chooseList } from './list.js';
import { ANY_CATEGORY, type Setup, pageTitle } from './setup.js';

export type FullSetup = Setup & { readonly rules: Rules; readonly level: Level };

/** A menu whose choices each settle something. `first` is the digit of the first one. */
type Question = {
  name: keyof typeof labels.options;
  choices: Choice<Setup | 'list'>[];
  first: number;
  initial?: number;
};

/** Choosing a track is turning the sound on, for this run. */
export function playMusic(app: App, track: Track, turnsOn: boolean): void {
  app.sound.music(track);
  if (track === 0 || !turnsOn) return;
  app.settings.override(SOUND, true);
  app.sound.setMuted(false);
}

export function wordKind(app: App): SecretKind {
  const text = hangmanPagesText[app.language()];
  return {
    asks: text.secretAsks,
    label: text.secret,
    read(typed) {
      const secret = parseSecret(typed);
      return secret.ok ? ok(spellingOf(typed)) : fail(text.secretProblems[secret.error]);
    },
    show: (secret, columns) => tintedLines(app.look(), 'title', secret, columns),
  };
}

/** The word alone, where nobody takes turns: for a class, or from a script. */
export function askWord(app: App): Promise<string | undefined> {
  const language = app.language();
  return askSecret(app, wordKind(app), {
    title: pageTitle(app, twoPlayersText[language].title),
    intro: hangmanPagesText[language].secretIntro(app.player?.nick),
  });
}

export async function categoriesOf(app: App, { list }: Setup): Promise<readonly Category[]> {
  return list?.categories ?? loadCategories(DICTIONARY_OF[app.language()]);
}

async function nextQuestion(app: App, setup: Setup): Promise<Question | undefined> {
  const language = app.language();
  const text = hangmanPagesText[language];
  const { rules, level } = setup;
  if (!rules) {
    const choices = RULES.map((each) => ({
      label: labels.rules[each][language],
      detail: text.ways[each],
      value: { rules: each },
    }));
    const two = {
      label: twoPlayersText[language].title,
      detail: twoPlayersText[language].detail,
      value: { rules: RULES[0], isTwoPlayers: true },
    };
    const list = { label: text.ownList, detail: text.ways.ownList, value: 'list' as const };
    const others = [...(app.isPlayerFixed ? [] : [two]), ...(app.files ? [list] : [])];
    return { name: 'rules', choices: [...choices, ...others], first: 1 };
  }
  if (!level || !LEVELS_OF[rules].includes(level)) {
    const choices = LEVELS_OF[rules].map((each) => ({
      label: levelName({ rules, level: each }, language),
      detail: [
        text.tries(triesOf({ rules, level: each })),
        ...(rules === 'dictionary' ? [text.wordPoints(WORD_POINTS[each])] : []),
      ].join(', '),
      value: { level: each },
    }));
    return {
      name: 'level',
      choices,
      first: rules === 'dictionary' ? 0 : 1,
      initial: LEVELS_OF[rules].indexOf('normal'),
    };
  }
  const categories =
    rules === 'categories' && !setup.isTwoPlayers && setup.category === undefined
      ? await categoriesOf(app, setup)
      : [];
  if (categories.length > 1) {
    const choices = categories.map(({ id, name, words }) => ({
      label: name || text.unnamed,
      detail: text.words(words.length),
      value: { category: id },
    }));
    const any = { label: labels.categories.random[language], value: { category: ANY_CATEGORY } };
    return { name: 'category', choices: [any, ...choices], first: 0 };
  }
  // A room's visitor has no sound.
  if (setup.music !== undefined || app.lobby) return undefined;
  const choices = ([0, 1, 2, 3] as const).map((music) => ({
    label: labels.tracks[music][language],
    value: { music },
  }));
  return { name: 'music', choices, first: 0 };
}

async function listSetup(app: App, files: PlayerFiles, { isClass }: Setup): Promise<Setup | undefined> {
  const chosen = await chooseList(app, files, isClass);
  return chosen && { ...chosen, rules: 'categories', category: undefined };
}

/** Backing out of a question returns to the one before it; out of the first, it gives nothing. */
export async function completeSetup(app: App, setup: Setup): Promise<FullSetup | undefined> {
  for (;;) {
    const question = await nextQuestion(app, setup);
    if (!question) return setup as FullSetup;
    const { name, choices, first, initial } = question;
    const choice = await app.ui.choose({
      title: pageTitle(app, labels.options[name][app.language()]),
      choices: choices.map((choice, index) => ({
        ...choice,
        key: first + choices.length <= 10 ? `${first + index}` : undefined,
      })),
      initial,
    });
    if (!choice) return undefined;
    const { files } = app;
    const answer = choice === 'list' ? files && (await listSetup(app, files, setup)) : choice;
    if (!answer) continue;
    if (answer.music !== undefined) playMusic(app, answer.music, true);
    const options = await completeSetup(app, { ...setup, ...answer });
    if (options) return options;
  }
}
