/** Two numbers at once: all that a Beginner board dealt without guessing can ask for. */
import type { Lesson } from '../engine/lesson.js';
import { spot } from '../messages/lessons.js';

export const PAIRS: readonly Lesson[] = [
  {
    name: '1-1',
    title: { es: 'El 1-1', en: 'The 1-1' },
    summary: { es: 'Dos números, una mina', en: 'Two numbers, one mine' },
    tasks: [
      {
        picture: `
         .  .  .  .  .
        [1][1] 1  1  1
         *  #  S  *  #
         #  #  *  #  #`,
        pattern: '1-1',
        ask: {
          es: 'La mina del 1 del borde está en una de sus dos casillas, y el 1 de al lado toca las dos. Abre la casilla que le sobra al segundo.',
          en: 'The 1 at the edge has its mine in one of two cells, and the next 1 touches both. Open the cell that only the second 1 touches.',
        },
        moral: {
          es: 'No sabes cuál de las dos es la mina, pero ya completa al segundo 1: su otra casilla es segura.',
          en: 'You cannot tell which of the two is the mine, but it completes the second 1: its other cell is safe.',
        },
      },
      {
        picture: `
         *  #  1  *  #  #
         1  1  1  1  #  *
         .  .  .  1  S  *
         .  .  . [1] *  #
         .  .  . [1] #  #`,
        pattern: '1-1',
        ask: {
          es: 'Lo mismo, de lado. Empieza por el 1 que toca solo dos casillas tapadas.',
          en: 'The same, on its side. Start from the 1 that touches only two hidden cells.',
        },
        moral: {
          es: 'Un 1-1 que sale de un borde: la tercera casilla es segura.',
          en: 'A 1-1 that starts from an edge: the third cell is safe.',
        },
      },
      {
        picture: `
         #  *  *  #  #  #  #
         #  #  3  *  #  S  #
         *  #  1 [1][1] 1  *
         *  #  1  .  .  1  #
         #  *  2  2  2  2  #
         #  #  *  #  *  *  #`,
        pattern: '1-1',
        isUnaided: true,
        ask: spot({ es: 'un 1-1', en: 'a 1-1' }),
        moral: {
          es: 'Un 1-1 no necesita el borde: basta con que un 1 toque solo dos casillas tapadas.',
          en: 'A 1-1 works away from the edge too, as long as one 1 touches only two hidden cells.',
        },
      },
    ],
  },
  {
    name: '1-2',
    title: { es: 'El 1-2', en: 'The 1-2' },
    summary: { es: 'La mina que no cabe', en: 'The mine that does not fit' },
    tasks: [
      {
        picture: `
         .  .  .  .  .
        [1][2] 2  2  1
         *  #  M  *  #
         #  *  #  #  *`,
        pattern: '1-2',
        ask: {
          es: 'El 2 necesita dos minas, y en las casillas que comparte con el 1 solo cabe una. Marca la otra.',
          en: 'The 2 needs two mines, and only one fits in the cells it shares with the 1. Flag the other.',
        },
        moral: {
          es: 'En un 1-2, la casilla que solo toca el 2 es una mina.',
          en: 'In a 1-2, the cell that only the 2 touches is a mine.',
        },
      },
      {
        picture: `
         .  .  .  .  .  1  #
         1  2  2 [2][1] 2  *
         #  *  M  #  *  S  #
         #  #  *  #  *  *  *`,
        pattern: '1-2',
        ask: {
          es: 'Lejos del borde da dos cosas: una mina junto al 2, y una casilla segura junto al 1.',
          en: 'Away from the edge you get two things: a mine beside the 2, and a safe cell beside the 1.',
        },
        moral: {
          es: 'La otra mina del 2 está en las casillas compartidas, y completa al 1.',
          en: "The 2's other mine is in the shared cells, and it completes the 1.",
        },
      },
      {
        picture: `
         *  S  #  *  M  #  #
         *  2 [1][2] 2  2  #
         #  1  .  .  .  1  *
         #  1  1  1  1  2  #
         #  #  *  #  #  *  #
         #  #  #  *  #  *  #`,
        pattern: '1-2',
        isUnaided: true,
        ask: spot({ es: 'un 1-2', en: 'a 1-2' }),
        moral: {
          es: 'Cuando veas un 1 junto a un 2 en una pared, mira la casilla que solo toca el 2.',
          en: 'When you see a 1 beside a 2 on a wall, look at the cell that only the 2 touches.',
        },
      },
    ],
  },
  {
    name: 'game',
    title: { es: 'Una partida', en: 'A whole game' },
    summary: { es: 'Todo junto, sin adivinar', en: 'Put it all together' },
    endsPart: true,
    tasks: [
      {
        picture: `
         *  1  .  .  .  1  #
         #  1  .  .  1  2  *
         1  1  1 [1][2] F  2
         *  #  3  *  #  S  #
         #  #  *  *  #  *  *`,
        pattern: 'reduction',
        ask: {
          es: 'Antes de jugar, cinco disfraces del 1-1 y del 1-2. El 2 resaltado ya toca una bandera, así que cuenta como un 1. Abre la casilla que le sobra.',
          en: 'First, the 1-1 and the 1-2 in five disguises. The highlighted 2 already touches a flag, so it counts as a 1. Open its spare cell.',
        },
        moral: {
          es: 'Restar las minas conocidas se llama reducción. Aquí quedaba un 1-1.',
          en: 'Subtracting the known mines is called reduction. Here it left a 1-1.',
        },
      },
      {
        picture: `
         .  .  .  1  *  #
         1  1 [1] 2  #  *
         #  * [1] #  *  *
         *  S  S  S  #  #`,
        pattern: 'hole',
        ask: {
          es: 'Un 1-1 que entra en la pared. La mina del 1 de arriba completa también al de abajo: abre las tres que le sobran.',
          en: 'A 1-1 going into the wall. The mine beside the upper 1 also completes the lower 1: open its three spare cells.',
        },
        moral: {
          es: 'Las pistas lo llaman agujero.',
          en: 'The hints call this a hole.',
        },
      },
      {
        picture: `
         #  *  1  #  *  S
         2  2  1 [1][1] S
         *  1  .  1  #  S
         #  1  .  1  *  #`,
        pattern: 'triangle',
        ask: {
          es: 'Otro 1-1. Las tres casillas del 1 de la izquierda tocan también al de la derecha: abre las que le sobran a este.',
          en: 'Another 1-1. All three cells of the left 1 also touch the right 1, so its other cells are safe. Open them.',
        },
        moral: {
          es: 'Con tres casillas compartidas, se llama triángulo.',
          en: 'With three shared cells, it is called a triangle.',
        },
      },
      {
        picture: `
         .  . [1] M  #
         .  . [2] S  *
         .  . [1] M  #`,
        pattern: '1-2-1',
        ask: {
          es: 'Aquí hay un 1-2 desde arriba y otro desde abajo. Marca la mina de cada uno, y abre la casilla que queda en medio.',
          en: 'Here is a 1-2 from above and another from below. Flag the mine of each, and open the cell between them.',
        },
        moral: {
          es: 'Es el 1-2-1: las minas están frente a los unos.',
          en: 'That is the 1-2-1: the mines face the 1s.',
        },
      },
      {
        picture: `
         .  . [1] S  #  *
         .  . [2] M  #  #
         .  . [2] M  *  #
         .  . [1] S  #  #`,
        pattern: '1-2-2-1',
        ask: {
          es: 'Otra vez un 1-2 desde cada extremo. Marca sus dos minas, y abre las otras dos casillas de la pared.',
          en: 'Again a 1-2 from each end. Flag their two mines, and open the other two cells of the wall.',
        },
        moral: {
          es: 'Es el 1-2-2-1: las minas están frente a los doses. Ahora, un tablero entero.',
          en: 'That is the 1-2-2-1: the mines face the 2s. Now for a whole board.',
        },
      },
      {
        picture: `
         .  .  1  *  #  #  #
         .  1  2  #  #  #  #
         .  1  *  #  #  #  #
         .  1  #  *  #  #  #
         .  1  #  *  *  #  *
         .  1  *  #  #  #  #`,
        goal: 'clear',
        control: 'hint',
        ask: {
          es: 'Gana este tablero. Si ningún número basta, compara dos vecinos y resta sus banderas: siempre hay una jugada segura.',
          en: 'Win this board. When one number is not enough, compare two, minus their flags. There is always a safe move.',
        },
        moral: {
          es: 'Ya sabes todo lo que pide un tablero de Principiante sin adivinar.',
          en: 'You now know all you need to win a no-guess Beginner board.',
        },
      },
    ],
  },
];
