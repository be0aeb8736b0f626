/** The marks of a list wherever it was played, their page, and saving them from it. */
import { dirname, join, parse } from 'node:path';
import type { App, ListRound } from '../../../arcade/contract.js';
import { describeFault, nameOfFile } from '../../../arcade/views/faults.js';
import { Fault } from '../../../core/fault.js';
import { type Folder, ROOM_FOLDER } from '../../../store/folder.js';
import type { PlayerFiles } from '../../../world/world.js';
import { isLasting } from '../flow/list.js';
import { marksText } from '../messages/class.js';
import type { ClassList } from './class-game.js';
import { type Marks, type PupilRound, marksOf } from './marks.js';
import { withPupils } from './pupils.js';
import { type Roster, classNames } from './roster.js';
import { type ListLog, type WordGame, openListLog } from './rounds.js';
import { marksLines, marksSheet } from './sheet.js';

/** The teacher's own folder, and their room's. */
export function classFolders(folder: Folder): Folder[] {
  return [folder, folder.inner(ROOM_FOLDER)];
}

/** The rounds of several folders as one class's, oldest first. */
export function joinFolders(found: readonly (readonly [Folder, readonly ListRound[]])[]): PupilRound[] {
  const rounds = found.flatMap(([folder, own]) => (own.length > 0 ? withPupils(folder, own) : []));
  const distinct = new Map(rounds.map((round) => [round.result.id, round]));
  return [...distinct.values()].sort((one, other) => one.result.endedAt - other.result.endedAt);
}

export async function marksFor(
  teacher: Pick<App, 'settings' | 'files' | 'language'>,
  rounds: readonly PupilRound[],
  roster?: Roster,
): Promise<Marks> {
  return marksOf(rounds, await classNames(teacher, rounds, roster));
}

/** `sources` are the paths of the list and of the names, where there are any. */
type Shown = {
  readonly game: string;
  readonly marks: Marks;
  readonly sources: readonly (string | undefined)[];
};

/** Beside the list, and named after it and the class. */
function usualPath(app: App, files: PlayerFiles, { sources }: Shown): string {
  const paths = sources.flatMap((path) =>
    path && files.facts(path) && isLasting(path) ? files.absolute(path) : [],
  );
  const name = [marksText[app.language()].fileName, ...paths.map((path) => parse(path).name)].join('-');
  return files.absolute(join(paths.length > 0 ? dirname(paths[0]) : '.', `${name}.csv`));
}

/** What was wrong with the path, if anything was. */
async function save(app: App, files: PlayerFiles, path: string, shown: Shown): Promise<string | undefined> {
  const language = app.language();
  const text = marksText[language];
  const name = nameOfFile(path, language);
  if (shown.sources.some((source) => source && files.isSame(source, path))) return text.isSource(name);
  const { sheetText } = await import('../../../arcade/csv.js');
  const content = sheetText(marksSheet(shown.marks, language), { language });
  try {
    files.checkWritable(path);
    if (!files.write(path, content, { overwrites: false })) {
      const title = `${shown.game} · ${text.title}`;
      if (!(await app.ui.confirm({ title, intro: text.exists(name), question: text.replace, isRisky: true })))
        return text.exists(name);
      files.write(path, content, { overwrites: true });
    }
  } catch (error) {
    if (error instanceof Fault) return describeFault(error, language);
    throw error;
  }
  app.ui.tell(text.saved(name), 'good');
  return undefined;
}

async function offerToSave(app: App, files: PlayerFiles, shown: Shown): Promise<void> {
  const text = marksText[app.language()];
  const title = `${shown.game} · ${text.title}`;
  const usual = usualPath(app, files, shown);
  const question = { title, intro: text.saveIntro(nameOfFile(usual, app.language())), label: text.path };
  if (
    !(await app.ui.confirm({
      title,
      question: text.saveQuestion,
      yes: text.save,
      no: text.notNow,
      back: text.notNow.toLowerCase(),
    }))
  )
    return;
  let problem: string | undefined;
  do {
    const typed = await app.ui.ask({ ...question, problem });
    if (typed === undefined) return;
    const given = typed.trim() ? files.typedPath(typed) : usual;
    const path = files.facts(given)?.kind === 'folder' ? join(given, parse(usual).base) : given;
    const asCsv = /\.csv$/i.test(path) ? path : `${path.replace(/\.(?:xlsx?|ods)$/i, '')}.csv`;
    problem = await save(app, files, files.absolute(asCsv), shown);
  } while (problem);
}

/** A script is shown them and asked nothing: it has the `marks` command. */
export async function showMarks(app: App, shown: Shown): Promise<void> {
  const text = marksText[app.language()];
  await app.ui.show({
    title: `${shown.game} · ${text.title}`,
    lines: (width) => marksLines(app.look(), shown.marks, width),
    next: text.goOn,
    printed: { next: undefined },
  });
  const hasMarks = shown.marks.pupils.some(({ mark }) => mark !== null);
  if (app.files && app.ui.hasKeyboard && hasMarks) await offerToSave(app, app.files, shown);
}

type Listed = { readonly game: WordGame; readonly list: Omit<ClassList, 'inPlay'>; readonly log?: ListLog };

/** The marks of a list in the teacher's folders, and in `others`. */
export async function showListMarks(
  app: App,
  { game, list, log = openListLog(game, list.words) }: Listed,
  roster?: Roster,
  others: readonly Folder[] = [],
): Promise<void> {
  const folders = new Map([...classFolders(app.folder), ...others].map((folder) => [folder.root, folder]));
  const rounds = joinFolders([...folders.values()].map((folder) => [folder, log.rounds(folder)]));
  const marks = await marksFor(app, rounds, roster);
  await showMarks(app, { game: game.title[app.language()], marks, sources: [list.path, roster?.path] });
}
