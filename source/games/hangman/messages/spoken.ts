/** A round for a screen reader. Places count letters, from 1. */
import { catalogue, count, listOf } from '../../../core/catalogue.js';

export const hangmanSpokenText = catalogue(
  {
    word: (letters: number): string => `Palabra de ${count(letters, 'letra')}.`,
    phrase: (lengths: readonly string[], letters: number): string =>
      `Frase de ${count(letters, 'letra')}, en palabras de ${listOf(lengths, 'es')}.`,
    hit: (letter: string, places: readonly string[]): string =>
      `La ${letter} está en ${listOf(places, 'es')}.`,
    miss: (letter: string): string => `La ${letter} no está.`,
    wrongWord: (word: string): string => `No es ${word}.`,
    hinted: 'Con la pista, esta ronda ya no da puntos.',
    hidden: (letters: number): string => `${letters === 1 ? 'Falta' : 'Faltan'} ${count(letters, 'letra')}.`,
    tries: (tries: number): string => `${tries === 1 ? 'Queda' : 'Quedan'} ${count(tries, 'intento')}.`,
    spelt: (parts: readonly string[]): string => `Tienes: ${parts.join(', ')}.`,
    gaps: (gaps: number): string => (gaps === 1 ? 'hueco' : `${gaps} huecos`),
    joiners: { ' ': 'espacio', '-': 'guion', "'": 'apóstrofo' } as Record<string, string | undefined>,
    misses: (guesses: readonly string[]): string => `Fallos: ${guesses.join(', ')}.`,
    points: (points: number): string => `Llevas ${count(points, 'punto')}.`,
    intro: 'Escribe una letra o la palabra entera. /estado repite cómo vas y /ayuda explica las reglas.',
    words: '/estado repite cómo vas. Al acabar, /revisar repasa la ronda y /compartir da su resumen.',
    again: '¿Otra ronda? (s/n): ',
  },
  {
    word: (letters) => `A word of ${count(letters, 'letter')}.`,
    phrase: (lengths, letters) =>
      `A phrase of ${count(letters, 'letter')}, in words of ${listOf(lengths, 'en')}.`,
    hit: (letter, places) => `The ${letter} is at ${listOf(places, 'en')}.`,
    miss: (letter) => `There is no ${letter}.`,
    wrongWord: (word) => `It is not ${word}.`,
    hinted: 'After a hint, this round earns no points.',
    hidden: (letters) => `${count(letters, 'letter')} to find.`,
    tries: (tries) => `${count(tries, 'try', 'tries')} left.`,
    spelt: (parts) => `You have: ${parts.join(', ')}.`,
    gaps: (gaps) => (gaps === 1 ? 'blank' : `${gaps} blanks`),
    joiners: { ' ': 'space', '-': 'hyphen', "'": 'apostrophe' },
    misses: (guesses) => `Misses: ${guesses.join(', ')}.`,
    points: (points) => `${count(points, 'point')} so far.`,
    intro: 'Type a letter or the whole word. /state repeats how you stand, and /help explains the rules.',
    words: '/state repeats how you stand. At the end, /review goes over the round and /share sums it up.',
    again: 'Another round? (y/n): ',
  },
);
