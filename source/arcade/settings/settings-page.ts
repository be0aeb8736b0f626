import type { Localized } from '../../core/catalogue.js';
import { Fault } from '../../core/fault.js';
import type { WaitingTask } from '../../core/task.js';
import type { PlayerFiles } from '../../world/world.js';
import type { App } from '../contract.js';
import { importPaths, importSentences } from '../importing/import.js';
import { loadImporters } from '../importing/replays.js';
import { type Item, runMenu } from '../menu/action-menu.js';
import { importText } from '../messages/import.js';
import { settingsText } from '../messages/settings.js';
import { showText } from '../records/records-pages.js';
import { exportToFolder } from '../transfer.js';
import { describeFault } from '../views/faults.js';
import { shownValue, storeSetting, textInForce } from './change-setting.js';
import { ANIMATIONS, LANGUAGE, MOUSE, THEME } from './general.js';
import { keysPage } from './keys-page.js';
import { generalSettings } from './list.js';
import type { Setting } from './setting.js';

/** A setting with two values flips; one with more opens a list. */
async function pick(app: App, setting: Setting, labels: Readonly<Record<string, Localized>>): Promise<void> {
  const language = app.language();
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label: label[language] }));
  const initial = choices.findIndex(({ value }) => value === textInForce(app.settings, setting));
  const value =
    choices.length === 2
      ? choices[1 - initial].value
      : await app.ui.choose({ title: setting.label[language], choices, initial });
  const refusal = value === undefined ? undefined : await storeSetting(app, setting, value);
  if (refusal) app.ui.tell(refusal, 'bad');
}

async function type(app: App, setting: Setting): Promise<void> {
  const { range } = setting;
  const text = settingsText[app.language()];
  const now = text.now(textInForce(app.settings, setting));
  const label = range.kind === 'number' ? `${range.least}-${range.most}: ` : text.value;
  let problem: string | undefined;
  do {
    const typed = await app.ui.ask({ title: setting.label[app.language()], intro: now, label, problem });
    problem = typed?.trim() ? await storeSetting(app, setting, typed) : undefined;
  } while (problem);
}

function itemsFor(app: App, settings: readonly Setting[]): Item[] {
  return settings
    .filter(({ needsSound }) => !(needsSound && app.lobby))
    .map((setting) => ({
      label: setting.label[app.language()],
      detail: shownValue(app.settings, setting, app.language()),
      value: () =>
        setting.range.kind === 'choice' ? pick(app, setting, setting.range.choices) : type(app, setting),
    }));
}

/** A page of some settings, such as one game's. */
export function editSettings(app: App, title: string, settings: readonly Setting[]): Promise<void> {
  return runMenu(app, () => ({ title, choices: itemsFor(app, settings) }));
}

/** Runs an export or an import, and shows what `describe` makes of its outcome, which is nothing if it was stopped. */
async function transfer<Value>(
  app: App,
  title: string,
  task: WaitingTask<Value>,
  describe: (value: Value | undefined) => string | undefined,
): Promise<void> {
  try {
    const outcome = describe(await app.ui.work(title, task));
    if (outcome) await showText(app, title, outcome);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    app.ui.tell(describeFault(error, app.language()), 'bad');
  }
}

async function importPage(app: App, files: PlayerFiles): Promise<void> {
  const text = settingsText[app.language()];
  const typed = await app.ui.ask({
    title: text.importAll,
    intro: importText[app.language()].intro,
    label: text.file,
  });
  const path = typed?.trim();
  if (!path) return;
  const importers = await loadImporters(app.games);
  const task = importPaths(app, {
    files,
    paths: [files.typedPath(path)],
    importers,
    owner: () => app.player,
  });
  await transfer(app, text.importAll, task, (done) =>
    done ? importSentences(done, app.language()).join('\n') : importText[app.language()].stopped,
  );
}

function transferItems(app: App): Item[] {
  const text = settingsText[app.language()];
  const { files } = app;
  if (!files) return [];
  return [
    {
      label: text.exportAll,
      value: () => transfer(app, text.exportAll, exportToFolder(app), (sentence) => sentence),
      gap: true,
    },
    { label: text.importAll, value: () => importPage(app, files) },
  ];
}

/** A room has no sound and no line mode, and opens on its own page. */
const VISITORS_SETTINGS: readonly Setting[] = [LANGUAGE, THEME, MOUSE, ANIMATIONS];

function settingsItems(app: App): Item[] {
  const language = app.language();
  const text = settingsText[language];
  const games = app.games.filter(({ settings }) => settings.length > 0);
  return [
    ...itemsFor(
      app,
      generalSettings(app.games).filter((setting) => !app.lobby || VISITORS_SETTINGS.includes(setting)),
    ),
    { label: `${text.keys}…`, value: () => keysPage(app), gap: true },
    ...games.map(({ title, settings }) => ({
      label: `${title[language]}…`,
      value: () => editSettings(app, title[language], settings),
    })),
    ...transferItems(app),
  ];
}

export function settingsPage(app: App): Promise<void> {
  return runMenu(app, () => ({ title: settingsText[app.language()].title, choices: settingsItems(app) }));
}
