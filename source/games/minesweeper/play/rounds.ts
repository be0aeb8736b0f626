/** One match after another, and the review that leads from a finished one to more. */
import type { Activity, App, Call, Game } from '../../../arcade/contract.js';
import { dailyMatch } from '../../../arcade/dailies/daily-match.js';
import { newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { Played } from '../../../arcade/matches/play.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { countedResults } from '../../../arcade/records/statistics.js';
import { type RecordWatch, watchRecord } from '../../../arcade/records/track-record.js';
import type { Day } from '../../../core/calendar.js';
import { dataFault } from '../../../core/fault.js';
import type { Progress } from '../../../core/match.js';
import { excerpt } from '../../../core/text.js';
import type { Folder } from '../../../store/folder.js';
import { readResult } from '../../../store/matches.js';
import { listPlayers } from '../../../store/players.js';
import { type Finished, type Summary, countedAs, isImported, summarize } from '../../../store/results.js';
import { ASSISTS, DEAL, LIVE_SPEED, TRACKPAD, tileSetting, usualLogic } from '../board/settings.js';
import { variantName } from '../board/views/variant.js';
import type { Shape } from '../buscaminas.js';
import { DAILY_LEVEL, type Deal, LEVELS, type Level, dealOf } from '../constants.js';
import { dailyLayout } from '../dealing/daily.js';
import { maxMines, minMines } from '../dealing/deal.js';
import { levelOf } from '../engine/measures.js';
import type { Recording } from '../engine/recording.js';
import { type Puzzle, readStoredGame, restoreRecording, variantOf } from '../formats/stored.js';
import type { MinesData, Sitting } from '../mines/data.js';
import { minesRules } from '../mines/game.js';
import { minesText, raceText } from '../mines/messages.js';
import { raceOf } from '../mines/reducer/race.js';
import { continuing, recordingOf } from '../mines/reducer/recording.js';
import type { MinesAction } from '../mines/reducer/reducer.js';
import { type MinesState, givenPuzzle, startMines, withClockSet } from '../mines/reducer/state.js';
import { restoreMines } from '../mines/stored.js';
import { bestNews } from '../records/levels.js';
import { isNewcomer } from '../school/flow/newcomer.js';

// Setting up a race, against a game of the history or a replay file.

/** Nothing if the recording never opened a cell. */
function raceAgainst(recording: Recording, deal?: Deal): MinesState | undefined {
  const race = raceOf(recording, recording.player?.trim() || undefined);
  return race && { ...startMines(givenPuzzle(race.layout, deal)), rival: race.rival };
}

/** Nothing either if what was stored is not a match of this game. */
export function raceAgainstResult(result: Finished): MinesState | undefined {
  const recording = restoreRecording(result);
  return recording && raceAgainst(recording, readStoredGame(result)?.puzzle.deal);
}

/** Gives the rival the nick of whoever played that match. */
export function withNick(race: MinesState, folder: Folder, { player }: Finished): MinesState {
  const name = listPlayers(folder).find(({ id }) => id === player)?.nick;
  return { ...race, rival: race.rival && { ...race.rival, name } };
}

/** The race that `--race` names. */
export async function readRace(call: Call, game: string): Promise<MinesState> {
  const {
    context: { folder },
    language,
  } = call;
  const text = raceText[language];
  const result = readResult(folder, game.toLowerCase());
  if (result && result.game !== 'mines') throw dataFault(text.notMines(result.id));
  if (result && !restoreMines(result)) throw dataFault(recordsText[language].cannotReplay);
  if (!result && game !== '-' && !call.files.facts(game))
    throw dataFault(text.noSuchGame(excerpt(game, 200)));
  const race = result
    ? raceAgainstResult(result)
    : raceAgainst(await (await import('./arguments.js')).readRecording(call, game));
  if (!race) throw dataFault(text.nothingOpened);
  return result ? withNick(race, folder, result) : race;
}

type MinesGame = Game<MinesState, MinesAction, MinesData>;
type NextMatch = OpenMatch<MinesState>;

const BEGINNER = { shape: LEVELS.beginner, deal: 'no-guess' } as const;

export const minesGame: MinesGame = { ...minesRules, replay: reviewOfStored };

export function dealt(app: App, { shape, deal }: { shape: Shape; deal: Deal }): NextMatch {
  return newMatch(app, startMines({ shape, deal, seed: app.nextSeed() }));
}

export function daily(app: App, level: Level, day: Day): Promise<NextMatch> {
  const puzzle = givenPuzzle(dailyLayout(day, level), dealOf('no-guess', undefined, level));
  return dailyMatch(app, minesGame, { day, kind: level, state: startMines(puzzle) });
}

/** The same board from its start, and against the same rival. Nothing before the deal. */
export function retried({ puzzle, rival }: MinesState): MinesState | undefined {
  return puzzle.layout && { ...startMines(givenPuzzle(puzzle.layout, puzzle.deal)), rival };
}

/** Plays a board that the player has chosen or seen, and whatever follows it. */
export function practice(state: MinesState): Activity {
  return (app) => rounds(app, newMatch(app, state, true));
}

/** After a board that was given, a new game is of its size, dealt as the player likes if that can be done. */
function another(app: App, puzzle: Puzzle): NextMatch {
  if (puzzle.seed !== null) return dealt(app, puzzle);
  const { shape } = puzzle;
  const liked = dealOf(app.settings.get(DEAL), usualLogic(app.settings), levelOf(shape));
  const fits = (deal: Deal): boolean =>
    shape.mineCount <= maxMines(shape, deal) && (deal !== 'deep' || shape.mineCount >= minMines(shape, deal));
  const deal = [liked, app.settings.get(DEAL)].find(fits) ?? 'safe';
  if (deal !== liked && (liked === 'simple' || liked === 'deep'))
    app.ui.tell(minesText[app.language()].otherLogic, 'warn');
  return dealt(app, { shape, deal });
}

/** The settings are a key away, so they are read again whenever play goes on. */
export function gameFor(app: App, { origin }: NextMatch): MinesGame {
  return {
    ...minesGame,
    unpause(state, now) {
      const isUnaided = !app.settings.get(ASSISTS);
      const isStartFixed = origin.daily !== null || state.rival !== undefined;
      return withClockSet({ ...state, isUnaided, isStartFixed }, now);
    },
  };
}

/** Of the results so far, those that count for whoever is playing. */
function sittingOf(app: App, results: Iterable<Summary>, variant: string): Sitting {
  const own = countedResults(
    [...results].filter((each) => each.variant === variant && each.player === (app.player?.id ?? null)),
  );
  const wins = own.filter((result) => countedAs(result) === 'won');
  const times = wins.map(({ elapsedMs }) => elapsedMs).filter((time) => time > 0);
  return { games: own.length, wins: wins.length, bestMs: times.length > 0 ? Math.min(...times) : undefined };
}

export function dataFor(app: App, record: RecordWatch, isFirst: boolean): MinesData {
  return {
    switches: () => ({ showsSpeed: app.settings.get(LIVE_SPEED), isTrackpad: app.settings.get(TRACKPAD) }),
    ...tileSetting(app.settings),
    record,
    hasKeyboard: app.ui.hasKeyboard,
    offersLesson: isFirst && app.ui.hasKeyboard && isNewcomer(app),
  };
}

/** Whether the player has chosen the game that the lessons lead to. */
async function takeLessons(app: App): Promise<boolean> {
  const { firstLesson } = await import('../school/flow/lessons.js');
  let wantsBeginner = false;
  await firstLesson(app, async () => void (wantsBeginner = true));
  return wantsBeginner;
}

/** The match that the player has asked for next; nothing to stop. */
async function following(
  app: App,
  match: NextMatch,
  { state, exit }: Played<MinesState>,
): Promise<NextMatch | undefined> {
  const { puzzle, field } = state;
  const { daily: day, chosen } = match.origin;
  const isOver = field.status !== 'playing';
  const recording = recordingOf(state);
  const asPractice = (next: MinesState | undefined): NextMatch =>
    next ? newMatch(app, next, true) : another(app, puzzle);
  switch (exit) {
    case 'done':
      return undefined;
    case 'again':
      return another(app, puzzle);
    case 'race':
      return asPractice(recording && raceAgainst(recording, puzzle.deal));
    case 'retry': {
      if (!day || chosen || isOver) return asPractice(retried(state));
      const same = await daily(app, levelOf(puzzle.shape) ?? DAILY_LEVEL, day);
      app.ui.tell(minesText[app.language()].dailyNoRetry, 'warn');
      return same;
    }
    case 'drill':
      if (recording) await (await import('../school/flow/drills.js')).drillOfLoss(app, recording);
      return another(app, puzzle);
    case 'lesson':
      if (await takeLessons(app)) return dealt(app, BEGINNER);
      return isOver ? another(app, puzzle) : match;
  }
}

export async function rounds(app: App, first: NextMatch): Promise<void> {
  const record = watchRecord(app, minesGame.name);
  const news = (result: Finished): string[] => bestNews(record, result, app.language());
  // By id, since a match whose loss is undone ends twice.
  const results = new Map<string, Summary>();
  const sitting = (variant: string): Sitting => sittingOf(app, results.values(), variant);
  function onFinish(result: Finished): void {
    record.add(result);
    results.set(result.id, summarize(result));
  }
  let match: NextMatch | undefined = first;
  for (let round = 0; match; round++) {
    const options = { data: { ...dataFor(app, record, round === 0), sitting }, news, onFinish };
    const played: Played<MinesState> = await playMatch(app, gameFor(app, match), match, options);

    match = await following(app, match, played);
  }
}

export function playBeginner(app: App): Promise<void> {
  return rounds(app, dealt(app, BEGINNER));
}

/** The review, from which a game can be raced, or played on from any step. `puzzle` is that of a stored match. */
export function reviewOf(recording: Recording, puzzle?: Puzzle): Activity {
  return async (app) => {
    const { watch } = await import('../review/watch.js');
    const race = raceAgainst(recording, puzzle?.deal);
    await watch(app, recording, {
      detail: puzzle && variantName(variantOf(puzzle), app.language()),
      playOn: (soFar) => practice(continuing(soFar, puzzle?.deal))(app),
      drill: async (move) => (await import('../school/flow/drills.js')).drillOfMove(app, recording, move),
      race: race && (() => practice(race)(app)),
    });
  };
}

function reviewOfStored(progress: Progress): Activity | undefined {
  const recording = restoreRecording(progress);
  return (
    recording && reviewOf(recording, isImported(progress) ? undefined : readStoredGame(progress)?.puzzle)
  );
}
