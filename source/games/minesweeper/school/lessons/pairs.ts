/** Two numbers at once: all that a Beginner board dealt without guessing can ask for. */
import type { Lesson } from '../engine/lesson.js';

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
          en: 'The 1 at the edge has its mine in one of two cells, and the next 1 touches both. Open the cell that the second has to spare.',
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
          en: 'The 2 needs two mines, and only one fits in the cells that it shares with the 1. Flag the other.',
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
          en: 'Away from the edge it gives two things: a mine beside the 2, and a safe cell beside the 1.',
        },
        moral: {
          es: 'La otra mina del 2 está en las casillas compartidas, y completa al 1.',
          en: "The 2's other mine is in the shared cells, and it completes the 1.",
        },
      },
    ],
  },
  {
    name: 'game',
    title: { es: 'Una partida', en: 'A whole game' },
    summary: { es: 'Todo junto, sin adivinar', en: 'All together, with no guessing' },
    endsPart: true,
    tasks: [
      {
        picture: `
         .  .  .  1  *  #  #  #
         .  .  1  2  #  #  #  #
         .  .  1  *  #  #  #  #
         .  .  1  #  *  #  #  #
         .  .  1  #  *  *  #  *
         .  .  1  *  #  #  #  #`,
        goal: 'clear',
        control: 'hint',
        ask: {
          es: 'Gana este tablero. Si ningún número basta, compara dos vecinos y resta sus banderas: siempre hay una jugada segura.',
          en: 'Win this board. When no number is enough, compare two neighbours, less their flags: there is always a sure move.',
        },
        moral: {
          es: 'Ya sabes todo lo que pide un tablero de Principiante.',
          en: 'You now know all that a Beginner board asks for.',
        },
      },
    ],
  },
];
