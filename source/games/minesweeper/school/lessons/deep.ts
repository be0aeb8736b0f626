/** Three numbers at once. */
import type { Lesson } from '../engine/lesson.js';
import { spot } from '../messages/lessons.js';

export const DEEP: readonly Lesson[] = [
  {
    name: 'corner',
    title: { es: 'Las esquinas', en: 'Corners' },
    summary: { es: '1-3-1 y 2-2-2', en: '1-3-1 and 2-2-2' },
    tasks: [
      {
        picture: `
         #  *  #  *  #  *
         *  #  S  *  #  M
         *  3  1 [1][3] *
         *  2  .  . [1] #
         #  2  1  1  1  S
         #  *  #  #  *  #`,
        pattern: 'corner',
        ask: {
          es: 'Cada 1 le da al 3 una mina como mucho. ¿Dónde está la tercera? ¿Y qué casilla de cada 1 queda libre?',
          en: 'The 3 shares at most one mine with each 1. Where is its third? And which cell is then safe beside each 1?',
        },
        moral: {
          es: '1-3-1: la esquina es una mina, y los dos extremos son seguros.',
          en: '1-3-1: the corner is a mine, and both ends are safe.',
        },
      },
      {
        picture: `
         *  S  *  #  M  #
         #  # [2][2] 2  #
         *  * [2] .  1  *
         *  M  4  2  3  #
         #  #  *  *  #  *
         #  *  #  #  #  #`,
        pattern: 'corner',
        ask: {
          es: 'Cada 2 de los lados le da al 2 de la esquina una mina por lo menos. Abre la casilla que le sobra, y marca dos minas.',
          en: 'The corner 2 shares at least one mine with each outer 2. Open its spare cell, and flag two mines.',
        },
        moral: {
          es: '2-2-2 es lo contrario: la esquina es segura, y los dos extremos son minas.',
          en: '2-2-2 is the opposite: the corner is safe, and both ends are mines.',
        },
      },
      {
        picture: `
         #  #  *  #  #  *  *
         #  2  1  1  1  2  S
         *  1  .  .  . [1] #
         #  2  1  1 [1][3] *
         #  *  #  S  *  #  M
         #  #  #  *  #  #  #`,
        pattern: 'corner',
        isUnaided: true,
        ask: spot({ es: 'una esquina que se resuelve', en: 'a corner that can be solved' }),
        moral: {
          es: 'De las cuatro esquinas, solo el 1-3-1 decidía algo.',
          en: 'Of the four corners, only the 1-3-1 proved anything.',
        },
      },
    ],
  },
  {
    name: 'chain',
    title: { es: 'Las cadenas', en: 'Chains' },
    summary: { es: 'De un número al siguiente', en: 'From one number to the next' },
    tasks: [
      {
        picture: `
         . [1] #  #  *  #
        [1][2] *  #  #  #
         *  #  S  *  #  *
         #  #  #  *  #  #`,
        pattern: 'chain',
        ask: {
          es: 'Cada 1 tiene su mina en dos casillas que el 2 también toca. Suma lo que le dan: ¿qué casilla le sobra?',
          en: 'Each 1 has its mine in two cells that the 2 also touches. That makes two mines for the 2. Which cell is left over?',
        },
        moral: {
          es: 'Piensa en grupos: «en estas dos hay una mina» sirve tanto como una bandera.',
          en: 'Think in groups: "these two hold one mine" is as useful as a flag.',
        },
      },
      {
        picture: `
         #  #  *  #  #  #
         S  #  *  M  #  *
         * [2][2] 3  *  *
         # [1] .  1  #  *`,
        pattern: 'chain',
        ask: {
          es: 'El 1 le da una mina al primer 2, que se queda en un 1 para la fila de arriba. Compáralo con el otro 2: una mina y una segura.',
          en: 'The first 2 shares one mine with the 1, so it acts as a 1 for the row above. Compare it with the other 2: one mine, one safe cell.',
        },
        moral: {
          es: 'Una cadena lleva lo que sabe un número hasta el siguiente.',
          en: 'In a chain, what you learn from one number solves the next.',
        },
      },
      {
        picture: `
         #  #  #  *  *  #  *
         #  #  *  3  2  3  #
         #  *  #  2  1  2  *
         #  M  #  *  1  #  *
         #  # [3][1] 1  1  1
         #  * [1] .  .  .  .`,
        pattern: 'chain',
        isUnaided: true,
        ask: spot({ es: 'una cadena de tres números', en: 'a chain of three numbers' }),
        moral: {
          es: 'Cada 1 le da al 3 una mina como mucho, así que la tercera está en la casilla que le queda.',
          en: 'The 3 shares at most one mine with each 1, so the third is in its last cell.',
        },
      },
    ],
  },
];
