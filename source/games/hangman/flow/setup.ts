/** What the flags and the saved settings have already decided. */
import {
  LIST_OPTIONS,
  choiceOption,
  excludes,
  integerOption,
  onlyWith,
  textOption,
} from '../../../arcade/command-line.js';
import type { App, Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import type { Settings } from '../../../arcade/settings/settings.js';
import { usageFault } from '../../../core/fault.js';
import { excerpt, fold } from '../../../core/text.js';
import type { Track } from '../../../sound/sound.js';
import type { ClassOptions } from '../../words/class/class-game.js';
import { type OpenedList, ROUNDS } from '../../words/flow/list.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { LEVELS, LEVELS_OF, type Level, RULES, type Rules, parseSecret, spellingOf } from '../rules.js';
import { USUAL_CATEGORY, USUAL_LEVEL, USUAL_MUSIC, USUAL_RULES } from '../settings.js';
import { type WordList, listArgument, listGame, makeList } from './list.js';

export function pageTitle(app: App, page: string): string {
  return `${hangmanLabels.title[app.language()]} · ${page}`;
}

/** No list can have a category of this id, since a heading cannot hold a bracket nor a file name a slash. */
export const ANY_CATEGORY = '[/]';
const MOST_NAMED = 12;

/** Whatever is missing is asked for. */
export type Setup = {
  readonly rules?: Rules;
  readonly level?: Level;
  /** An id, or `ANY_CATEGORY`. */
  readonly category?: string;
  readonly music?: Track;
  readonly isTwoPlayers?: boolean;
  readonly list?: WordList;
  /** As it was written. */
  readonly secret?: string;
  readonly isClass?: boolean;
  /** For each player. Without it they go on for as long as they like. */
  readonly rounds?: number;
  readonly roster?: ClassOptions['roster'];
};

/** The game's own categories answer to their names in every language. */
function categoryOption(call: Call, list: WordList | undefined): string | undefined {
  const typed = textOption(call, 'category');
  if (typed === undefined) return undefined;
  const { random, ...own } = hangmanLabels.categories;
  const known = list
    ? list.categories.filter(({ id }) => id !== '').map(({ id, name }) => ({ id, name, names: [id] }))
    : Object.entries(own).map(([id, names]) => ({
        id,
        name: names[call.language],
        names: Object.values(names),
      }));
  const any = {
    id: ANY_CATEGORY,
    name: hangmanLabels.anyCategory[call.language],
    names: [...Object.values(random), ...Object.values(hangmanLabels.anyCategory)],
  };
  const found = [...known, any].find(({ names }) => names.map(fold).includes(fold(typed.trim())));
  if (found) return found.id;
  const names = [...known.slice(0, MOST_NAMED), any].map(({ name }) => name).join(', ');
  const more = known.length > MOST_NAMED ? '…' : '';
  throw usageFault(usageText[call.language].badChoice('category', excerpt(typed), names + more));
}

function secretOption(call: Call): string | undefined {
  const typed = textOption(call, 'secret');
  const secret = typed === undefined ? undefined : parseSecret(typed);
  if (secret?.ok === false)
    throw usageFault(`--secret: ${hangmanPagesText[call.language].secretProblems[secret.error]}`);
  return typed && spellingOf(typed);
}

/** A saved category is one of the game's own, and says nothing of a list or of a chosen word. */
function savedCategory({ list, secret }: Setup, settings: Settings): string | undefined {
  const category = settings.get(USUAL_CATEGORY);
  if (category === 'random') return ANY_CATEGORY;
  return category === 'ask' || list || secret ? undefined : category;
}

/** Fills the gaps from the settings, passing over any that does not go with the rest. */
export function withSettings(setup: Setup, settings: Settings): Setup {
  const rules =
    setup.rules ?? RULES.find((each) => each === settings.get(USUAL_RULES)) ?? (setup.list && 'categories');
  const levels = rules ? LEVELS_OF[rules] : LEVELS;
  return {
    ...setup,
    rules,
    level: setup.level ?? levels.find((each) => each === settings.get(USUAL_LEVEL)),
    category: setup.category ?? savedCategory(setup, settings),
    music: setup.music ?? ([0, 1, 2, 3] as const).find((each) => `${each}` === settings.get(USUAL_MUSIC)),
  };
}

/** The category stays only if this list has it. */
export function withList(setup: Setup, opened: OpenedList): Setup {
  const list = makeList(opened);
  const isKept = setup.category === ANY_CATEGORY || list.categories.some(({ id }) => id === setup.category);
  return { ...setup, list, category: isKept ? setup.category : undefined };
}

/** Has the player check a list whose reading was a guess. Nothing if they back out. */
export async function withCheckedList(app: App, setup: Setup): Promise<Setup | undefined> {
  if (!setup.list || setup.list.isSure) return setup;
  const { checkGuess } = await import('../../words/flow/open-list.js');
  const checked = await checkGuess(app, listGame(app.language()), setup.list);
  if (!checked || checked === setup.list) return checked && setup;
  return withList(setup, checked);
}

/** `warn` gets what there is to say about a list. */
export async function setupFromFlags(call: Call, warn: (text: string) => void): Promise<Setup> {
  const text = hangmanPagesText[call.language];
  const isTwoPlayers = Boolean(call.options.twoPlayers);
  excludes(call, 'twoPlayers', ['secret', 'words', 'category']);
  excludes(call, 'secret', ['words', 'class']);
  if (call.options.columns !== undefined && call.options.words === undefined)
    throw usageFault(text.columnsNeedWords);
  onlyWith(call, 'words', LIST_OPTIONS);
  onlyWith(call, 'class', ['pupils']);
  const hasPupils = call.options.pupils !== undefined;
  const isClass = Boolean(call.options.class);
  const rounds = integerOption(call, 'rounds', 1, ROUNDS.most);
  const hasCategory = call.options.category !== undefined;
  const rules = choiceOption(call, 'rules', RULES) ?? (hasCategory ? 'categories' : undefined);
  const level = choiceOption(call, 'level', LEVELS);
  if (rules === 'dictionary' && hasCategory) throw usageFault(text.noCategories);
  if (level === 'easy' && (rules ?? call.context.settings.get(USUAL_RULES)) !== 'dictionary')
    throw usageFault(text.noEasy);
  const music = integerOption(call, 'music', 0, 3) as Track | undefined;
  const path = textOption(call, 'words');
  const list =
    path === undefined
      ? undefined
      : await listArgument({ ...call, context: { ...call.context, warn } }, path);
  return {
    rules,
    level,
    music,
    isTwoPlayers,
    isClass,
    rounds,
    roster: hasPupils ? await (await import('../../words/class/roster.js')).pupilsOption(call) : undefined,
    list,
    secret: secretOption(call),
    category: categoryOption(call, list),
  };
}
