/** Opening a list from the menu: which one, how it reads, and who plays it. */
import { basename, dirname } from 'node:path';
import type { App } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { orFault } from '../../../arcade/views/faults.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { capital, excerpt, parseInteger } from '../../../core/text.js';
import type { Choice, Question } from '../../../ui/ui.js';
import type { PlayerFiles } from '../../../world/world.js';
import type { ClassOptions } from '../class/class-game.js';
import { showListMarks } from '../class/marks-page.js';
import { chooseRoster } from '../class/roster.js';
import type { WordGame } from '../class/rounds.js';
import { type LoadedFile, loadListFiles } from '../commands/list-files.js';
import { type ReadList, type WordTest, checkHasWords, readList } from '../commands/read-list.js';
import { columnNames } from '../formats/table.js';
import { openListText } from '../messages/open-list.js';
import { wordFileText } from '../messages/word-file.js';
import { previewLines } from '../preview.js';
import {
  ENCODINGS,
  type ListFile,
  type OpenedList,
  ROUNDS,
  choicesFor,
  recentLists,
  rememberChoices,
  rememberList,
} from './list.js';
import { pickColumns } from './pick-columns.js';

/** The game that a list is opened for. Its title goes before that of each page. */
export type ListGame = { readonly title: string; readonly test: WordTest };

export type Who = ClassOptions & { readonly isClass?: boolean };
type Opening = ListGame & { readonly app: App; readonly files: PlayerFiles };
type Opened = { readonly file: ListFile; readonly loaded: readonly LoadedFile[]; readonly list: ReadList };

function pageTitle({ title }: ListGame, page: string): string {
  return `${title} · ${page}`;
}

/** A list with no words is opened only if another reading might find some. */
function open({ app, files, test }: Opening, file: ListFile): Promise<Result<Opened, string>> {
  const language = app.language();
  return orFault(language, async () => {
    const choices = choicesFor(app, file);
    const loaded = await loadListFiles(files, file.path, language, choices);
    const list = readList(file.path, loaded, { ...test, ...choices }, language);
    const mayChange = !list.isSure || list.tables.some(({ isPicked }) => isPicked);
    if (!mayChange || !app.ui.hasKeyboard) checkHasWords(list, language);
    return { file, loaded, list };
  });
}

function askPath(opening: Opening): Promise<Opened | undefined> {
  const { app, files } = opening;
  const text = openListText[app.language()];
  const question = { title: pageTitle(opening, text.openTitle), intro: text.pathIntro, label: text.path };
  return askUntilValid<Opened | undefined>(app, question, (typed) =>
    typed.trim() ? open(opening, { path: files.typedPath(typed) }) : ok(undefined),
  );
}

async function chooseFile(opening: Opening): Promise<Opened | undefined> {
  const { app } = opening;
  const text = openListText[app.language()];
  const recent = recentLists(app);
  while (recent.length > 0) {
    const choices = recent.map((file) => ({
      label: excerpt(basename(file.path)),
      detail: excerpt(dirname(file.path), 200),
      value: file,
    }));
    const file = await app.ui.choose<ListFile | 'another'>({
      title: pageTitle(opening, text.openTitle),
      choices: [...choices, { label: text.another, value: 'another', gap: true }],
    });
    if (!file) return undefined;
    const opened = file === 'another' ? ok(await askPath(opening)) : await open(opening, file);
    if (!opened.ok) app.ui.tell(opened.error, 'bad');
    else if (opened.value) return opened.value;
  }
  return askPath(opening);
}

