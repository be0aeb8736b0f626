import { printable } from '../../../core/text.js';

export const MAX_WORD_LENGTH = 40;
/** Room for a word with its quotes and list mark. Anything longer is refused before it is tidied. */
const MAX_CELL_LENGTH = 2 * MAX_WORD_LENGTH + 10;

export type LineFault =
  | { key: 'too-long'; most: number }
  | { key: 'not-letters'; character: string }
  | { key: 'several-words' }
  | { key: 'bad-category' };

type WordLine =
  | { kind: 'blank' }
  | { kind: 'category'; name: string }
  | { kind: 'word'; word: string }
  | { kind: 'fault'; reason: LineFault };

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const SEPARATOR = /[,;\t|]/;
const WRAPPING = /^[\s"'“”„‘’«»]+|[\s"'“”„‘’«»]+$/g;
/** A bullet or a number in front of a word, as word processors write lists. */
const LIST_MARK = /^(?:[-–—*•·▪◦\uf0b7]|\d+\s?(?:\.-|[.)-]))\s*/;
const HEADING = /^[\s,;|"“”]*\[([^[\]]*)\][\s,;:|"“”]*(?:#.*)?$/;
const OPEN_HEADING = /^[\s,;|"“”]*\[/;
/** Excel's note of which separator a CSV file uses. */
const SEPARATOR_NOTE = /^"?sep=.?"?$/i;

const BLANK: WordLine = { kind: 'blank' };

function fault(reason: LineFault): WordLine {
  return { kind: 'fault', reason };
}

/** A category's name, from a heading or a file name, fit to print. */
export function tidyName(name: string): string {
  return printable(name.replace(/\s+/g, ' ').trim()).normalize('NFC');
}

function tidyCell(cell: string): string {
  return cell
    .replace(/\s+/g, ' ')
    .replace(WRAPPING, '')
    .replace(LIST_MARK, '')
    .replace(/\.$/, '')
    .replace(WRAPPING, '')
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('’', "'")
    .toLowerCase()
    .normalize('NFC');
}

function readHeading(line: string): WordLine {
  const name = tidyName(HEADING.exec(line)?.[1] ?? '');
  return name === '' || name.length > MAX_WORD_LENGTH
    ? fault({ key: 'bad-category' })
    : { kind: 'category', name };
}

function readWord(word: string): WordLine {
  // Spaces, hyphens and apostrophes belong between letters only.
  const stranger = /[^\p{L} '-]|^-|-$/u.exec(word);
  if (stranger) return fault({ key: 'not-letters', character: printable(stranger[0]) });
  if (word.length > MAX_WORD_LENGTH) return fault({ key: 'too-long', most: MAX_WORD_LENGTH });
  return { kind: 'word', word };
}

/** What one line of a word file holds, once the marks that editors and spreadsheets add are gone. */
export function parseWordLine(text: string): WordLine {
  const line = text.replace(INVISIBLE, '').trim();
  const [content] = line.split('#', 1);
  if (OPEN_HEADING.test(content)) return readHeading(line);
  if (SEPARATOR_NOTE.test(content)) return BLANK;

  const written = content
    .split(SEPARATOR)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== '');
  if (written.some(({ length }) => length > MAX_CELL_LENGTH))
    return fault({ key: 'too-long', most: MAX_WORD_LENGTH });
  const cells = written.map(tidyCell).filter((cell) => cell !== '');
  if (cells.length === 2 && /^\d+$/.test(cells[0])) return readWord(cells[1]);
  // A second column may be a word, a clue or a translation: there is no telling which.
  if (cells.length > 1) return fault({ key: 'several-words' });
  return cells.length === 0 ? BLANK : readWord(cells[0]);
}
