/** What the arcade's pages show of Wordle: a variant's name, and the chart of guesses. */
import { type WinsByMoves, winsByMoves } from '../../../arcade/records/statistics.js';
import type { Localized } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import type { Summary } from '../../../store/results.js';
import { bar } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { MAX_TRIES } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';

/** The language of the words is named only when it is not the player's. */
export function variantName(variant: string, language: Language): string {
  const names = new Map<string, Localized>(
    Object.entries({ ...wordleLabels.rules, ...wordleLabels.languages, class: wordleLabels.inClass }),
  );
  return variant
    .split('/')
    .filter((part) => part !== language)
    .map((part) => names.get(part)?.[language] ?? part)
    .join(', ');
}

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
