/**
 * Adds what a backup has and the folder has not. A daily has the same id on every machine, so an id does not
 * tell two matches apart: who began which game at what instant does. Of two matches with one id, one keeps
 * it, and the other is kept as practice under another.
 */
import { type Task, eachOf } from '../core/task.js';
import { type Folder, ROOM_FOLDER } from './folder.js';
import { idFor } from './ids.js';
import { keepList } from './lists.js';
import {
  createResult,
  hasSave,
  isFinished,
  listSaves,
  readResult,
  readSave,
  removeSave,
  replaceResult,
  writeSave,
} from './matches.js';
import { NICK_LENGTH, type Player } from './player.js';
import { claimNick, damagedPlayer, listPlayers } from './players.js';
import { addPractice } from './practice.js';
import { type Finished, type Match, type Save, isImported } from './results.js';
import type { Backup, Holdings, SettingValues } from './schemas.js';
import { portable, readSettings, visitorSettings, writeSettings } from './settings.js';
import { gatherSummaries } from './summaries.js';

export type Counts = { players: number; results: number; saves: number };

export type Imported = Counts & {
  /** What went into the room's folder. Left out if the backup has no room. */
  room?: Counts;
  /** New attempts at lessons, drills and the like. Left out if the backup has no practice. */
  practice?: number;
  /** Players whose nick was someone else's here. */
  renamed: { from: string; to: string }[];
  /** False if something could not be written. */
  complete: boolean;
};

type Arrival = 'added' | 'known' | 'failed';

function added(isWritten: boolean): Arrival {
  return isWritten ? 'added' : 'failed';
}

function beginningOf({ game, player, startedAt }: Match): string {
  return `${game} ${player} ${startedAt}`;
}

/** Whether `later` has every move of `earlier`: the same match, as far on or further. */
function continues(later: Match, earlier: Match): boolean {
  return (
    beginningOf(later) === beginningOf(earlier) &&
    earlier.moves.every((move, index) => move === later.moves[index])
  );
}

function asPractice<Stored extends Match>(match: Stored, tellsApart = ''): Stored {
  return { ...match, id: idFor(`${match.id} ${match.startedAt}${tellsApart}`), chosen: true };
}

function importPlayer(folder: Folder, player: Player, report: Imported): Arrival {
  const damaged = damagedPlayer(folder, player.nick);
  if (damaged && (damaged.id ?? player.id) === player.id) folder.setAside(damaged.file);
  for (let attempt = 1; ; attempt++) {
    const suffix = attempt === 1 ? '' : `-${attempt}`;
    const nick = [...player.nick].slice(0, NICK_LENGTH.most - suffix.length).join('') + suffix;
    const claimed = claimNick(folder, { ...player, nick });
    if (!claimed.ok && claimed.error === 'nickTaken') continue;
    if (claimed.ok && attempt > 1) report.renamed.push({ from: player.nick, to: nick });
    return added(claimed.ok);
  }
}

function addResult(folder: Folder, result: Finished): Arrival {
  if (isFinished(folder, result.id)) return 'known';
  // A result hides the save of its id, so one that it does not finish moves out of its way.
  const save = readSave(folder, result.id);
  if (save && !continues(result, save) && !writeSave(folder, asPractice(save, save.moves.join())))
    return 'failed';
  return added(createResult(folder, result) !== 'failed' && removeSave(folder, result.id));
}

/** Of two results of one daily the one begun first counts, so every machine comes to the same. */
function importResult(folder: Folder, result: Finished): Arrival {
  if (!isFinished(folder, result.id)) return addResult(folder, result);
  const here = readResult(folder, result.id);
  if (!here) return addResult(folder, { ...asPractice(result), chosen: result.chosen });
  // A replay file with no date of its own gets another on each machine.
  if (here.startedAt === result.startedAt || isImported(here)) return 'known';
  if (here.startedAt < result.startedAt || result.chosen) return addResult(folder, asPractice(result));
  return added(
    addResult(folder, asPractice(here)) !== 'failed' && replaceResult(folder, result) !== 'failed',
  );
}

