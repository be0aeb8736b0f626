/** What can be wrong with a `--words` list. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import type { SkipReason } from '../formats/word-file.js';

export const wordFileText = catalogue(
  {
    noStandardInput: '--words necesita un archivo o una carpeta: la entrada estándar es para jugar.',
    noFiles: 'la carpeta no tiene ningún archivo .txt.',
    tooManyFiles: (most: number): string => `la carpeta tiene más de ${most} archivos .txt.`,
    notText: 'no es un archivo de texto. Guárdalo como texto sin formato (.txt), con una palabra por línea.',
    tooLarge: (most: number): string => `la lista pasa del límite de ${most} caracteres.`,
    tooManyLines: (most: number): string => `la lista pasa del límite de ${most} líneas.`,
    empty: 'no tiene ninguna palabra. Escribe una por línea.',
    noneUsable: 'no tiene ninguna palabra que sirva.',
    skipped: (lines: number): string => `se ${lines === 1 ? 'omite' : 'omiten'} ${count(lines, 'línea')}.`,
    line: (line: number, text: string, reason: string): string => `línea ${line}, «${text}»: ${reason}`,
    more: (lines: number): string => `y ${count(lines, 'línea')} más`,
    tooLong: (most: number): string => `tiene más de ${most} caracteres`,
    notLetters: (character: string): string => `«${character}» no es una letra`,
    'several-words': 'tiene varias columnas; escribe una palabra por línea',
    'bad-category': 'una categoría se escribe [nombre], sola en su línea',
    duplicate: 'está repetida',
    unusable: 'no sirve para este juego',
  },
  {
    noStandardInput: '--words needs a file or a folder: standard input is for playing.',
    noFiles: 'the folder has no .txt file.',
    tooManyFiles: (most) => `the folder has more than ${most} .txt files.`,
    notText: 'it is not a text file. Save it as plain text (.txt), with one word a line.',
    tooLarge: (most) => `the list is over the limit of ${most} characters.`,
    tooManyLines: (most) => `the list is over the limit of ${most} lines.`,
    empty: 'it has no words. Write one a line.',
    noneUsable: 'it has no usable word.',
    skipped: (lines) => `${count(lines, 'line')} skipped.`,
    line: (line, text, reason) => `line ${line}, "${text}": ${reason}`,
    more: (lines) => `and ${count(lines, 'more line')}`,
    tooLong: (most) => `it has more than ${most} characters`,
    notLetters: (character) => `"${character}" is not a letter`,
    'several-words': 'it has several columns; write one word a line',
    'bad-category': 'a category is written [name], alone on its line',
    duplicate: 'it is repeated',
    unusable: 'it does not suit this game',
  },
);

/** `unusable` is the game's own reason for a word that it turns down. */
export function describeSkip(reason: SkipReason, language: Language, unusable?: string): string {
  const text = wordFileText[language];
  if (reason.key === 'too-long') return text.tooLong(reason.most);
  if (reason.key === 'not-letters') return text.notLetters(reason.character);
  return reason.key === 'unusable' && unusable ? unusable : text[reason.key];
}
