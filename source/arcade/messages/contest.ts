/** What is said while a shared puzzle is played, in a round or in a challenge. */
import { catalogue, count } from '../../core/catalogue.js';

export const contestText = catalogue(
  {
    round: 'ronda',
    won: '¡Lo has resuelto!',
    lost: 'Se acabaron los intentos.',
    hidden: 'La solución queda oculta mientras alguien siga jugando.',
    goOn: 'seguir',
    notInRound: (word: string): string => `En una ronda no se puede usar ${word}.`,
    notInChallenge: (word: string): string => `En un desafío no se puede usar ${word}.`,
    guesses: (amount: number): string => count(amount, 'intento'),
    misses: (amount: number): string => count(amount, 'fallo'),
    mines: (amount: number): string => count(amount, 'mina'),
    penalty: (seconds: number): string => `¡Mina! Queda marcada y te cuesta ${seconds} segundos.`,
    solved: 'resuelto',
    unsolved: 'sin resolver',
  },
  {
    round: 'round',
    won: 'You solved it!',
    lost: 'No tries left.',
    hidden: 'The answer stays hidden while anyone is still playing.',
    goOn: 'continue',
    notInRound: (word) => `${word} cannot be used in a round.`,
    notInChallenge: (word) => `${word} cannot be used in a challenge.`,
    guesses: (amount) => count(amount, 'guess', 'guesses'),
    misses: (amount) => count(amount, 'miss', 'misses'),
    mines: (amount) => count(amount, 'mine'),
    penalty: (seconds) => `A mine! It is flagged, and costs you ${seconds} seconds.`,
    solved: 'solved',
    unsolved: 'not solved',
  },
);

/** What Enter does once a challenge has been played. */
export const COMPARE_LABEL = { es: 'ver el resultado', en: 'see the result' };