/** `saves` and `dailies` are what the folder has, whatever their ids. */
function importSave(
  folder: Folder,
  save: Save,
  saves: readonly Save[],
  dailies: readonly Finished[],
): Arrival {
  const result = readResult(folder, save.id);
  if ([...dailies, ...(result ? [result] : [])].some((each) => continues(each, save))) return 'known';
  // Another terminal may have gone on with it since the list was made.
  const listed = saves.find((each) => continues(save, each));
  const here = listed && readSave(folder, listed.id);
  if (here && !continues(save, here) && continues(here, save)) return 'known';
  const behind = here && continues(save, here) ? here : undefined;
  const isLevel = behind?.moves.length === save.moves.length;
  if (behind && (!isLevel || behind.savedAt < save.savedAt))
    return added(writeSave(folder, { ...save, id: behind.id, chosen: behind.chosen }));
  if (saves.some((each) => continues(each, save))) return 'known';
  const isTaken = ({ id }: Save): boolean => isFinished(folder, id) || hasSave(folder, id);
  const free = [save, asPractice(save, save.moves.join())].find((each) => !isTaken(each));
  return free ? added(writeSave(folder, free)) : 'known';
}

function* finishedDailies(folder: Folder): Task<Finished[]> {
  return (yield* gatherSummaries(folder)).flatMap(({ id, daily }) => (daily && readResult(folder, id)) || []);
}

function* importHoldings(folder: Folder, backup: Holdings): Task<Imported> {
  const report: Imported = { players: 0, results: 0, saves: 0, renamed: [], complete: true };

  function count(kind: keyof Counts, work: () => Arrival): void {
    const change = folder.exclusively(work);
    if (change === 'added') report[kind]++;
    if (change === 'failed') report.complete = false;
  }

  report.complete = (backup.lists ?? []).every((list) => keepList(folder, list));
  const known = new Set(listPlayers(folder).map(({ id }) => id));
  for (const player of backup.players) {
    if (!known.has(player.id)) count('players', () => importPlayer(folder, player, report));
    known.add(player.id);
  }
  const identityOf = (result: Finished): string => `${beginningOf(result)} ${result.endedAt}`;
  const played = new Set((yield* finishedDailies(folder)).map(identityOf));
  yield* eachOf(backup.results, (result) => {
    if (!played.has(identityOf(result))) count('results', () => importResult(folder, result));
    if (result.daily) played.add(identityOf(result));
  });
  const dailies = backup.saves.length > 0 ? yield* finishedDailies(folder) : [];
  let saves = listSaves(folder);
  for (const save of backup.saves) {
    const before = report.saves;
    count('saves', () => importSave(folder, save, saves, dailies));
    if (report.saves > before && save.daily) saves = listSaves(folder);
    yield;
  }
  for (const practice of backup.practice ?? []) {
    const attempts = addPractice(folder, practice);
    report.practice = (report.practice ?? 0) + (attempts ?? 0);
    if (attempts === undefined) report.complete = false;
    yield;
  }
  return report;
}

/** A setting that was made on this machine wins over the imported one. */
function importSettings(folder: Folder, values: SettingValues, file?: string): void {
  const settings = portable(values);
  if (Object.keys(settings).length > 0)
    folder.exclusively(() => writeSettings(folder, { ...settings, ...readSettings(folder, file) }, file));
}

/** Importing twice changes nothing, in whatever order, so one that was stopped can be run again. */
export function* importBackup(folder: Folder, backup: Backup): Task<Imported> {
  const report = yield* importHoldings(folder, backup);
  importSettings(folder, backup.settings);
  if (!backup.room) return report;
  const room = folder.inner(ROOM_FOLDER);
  const { players, results, saves, renamed, complete } = yield* importHoldings(room, backup.room);
  for (const { id, values } of backup.room.visitors) importSettings(room, values, visitorSettings(id));
  return {
    ...report,
    room: { players, results, saves },
    renamed: [...report.renamed, ...renamed],
    complete: report.complete && complete,
  };
}
