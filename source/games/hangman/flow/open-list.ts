/** Opening a list from the menu: which one, how it reads, and who plays it. */
import { basename, dirname } from 'node:path';
import type { App } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { describeFault } from '../../../arcade/views/faults.js';
import { Fault } from '../../../core/fault.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { excerpt, parseInteger } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import { type ReadList, readList } from '../../words/commands/read-list.js';
import { READINGS, type Reading } from '../../words/formats/word-list.js';
import { wordFileText } from '../../words/messages/word-file.js';
import { previewLines } from '../../words/preview.js';
import { hangmanClassText } from '../messages/class.js';
import { hangmanPagesText } from '../messages/pages.js';
import { ROUNDS } from '../rules.js';
import { type ListFile, type WordList, makeList, recentLists, rememberList, wordTest } from './list.js';
import { type Setup, pageTitle } from './setup.js';

type Opened = { readonly file: ListFile; readonly list: ReadList };

function open(app: App, files: PlayerFiles, file: ListFile): Result<Opened, string> {
  const language = app.language();
  try {
    return ok({
      file,
      list: readList(files, file.path, {
        ...wordTest(language),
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

function askPath(app: App, files: PlayerFiles): Promise<Opened | undefined> {
  const text = hangmanClassText[app.language()];
  const question = { title: pageTitle(app, text.openTitle), intro: text.pathIntro, label: text.path };
  return askUntilValid<Opened | undefined>(app, question, (typed) =>
    typed.trim() ? open(app, files, { path: files.typedPath(typed) }) : ok(undefined),
  );
}

async function chooseFile(app: App, files: PlayerFiles): Promise<Opened | undefined> {
  const text = hangmanClassText[app.language()];
  const recent = recentLists(app);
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
    const opened = file === 'another' ? ok(await askPath(app, files)) : open(app, files, file);
    if (!opened.ok) app.ui.tell(opened.error, 'bad');
    else if (opened.value) return opened.value;
  }
  return askPath(app, files);
}

/** Shows how the list reads. Where that was a guess, the other readings are offered beside going on. */
async function confirmList(
  app: App,
  files: PlayerFiles,
  { file, list }: Opened,
): Promise<WordList | undefined> {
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
  const again = open(app, files, { ...file, reading: chosen });
  if (!again.ok) app.ui.tell(again.error, 'bad');
  return confirmList(app, files, again.ok ? again.value : { file, list });
}

function askRounds(app: App): Promise<number | undefined> {
  const text = hangmanClassText[app.language()];
  const question = { title: pageTitle(app, text.wholeClass), label: text.rounds(ROUNDS.usual) };
  return askUntilValid(app, question, (typed) => {
    const rounds = typed.trim() === '' ? ROUNDS.usual : (parseInteger(typed) ?? 0);
    return rounds >= 1 && rounds <= ROUNDS.most ? ok(rounds) : fail(text.badRounds(ROUNDS.most));
  });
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
export async function openList(app: App, files: PlayerFiles, { isClass }: Setup): Promise<Setup | undefined> {
  for (let opened = await chooseFile(app, files); opened; opened = await chooseFile(app, files)) {
    const list = await confirmList(app, files, opened);
    if (list) rememberList(app, list);
    const who = list && (isClass ? {} : await askWho(app));
    if (who) return { ...who, list, rules: 'categories', category: undefined };
  }
  return undefined;
}
