/** Lines as a screen reader should get them: words, with no drawings and no alignment. */
import { catalogue } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { unstyled } from '../text/look.js';

/** So wide that nothing wraps: a reader pauses at the end of each line, even in the middle of a sentence. */
export const SPOKEN_COLUMNS = 1000;

const signs = catalogue<Record<string, string>>(
  {
    '✓': 'sí',
    '✗': 'no',
    '★': 'estrella',
    '⚑': 'bandera',
    '×': 'por',
    '←': 'izquierda',
    '→': 'derecha',
    '↑': 'arriba',
    '↓': 'abajo',
  },
  {
    '✓': 'yes',
    '✗': 'no',
    '★': 'star',
    '⚑': 'flag',
    '×': 'by',
    '←': 'left',
    '→': 'right',
    '↑': 'up',
    '↓': 'down',
  },
);

/** Boxes, blocks, shapes and Braille, and ASCII's rules. A share code may hold any run of hyphens. */
const DRAWING = /[\u2500-\u25ff\u2800-\u28ff]+|(?<!\S)[-=+|]{3,}(?!\S)/g;
const GAP = /\s{2,}|(?<!\S)·(?!\S)/;

/** What stands apart in a line: a table's cells, or the items between dots. */
export function partsOf(line: string): string[] {
  const words = unstyled(line).replace(DRAWING, '  ').replaceAll('\u00a0', ' ');
  return words
    .split(GAP)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

/** The parts with commas between, except where one ends in a pause of its own. */
export function joinParts(parts: readonly string[]): string {
  return parts
    .map((part, index) => (index === parts.length - 1 || /[.,:;!?]$/.test(part) ? part : `${part},`))
    .join(' ');
}

export function aloud(line: string, language: Language): string {
  return joinParts(partsOf(line))
    .replace(/ ?([✓✗★⚑×←→↑↓]) ?/g, (_, sign) => ` ${signs[language][sign]} `)
    .replace(/ +(?=[ ,.])/g, '')
    .trim();
}

/** Each line as it is read aloud, without the lines that say nothing. */
export function linesAloud(lines: readonly string[], language: Language): string[] {
  return lines.flatMap((line) => line.split('\n')).flatMap((line) => aloud(line, language) || []);
}

/** A row of a table, with each cell after its heading. */
export function rowAloud(headings: readonly string[], cells: readonly string[]): string {
  const named = cells.flatMap((cell, index) => {
    const [heading, value] = [headings[index] ?? '', cell].map((text) => joinParts(partsOf(text)));
    if (value === '' || value === '-') return [];
    return /\p{L}/u.test(heading) ? `${heading} ${value}` : value;
  });
  return joinParts(named);
}
