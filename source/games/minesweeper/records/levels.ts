/** One player's records in each level and deal, worked out from their results. */
import { timedWins } from '../../../arcade/records/rankings.js';
import { countedResults, streaksOf } from '../../../arcade/records/statistics.js';
import type { RecordWatch, TrackRecord } from '../../../arcade/records/track-record.js';
import type { Language } from '../../../core/language.js';
import { groupBy, sum } from '../../../core/lists.js';
import {
  type Figures,
  type Finished,
  type Summary,
  countedAs,
  efficiencyOf,
  speedOf,
} from '../../../store/results.js';
import { LEVEL_NAMES } from '../constants.js';
import { RUNGS, climbOf } from './ladder.js';
import { minesRecordsText } from './messages.js';
import { ladderText } from './progress-messages.js';

const TOP = 10;
export const RUN = 100;
const RECENT = [10, 100];

/** A win that counts. It has no figures if its moves cannot be replayed. */
export type Win = {
  readonly result: Summary;
  readonly figures: Figures | undefined;
  readonly speed?: number;
  readonly efficiency?: number;
};

/** The means of the latest `wins`. */
type Average = {
  readonly wins: number;
  readonly timeMs: number;
  readonly speed?: number;
  readonly efficiency?: number;
};

export type LevelRecords = {
  readonly variant: string;
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The most wins in `RUN` games running, or in all of them if they are fewer. */
  readonly bestRun: number;
  /** Oldest first. */
  readonly wins: readonly Win[];
  /** Fastest first. */
  readonly top: readonly Win[];
  readonly bestSpeed?: Win;
  readonly bestEfficiency?: Win;
  readonly bestWithoutFlags?: Win;
  readonly averages: readonly Average[];
};

function mostInRun(isWon: readonly boolean[]): number {
  let [most, inRun] = [0, 0];
  isWon.forEach((won, index) => {
    inRun += Number(won) - Number(index >= RUN && isWon[index - RUN]);
    most = Math.max(most, inRun);
  });
  return most;
}

/** Of equals, the first keeps the record. */
function highest(wins: readonly Win[], valueOf: (win: Win) => number | undefined): Win | undefined {
  let best: Win | undefined;
  let most = -Infinity;
  for (const win of wins) {
    const value = valueOf(win) ?? -Infinity;
    if (value > most) [best, most] = [win, value];
  }
  return best;
}

/** Sorting them all would take longer than everything else here. */
function fastest(wins: readonly Win[]): Win[] {
  const top: Win[] = [];
  for (const win of wins) {
    if (top.length === TOP && win.result.elapsedMs >= top[TOP - 1].result.elapsedMs) continue;
    top.splice(top.findLastIndex(({ result }) => result.elapsedMs <= win.result.elapsedMs) + 1, 0, win);
    top.length = Math.min(top.length, TOP);
  }
  return top;
}

function mean(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? sum(known) / known.length : undefined;
}

function averagesOf(wins: readonly Win[]): Average[] {
  const sizes = new Set(RECENT.map((size) => Math.min(size, wins.length)).filter((size) => size > 0));
  return [...sizes].map((size) => {
    const latest = wins.slice(-size);
    return {
      wins: size,
      timeMs: Math.round(sum(latest.map(({ result }) => result.elapsedMs)) / size),
      speed: mean(latest.map(({ speed }) => speed)),
      efficiency: mean(latest.map(({ efficiency }) => efficiency)),
    };
  });
}

function recordsOf(variant: string, counted: readonly Summary[], wins: readonly Win[]): LevelRecords {
  const isWon = counted.map((result) => countedAs(result) === 'won');
  return {
    variant,
    played: isWon.length,
    won: isWon.filter(Boolean).length,
    ...streaksOf(isWon),
    bestRun: mostInRun(isWon),
    wins,
    top: fastest(wins),
    bestSpeed: highest(wins, ({ speed }) => speed),
    bestEfficiency: highest(wins, ({ efficiency }) => efficiency),
    bestWithoutFlags: highest(wins, ({ result, figures }) =>
      figures?.flags === 0 ? -result.elapsedMs : undefined,
    ),
    averages: averagesOf(wins),
  };
}

/** The levels from the easiest, and then the custom sizes. */
function byLevel({ variant: one }: LevelRecords, { variant: other }: LevelRecords): number {
  const place = (variant: string): number => {
    const index = LEVEL_NAMES.findIndex((level) => variant.startsWith(`${level}/`));
    return index < 0 ? LEVEL_NAMES.length : index;
  };
  return place(one) - place(other) || (one < other ? -1 : 1);
}

/** `figuresOf` is asked once, for the wins alone. */
export async function levelRecords(
  results: readonly Summary[],
  figuresOf: (wins: readonly Summary[]) => Promise<(Figures | undefined)[]>,
): Promise<LevelRecords[]> {
  const counted = countedResults(results);
  const timed = timedWins(counted);
  const wins = (await figuresOf(timed)).map((figures, index): Win => {
    const result = timed[index];
    return { result, figures, speed: speedOf(result, figures), efficiency: figures && efficiencyOf(figures) };
  });
  const winsIn = groupBy(wins, ({ result }) => result.variant);
  return [...groupBy(counted, ({ variant }) => variant)]
    .map(([variant, own]) => recordsOf(variant, own, winsIn.get(variant) ?? []))
    .sort(byLevel);
}

/** A sentence if the win takes its player up the ladder. */
function rungNews({ variants }: TrackRecord, result: Finished, language: Language): string[] {
  const bests = Object.entries(variants).flatMap(([variant, record]) =>
    record?.bestMs === undefined ? [] : { variant, elapsedMs: record.bestMs },
  );
  const { height } = climbOf([...bests, result]);
  if (height === climbOf(bests).height) return [];
  return [ladderText[language].climbed(height, RUNGS.length)];
}

/** For `playMatch`: a line if the result is a best. A new rung shares it, since Expert leaves few rows. */
export function bestNews(watch: RecordWatch, result: Finished, language: Language): string[] {
  if (countedAs(result) !== 'won' || result.elapsedMs === 0) return [];
  const text = minesRecordsText[language];
  const before = watch.before(result);
  const old = before.variants[result.variant]?.bestMs;
  if (old !== undefined && result.elapsedMs >= old) return [];
  const best = old === undefined ? text.firstBest(result.elapsedMs) : text.newBest(result.elapsedMs, old);
  return [[best, ...rungNews(before, result, language)].join(' · ')];
}
