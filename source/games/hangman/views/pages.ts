/** The title, the ranking and the credits. */
import { highlighted } from '../../../arcade/views/rankings.js';
import { VERSION } from '../../../core/version.js';
import { commonText } from '../../../ui/messages/common.js';
import { center, padEnd, table, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Standing } from '../engine/standings.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { GALLOWS_WIDTH, gallows } from './gallows.js';
import { levelName } from './round.js';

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

export function titleLines(look: Look, width: number): string[] {
  const { language } = look;
  const letters = [...hangmanLabels.title[language].toLowerCase()];
  const name =
    look.charset === 'unicode'
      ? [0, 1, 2].map((row) => letters.map((letter) => CAPITALS[letter][row]).join(' '))
      : [letters.join(' ').toUpperCase()];
  return [
    ...name.map((line) => tint(look, 'title', line)),
    '',
    ...gallows(look, 6, 6).map((line) => padEnd(line, GALLOWS_WIDTH)),
    '',
    ...byline(look, width),
    '',
    tint(look, 'strong', commonText[language].pressEnter(hangmanPagesText[language].begin).trim()),
  ].map((line) => center(line, width));
}

export type Row = Standing & { readonly position: number; readonly nick: string | null };

/** A line of headings, then a line for each row. */
export function standingLines(look: Look, rows: readonly Row[], own: string | null): string[] {
  const { language } = look;
  const text = hangmanPagesText[language];
  if (rows.length === 0) return [text.nobody];
  const cells = rows.map(({ position, nick, words, points, last }) => [
    `${position}.`,
    nick ?? commonText[language].guest,
    `${words}`,
    `${points}`,
    last ? levelName(last, language) : '',
  ]);
  return table(look, text.headings, cells, 'rlrrl').map((line, index) =>
    highlighted(look, line, index > 0 && rows[index - 1].player === own),
  );
}

export function creditLines(look: Look, width: number): string[] {
  const text = hangmanPagesText[look.language];
  const indent = 10;
  const sections = [[text.makers, text.authors], ...text.credits].flatMap(([heading, body]) => [
    ...wrap(body, Math.min(width, 76) - indent).map(
      (line, index) => padEnd(index === 0 ? tint(look, 'accent', heading) : '', indent) + line,
    ),
    '',
  ]);
  const name = tint(look, 'strong', hangmanLabels.title[look.language]);
  return [`${name}, ${text.version(VERSION)}, ${YEAR}`, '', ...sections, tint(look, 'good', text.thanks)];
}
