/** The patterns page: one rating, and each pattern in drills and in real games. */
import { sparkline } from '../../../../arcade/views/statistics.js';
import { duration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { textWidth } from '../../../../core/width.js';
import {
  columns,
  padEnd,
  progressBar,
  spread,
  tintedLines,
  widest,
  wrap,
} from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { patternText } from '../../explain/messages/patterns.js';
import type { Mastery, Tally } from '../engine/mastery.js';
import { drillText } from '../messages/drills.js';
import { signed } from './drill.js';

/** The set that has just been played. */
export type SetResult = { readonly right: number; readonly played: number; readonly change: number };

const MOST_IN_CHART = 30;
const LEAST_IN_CHART = 6;
const GAP = '   ';

type Column = 'bar' | 'percent' | 'tries' | 'median';

/** The first that fits is used. */
const LAYOUTS: readonly (readonly Column[])[] = [
  ['bar', 'percent', 'tries', 'median'],
  ['bar', 'percent', 'median'],
  ['percent', 'tries', 'median'],
];
const BAR = 10;

function timeOf({ medianMs }: Tally, language: Language): string | undefined {
  return medianMs === null ? undefined : duration(medianMs, language);
}

function cellsOf(look: Look, tally: Tally): Record<Column, string> {
  const { tries, right } = tally;
  if (tries === 0)
    return { bar: progressBar(look, 0, BAR), percent: tint(look, 'faint', '-'), tries: '', median: '' };
  const share = right / tries;
  return {
    bar: progressBar(look, share, BAR, share >= 0.8 ? 'good' : share >= 0.5 ? 'warn' : 'bad'),
    percent: tint(look, share < 0.5 ? 'bad' : 'plain', `${Math.floor((100 * right) / tries)}%`),
    tries: tint(look, 'dim', `${tries}`),
    median: timeOf(tally, look.language) ?? tint(look, 'dim', '-'),
  };
}

/** One side of the table, under its two rows of headings. */
function side(look: Look, title: string, tallies: readonly Tally[], layout: readonly Column[]): string[] {
  const { accuracy, tries, median } = drillText[look.language];
  const head = layout.map((column) =>
    tint(look, 'dim', { bar: accuracy, percent: '%', tries, median }[column]),
  );
  const rows = tallies
    .map((tally) => cellsOf(look, tally))
    .map((cells) => layout.map((column) => cells[column]));
  const alignment = layout.map((column) => (column === 'bar' ? 'l' : 'r')).join('');
  return [tint(look, 'strong', title), ...columns([head, ...rows], alignment)];
}

function table(look: Look, { skills, games, weakest }: Mastery, layout: readonly Column[]): string[] {
  const text = drillText[look.language];
  const names = skills.map(({ pattern }) =>
    tint(look, pattern === weakest ? 'warn' : 'plain', patternText[look.language][pattern].name),
  );
  const [inDrills, inGames] = [skills.map((skill) => skill.drills), skills.map((skill) => skill.games)];
  const blocks = [
    ['', '', ...names],
    side(look, text.inDrills, inDrills, layout),
    side(look, text.inGames(games), inGames, layout),
  ];
  return blocks[0].map((_name, row) =>
    blocks
      .map((block) => padEnd(block[row], widest(block)))
      .join(GAP)
      .trimEnd(),
  );
}

function advice({ weakest, due, later, skills }: Mastery, language: Language): string {
  const text = drillText[language];
  if (skills.every(({ drills, games }) => drills.tries + games.tries === 0)) return text.nothingYet;
  const weak = weakest && text.weakest(patternText[language][weakest].name);
  return [weak, due + later > 0 && text.returns(due, later)].filter(Boolean).join(' ');
}

function sentences(mastery: Mastery, set: SetResult | undefined, language: Language): string[] {
  const text = drillText[language];
  const part = (title: string, tally: Tally): string =>
    tally.tries === 0 ? '' : ` ${title}: ${text.tally(tally.right, tally.tries, timeOf(tally, language))}.`;
  return [
    ...(set ? [`${text.set(set.right, set.played)}.`] : []),
    `${text.rating}: ${mastery.rating}${set?.change ? ` (${signed(set.change)})` : ''}.`,
    advice(mastery, language),
    ...mastery.skills
      .filter(({ drills, games }) => drills.tries + games.tries > 0)
      .map(
        ({ pattern, drills, games }) =>
          `${patternText[language][pattern].name}.${part(text.inDrills, drills)}${part(text.inGames(0), games)}`,
      ),
  ].filter(Boolean);
}

export function progressLines(
  look: Look,
  mastery: Mastery,
  set: SetResult | undefined,
  width: number,
): string[] {
  const { language } = look;
  const text = drillText[language];
  const rows = LAYOUTS.map((layout) => table(look, mastery, layout)).find((lines) => widest(lines) <= width);
  if (look.screenReader) return sentences(mastery, set, language);
  if (!rows) return sentences(mastery, set, language).flatMap((sentence) => wrap(sentence, width));
  const change = set?.change ? tint(look, set.change > 0 ? 'good' : 'bad', ` ${signed(set.change)}`) : '';
  const rating = `${tint(look, 'dim', text.rating)} ${tint(look, 'strong', `${mastery.rating}`)}${change}`;
  const score = set ? text.set(set.right, set.played) : '';
  const space = Math.min(MOST_IN_CHART, widest(rows) - textWidth(rating + score) - 2 * GAP.length);
  const hasChart = Math.min(mastery.ratings.length, space) >= LEAST_IN_CHART && look.charset === 'unicode';
  const chart = hasChart ? GAP + sparkline(look, mastery.ratings.slice(-space)) : '';
  const said = advice(mastery, language);
  return [
    spread(rating + chart, tint(look, 'strong', score), widest(rows)),
    ...(said ? tintedLines(look, 'dim', said, widest(rows)) : []),
    '',
    ...rows,
  ];
}
