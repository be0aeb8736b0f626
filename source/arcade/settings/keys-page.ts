/** Changing the keys. In Ink a key is given by pressing it; in line mode, by its name. */
import { type KeyTable, NO_KEY, splitKeys } from '../../ui/keys.js';
import type { App, Entry } from '../contract.js';
import { settingsText } from '../messages/settings.js';
import { systemText } from '../messages/system.js';
import { shownValue, storeSetting, textInForce } from './change-setting.js';
import { allKeySettings } from './list.js';
import { SHARED_KEYS, type Setting, keySetting } from './setting.js';

type KeyEdit = 'replace' | 'add' | 'unbind' | 'reset';

/** A row of the page: a command's, or the last one, which resets them all. */
type Picked = { readonly index: number; readonly change: KeyEdit };

const SHORTCUTS = [
  ['+', 'add'],
  ['-', 'unbind'],
  ['r', 'reset'],
] as const;

async function askKey(app: App, setting: Setting, kept: readonly string[]): Promise<void> {
  const language = app.language();
  const text = settingsText[language];
  const title = `${text.keys} · ${setting.label[language]}`;
  const pressed = {
    intro: text.now(shownValue(app.settings, setting, language)),
    label: text.pressKey,
    takesKey: true,
  };
  const typed = {
    intro: `${text.now(textInForce(app.settings, setting))} ${text.keysIntro}`,
    label: text.value,
  };
  let problem: string | undefined;
  let refusal: string | undefined;
  do {
    const key = await app.ui.ask({ title, ...pressed, problem, printed: { ...typed, problem: refusal } });
    if (!key?.trim()) return;
    const wanted = [...new Set([...kept, key])].join(' ');
    refusal = await storeSetting(app, setting, wanted);
    problem = setting.parse(wanted) === undefined ? text.badPress(setting.parse(key) !== undefined) : refusal;
  } while (refusal);
}

function reset(app: App, settings: readonly Setting[]): void {
  const language = app.language();
  if (app.settings.reset(...settings)) app.ui.tell(settingsText[language].keysReset, 'good');
  else app.ui.tell(systemText[language].notSaved, 'bad');
}

async function apply(app: App, setting: Setting, change: KeyEdit): Promise<void> {
  if (change === 'reset') return reset(app, [setting]);
  if (change !== 'unbind')
    return askKey(app, setting, change === 'add' ? splitKeys(textInForce(app.settings, setting)) : []);
  const refusal = setting.parse(NO_KEY)
    ? await storeSetting(app, setting, NO_KEY)
    : settingsText[app.language()].needsKey;
  if (refusal) app.ui.tell(refusal, 'bad');
}

/** Nothing for a key that all games share. */
function gameOf(app: App, { name }: Setting): Entry | undefined {
  const has = (table: KeyTable): boolean => table.some((binding) => keySetting(binding).name === name);
  return has(SHARED_KEYS) ? undefined : app.games.find(({ keys }) => has(keys));
}

function isListedLast(app: App, { name }: Setting): boolean {
  return app.games.some(({ keys }) => keys.some((key) => key.isListedLast && keySetting(key).name === name));
}

export async function keysPage(app: App): Promise<void> {
  const language = app.language();
  const text = settingsText[language];
  // A room's visitor has no sound.
  const settings = allKeySettings(app.games).filter(
    ({ range }) => !(app.lobby && range.kind === 'keys' && range.command === 'mute'),
  );
  const groups = settings.map((setting) => gameOf(app, setting)?.title[language] ?? text.everyGame);
  const orders = settings.map((setting) => Number(isListedLast(app, setting)));
  const headingAfter = (before: number, index: number): string | undefined =>
    groups[index] === groups[before] ? undefined : groups[index];
  const printedBefore = (index: number): number => orders.slice(0, index).lastIndexOf(orders[index]);
  for (let initial = 0; ;) {
    const rows = settings.map((setting, index) => ({
      label: setting.label[language],
      detail: shownValue(app.settings, setting, language),
      heading: headingAfter(index - 1, index),
      printed: { order: orders[index], heading: headingAfter(printedBefore(index), index) },
    }));
    const picked: Picked | undefined = await app.ui.choose<Picked>({
      title: text.keys,
      enter: text.keyChanges.replace,
      choices: [...rows, { label: text.resetKeys, gap: true }].map((row, index) => ({
        ...row,
        value: { index, change: 'replace' },
      })),
      shortcuts: SHORTCUTS.map(([key, change]) => ({
        key,
        label: text.keyChanges[change],
        answer: ({ index }) => (index < settings.length ? { index, change } : undefined),
      })),
      initial,
    });
    if (!picked) return;
    initial = picked.index;
    if (initial < settings.length) await apply(app, settings[initial], picked.change);
    else reset(app, settings);
  }
}