/** Shows a line whose letters did not come out, as each encoding would have it. */
async function pickEncoding(opening: Opening, opened: Opened): Promise<Opened | undefined> {
  const { app } = opening;
  const { file, loaded } = opened;
  const garbled = loaded.find((each) => each.garbled)?.garbled;
  if (!garbled || !app.ui.hasKeyboard) return opened;
  const text = openListText[app.language()];
  const ifGarbled = await app.ui.choose({
    title: pageTitle(opening, excerpt(basename(file.path))),
    intro: text.whichEncoding,
    choices: ENCODINGS.map((value) => ({
      label: excerpt(garbled(value).trim(), 30),
      detail: text.encodings[value],
      value,
    })),
  });
  if (!ifGarbled) return undefined;
  rememberChoices(app, file.path, { ifGarbled });
  const again = await open(opening, file);
  if (!again.ok) app.ui.tell(again.error, 'bad');
  return again.ok ? again.value : undefined;
}

/** A pipe is asked only about columns that nothing names, and is asked every time: a script counts on it. */
function isAsked({ ui }: App, file: ListFile, { doubt, isPicked }: ReadList['tables'][number]): boolean {
  return ui.hasKeyboard ? doubt !== undefined : doubt === 'guessed' || isPicked || file.reading !== undefined;
}

/**
 * Shows how the list reads, and asks about each table where that was a guess, or about all if the player
 * `wantsChange`. A change is shown in its turn, and the choices are remembered once they have been seen.
 */
async function confirmList(
  opening: Opening,
  first: Opened,
  wantsChange = false,
): Promise<Opened | undefined> {
  const { app, test } = opening;
  const language = app.language();
  const opened = await pickEncoding(opening, first);
  if (!opened) return undefined;
  let { file, list } = opened;
  const title = pageTitle(opening, excerpt(basename(file.path)));
  const picks = new Map(choicesFor(app, file).picks?.map((pick) => [pick.table, pick]));
  let hasPicked = false;
  for (let asksAll = wantsChange; ; asksAll = list.words.length === 0) {
    const asked = list.tables.filter((table) => asksAll || isAsked(app, file, table));
    const notes = [...list.notes, ...(asked.length === 0 ? list.doubts : [])];
    const lines = (width: number): string[] => previewLines(app.look(), { ...list, notes }, width);
    const isShown = !wantsChange || hasPicked;
    if (isShown && !(await app.ui.show({ title, lines, next: openListText[language].goOn })))
      return undefined;
    let isChange = false;
    for (const table of app.ui.hasKeyboard ? asked : asked.slice(0, 1)) {
      const answer = await pickColumns(app, title, table, list.tables.length > 1);
      if (!answer) return undefined;
      picks.set(table.id, answer.pick);
      isChange ||= answer.isChange;
      hasPicked = true;
    }
    if (asked.length > 0) {
      file = { path: file.path, encoding: file.encoding };
      list = readList(file.path, opened.loaded, { ...test, picks: [...picks.values()] }, language);
    }
    if (isChange) continue;
    if (list.words.length === 0) return void app.ui.tell(capital(wordFileText[language].noneUsable), 'bad');
    if (hasPicked) rememberChoices(app, file.path, { picks: [...picks.values()] });
    rememberList(app, file);
    return { ...opened, file, list };
  }
}

function listOf({ file, loaded, list }: Opened): OpenedList {
  return { ...file, loaded, words: list.words, isSure: list.isSure };
}

/** A list that has been played before. It is shown for checking only if its reading is now a guess. */
export async function reopenList(
  app: App,
  files: PlayerFiles,
  game: ListGame,
  path: string,
): Promise<OpenedList | undefined> {
  const opening = { ...game, app, files };
  const opened = await open(opening, recentLists(app).find((each) => each.path === path) ?? { path });
  if (!opened.ok) return void app.ui.tell(opened.error, 'bad');
  const { isSure, words } = opened.value.list;
  const checked = isSure && words.length > 0 ? opened.value : await confirmList(opening, opened.value);
  return checked && listOf(checked);
}

/** How many rounds each pupil plays. An empty answer is the `usual` number. */
export function askRounds(
  app: App,
  question: Question,
  { usual, most }: { usual: number; most: number },
): Promise<number | undefined> {
  return askUntilValid(app, question, (typed) => {
    const rounds = typed.trim() === '' ? usual : (parseInteger(typed) ?? 0);
    return rounds >= 1 && rounds <= most ? ok(rounds) : fail(openListText[app.language()].badRounds(most));
  });
}

