/** Naming stored matches. */
import { localDay } from '../../core/calendar.js';
import type { Language } from '../../core/language.js';
import type { Outcome, ShareFacts } from '../../core/match.js';
import type { Match, Save } from '../../store/results.js';
import type { Entry } from '../contract.js';
import { matchText } from '../messages/match.js';
import { hourOf } from './dates.js';

/** `2026-03-14 09:26`, in local time. */
export function dateAndTime(time: number): string {
  return `${localDay(time)} ${hourOf(time)}`;
}

export function findEntry(games: readonly Entry[], name: string): Entry | undefined {
  return games.find(({ command }) => command.name === name);
}

/** A game that only a later version knows goes by its stored name. */
export function gameTitle(games: readonly Entry[], game: string, language: Language): string {
  return findEntry(games, game)?.title[language] ?? game;
}

export function variantName(
  games: readonly Entry[],
  { game, variant }: Pick<Match, 'game' | 'variant'>,
  language: Language,
): string {
  return findEntry(games, game)?.variantName(variant, language) ?? variant;
}

export function matchName(
  games: readonly Entry[],
  match: Pick<Match, 'game' | 'variant' | 'daily'>,
  language: Language,
): string {
  const parts = [
    gameTitle(games, match.game, language),
    variantName(games, match, language),
    match.daily && matchText[language].daily,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A daily that is played again, or late, must not pass for the real one. */
export function saveName(games: readonly Entry[], save: Save, language: Language): string {
  return (
    matchName(games, save, language) + (save.daily && save.chosen ? ` · ${matchText[language].practice}` : '')
  );
}

export function describeSave(games: readonly Entry[], save: Save, language: Language): string {
  return `${saveName(games, save, language)} · ${matchText[language].moves(save.moves.length)} · ${dateAndTime(save.savedAt)}`;
}

/** Such as `reto diario 2026-03-14`, `ganada`, `con ayudas`, `práctica`. What is not given is not said. */
export function shareWords(
  { day, daily, chosen, gaveUp }: ShareFacts,
  { outcome, isAssisted }: { outcome?: Outcome; isAssisted?: boolean },
  language: Language,
): string[] {
  const text = matchText[language];
  return [
    daily ? `${text.daily} ${day}` : day,
    gaveUp ? text.gaveUp : outcome && text.outcomes[outcome],
    isAssisted && text.assisted,
    chosen && text.practice,
  ].filter((word) => typeof word === 'string');
}
