/** A class as its teacher gives it, in a file of names, and the classes that are remembered. */
import { basename } from 'node:path';
import * as v from 'valibot';
import { textOption } from '../../../arcade/command-line.js';
import type { App, Call } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { noteSetting } from '../../../arcade/settings/setting.js';
import { orFault } from '../../../arcade/views/faults.js';
import { faultIn, usageFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { type Result, ok } from '../../../core/result.js';
import { excerpt } from '../../../core/text.js';
import type { Choice } from '../../../ui/ui.js';
import type { PlayerFiles } from '../../../world/world.js';
import { isLasting } from '../flow/list.js';
import { classText } from '../messages/class.js';
import type { ClassNames, PupilRound } from './marks.js';
import type { NamesProblem } from './names-file.js';
import { MAX_NAME_LENGTH, MAX_PUPILS } from './names.js';
import { pupilCalled } from './pupils.js';

const MOST_REMEMBERED = 12;
const CLASSES = noteSetting('classes');

/** The names are in alphabetical order. */
export type Roster = { readonly path: string; readonly names: readonly string[] };

type Teacher = Pick<App, 'settings' | 'files' | 'language'>;

function describeProblem(problem: NamesProblem, language: Language): string {
  const text = classText[language].namesProblems;
  if ('name' in problem) return text[problem.key](excerpt(problem.name), MAX_NAME_LENGTH);
  return problem.key === 'tooMany' ? text.tooMany(MAX_PUPILS) : text[problem.key];
}

/** Throws a `Fault` unless every row is clear. */
export async function readRoster(files: PlayerFiles, path: string, language: Language): Promise<Roster> {
  const { loadListFiles } = await import('../commands/list-files.js');
  const { namesOfFiles } = await import('./names-file.js');
  const names = namesOfFiles(await loadListFiles(files, path, language, {}));
  if (names.ok) return { path: files.absolute(path), names: names.value };
  throw faultIn(path, describeProblem(names.error, language));
}

function tryRoster(files: PlayerFiles, path: string, language: Language): Promise<Result<Roster, string>> {
  return orFault(language, () => readRoster(files, path, language));
}

const name = v.pipe(
  v.string(),
  v.transform((text) => excerpt(text, MAX_NAME_LENGTH)),
);
const rememberedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ path: v.string(), names: v.pipe(v.array(name), v.maxLength(MAX_PUPILS)) })),
);

function storedRosters({ settings }: Teacher): Roster[] {
  const stored = v.safeParse(rememberedSchema, settings.get(CLASSES));
  return stored.success ? stored.output.slice(0, MOST_REMEMBERED) : [];
}

/** The latest first. Each is as its file is now, or else as it was last read. */
export function rememberedRosters(teacher: Teacher): Promise<Roster[]> {
  const { files } = teacher;
  return Promise.all(
    storedRosters(teacher).map(async (stored) => {
      const isThere = files?.facts(stored.path)?.kind === 'file' && isLasting(stored.path);
      const now = isThere ? await tryRoster(files, stored.path, teacher.language()) : undefined;
      return now?.ok ? now.value : stored;
    }),
  );
}

export function rememberRoster(teacher: Teacher, roster: Roster): void {
  const others = storedRosters(teacher).filter(({ path }) => path !== roster.path);
  const text = JSON.stringify([roster, ...others].slice(0, MOST_REMEMBERED));
  if (text !== teacher.settings.get(CLASSES)) teacher.settings.set(CLASSES, text);
}

/** Nothing without `--pupils`. */
export async function pupilsOption(call: Call): Promise<Roster | undefined> {
  const path = textOption(call, 'pupils');
  if (path === '') throw usageFault(usageText[call.language].missingValue('--pupils'));
  if (path === '-') throw usageFault(classText[call.language].noStandardInput);
  return path === undefined ? undefined : readRoster(call.files, path, call.language);
}

/** The class that was named, or else those remembered that have played, or else the latest. */
export async function classNames(
  teacher: Teacher,
  rounds: readonly PupilRound[],
  roster?: Roster,
): Promise<ClassNames> {
  if (roster) return { names: roster.names.map(pupilCalled), isClosed: true };
  const classes = (await rememberedRosters(teacher)).map(({ names }) => names.map(pupilCalled));
  const keys = new Set(rounds.map(({ pupil }) => pupil.key));
  const present = classes.filter((names) => names.some(({ key }) => keys.has(key)));
  return { names: (keys.size > 0 ? present : classes.slice(0, 1)).flat(), isClosed: false };
}

function askRoster(app: App, files: PlayerFiles, title: string): Promise<Roster | undefined> {
  const text = classText[app.language()];
  const question = { title, intro: text.namesIntro, label: text.path };
  return askUntilValid<Roster | undefined>(app, question, (typed) =>
    typed.trim() ? tryRoster(files, files.typedPath(typed), app.language()) : ok(undefined),
  );
}

/** `null` where pupils type their own names. Nothing if the teacher backs out. */
export async function chooseRoster(app: App, game: string): Promise<Roster | null | undefined> {
  const text = classText[app.language()];
  const { files } = app;
  const title = `${game} · ${text.whichClass}`;
  const known = (await rememberedRosters(app)).map((roster) => ({
    label: excerpt(basename(roster.path)),
    detail: text.pupils(roster.names.length),
    value: roster,
  }));
  const choices: Choice<Roster | null | 'file'>[] = [
    ...known,
    { label: text.noRoster, detail: text.noRosterDetail, value: null, gap: known.length > 0 },
    ...(files ? [{ label: text.openRoster, detail: text.openRosterDetail, value: 'file' as const }] : []),
  ];
  for (;;) {
    const choice = await app.ui.choose({ title, choices });
    const roster = choice === 'file' ? files && (await askRoster(app, files, title)) : choice;
    if (roster) rememberRoster(app, roster);
    if (roster || choice !== 'file') return roster;
  }
}
