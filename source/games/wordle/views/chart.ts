/** The chart of guesses, for the end of a game and the statistics page. */
import type { Summary } from '../../../store/results.js';
import { type WinsByMoves, winsByMoves } from '../../../arcade/records/statistics.js';
import { range } from '../../../core/lists.js';
import { bar } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { MAX_TRIES } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';

const BAR_WIDTH = 20;

export function winsByTries(wins: WinsByMoves): number[] {
  return range(MAX_TRIES).map((index) => wins[index + 1] ?? 0);
}

/** `latest` is the number of tries of the win to point out. */
export function chartBars(look: Look, wins: readonly number[], latest?: number, width = BAR_WIDTH): string[] {
  return wins.map((amount, index) => {
    const isLatest = index + 1 === latest;
    const drawn = tint(look, isLatest ? 'good' : 'accent', bar(amount, Math.max(...wins), width));
    return `${index + 1} ${amount > 0 ? `${drawn} ${amount}` : tint(look, 'dim', '0')}${isLatest ? ' ◀' : ''}`;
  });
}

export function statisticsChart(look: Look, results: readonly Summary[]): string[] {
  const wins = winsByTries(winsByMoves(results));
  const title = `${wordleLabels.title[look.language]} · ${wordleLabels.chart[look.language]}`;
  if (!wins.some(Boolean)) return [];
  if (!look.screenReader) return [tint(look, 'strong', title), ...chartBars(look, wins)];
  const winsIn = wordleLabels.winsIn[look.language];
  const counts = wins.flatMap((amount, index) => (amount > 0 ? winsIn(amount, index + 1) : []));
  return [`${wordleLabels.title[look.language]}: ${counts.join('; ')}.`];
}
