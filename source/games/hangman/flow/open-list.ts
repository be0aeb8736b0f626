/** Opening a list from the menu: which one, how it reads, and who plays it. */
import { basename, dirname } from 'node:path';
import type { App } from '../../../arcade/contract.js';
import { describeFault } from '../../../arcade/views/faults.js';
import { excerpt, parseInteger } from '../../../core/text.js';
import { Fault } from '../../../platform/fault.js';
import { typedPath } from '../../../platform/files.js';
import { type ReadList, readList } from '../../words/commands/read-list.js';
import { READINGS, type Reading } from '../../words/formats/word-list.js';
import { wordFileText } from '../../words/messages/word-file.js';
import { previewLines } from '../../words/views/preview.js';
import { ROUNDS } from '../engine/rules.js';
import { hangmanClassText } from '../messages/class.js';
import { hangmanPagesText } from '../messages/pages.js';
import { type ListFile, type WordList, makeList, recentLists, rememberList, wordTest } from './list.js';
import type { Setup } from './setup.js';
import { pageTitle } from './title.js';

type Opened = { readonly file: ListFile; readonly list: ReadList };

/** The list, or what is wrong with it. */
function open(app: App, file: ListFile): Opened | string {
  const language = app.language();
  try {
    return { file, list: readList(file.path, { ...wordTest(language), language, reading: file.reading }) };
  } catch (error) {
    if (error instanceof Fault) return describeFault(error, language);
    throw error;
  }
}

async function askPath(app: App): Promise<Opened | undefined> {
  const text = hangmanClassText[app.language()];
  const question = { title: pageTitle(app, text.openTitle), intro: text.pathIntro, label: text.path };
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({ ...question, problem });
    if (!typed?.trim()) return undefined;
    const opened = open(app, { path: typedPath(typed) });
    if (typeof opened !== 'string') return opened;
    problem = opened;
  }
}

async function chooseFile(app: App): Promise<Opened | undefined> {
  const text = hangmanClassText[app.language()];
  const recent = recentLists(app.settings);
  while (recent.length > 0) {
    const choices = recent.map((file) => ({
      label: excerpt(basename(file.path)),
      detail: excerpt(dirname(file.path), 200),
      value: file,
    }));
    const file = await app.ui.choose<ListFile | 'another'>({
      title: pageTitle(app, text.openTitle),
      choices: [...choices, { label: text.another, value: 'another', gap: true }],
    });
    if (!file) return undefined;
    const opened = file === 'another' ? await askPath(app) : open(app, file);
    if (typeof opened === 'string') app.ui.tell(opened, 'bad');
    else if (opened) return opened;
  }
  return askPath(app);
}

/** Shows how the list reads. Where that was a guess, the other readings are offered beside going on. */
async function confirmList(app: App, { file, list }: Opened): Promise<WordList | undefined> {
  const text = hangmanClassText[app.language()];
  const title = pageTitle(app, excerpt(basename(file.path)));
  const notes = list.notes.filter(({ key }) => key !== 'guessed');
  const guess = list.notes.find((note) => note.key === 'guessed');
  const reading = guess?.reading ?? file.reading;
  const lines = (width: number): string[] => previewLines(app.look(), { ...list, notes }, width);
  if (!(await app.ui.show({ title, lines, next: hangmanPagesText[app.language()].goOn }))) return undefined;
  if (!reading) return makeList(file, list.words);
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
  if (!chosen || chosen === reading) return chosen && makeList(file, list.words);
  const again = open(app, { ...file, reading: chosen });
  if (typeof again === 'string') app.ui.tell(again, 'bad');
  return confirmList(app, typeof again === 'string' ? { file, list } : again);
}

async function askRounds(app: App): Promise<number | undefined> {
  const text = hangmanClassText[app.language()];
  const question = { title: pageTitle(app, text.wholeClass), label: text.rounds(ROUNDS.usual) };
  for (let problem: string | undefined; ; problem = text.badRounds(ROUNDS.most)) {
    const typed = await app.ui.ask({ ...question, problem });
    if (typed === undefined) return undefined;
    const rounds = typed.trim() === '' ? ROUNDS.usual : (parseInteger(typed) ?? 0);
    if (rounds >= 1 && rounds <= ROUNDS.most) return rounds;
  }
}

async function askWho(app: App): Promise<Setup | undefined> {
  const text = hangmanClassText[app.language()];
  const choices = [
    { label: text.alone, value: false, key: '1' },
    { label: text.wholeClass, detail: text.inTurns, value: true, key: '2' },
  ];
  for (;;) {
    const isClass = await app.ui.choose({ title: pageTitle(app, text.whoPlays), choices });
    if (!isClass) return isClass === undefined ? undefined : {};
    const rounds = await askRounds(app);
    if (rounds) return { isClass, rounds };
  }
}

/** What the list settles. Nothing if the player backs out. */
export async function openList(app: App, { isClass }: Setup): Promise<Setup | undefined> {
  for (let opened = await chooseFile(app); opened; opened = await chooseFile(app)) {
    const list = await confirmList(app, opened);
    if (list) rememberList(app.settings, list);
    const who = list && (isClass ? {} : await askWho(app));
    if (who) return { ...who, list, rules: 'categories', category: undefined };
  }
  return undefined;
}
