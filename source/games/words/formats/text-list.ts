/** A list as text: a word a line, words with their clues, or a table, with or without headings among them. */
import { countWords, hasContent, isWordLike, tidyText, tidyWord } from './cells.js';
import { type Declared, readDeclared, withoutCounts, withoutHtml } from './dialects.js';
import { type Columns, guessLayout } from './layout.js';
import { type ListLine, readLines } from './lines.js';
import { isListName, isTitle, isTopic } from './names.js';
import { MARK, type Separator, findSeparator, hasColumns, looseCells, splitCells } from './separators.js';
import { type Row, readTable } from './table.js';
import type { Contents, Item, Note, Reading } from './word-list.js';

const HEADING = /^[\s,;|"“”]*\[([^[\]]*)\][\s,;:|"“”]*(?:#.*)?$/;
const OPEN_HEADING = /^[\s,;|"“”]*\[(?!sound:)/;
const MOST_TITLE_LINES = 3;

/** `[frutas]`, or `Frutas:` alone on its line. */
function headingOf({ line, text, content }: ListLine): Item | undefined {
  if (OPEN_HEADING.test(content)) {
    const name = tidyText(HEADING.exec(text)?.[1] ?? '');
    return name
      ? { kind: 'heading', line, text, name }
      : { kind: 'skipped', line, text, reason: { key: 'bad-category' } };
  }
  const name = content.slice(0, -1);
  const isHeading = content.endsWith(':') && hasContent(name) && !hasColumns(name);
  return isHeading
    ? { kind: 'heading', line, text, name: isListName(name) ? '' : tidyWord(name) }
    : undefined;
}

/** How many of the first lines name the list. Above a table, so does a phrase with a blank line below it. */
function countTitles(lines: readonly ListLine[]): number {
  const isTable = lines.filter(({ content }) => hasColumns(content)).length >= lines.length / 2;
  const isAlone = ({ content }: ListLine): boolean => !hasColumns(content);
  const top = lines.slice(0, Math.min(MOST_TITLE_LINES, lines.length - 1));
  const first = top.findIndex((line, index) => {
    const isBlock = isAlone(line) && top.slice(index).some((each) => each.isSetApart && isAlone(each));
    if (isTable && isBlock && (countWords(line.content) > 1 || isTopic(line.content))) return false;
    if (!isTitle(line.content)) return true;
    const isNumberedTitle = index === 0 && !isTitle(lines[1].content) && isNumbered(line);
    return !isAlone(line) && !isNumberedTitle;
  });
  return first < 0 ? top.length : first;
}

/** `Tema 3: los ríos`, which is no word and its clue. */
function isNumbered({ content }: ListLine): boolean {
  return /^[^,;\t|]*\d[^,;\t|]*$/.test(content.slice(0, 100)) && isTitle(splitCells(content, MARK)[0]);
}

function readColumn(lines: readonly ListLine[]): Contents {
  const items = lines.flatMap(({ line, text, content }): Item[] => {
    const cells = looseCells(content).filter((cell) => tidyWord(cell) !== '');
    return cells.length === 0 ? [] : [{ kind: 'word', line, text, word: cells.find(hasContent) ?? cells[0] }];
  });
  return { items, notes: [] };
}

/** The line that names a single column: the first, or one that stands below a title and a blank line. */
function findColumnName(lines: readonly ListLine[]): number {
  return lines
    .slice(0, Math.min(MOST_TITLE_LINES + 1, lines.length - 1))
    .findIndex(
      ({ content }, index) =>
        !hasColumns(content) &&
        isListName(looseCells(content).find(hasContent) ?? '') &&
        (index === 0 || (lines[index - 1].isSetApart && countWords(lines[0].content) > 1)),
    );
}

/** A line that lacks the file's separator may have another. */
function rowOf({ line, text, content }: ListLine, separator: Separator, declared: Declared): Row {
  const own = splitCells(content, separator);
  const other = own.length === 1 && !declared.isAnki ? findSeparator([content]) : undefined;
  const cells = (other ? splitCells(content, other) : own).map((cell, column) =>
    declared.otherColumns.includes(column) ? '' : declared.hasHtml ? withoutHtml(cell) : cell,
  );
  return { line, text, cells };
}

/** An Anki note has its front and then its back. */
function ankiLayout({ deckColumn, otherColumns }: Declared): Columns {
  const [word, clue] = [0, 1, 2, 3, 4, 5].filter(
    (each) => each !== deckColumn && !otherColumns.includes(each),
  );
  return { reading: 'clues', word, clue, category: deckColumn };
}

/** `volcán: una montaña` is a word and its clue, and `frutas: pera, uva` a category and its words. */
function markedLayout(rows: readonly Row[], reading: Reading | undefined): Columns {
  const pairs = rows.map(({ cells }) => cells).filter(({ length }) => length > 1);
  const lists = pairs.filter(([name, rest]) => {
    const words = looseCells(rest).filter(hasContent);
    return isTopic(name) && words.length > 1 && words.every(isWordLike);
  });
  if (reading === 'categories' || (!reading && lists.length >= pairs.length / 2))
    return { reading: 'categories', category: 0 };
  return guessLayout(pairs, 'clues');
}

function readBody(lines: readonly ListLine[], declared: Declared, reading: Reading | undefined): Contents {
  const found = findSeparator(lines.map(({ content }) => content));
  const { separator: given = '' } = declared;
  const isGiven =
    given !== '' && lines.some(({ content }) => splitCells(content, given).filter(hasContent).length > 1);
  const separator = isGiven ? given : found;
  if (!separator) return readColumn(lines);
  const rows = lines.map((line) => rowOf(line, separator, declared));
  let usual: Columns | undefined;
  if (declared.isAnki) usual = ankiLayout(declared);
  else if (separator === MARK) usual = markedLayout(rows, reading);
  return readTable(rows, {
    reading,
    usual,
    separator: typeof separator === 'string' ? separator : undefined,
  });
}

export function readTextList(text: string, reading?: Reading): Contents {
  const headings: Item[] = [];
  const others = readLines(text).filter((line) => {
    const heading = headingOf(line);
    if (heading) headings.push(heading);
    return !heading;
  });
  const lines = withoutCounts(others);
  const isAllWords = reading === 'words';
  const known = isAllWords ? 0 : countTitles(lines);
  const named = isAllWords ? -1 : findColumnName(lines.slice(known));
  const titles = lines.slice(0, known + Math.max(0, named)).map(({ line, text: written }): Item => ({
    kind: 'skipped',
    line,
    text: written,
    reason: { key: 'title' },
  }));
  const header: Note[] = named < 0 ? [] : [{ key: 'header', line: lines[titles.length].line }];
  const body = readBody(lines.slice(titles.length + header.length), readDeclared(text), reading);
  return {
    items: [...headings, ...titles, ...body.items].sort((one, other) => one.line - other.line),
    notes: [...header, ...body.notes],
  };
}
