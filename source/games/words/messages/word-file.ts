/** How a `--words` list was read, and what can be wrong with it. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { MAX_LINES, MAX_UNPACKED, MAX_WIDTH } from '../formats/word-file.js';
import { type Doubt, READINGS, type Reading, type SkipReason } from '../formats/word-list.js';

const FLAGS_ES = 'elígelas con --word-column, --clue-column y --category-column';
const FLAGS_EN = 'pick them with --word-column, --clue-column and --category-column';

export const wordFileText = catalogue(
  {
    noStandardInput: '--words necesita un archivo o una carpeta: la entrada estándar es para jugar.',
    noFiles: 'la carpeta no tiene ningún archivo .txt, .csv, .tsv, .json, .xlsx, .ods ni .kvtml.',
    tooManyFiles: (most: number): string => `la carpeta tiene más de ${most} listas.`,
    documents: {
      spreadsheet:
        'es una hoja de cálculo en un formato que no se puede leer. Ábrela y guárdala como .xlsx, .ods o .csv: Archivo > Guardar como.',
      locked: 'está protegido con contraseña. Ábrelo y guarda una copia sin ella.',
      damaged: 'está dañado o incompleto. Ábrelo con el programa que lo creó y guárdalo de nuevo.',
      unpacked: `descomprimido pasa del límite de ${MAX_UNPACKED / 1e6} MB. Copia la lista en una hoja de cálculo nueva.`,
      extent: `tiene celdas más allá de la fila ${MAX_LINES} o de la columna ${MAX_WIDTH}, que son el límite. Copia la lista en una hoja de cálculo nueva.`,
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
    notLetters: (character: string): string => `una palabra no puede llevar «${character}»`,
    'no-letters': 'no tiene ninguna letra',
    'long-category': (most: number): string => `el nombre de la categoría tiene más de ${most} caracteres`,
    'long-clue': (most: number): string => `la definición tiene más de ${most} caracteres`,
    'no-word': 'le falta la palabra',
    title: 'es el título de la lista',
    'bad-category': 'una categoría se escribe [nombre], sola en su línea',
    duplicate: 'está repetida',
    unusable: 'no sirve para este juego',
    header: (line: number): string => `la línea ${line} se toma como encabezado.`,
    readings: {
      clues: 'palabras con sus definiciones',
      categories: 'categorías con sus palabras',
      words: 'palabras sueltas',
      lines: 'frases enteras, una por línea',
    },
    parts: { word: 'Palabra', clue: 'Definición', category: 'Categoría', none: 'No se usa' },
    picked: 'se lee como elegiste.',
    leftOut: 'queda fuera, como elegiste.',
    noColumn: (name: string, columns: string): string =>
      `no hay columna «${name}», o se ha pedido dos veces. Las columnas son: ${columns}.`,
    doubts: {
      letters:
        'hay letras que no se leen bien. Indica la codificación con --encoding (cp850 para MS-DOS, macintosh para Mac).',
      header: `los encabezados no dejan claro qué es cada columna. Compruébalas, o ${FLAGS_ES}.`,
      numbers: 'los números no se toman como parte de las palabras. Si lo son, añade --columns lines.',
      title:
        'la primera línea se toma como una palabra. Si es un título, escribe # delante; si no, añade --columns lines.',
      sheets:
        'se juegan las palabras de todas las hojas. Si es lo que quieres, añade --word-column; si no, guarda la lista aparte.',
    },
    guessed: (taken: string, others: readonly string[]): string =>
      `las columnas se leen como ${taken}. Si no es así, añade ${others.join(' o ')}, o ${FLAGS_ES}.`,
    unnamed: 'Sin categoría',
    summary: (words: number, categories: number, clues: number): string =>
      `${count(words, 'palabra')}${categories > 0 ? ` en ${count(categories, 'categoría')}` : ''}, ${clues > 0 ? `${clues} con definición` : 'sin definiciones'}.`,
  },
  {
    noStandardInput: '--words needs a file or a folder: standard input is for playing.',
    noFiles: 'the folder has no .txt file, and no .csv, .tsv, .json, .xlsx, .ods or .kvtml.',
    tooManyFiles: (most) => `the folder has more than ${most} lists.`,
    documents: {
      spreadsheet:
        'it is a spreadsheet in a format that cannot be read. Open it and save it as .xlsx, .ods or .csv: File > Save As.',
      locked: 'it is locked with a password. Open it and save a copy without one.',
      damaged: 'it is damaged or incomplete. Open it in the program that made it, and save it again.',
      unpacked: `unpacked, it is over the limit of ${MAX_UNPACKED / 1e6} MB. Copy the list into a new spreadsheet.`,
      extent: `it has cells beyond row ${MAX_LINES} or column ${MAX_WIDTH}, which are the limit. Copy the list into a new spreadsheet.`,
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
    notLetters: (character) => `a word cannot have "${character}"`,
    'no-letters': 'it has no letters',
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
      lines: 'whole phrases, one a line',
    },
    parts: { word: 'Word', clue: 'Clue', category: 'Category', none: 'Not used' },
    picked: 'it is read as you chose.',
    leftOut: 'it is left out, as you chose.',
    noColumn: (name, columns) =>
      `there is no column "${name}", or it is asked for twice. The columns are: ${columns}.`,
    doubts: {
      letters:
        'some letters do not come out. Name the encoding with --encoding (cp850 for MS-DOS, macintosh for Mac).',
      header: `the headings leave it unclear which column is which. Check them, or ${FLAGS_EN}.`,
      numbers: 'the numbers are not taken as part of the words. If they are, add --columns lines.',
      title:
        'the first line is taken as a word. If it is a title, put # in front; if not, add --columns lines.',
      sheets:
        'the words of every sheet are played. If you want that, add --word-column; if not, save the list by itself.',
    },
    guessed: (taken, others) =>
      `the columns are read as ${taken}. If they are not, add ${others.join(' or ')}, or ${FLAGS_EN}.`,
    unnamed: 'No category',
    summary: (words, categories, clues) =>
      `${count(words, 'word')}${categories > 0 ? ` in ${count(categories, 'category', 'categories')}` : ''}, ${clues > 0 ? `${clues} with a clue` : 'with no clues'}.`,
  },
);

/** `unusable` is the game's own reason for a word that it turns down. */
export function describeSkip(reason: SkipReason, language: Language, unusable?: string): string {
  const text = wordFileText[language];
  if ('most' in reason) return text[reason.key](reason.most);
  if (reason.key === 'not-letters') return text.notLetters(reason.character);
  return reason.key === 'unusable' && unusable ? unusable : text[reason.key];
}

/** It names the flags that settle the matter. */
export function describeDoubt(doubt: Doubt, reading: Reading, language: Language): string {
  const text = wordFileText[language];
  if (doubt !== 'guessed' && doubt !== 'columns') return text.doubts[doubt];
  const others = READINGS.filter((each) => each !== reading);
  return text.guessed(
    text.readings[reading],
    others.map((each) => `--columns ${each} (${text.readings[each]})`),
  );
}
