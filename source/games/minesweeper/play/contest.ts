/** The full game's part in challenges, which are races, and in rounds, where a mine costs time. */
import type { App, Contest, Performance, SharedPlay, SharedPuzzle } from '../../../arcade/contract.js';
import type { ReadyMatch } from '../../../arcade/matches/contest-rules.js';
import { makeContest } from '../../../arcade/matches/contest.js';
import { contestText } from '../../../arcade/messages/contest.js';
import { watchRecord } from '../../../arcade/records/track-record.js';
import { sizeOf } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { createRandom } from '../../../core/random.js';
import { elapsed } from '../../../core/stopwatch.js';
import type { Limits } from '../../../world/world.js';
import { type Layout, type Shape, countSafe, layoutFrom } from '../buscaminas.js';
import { LEVELS, LEVEL_NAMES, dealOf } from '../constants.js';
import { dailyLayout } from '../dealing/daily.js';
import { dealWith, maxMines } from '../dealing/deal.js';
import { levelOf } from '../engine/measures.js';
import { parseCode } from '../formats/code.js';
import { codeOf, sizeName } from '../formats/stored.js';
import type { MinesData } from '../mines/data.js';
import { playAll } from '../mines/reducer/play.js';
import { type Rival, openedIn, raceOf } from '../mines/reducer/race.js';
import { recordingOf } from '../mines/reducer/recording.js';
import type { MinesAction } from '../mines/reducer/reducer.js';
import { type MinesState, givenPuzzle, movesIn, startMines } from '../mines/reducer/state.js';
import { dataFor, gameFor, minesGame } from './rounds.js';

/** `minesHit` counts those of a round. */
type ContestState = MinesState & { readonly minesHit?: number };

type MinesStage = ReadyMatch<ContestState, MinesAction, MinesData>;

// The puzzle: a board, with the cell to open first.

const CODE_PREFIX = 'bm1-';

/** A board that marks no first cell takes the one that its player opened. */
function layoutOf({ puzzle: { layout }, moves }: MinesState): Layout | undefined {
  if (!layout || layout.start) return layout;
  const first = movesIn(moves).find(({ kind }) => kind === 'reveal');
  return first ? layoutFrom(layout.mines, { row: first.row, column: first.column }) : layout;
}

/** The digits of the board's share code, after how many more it took to fill the last bytes. */
export function packLayout(layout: Layout): SharedPuzzle {
  const digits = codeOf(layout).slice(CODE_PREFIX.length);
  const padding = -digits.length & 3;
  return Uint8Array.from([padding, ...Buffer.from(digits + 'A'.repeat(padding), 'base64url')]);
}

export function readLayout(puzzle: SharedPuzzle, limits?: Limits): Layout | undefined {
  const digits = Buffer.from(puzzle.subarray(1)).toString('base64url');
  const layout = parseCode(CODE_PREFIX + digits.slice(0, digits.length - puzzle[0]));
  if (!layout.ok) return undefined;
  const { width, height } = sizeOf(layout.value.mines);
  return Math.max(width, height) <= (limits?.boardSide ?? Infinity) ? layout.value : undefined;
}

/** A board too full to be no-guess has only a safe first cell. */
function dealBoard(shape: Shape, seed: string): MinesState {
  const random = createRandom(seed);
  const start = { row: random.below(shape.height), column: random.below(shape.width) };
  const attempts = shape.mineCount <= maxMines(shape, 'no-guess') ? 5 : 0;
  for (let attempt = 0; ; attempt++) {
    const mines = dealWith(shape, attempt < attempts ? 'no-guess' : 'safe', start, random);
    if (mines) return startMines(givenPuzzle({ mines, start }));
  }
}

// The play: its time, the cells that it opened, and its pace, which gives none of them away.

/** The pace is the share of those cells that was open at this many moments, evenly spaced, in 255ths. */
const MOMENTS = 24;
const HEAD_BYTES = 9;
/** A rival's bar moves this many times between two moments. */
const STEPS = 8;

function packPlay(state: MinesState): SharedPlay {
  const recording = recordingOf(state);
  const { splits = [], timeMs = 0 } = (recording && raceOf(recording))?.rival ?? {};
  const opened = openedIn(state.puzzle.shape, state.field);
  const play = Buffer.alloc(HEAD_BYTES + MOMENTS);
  play.writeUInt8(Number(state.field.status === 'lost'), 0);
  play.writeUIntBE(Math.min(timeMs, 2 ** 40 - 1), 1, 5);
  play.writeUIntBE(opened, 6, 3);
  for (const moment of range(MOMENTS)) {
    const cells = splits.findLast(([atMs]) => atMs <= (timeMs * moment) / MOMENTS)?.[1] ?? 0;
    play[HEAD_BYTES + moment] = Math.floor((255 * cells) / Math.max(1, opened));
  }
  return play;
}

