/** Characters as a screen reader should say them. */
import { catalogue } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';

/** The letters that sound like another, and the signs that a reader would take for a pause. */
// prettier-ignore
const NAMES = catalogue<Record<string, string | undefined>>(
  {
    b: 'be', v: 'uve', w: 'uve doble', y: 'i griega', ñ: 'eñe', ß: 'eszett',
    ' ': 'espacio', '-': 'guion', "'": 'apóstrofo', ',': 'coma', '.': 'punto', ':': 'dos puntos', ';': 'punto y coma',
    '¿': 'abre interrogación', '?': 'cierra interrogación', '¡': 'abre exclamación', '!': 'cierra exclamación',
    '(': 'abre paréntesis', ')': 'cierra paréntesis', '"': 'comillas', '«': 'abre comillas', '»': 'cierra comillas',
  },
  {
    b: 'b for bravo', d: 'd for delta', m: 'm for Mike', n: 'n for November', ñ: 'n with tilde', ß: 'sharp s',
    ' ': 'space', '-': 'hyphen', "'": 'apostrophe', ',': 'comma', '.': 'full stop', ':': 'colon', ';': 'semicolon',
    '¿': 'opening question mark', '?': 'question mark', '¡': 'opening exclamation mark', '!': 'exclamation mark',
    '(': 'opening bracket', ')': 'closing bracket', '"': 'quote', '«': 'opening quote', '»': 'closing quote',
  },
);

/** Anything else, a whole word too, is said as it is written. */
export function spokenLetter(character: string, language: Language): string {
  return (character.length === 1 && NAMES[language][character]) || character;
}
