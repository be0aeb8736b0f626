/** The first and last rows of every screen. */
import type { Localized } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { textWidth } from '../../core/width.js';
import { commonText } from '../messages/common.js';
import type { Session } from '../playable.js';
import { MARGIN, clip, spread } from './layout.js';
import { type Look, tint } from './look.js';

type HeadedSession = Pick<Session<never, never>, 'nick' | 'daily' | 'isPractice' | 'occasion'> & {
  readonly game: { readonly title: Localized };
};

/** The heading and the footer. */
export const FRAME_ROWS = 2;

export type Heading = {
  readonly title?: string;
  /** Dim, after the title. The last ones give way in a narrow window. */
  readonly details?: readonly (string | undefined)[];
  /** Dim, at the other end: who is playing, or how far down a page is. */
  readonly aside?: string;
};

/** The heading of a game in play: its title and `details`, whether it is a daily or practice, and who plays. */
export function gameHeading(
  { game, nick, daily, isPractice, occasion }: HeadedSession,
  details: readonly (string | undefined)[],
  language: Language,
): Heading {
  const text = commonText[language];
  return {
    title: game.title[language],
    details: [occasion, isPractice ? text.practice : undefined, ...details, daily && text.dailyOf(daily)],
    // A daily counts once, so it must be clear for whom.
    aside: nick ?? (daily && text.guest),
  };
}

export function headingLine(
  look: Look,
  { title = '', details = [], aside = '' }: Heading,
  columns: number,
): string {
  const width = columns - 2 * MARGIN;
  const parts = details.filter(Boolean).map((detail) => ` · ${detail}`);
  while (parts.length > 0 && textWidth(title + parts.join('')) > width) parts.pop();
  // A page's title names its place first, as in "Wordle · Reglas".
  const [name, ...rest] = clip(title, width).split(/(?= · )/);
  const left = tint(look, 'title', name) + tint(look, 'dim', [...rest, ...parts].join(''));
  return ' '.repeat(MARGIN) + spread(left, tint(look, 'dim', aside), width);
}
