/** What other programs add to a list: Excel's and Anki's notes, HTML, Hunspell's flags, and frequencies. */
import { decodeHTML } from 'entities/decode';
import { splitLines } from '../../../core/text.js';
import { type ListLine, SEPARATOR_NOTE } from './lines.js';

/** What a file says of itself in its first lines. Columns count from 0. */
export type Declared = {
  readonly separator?: string;
  readonly isAnki: boolean;
  readonly hasHtml: boolean;
  readonly deckColumn?: number;
  readonly otherColumns: readonly number[];
};

const ANKI_SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
const OTHER_TAG = /<\/?(?:[abiu]|em|strong|span|font|img|su[bp])\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const COUNT_AFTER = /(?<=\p{L}) {1,20}\d[\d.,]{0,20}$/u;
const COUNT_BEFORE = /^ {0,20}\d+ {1,20}(?=\p{L})/u;

function lookUp(table: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function readDeclared(text: string): Declared {
  const head = splitLines(text.slice(0, 1000)).slice(0, 10);
  const note = (name: string): string | undefined =>
    head.map((line) => new RegExp(`^"?#${name}:([^"]+)`).exec(line)?.[1]).find(Boolean);
  const columns = (...names: string[]): number[] =>
    names.map((name) => parseInt(note(`${name} column`) ?? '') - 1).filter((column) => column >= 0);
  const anki = note('separator');
  const excel = head.map((line) => SEPARATOR_NOTE.exec(line)?.[1]).find(Boolean);
  const named = anki?.length === 1 ? anki : lookUp(ANKI_SEPARATORS, anki?.trim().toLowerCase() ?? '');
  return {
    separator: excel === '"' ? undefined : (excel ?? named),
    isAnki: anki !== undefined,
    hasHtml: note('html')?.trim() !== 'false',
    deckColumn: columns('deck')[0],
    otherColumns: columns('guid', 'notetype', 'tags'),
  };
}

export function withoutHtml(cell: string): string {
  return decodeHTML(cell.replace(BREAKING_TAG, ' ').replace(OTHER_TAG, ''));
}

function mapContent(lines: readonly ListLine[], change: (content: string) => string): ListLine[] {
  return lines.map((line) => ({ ...line, content: change(line.content) }));
}

/** A Hunspell dictionary opens with its number of words, and a frequency list has a count on most lines. */
export function withoutCounts(lines: readonly ListLine[]): readonly ListLine[] {
  if (lines.length > 1 && /^\d+$/.test(lines[0].content.trim())) {
    const words = lines.slice(1);
    if (Number(lines[0].content) === words.length || words.some(({ content }) => /\p{L}\/\S/u.test(content)))
      return mapContent(words, (content) => content.split(/\/|\s\w\w:/, 1)[0]);
  }
  return [COUNT_AFTER, COUNT_BEFORE].reduce((kept, count) => {
    const counted = kept.filter(
      ({ content }) => count.test(content) && !/[;|\t:]|[\p{L}"],| - /u.test(content),
    );
    return counted.length > Math.max(1, kept.length / 2)
      ? mapContent(kept, (content) => content.replace(count, ''))
      : kept;
  }, lines);
}
