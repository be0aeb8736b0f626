/** Both ways to play, for a screen reader. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Config, Marks } from '../engine/rules.js';

export const mastermindSpokenText = catalogue(
  {
    setup: ({ pegs, colors, repeats }: Config): string =>
      `Código de ${pegs} cifras, del 1 al ${colors === 10 ? '9 y el 0' : colors}, que ${repeats ? '' : 'no '}se pueden repetir.`,
    meaning: 'Una negra es una cifra en su sitio; una blanca, una cifra en otro sitio.',
    intro: '/estado repite cómo vas y /ayuda explica las reglas.',
    marks: ({ black, white }: Marks): string => `${count(black, 'negra')} y ${count(white, 'blanca')}.`,
    tries: (tries: number): string => `${tries === 1 ? 'Queda' : 'Quedan'} ${count(tries, 'intento')}.`,
    row: (row: number, code: string, marks: string): string => `Fila ${row}: ${code}, ${marks}`,
    guess: (code: string): string => `Pruebo ${code}.`,
  },
  {
    setup: ({ pegs, colors, repeats }) =>
      `A code of ${pegs} digits, from 1 to ${colors === 10 ? '9 and 0' : colors}, which may ${repeats ? '' : 'not '}repeat.`,
    meaning: 'A black is a digit in its place; a white, a digit in another place.',
    intro: '/state repeats how you stand, and /help explains the rules.',
    marks: ({ black, white }) => `${black} black and ${white} white.`,
    tries: (tries) => `${count(tries, 'try', 'tries')} left.`,
    row: (row, code, marks) => `Row ${row}: ${code}, ${marks}`,
    guess: (code) => `I try ${code}.`,
  },
);
