import { settingsText } from '../messages/settings.js';
import { systemText } from '../messages/system.js';
import { ENTRIES } from '../../games/list.js';
import { Fault } from '../../platform/fault.js';
import { typedPath } from '../../platform/files.js';
import type { App } from '../leave.js';
import { changeSetting, refusalOf, shownValue, tidyValue, valueOf } from './change-setting.js';
import { showText } from '../records/records-pages.js';
import { type Setting, allKeySettings, generalSettings } from './settings.js';
import { exportToFolder, importFile } from '../transfer.js';
import type { Choice } from '../../ui/ui.js';

type Item = Choice<() => Promise<unknown>>;

function store(app: App, setting: Setting, value: string): void {
  const changed = changeSetting(setting, value, app);
  for (const sentence of changed.ok ? changed.value : [changed.error])
    app.ui.tell(sentence, changed.ok ? 'warn' : 'bad');
  if (setting.name === 'sound') app.sound.setMuted(value !== 'on');
}

/** A setting with two values flips; one with more opens a list. */
async function pick(app: App, setting: Extract<Setting, { choices: object }>): Promise<void> {
  const language = app.language();
  const choices = Object.entries(setting.choices).map(([value, label]) => ({
    value,
    label: label[language],
  }));
  const initial = choices.findIndex(({ value }) => value === app.settings.get(setting.name));
  const value =
    choices.length === 2
      ? choices[1 - initial].value
      : await app.ui.choose({ title: setting.label[language], choices, initial });
  const refusal = value === undefined ? undefined : await refusalOf(setting, value, app);
  if (refusal) app.ui.tell(refusal, 'bad');
  else if (value !== undefined) store(app, setting, value);
}

async function type(app: App, setting: Exclude<Setting, { choices: object }>): Promise<void> {
  const text = settingsText[app.language()];
  const now = text.now(valueOf(app.settings, setting));
  const question =
    'least' in setting
      ? { intro: now, label: `${setting.least}-${setting.most}: ` }
      : { intro: `${now} ${text.keysIntro}`, label: text.value };
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({ title: setting.label[app.language()], ...question, problem });
    if (!typed?.trim()) return;
    const value = tidyValue(setting, typed);
    problem = await refusalOf(setting, value, app);
    if (!problem) return store(app, setting, value);
  }
}

function itemsFor(app: App, settings: readonly Setting[]): Item[] {
  return settings.map((setting) => ({
    label: setting.label[app.language()],
    detail: shownValue(app.settings, setting, app.language()),
    value: () => ('choices' in setting ? pick(app, setting) : type(app, setting)),
  }));
}

/** A list that is built again after each change, since a change may be of the language itself. */
async function listPage(app: App, title: () => string, items: () => Item[]): Promise<void> {
  for (let initial: number | undefined = 0; ;) {
    const current = items();
    initial = await app.ui.choose<number>({
      title: title(),
      choices: current.map((item, value) => ({ ...item, value })),
      initial,
    });
    if (initial === undefined) return;
    await current[initial].value();
  }
}

/** A page of some settings, such as one game's. */
export function editSettings(app: App, title: string, settings: readonly Setting[]): Promise<void> {
  return listPage(
    app,
    () => title,
    () => itemsFor(app, settings),
  );
}

function keysPage(app: App): Promise<void> {
  const text = settingsText[app.language()];
  const settings = allKeySettings();
  const reset = async (): Promise<void> => {
    const isStored = app.settings.set(Object.fromEntries(settings.map(({ name }) => [name, undefined])));
    app.ui.tell(isStored ? text.keysReset : systemText[app.language()].notSaved, isStored ? 'good' : 'bad');
  };
  return listPage(
    app,
    () => text.keys,
    () => [...itemsFor(app, settings), { label: text.resetKeys, value: reset, gap: true }],
  );
}

async function transfer(app: App, title: string, work: () => string[]): Promise<void> {
  try {
    await showText(app, title, work().join('\n'));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    app.ui.tell(error.message, 'bad');
  }
}

async function importPage(app: App): Promise<void> {
  const text = settingsText[app.language()];
  const path = (
    await app.ui.ask({ title: text.importAll, intro: text.importIntro, label: text.file })
  )?.trim();
  if (path) await transfer(app, text.importAll, () => importFile(app, typedPath(path)).sentences);
}

export function settingsPage(app: App): Promise<void> {
  return listPage(
    app,
    () => settingsText[app.language()].title,
    () => {
      const language = app.language();
      const text = settingsText[language];
      return [
        ...itemsFor(app, generalSettings()),
        { label: `${text.keys}…`, value: () => keysPage(app), gap: true },
        ...ENTRIES.filter(({ settings }) => settings.length > 0).map(({ title, settings }) => ({
          label: `${title[language]}…`,
          value: () => editSettings(app, title[language], settings),
        })),
        {
          label: text.exportAll,
          value: () => transfer(app, text.exportAll, () => [exportToFolder(app)]),
          gap: true,
        },
        { label: text.importAll, value: () => importPage(app) },
      ];
    },
  );
}
