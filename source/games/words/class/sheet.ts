/** The marks as people read them: on a page, and in a spreadsheet. */
import type { Sheet } from '../../../arcade/csv.js';
import { highlighted } from '../../../arcade/views/rankings.js';
import { decimal, listOf } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { clip, table, tintedLines, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { marksText } from '../messages/class.js';
import type { Marks, PupilMark } from './marks.js';

const MOST_WORDS = 10;
const MOST_OTHERS = 5;
const LEAST_NAME_WIDTH = 15;

function remarkOf({ mark, isUnfinished }: PupilMark, language: Language): string {
  const text = marksText[language];
  return mark === null ? text.absent : isUnfinished ? text.unfinished : '';
}

function failedWords({ words }: Marks): Marks['words'] {
  return words.filter(({ right, played }) => right < played);
}

/** A line of headings, then a line for each pupil. `own` is the name to point out. */
export function pupilLines(look: Look, { pupils }: Marks, width: number, own?: string): string[] {
  const { language } = look;
  const text = marksText[language];
  if (pupils.length === 0) return [text.nobody];
  const cells = pupils.map((pupil) => {
    const { name, mark, right, played } = pupil;
    const figures = mark === null ? ['', ''] : [decimal(mark, 1, language), text.outOf(right, played)];
    return [name, ...figures, remarkOf(pupil, language)];
  });
  if (look.screenReader)
    return cells.map(
      ([name, mark, right, remark]) =>
        `${name}: ${[mark && text.spoken(mark, right), remark].filter(Boolean).join(', ')}.`,
    );
  const lines = (nameWidth: number): string[] =>
    table(
      look,
      [...text.pupilHeadings, ''],
      cells.map(([name, ...rest]) => [clip(name, nameWidth), ...rest]),
      'lrrl',
    );
  const spare = width - 2 - widest(lines(LEAST_NAME_WIDTH));
  return lines(LEAST_NAME_WIDTH + Math.max(0, spare)).map((line, index) =>
    highlighted(look, line, index > 0 && pupils[index - 1].name === own),
  );
}

export function marksLines(look: Look, marks: Marks, width: number): string[] {
  const { language } = look;
  const text = marksText[language];
  const given = marks.pupils.flatMap(({ mark }) => mark ?? []);
  const failed = failedWords(marks).slice(0, MOST_WORDS);
  const cells = failed.map(({ word, right, played }) => [word, text.outOf(played - right, played)]);
  const words = table(look, text.wordHeadings, cells, 'lr').map((line) => highlighted(look, line, false));
  const { others } = marks;
  const named =
    others.length > MOST_OTHERS
      ? [...others.slice(0, MOST_OTHERS), text.more(others.length - MOST_OTHERS)]
      : others;
  const mean = decimal(sum(given) / given.length, 1, language);
  const sections = [
    pupilLines(look, marks, width),
    given.length > 0
      ? tintedLines(look, 'strong', text.mean(mean, given.length, marks.pupils.length), width)
      : [],
    failed.length > 0
      ? [tint(look, 'title', text.mostFailed), ...words]
      : given.length > 0
        ? [text.noneFailed]
        : [],
    others.length > 0 ? tintedLines(look, 'dim', text.others(listOf(named, language)), width) : [],
    given.length > 0 ? tintedLines(look, 'dim', text.rule, width) : [],
  ];
  return sections
    .filter(({ length }) => length > 0)
    .flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

/** The failed words come under the pupils, after an empty row, so that sorting one table leaves the other alone. */
export function marksSheet(marks: Marks, language: Language): Sheet {
  const text = marksText[language];
  const { sheetHeadings: headings } = text;
  const words = failedWords(marks).map(({ word, right, played }) => [word, played - right, right, played]);
  const below = words.length > 0 ? [[], text.sheetWordHeadings, ...words] : [];
  const pupils = marks.pupils.map((pupil) => {
    const { name, mark, right, played, failed } = pupil;
    return [name, mark, right, played, failed.join(' / '), remarkOf(pupil, language)];
  });
  return { headings, rows: [...pupils, ...below.map((row) => headings.map((_, column) => row[column]))] };
}
