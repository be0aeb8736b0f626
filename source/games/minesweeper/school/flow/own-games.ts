/** A player's stored games of Minesweeper, gone over a few at a time from the newest. */
import * as v from 'valibot';
import type { App } from '../../../../arcade/contract.js';
import { VERSION } from '../../../../core/version.js';
import { type Cache, readCache, writeCache } from '../../../../store/cache.js';
import type { Folder } from '../../../../store/folder.js';
import { readResult } from '../../../../store/matches.js';
import type { Finished, Summary } from '../../../../store/results.js';
import { listSummaries } from '../../../../store/summaries.js';
import { PATTERNS } from '../../explain/patterns/step.js';
import { type Ask, studyCoach } from '../coach.js';
import type { Meeting } from '../engine/mastery.js';
import { type Mistake, type Study, parseMeetings } from '../engine/study.js';
import { GAME } from './newcomer.js';

const CACHE: Cache = { name: 'cache/patterns', layout: 1 };

const studySchema = v.object({
  mistakes: v.array(
    v.object({
      drill: v.string(),
      move: v.number(),
      cause: v.picklist(['risk', 'pause']),
      pattern: v.picklist(PATTERNS),
    }),
  ),
  met: v.string(),
});

/** Unchecked, since only a few are needed before the first drill: `checked` reads one. */
type Studies = Map<string, unknown>;

function checked(study: unknown): Study | undefined {
  return v.is(studySchema, study) ? study : undefined;
}

/** Another version of the program may find other patterns, so its studies are passed over. */
function readStudies(folder: Folder): Studies {
  return new Map(
    readCache(folder, CACHE).flatMap(([program, key, study]) =>
      program === VERSION ? [[key, study] as const] : [],
    ),
  );
}

function writeStudies(folder: Folder, studies: Studies): void {
  writeCache(
    folder,
    CACHE,
    [...studies].map((entry) => [VERSION, ...entry]),
  );
}

/** Games are studied in batches of about this many moves, so that a drill never waits long behind one. */
const BATCH_MOVES = 150;
/** Losses among this many of the latest games are studied first: they are the likeliest to hold a mistake. */
const LATEST_LOSSES = 20;
/** Going over a larger game would hold up the drills. */
const MOST_MOVES = 1500;
const MOST_CELLS = 2500;

export type OwnGames = {
  /** How many of the `latest` games have not been studied. */
  unstudied: (latest: number) => number;
  /** The `most` latest games that ended on a mine, of those that have not been. */
  losses: (most: number) => Finished[];
  /** The `most` latest games that were not given up, newest first. */
  playedOut: (most: number) => Summary[];
  /** Nothing until it has been studied. */
  studyOf: (game: Summary) => Study | undefined;
  /** Takes a study that was made elsewhere. */
  keep: (game: Summary, study: Study) => void;
  /** Studies the next few. */
  studyBatch: (ask: Ask) => Promise<void>;
  /** The first that is wanted, from the newest game studied. */
  findMistake: (isWanted: (mistake: Mistake) => boolean) => (Mistake & { game: Finished }) | undefined;
  /** Those of each of the `latest` games that has any, oldest first. */
  meetings: (latest: number) => Meeting[][];
  /** Keeps what was studied for the next time. */
  close: () => void;
};

/** An import can put another game under a daily's id, so the id alone is not enough. */
function keyOf({ id, endedAt }: Summary): string {
  return `${id} ${endedAt}`;
}

function isSmall({ moveCount, variant }: Summary): boolean {
  const [, width = 0, height = 0] = /^(\d+)x(\d+)/.exec(variant) ?? [];
  return moveCount <= MOST_MOVES && Number(width) * Number(height) <= MOST_CELLS;
}

function isBlownUp({ outcome, gaveUp }: Summary): boolean {
  return outcome === 'lost' && !gaveUp;
}

export function openOwnGames(
  { folder, onExit }: Pick<App, 'folder' | 'onExit'>,
  player: string | null,
): OwnGames {
  const all = listSummaries(folder);
  const games = all.filter((each) => each.game === GAME && each.player === player && isSmall(each)).reverse();
  const studies = games.length > 0 ? readStudies(folder) : new Map<string, unknown>();
  const studyOf = (game: Summary): Study | undefined => checked(studies.get(keyOf(game)));
  const waiting = (latest?: number): Summary[] =>
    games.slice(0, latest).filter((game) => !studies.has(keyOf(game)));
  let hasNews = false;

  function save(): void {
    if (!hasNews) return;
    const kept = new Set(all.map(keyOf));
    writeStudies(folder, new Map([...studies].filter(([key]) => kept.has(key))));
    hasNews = false;
  }

  async function studyBatch(ask: Ask): Promise<void> {
    const batch = new Map<string, Finished>();
    let moves = 0;
    for (const game of new Set([...waiting(LATEST_LOSSES).filter(isBlownUp), ...waiting()])) {
      if (moves > 0 && moves + game.moveCount > BATCH_MOVES) break;
      const result = readResult(folder, game.id);
      if (result) batch.set(keyOf(game), result);
      else games.splice(games.indexOf(game), 1);
      moves += game.moveCount + 1;
    }
    if (batch.size === 0) return;
    const found = await ask(studyCoach, [...batch.values()]);
    [...batch.keys()].forEach((key, index) => studies.set(key, found[index]));
    hasNews = true;
  }

  function findMistake(isWanted: (mistake: Mistake) => boolean): ReturnType<OwnGames['findMistake']> {
    for (const summary of games) {
      const mistake = studyOf(summary)?.mistakes.find(isWanted);
      const game = mistake && readResult(folder, summary.id);
      if (game) return { ...mistake, game };
    }
    return undefined;
  }

  const forget = onExit(save);
  return {
    unstudied: (latest) => waiting(latest).length,
    losses: (most) =>
      waiting(LATEST_LOSSES)
        .filter(isBlownUp)
        .slice(0, most)
        .flatMap(({ id }) => readResult(folder, id) ?? []),
    playedOut: (most) => games.filter(({ gaveUp }) => !gaveUp).slice(0, most),
    studyOf,
    keep(game, study) {
      studies.set(keyOf(game), study);
      hasNews = true;
    },
    studyBatch,
    findMistake,
    meetings: (latest) =>
      games
        .slice(0, latest)
        .map((game) => parseMeetings(studyOf(game)?.met ?? ''))
        .filter((met) => met.length > 0)
        .reverse(),
    close() {
      forget();
      save();
    },
  };
}
