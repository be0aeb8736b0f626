/** A match for a screen reader. Lists have no "and", which in Spanish is the letter y. */
import { catalogue, count } from '../../../core/catalogue.js';
import { aWordOf } from './play.js';

export const wordleSpokenText = catalogue(
  {
    intro: (length: number): string =>
      `Escribe una palabra de ${length} letras. /estado repite cómo vas y /ayuda explica las reglas.`,
    ordinals: [
      'primera',
      'segunda',
      'tercera',
      'cuarta',
      'quinta',
      'sexta',
      'séptima',
      'octava',
      'novena',
      'décima',
      'undécima',
      'duodécima',
    ],
    groups: {
      correct: (letters: readonly string[]): string => `${letters.join(', ')} en su sitio`,
      present: (letters: readonly string[]): string => `${letters.join(', ')} en otro sitio`,
      spare: (letters: readonly string[]): string => `${letters.join(', ')} de más`,
      absent: (letters: readonly string[]): string =>
        letters.length === 1 ? `la ${letters[0]} no está` : `${letters.join(', ')} no están`,
    },
    tries: (tries: number): string => `${tries === 1 ? 'Queda' : 'Quedan'} ${count(tries, 'intento')}.`,
    gap: 'hueco',
    placed: (letters: readonly string[]): string => `Tienes: ${letters.join(', ')}.`,
    unplaced: (letters: readonly string[]): string => `Por colocar: ${letters.join(', ')}.`,
    ruledOut: (letters: readonly string[]): string => `Descartadas: ${letters.join(', ')}.`,
  },
  {
    intro: (length) =>
      `Type ${aWordOf(length)}. /state describes the game so far, and /help explains the rules.`,
    ordinals: [
      'first',
      'second',
      'third',
      'fourth',
      'fifth',
      'sixth',
      'seventh',
      'eighth',
      'ninth',
      'tenth',
      'eleventh',
      'twelfth',
    ],
    groups: {
      correct: (letters) => `${letters.join(', ')} in place`,
      present: (letters) => `${letters.join(', ')} elsewhere`,
      spare: (letters) => `${letters.join(', ')} not needed`,
      absent: (letters) => `${letters.join(', ')} not in the word`,
    },
    tries: (tries) => `${count(tries, 'try', 'tries')} left.`,
    gap: 'blank',
    placed: (letters) => `You have: ${letters.join(', ')}.`,
    unplaced: (letters) => `Still to place: ${letters.join(', ')}.`,
    ruledOut: (letters) => `Ruled out: ${letters.join(', ')}.`,
  },
);