/** A script is not asked for the class. */
async function askClass(opening: Opening): Promise<Who | undefined> {
  const { app, title } = opening;
  const text = openListText[app.language()];
  const question = { title: pageTitle(opening, text.wholeClass), label: text.rounds(ROUNDS.usual) };
  for (;;) {
    const rounds = await askRounds(app, question, ROUNDS);
    if (!rounds) return undefined;
    if (!app.ui.hasKeyboard) return { isClass: true, rounds };
    const roster = await chooseRoster(app, title);
    if (roster !== undefined) return { isClass: true, rounds, roster };
  }
}

async function askWho(
  opening: Opening,
  game: WordGame,
  { list: { path, words, tables } }: Opened,
): Promise<Who | 'columns' | undefined> {
  const { app } = opening;
  const text = openListText[app.language()];
  const hasColumns = tables.some((table) => table.isPicked || columnNames(table).length > 1);
  const choices: Choice<'alone' | 'class' | 'marks' | 'columns'>[] = [
    { label: text.alone, value: 'alone', key: '1' },
    { label: text.wholeClass, detail: text.inTurns, value: 'class', key: '2' },
    { label: text.marks, detail: text.marksDetail, value: 'marks', key: '3', gap: true },
    ...(hasColumns ? [{ label: text.changeColumns, value: 'columns', key: '4' } as const] : []),
  ];
  for (;;) {
    const choice = await app.ui.choose({ title: pageTitle(opening, text.whoPlays), choices });
    if (choice === undefined || choice === 'alone') return choice && {};
    if (choice === 'columns') return choice;
    if (choice === 'marks')
      await showListMarks(app, { game, list: { path, words: words.map(({ word }) => word) } });
    const who = choice === 'class' && (await askClass(opening));
    if (who) return who;
  }
}

async function openChecked(opening: Opening): Promise<Opened | undefined> {
  for (let opened = await chooseFile(opening); opened; opened = await chooseFile(opening)) {
    const checked = await confirmList(opening, opened);
    if (checked) return checked;
  }
  return undefined;
}

/** A list that the player has picked and checked. Nothing if they back out. */
export async function openList(
  app: App,
  files: PlayerFiles,
  game: ListGame,
): Promise<OpenedList | undefined> {
  const opened = await openChecked({ ...game, app, files });
  return opened && listOf(opened);
}

/** A list and who plays it, which is not asked if that `isClass` already. */
export async function openListToPlay(
  app: App,
  files: PlayerFiles,
  game: ListGame & { readonly marked: WordGame },
  isClass?: boolean,
): Promise<(Who & { readonly list: OpenedList }) | undefined> {
  const opening = { ...game, app, files };
  for (let opened = await openChecked(opening); opened;) {
    const who: Who | 'columns' | undefined = isClass
      ? { isClass }
      : await askWho(opening, game.marked, opened);
    if (typeof who === 'object') return { ...who, list: listOf(opened) };
    opened = who ? ((await confirmList(opening, opened, true)) ?? opened) : await openChecked(opening);
  }
  return undefined;
}

/**
 * On the screen, has the player check a list from the command line whose reading was a guess. Nothing if they back
 * out. Line mode has had its warning, and goes on with the same list.
 */
export function checkGuess(app: App, game: ListGame, list: OpenedList): Promise<OpenedList | undefined> {
  const { files } = app;
  const { path, encoding, reading, columns, loaded } = list;
  if (list.isSure || !files) return Promise.resolve(list);
  return app.ui.converse({
    byPrompts: () => Promise.resolve<OpenedList | undefined>(list),
    async byMenus() {
      const file = { path, encoding, reading, columns };
      const read = readList(path, loaded, { ...game.test, ...choicesFor(app, file) }, app.language());
      const checked = await confirmList({ ...game, app, files }, { file, loaded, list: read });
      return checked && listOf(checked);
    },
  });
}
