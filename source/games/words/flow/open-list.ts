/** Opening a list from the menu: which one, how it reads, and who plays it. */
import { basename, dirname } from 'node:path';
import type { App } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { describeFault } from '../../../arcade/views/faults.js';
import { Fault } from '../../../core/fault.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { excerpt, parseInteger } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import type { Choice } from '../../../ui/ui.js';
import type { ClassOptions } from '../class/class-game.js';
import { showListMarks } from '../class/marks-page.js';
import { chooseRoster } from '../class/roster.js';
import type { WordGame } from '../class/rounds.js';
import { type ReadList, type WordTest, readList } from '../commands/read-list.js';
import { READINGS, type Reading } from '../formats/word-list.js';
import { openListText } from '../messages/open-list.js';
import { wordFileText } from '../messages/word-file.js';
import { previewLines } from '../preview.js';
import { type ListFile, type OpenedList, ROUNDS, recentLists, rememberList } from './list.js';

/** The game that a list is opened for. Its title goes before that of each page. */
export type ListGame = { readonly title: string; readonly test: WordTest };

export type Who = ClassOptions & { readonly isClass?: boolean };
type Opening = ListGame & { readonly app: App; readonly files: PlayerFiles };
type Opened = { readonly file: ListFile; readonly list: ReadList };

function pageTitle({ title }: ListGame, page: string): string {
  return `${title} · ${page}`;
}

function open({ app, files, test }: Opening, file: ListFile): Result<Opened, string> {
  const language = app.language();
  try {
    return ok({
      file,
      list: readList(files, file.path, {
        ...test,
        language,
        reading: file.reading,
        encoding: file.encoding,
      }),
    });
  } catch (error) {
    if (error instanceof Fault) return fail(describeFault(error, language));
    throw error;
  }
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
    const opened = file === 'another' ? ok(await askPath(opening)) : open(opening, file);
    if (!opened.ok) app.ui.tell(opened.error, 'bad');
    else if (opened.value) return opened.value;
  }
  return askPath(opening);
}

/** Shows how the list reads. Where that was a guess, the other readings are offered beside going on. */
async function confirmList(opening: Opening, { file, list }: Opened): Promise<OpenedList | undefined> {
  const { app } = opening;
  const text = openListText[app.language()];
  const title = pageTitle(opening, excerpt(basename(file.path)));
  const notes = list.notes.filter(({ key }) => key !== 'guessed');
  const guess = list.notes.find((note) => note.key === 'guessed');
  const reading = guess?.reading ?? file.reading;
  const lines = (width: number): string[] => previewLines(app.look(), { ...list, notes }, width);
  if (!(await app.ui.show({ title, lines, next: text.goOn }))) return undefined;
  if (!reading) return { ...file, words: list.words };
  const { readings } = wordFileText[app.language()];
  const others = READINGS.filter((each) => each !== reading);
  const chosen = await app.ui.choose<Reading>({
    title,
    intro: text.readAs(readings[reading]),
    choices: [
      { label: text.readRight, value: reading },
      ...others.map((value) => ({ label: text.readOtherwise(readings[value]), value })),
    ],
  });
  if (!chosen || chosen === reading) return chosen && { ...file, words: list.words };
  const again = open(opening, { ...file, reading: chosen });
  if (!again.ok) app.ui.tell(again.error, 'bad');
  return confirmList(opening, again.ok ? again.value : { file, list });
}

function askRounds(opening: Opening): Promise<number | undefined> {
  const { app } = opening;
  const text = openListText[app.language()];
  const question = { title: pageTitle(opening, text.wholeClass), label: text.rounds(ROUNDS.usual) };
  return askUntilValid(app, question, (typed) => {
    const rounds = typed.trim() === '' ? ROUNDS.usual : (parseInteger(typed) ?? 0);
    return rounds >= 1 && rounds <= ROUNDS.most ? ok(rounds) : fail(text.badRounds(ROUNDS.most));
  });
}

/** A script is not asked for the class. */
async function askClass(opening: Opening): Promise<Who | undefined> {
  const { app, title } = opening;
  for (let rounds = await askRounds(opening); rounds; rounds = await askRounds(opening)) {
    if (!app.ui.hasKeyboard) return { isClass: true, rounds };
    const roster = await chooseRoster(app, title);
    if (roster !== undefined) return { isClass: true, rounds, roster };
  }
  return undefined;
}

async function askWho(
  opening: Opening,
  game: WordGame,
  { path, words }: OpenedList,
): Promise<Who | undefined> {
  const { app } = opening;
  const text = openListText[app.language()];
  const choices: Choice<'alone' | 'class' | 'marks'>[] = [
    { label: text.alone, value: 'alone', key: '1' },
    { label: text.wholeClass, detail: text.inTurns, value: 'class', key: '2' },
    { label: text.marks, detail: text.marksDetail, value: 'marks', key: '3', gap: true },
  ];
  for (;;) {
    const choice = await app.ui.choose({ title: pageTitle(opening, text.whoPlays), choices });
    if (choice === undefined || choice === 'alone') return choice && {};
    if (choice === 'marks')
      await showListMarks(app, { game, list: { path, words: words.map(({ word }) => word) } });
    const who = choice === 'class' && (await askClass(opening));
    if (who) return who;
  }
}

/** A list that the player has picked and checked. Nothing if they back out. */
export async function openList(
  app: App,
  files: PlayerFiles,
  game: ListGame,
): Promise<OpenedList | undefined> {
  const opening = { ...game, app, files };
  for (let opened = await chooseFile(opening); opened; opened = await chooseFile(opening)) {
    const list = await confirmList(opening, opened);
    if (!list) continue;
    rememberList(app, list);
    return list;
  }
  return undefined;
}

/** A list and who plays it, which is not asked if that `isClass` already. */
export async function openListToPlay(
  app: App,
  files: PlayerFiles,
  game: ListGame & { readonly marked: WordGame },
  isClass?: boolean,
): Promise<(Who & { readonly list: OpenedList }) | undefined> {
  for (let list = await openList(app, files, game); list; list = await openList(app, files, game)) {
    const who = isClass ? { isClass } : await askWho({ ...game, app, files }, game.marked, list);
    if (who) return { ...who, list };
  }
  return undefined;
}
