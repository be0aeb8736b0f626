/** How a `--words` list was read, and what can be wrong with it. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { type Note, READINGS, type SkipReason } from '../formats/word-list.js';

/** What the accented letters of MS-DOS and of the old Macintosh become, read as Windows-1252. */
const MISREAD = /[\ufffd\u201a\u2021\u00a2-\u00a5]/;

export const wordFileText = catalogue(
  {
    noStandardInput: '--words necesita un archivo o una carpeta: la entrada estándar es para jugar.',
    noFiles: 'la carpeta no tiene ningún archivo .txt, .csv, .tsv ni .json.',
    tooManyFiles: (most: number): string => `la carpeta tiene más de ${most} listas.`,
    documents: {
      spreadsheet:
        'es una hoja de cálculo. Ábrela en Excel o LibreOffice y guárdala como texto: Archivo > Guardar como > CSV.',
      document:
        'es un documento de Word o de otro procesador de textos. Ábrelo y guárdalo como texto: Archivo > Guardar como > Texto sin formato (.txt).',
      pdf: 'es un PDF. Copia sus palabras en un archivo de texto (.txt), una por línea.',
      archive: 'es un archivo comprimido (ZIP). Saca de él la lista y guárdala como texto (.txt o .csv).',
    },
    'bad-json': 'parece JSON, pero está cortado o mal escrito. Revisa sus comas, comillas y corchetes.',
    'not-text':
      'no es un archivo de texto. Guárdalo como texto sin formato (.txt), con una palabra por línea.',
    'too-large': (most: number): string => `la lista pasa del límite de ${most} caracteres.`,
    'too-many-lines': (most: number): string => `la lista pasa del límite de ${most} líneas.`,
    empty: 'no tiene ninguna palabra. Escribe una por línea.',
    noneUsable: 'no tiene ninguna palabra que sirva.',
    skipped: (lines: number): string => `se ${lines === 1 ? 'omite' : 'omiten'} ${count(lines, 'línea')}.`,
    line: (line: number, text: string, reason: string): string => `línea ${line}, «${text}»: ${reason}`,
    more: (lines: number): string => `y ${count(lines, 'línea')} más`,
    'too-long': (most: number): string => `tiene más de ${most} caracteres`,
    unreadable:
      'tiene letras ilegibles: guarda la lista como UTF-8, o indica su codificación con --encoding (cp850 para MS-DOS, macintosh para Mac)',
    unknownEncoding: (name: string): string =>
      `No se conoce la codificación «${name}». Prueba con utf-8, windows-1252, cp850 o macintosh.`,
    notLetters: (character: string): string => `«${character}» no es una letra`,
    'long-category': (most: number): string => `el nombre de la categoría tiene más de ${most} caracteres`,
    'long-clue': (most: number): string => `la pista tiene más de ${most} caracteres`,
    'no-word': 'le falta la palabra',
    title: 'es el título de la lista',
    'bad-category': 'una categoría se escribe [nombre], sola en su línea',
    duplicate: 'está repetida',
    unusable: 'no sirve para este juego',
    header: (line: number): string => `la línea ${line} se toma como encabezado.`,
    readings: {
      clues: 'palabras con sus pistas',
      categories: 'categorías con sus palabras',
      words: 'palabras sueltas',
    },
    guessed: (taken: string, others: readonly string[]): string =>
      `las columnas se leen como ${taken}. Si no es así, añade ${others.join(' o ')}.`,
    unnamed: 'Sin categoría',
    summary: (words: number, categories: number, clues: number): string =>
      `${count(words, 'palabra')}${categories > 0 ? ` en ${count(categories, 'categoría')}` : ''}, ${clues > 0 ? `${clues} con pista` : 'sin pistas'}.`,
  },
  {
    noStandardInput: '--words needs a file or a folder: standard input is for playing.',
    noFiles: 'the folder has no .txt file, and no .csv, .tsv or .json.',
    tooManyFiles: (most) => `the folder has more than ${most} lists.`,
    documents: {
      spreadsheet:
        'it is a spreadsheet. Open it in Excel or LibreOffice and save it as text: File > Save As > CSV.',
      document:
        'it is a document from Word or another word processor. Open it and save it as text: File > Save As > Plain Text (.txt).',
      pdf: 'it is a PDF. Copy its words into a text file (.txt), one a line.',
      archive: 'it is a compressed file (ZIP). Take the list out of it and save it as text (.txt or .csv).',
    },
    'bad-json':
      'it looks like JSON, but it is cut short or badly written. Check its commas, quotes and brackets.',
    'not-text': 'it is not a text file. Save it as plain text (.txt), with one word a line.',
    'too-large': (most) => `the list is over the limit of ${most} characters.`,
    'too-many-lines': (most) => `the list is over the limit of ${most} lines.`,
    empty: 'it has no words. Write one a line.',
    noneUsable: 'it has no usable word.',
    skipped: (lines) => `${count(lines, 'line')} skipped.`,
    line: (line, text, reason) => `line ${line}, "${text}": ${reason}`,
    more: (lines) => `and ${count(lines, 'more line')}`,
    'too-long': (most) => `it has more than ${most} characters`,
    unreadable:
      'has unreadable letters: save the list as UTF-8, or name its encoding with --encoding (cp850 for MS-DOS, macintosh for Mac)',
    unknownEncoding: (name) => `There is no encoding "${name}". Try utf-8, windows-1252, cp850 or macintosh.`,
    notLetters: (character) => `"${character}" is not a letter`,
    'long-category': (most) => `the name of the category has more than ${most} characters`,
    'long-clue': (most) => `the clue has more than ${most} characters`,
    'no-word': 'its word is missing',
    title: 'it is the title of the list',
    'bad-category': 'a category is written [name], alone on its line',
    duplicate: 'it is repeated',
    unusable: 'it does not suit this game',
    header: (line) => `line ${line} is taken as the header.`,
    readings: {
      clues: 'words with their clues',
      categories: 'categories with their words',
      words: 'separate words',
    },
    guessed: (taken, others) =>
      `the columns are read as ${taken}. If they are not, add ${others.join(' or ')}.`,
    unnamed: 'No category',
    summary: (words, categories, clues) =>
      `${count(words, 'word')}${categories > 0 ? ` in ${count(categories, 'category', 'categories')}` : ''}, ${clues > 0 ? `${clues} with a clue` : 'with no clues'}.`,
  },
);

/** `unusable` is the game's own reason for a word that it turns down. */
export function describeSkip(reason: SkipReason, language: Language, unusable?: string): string {
  const text = wordFileText[language];
  if ('most' in reason) return text[reason.key](reason.most);
  if (reason.key === 'not-letters')
    return MISREAD.test(reason.character) ? text.unreadable : text.notLetters(reason.character);
  return reason.key === 'unusable' && unusable ? unusable : text[reason.key];
}

export function describeNote(note: Note, language: Language): string {
  const text = wordFileText[language];
  if (note.key === 'header') return text.header(note.line);
  const others = READINGS.filter((each) => each !== note.reading);
  return text.guessed(
    text.readings[note.reading],
    others.map((each) => `--columns ${each} (${text.readings[each]})`),
  );
}
