/** The title, the ranking and the credits. */
import { groupBy, sum } from '../../../core/lists.js';
import type { Ending } from '../../../core/match.js';
import { earned } from '../reducer.js';
import { type Variant, parseVariant } from '../stored.js';
import { highlighted } from '../../../arcade/views/rankings.js';
import { VERSION } from '../../../core/version.js';
import { commonText } from '../../../ui/messages/common.js';
import { center, padEnd, table, widest, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { GALLOWS_WIDTH, gallows } from './gallows.js';
import { levelName } from './round.js';

type ScoredRound = Ending & {
  readonly player: string | null;
  readonly variant: string;
  readonly hints: number;
};

/** `last` is what the player's latest round was played under. */
type Total = {
  player: string | null;
  rounds: number;
  words: number;
  points: number;
  last: Variant | undefined;
};

/** Each player's totals over some rounds, given oldest first, and a row of zeros for the other `players`. */
export function totalsOf(rounds: readonly ScoredRound[], players: readonly string[] = []): Total[] {
  const groups = groupBy(rounds, ({ player }) => player);
  for (const id of players) groups.set(id, groups.get(id) ?? []);
  return [...groups]
    .map(([player, own]) => ({
      player,
      rounds: own.length,
      words: own.filter(({ outcome }) => outcome === 'won').length,
      points: sum(own.map(earned)),
      last: parseVariant(own.at(-1)?.variant ?? ''),
    }))
    .sort((one, other) => other.words - one.words);
}

const YEAR = 2026;

const CAPITALS: Record<string, string[]> = {
  a: ['╔═╗', '╠═╣', '╩ ╩'],
  c: ['╔═╗', '║  ', '╚═╝'],
  d: ['╔╦╗', ' ║║', '═╩╝'],
  g: ['╔═╗', '║ ╦', '╚═╝'],
  h: ['╦ ╦', '╠═╣', '╩ ╩'],
  m: ['╔╦╗', '║║║', '╩ ╩'],
  n: ['╔╗╔', '║║║', '╝╚╝'],
  o: ['╔═╗', '║ ║', '╚═╝'],
  r: ['╦═╗', '╠╦╝', '╩╚═'],
};

export function byline({ language }: Look, width: number): string[] {
  const text = hangmanPagesText[language];
  return wrap(`${text.by(text.authors)}, ${YEAR}`, width);
}

/** The game's name, in large letters. */
export function nameLines(look: Look): string[] {
  const letters = [...hangmanLabels.title[look.language].toLowerCase()];
  const name =
    look.charset === 'unicode'
      ? [0, 1, 2].map((row) => letters.map((letter) => CAPITALS[letter][row]).join(' '))
      : [letters.join(' ').toUpperCase()];
  return name.map((line) => tint(look, 'title', line));
}

export function titleLines(look: Look, width: number): string[] {
  const { language } = look;
  const lines = [
    ...nameLines(look),
    '',
    ...gallows(look, 6, 6).map((line) => padEnd(line, GALLOWS_WIDTH)),
    '',
    ...byline(look, width),
    '',
    tint(look, 'strong', commonText[language].pressEnter(hangmanPagesText[language].begin).trim()),
  ];
  return lines.map((line) => center(line, widest(lines)));
}

export type Row = Total & { readonly position: number; readonly nick: string | null };

/** A line of headings, then a line for each row. */
export function standingLines(
  look: Look,
  rows: readonly Row[],
  own: string | null,
  hasRounds: boolean,
): string[] {
  const { language } = look;
  const text = hangmanPagesText[language];
  if (rows.length === 0) return [text.nobody];
  const { guest } = commonText[language];
  if (look.screenReader)
    return rows.map(({ position, nick, points, words }) =>
      text.standing(position, nick ?? guest, points, words),
    );
  const headings = hasRounds ? [...text.headings, text.roundsHeading] : text.headings;
  const cells = rows.map(({ position, nick, rounds, words, points, last }) => [
    `${position}.`,
    nick ?? guest,
    `${words}`,
    `${points}`,
    last ? levelName(last, language) : '',
    `${rounds}`,
  ]);
  return table(
    look,
    headings,
    cells.map((row) => row.slice(0, headings.length)),
    'rlrrlr',
  ).map((line, index) => highlighted(look, line, index > 0 && rows[index - 1].player === own));
}

export function creditLines(look: Look, width: number): string[] {
  const text = hangmanPagesText[look.language];
  const indent = 10;
  const credits = [[text.makers, text.authors], text.developed, ...text.credits];
  const sections = credits.flatMap(([heading, body]) => [
    ...wrap(body, Math.min(width, 76) - indent).map(
      (line, index) => padEnd(index === 0 ? tint(look, 'accent', heading) : '', indent) + line,
    ),
    '',
  ]);
  const name = tint(look, 'strong', hangmanLabels.title[look.language]);
  const spoken = credits.map(([heading, body]) => `${heading}: ${body}`);
  return [
    `${name}, ${text.version(VERSION)}, ${YEAR}`,
    '',
    ...(look.screenReader ? spoken : sections),
    tint(look, 'good', text.thanks),
  ];
}
