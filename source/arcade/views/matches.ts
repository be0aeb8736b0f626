/** Naming stored matches. */
import type { Match, Save } from '../records/results.js';
import { localDay } from '../../core/calendar.js';
import type { Language } from '../../core/language.js';
import { matchText } from '../messages/match.js';
import { findEntry } from '../../games/list.js';

/** `2026-03-14 09:26`, in local time. */
export function dateAndTime(time: number): string {
  return `${localDay(time)} ${new Date(time).toTimeString().slice(0, 5)}`;
}

/** A game that only a later version knows goes by its stored name. */
export function gameTitle(game: string, language: Language): string {
  return findEntry(game)?.title[language] ?? game;
}

export function variantName({ game, variant }: Pick<Match, 'game' | 'variant'>, language: Language): string {
  return findEntry(game)?.variantName(variant, language) ?? variant;
}

export function matchName(match: Pick<Match, 'game' | 'variant' | 'daily'>, language: Language): string {
  const parts = [
    gameTitle(match.game, language),
    variantName(match, language),
    match.daily && matchText[language].daily,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function describeSave(save: Save, language: Language): string {
  return `${matchName(save, language)} · ${matchText[language].moves(save.moves.length)} · ${dateAndTime(save.savedAt)}`;
}