function readRival(shape: Shape, bytes: SharedPlay): Rival | undefined {
  if (bytes.length !== HEAD_BYTES + MOMENTS) return undefined;
  const play = Buffer.from(bytes);
  const [hitMine, timeMs, opened] = [play[0], play.readUIntBE(1, 5), play.readUIntBE(6, 3)];
  const pace = [...play.subarray(HEAD_BYTES), 255];
  const goesBack = pace.some((share, moment) => share < pace[moment - 1]);
  if (hitMine > 1 || opened > countSafe(shape) - hitMine || goesBack) return undefined;
  const splits = range(MOMENTS * STEPS + 1).map((step) => {
    const [from, to] = [pace[Math.floor(step / STEPS)], pace[Math.ceil(step / STEPS)]];
    const share = (from + ((to - from) * (step % STEPS)) / STEPS) / 255;
    return [Math.round((timeMs * step) / (MOMENTS * STEPS)), Math.round(opened * share)] as const;
  });
  const status = hitMine ? 'lost' : opened === countSafe(shape) ? 'won' : 'playing';
  return { splits, timeMs, status, isEven: false };
}

function performanceOf(shape: Shape, { status, splits, timeMs }: Rival): Performance {
  const share = splits[splits.length - 1][1] / countSafe(shape);
  return { status, share, tries: Number(status === 'lost'), timeMs };
}

// A round.

const PENALTY_SECONDS = 10;

/** A mine is flagged in place of going off, so the moves that are stored are those of a game that was won. */
function reduceRound(before: ContestState, action: MinesAction): ContestState {
  if (action.type === 'pause') return before;
  const { minesHit = 0, stopwatch } = before;
  const after = minesGame.reduce(before, action);
  const { exploded } = after.field;
  if (!exploded || !('now' in action)) return after;
  const late = { ...before, stopwatch: { ...stopwatch, banked: stopwatch.banked + 1000 * PENALTY_SECONDS } };
  const flagged = playAll(late, [{ ...exploded, kind: 'flag' }], action.now);
  return { ...flagged, cursor: after.cursor, remark: undefined, minesHit: minesHit + 1 };
}

/** Its first cell is open, and so its stopwatch runs. */
function stageRound(app: App, layout: Layout, data: MinesData): MinesStage {
  const first = layout.start ? [{ ...layout.start, kind: 'reveal' as const }] : [];
  const state = playAll(startMines(givenPuzzle(layout, 'no-guess')), first, app.clock.now());
  return {
    game: { ...minesGame, reduce: reduceRound },
    state: { ...state, isUnaided: true },
    data,
    remark: (before, after) =>
      after.minesHit === before.minesHit ? undefined : contestText[app.language()].penalty(PENALTY_SECONDS),
  };
}

export const contest: Contest = makeContest<ContestState, MinesAction, MinesData>({
  game: minesGame,
  ranksBy: 'time',
  countsShare: true,
  variants: () => ['beginner', 'intermediate', 'expert'],
  describeTries: (tries, language) => contestText[language].mines(tries),
  deal: async (variant, seed) =>
    dealBoard(LEVELS[LEVEL_NAMES.find((level) => level === variant.split('/')[0]) ?? 'beginner'], seed),
  another: ({ puzzle }, seed) => dealBoard(puzzle.shape, seed),
  variantOf: ({ puzzle }) => sizeName(puzzle.shape),
  packPuzzle(state) {
    const layout = layoutOf(state);
    return layout && packLayout(layout);
  },
  readPuzzle(puzzle, limits) {
    const layout = readLayout(puzzle, limits);
    return layout && startMines(givenPuzzle(layout));
  },
  packPlay,
  readPlay({ puzzle: { shape } }, play) {
    const rival = readRival(shape, play);
    return rival && { performance: performanceOf(shape, rival), rows: () => [] };
  },
  measure: ({ puzzle: { shape }, field, stopwatch, minesHit = 0 }, now) => ({
    status: field.status,
    share: openedIn(shape, field) / countSafe(shape),
    tries: minesHit,
    timeMs: elapsed(stopwatch, now),
  }),
  async dailyKind({ puzzle: { shape, layout } }, day) {
    const level = levelOf(shape);
    return level && layout && codeOf(dailyLayout(day, level)) === codeOf(layout) ? level : undefined;
  },
  barred: {
    inRounds: ['odds', 'explain', 'any-safe', 'pause', 'review', 'share'],
    always: ['undo', 'again', 'restart', 'retry', 'race', 'drill', 'lesson'],
  },
  async stage(app, match, { isRound, rival }) {
    const { state, origin, save } = match;
    const { shape, layout } = state.puzzle;
    const data = dataFor(app, watchRecord(app, minesGame.name), false);
    if (isRound && layout) return stageRound(app, layout, data);
    const isNewDaily = origin.daily !== null && !save && layout;
    const puzzle = isNewDaily
      ? givenPuzzle(layout, dealOf('no-guess', undefined, levelOf(shape)))
      : state.puzzle;
    const pace = rival && readRival(shape, rival.play);
    return {
      game: gameFor(app, match),
      state: { ...state, puzzle, rival: pace && { ...pace, name: rival.name } },
      // Line mode offers a person a race or a drill at the end, where here the comparison follows.
      data: { ...data, hasKeyboard: false },
    };
  },
});
