/** The patterns that are 1-1 and 1-2 in disguise, and are quicker to see than to work out. */
import type { Lesson } from '../engine/lesson.js';
import { spot } from '../messages/lessons.js';

export const SHAPES: readonly Lesson[] = [
  {
    name: '1-2-1',
    title: { es: '1-2-1 y 1-2-2-1', en: '1-2-1 and 1-2-2-1' },
    summary: { es: 'Una pared de un vistazo', en: 'A wall at a glance' },
    tasks: [
      {
        picture: `
         .  .  .  .  .
         1 [1][2][1] 1
         S  M  S  M  S
         #  #  *  #  #`,
        pattern: '1-2-1',
        ask: {
          es: 'Un 1-2-1 es un 1-2 por cada lado. Resuelve las cinco casillas de la pared.',
          en: 'A 1-2-1 is a 1-2 from each side. Solve the five cells of the wall.',
        },
        moral: {
          es: '1-2-1: las minas están frente a los unos, y el resto es seguro.',
          en: '1-2-1: the mines face the 1s, and the rest is safe.',
        },
      },
      {
        picture: `
         .  .  .  .  .  .
         1  1 [1][2][2][1]
         M  S  S  M  M  S
         #  *  #  #  #  *`,
        pattern: '1-2-2-1',
        ask: {
          es: 'Un 1-2-2-1 también son dos 1-2. Resuélvelo, y sigue hasta el borde izquierdo.',
          en: 'A 1-2-2-1 is two 1-2s as well. Solve it, and go on to the left edge.',
        },
        moral: {
          es: '1-2-2-1: las minas están frente a los doses.',
          en: '1-2-2-1: the mines face the 2s.',
        },
      },
      {
        picture: `
         *  *  #  #  *  #  #
         *  S  2  1  1  2  *
         #  M [1] .  .  2  #
         #  S [2] .  1  3  *
         *  M [1] .  1  F  *`,
        pattern: '1-2-1',
        isUnaided: true,
        ask: spot({ es: 'un 1-2-1', en: 'a 1-2-1' }),
        moral: {
          es: 'De lado o contra un borde, las minas siguen frente a los unos.',
          en: 'On its side or against an edge, the mines still face the 1s.',
        },
      },
      {
        picture: `
         #  *  S  S  M  M  S
         #  #  1 [1][2][2][1]
         *  #  1  .  .  .  .
         #  *  3  2  1  .  .
         #  #  F  F  1  .  .`,
        pattern: '1-2-2-1',
        isUnaided: true,
        ask: spot({ es: 'un 1-2-2-1', en: 'a 1-2-2-1' }),
        moral: {
          es: 'Ya no hace falta razonarlo: lo ves, y sabes toda la pared.',
          en: 'You no longer need to work it out: you see it, and you know the whole wall.',
        },
      },
    ],
  },
  {
    name: 'reduction',
    title: { es: 'La reducción', en: 'Reduction' },
    summary: { es: 'Resta las minas que sabes', en: 'Subtract the mines you know' },
    tasks: [
      {
        picture: `
         .  .  1  *  *  #
         .  1  2  #  *  #
         .  1  F  3  S  #
         .  1  1 [2] *  #
         .  .  . [1] #  #`,
        pattern: 'reduction',
        ask: {
          es: 'El 2 resaltado ya toca una bandera: le falta una mina, como a un 1. ¿Qué patrón queda?',
          en: 'The highlighted 2 already touches a flag: it needs one more mine, just like a 1. Which pattern is left?',
        },
        moral: {
          es: 'Parecía un 1-2 y era un 1-1. Resta las banderas antes de buscar un patrón.',
          en: 'It looked like a 1-2 and it was a 1-1. Subtract the flags before you look for a pattern.',
        },
      },
      {
        picture: `
         .  1  F  1  .
         1 [2][3][2] 1
         S  M  S  M  S
         #  *  #  #  #`,
        pattern: 'reduction',
        ask: {
          es: 'Los tres números resaltados tocan la misma bandera. Réstala, y resuelve la pared.',
          en: 'All three highlighted numbers touch the same flag. Subtract it, and solve the wall.',
        },
        moral: {
          es: 'Un 2-3-2 con una mina conocida es un 1-2-1.',
          en: 'A 2-3-2 with one known mine is a 1-2-1.',
        },
      },
      {
        picture: `
         *  #  M  *  #  S  #
         #  #  2 [2][2] F  #
         #  #  1  .  1  2  #
         *  *  1  .  .  1  *
         #  #  2  1  1  2  #
         #  #  *  #  #  *  #`,
        pattern: 'reduction',
        isUnaided: true,
        ask: spot({ es: 'un patrón que sale al restar', en: 'a pattern that shows once you subtract' }),
        moral: {
          es: 'Ese 2-2, menos la bandera, era un 1-2.',
          en: 'That 2-2, minus the flag, was a 1-2.',
        },
      },
    ],
  },
  {
    name: 'hole',
    title: { es: 'Agujero y triángulo', en: 'Hole and triangle' },
    summary: { es: 'Tres seguras de golpe', en: 'Three safe cells at once' },
    tasks: [
      {
        picture: `
         .  .  .  1  *  *
         .  .  .  1  #  #
         1  1 [1] 1  2  #
         *  # [1] *  #  *
         *  S  S  S  #  *`,
        pattern: 'hole',
        ask: {
          es: 'Un 1 se ha metido en la pared. El 1 de fuera pone una mina a uno de sus lados. ¿Y el fondo del agujero?',
          en: 'One 1 sits in a hole in the wall. The 1 outside puts a mine on one side of it. What about the back of the hole?',
        },
        moral: {
          es: 'El agujero: si el número de fuera completa al de dentro, las tres del fondo son seguras.',
          en: 'The hole: when the outer number completes the inner one, the three cells behind are safe.',
        },
      },
      {
        picture: `
         *  S  S  S  #  *
         #  * [1] #  #  #
         1  1 [2] #  #  *
         .  1  3  M  #  *
         .  1  F  *  #  #`,
        pattern: 'triangle',
        ask: {
          es: 'Estos dos comparten tres casillas, y en ellas solo cabe una mina del 2. Hay una mina y tres seguras.',
          en: "These two share three cells, where only one of the 2's mines fits. There is one mine, and three safe cells.",
        },
        moral: {
          es: 'El triángulo es el mismo razonamiento, con tres casillas compartidas.',
          en: 'The triangle is the same reasoning, with three shared cells.',
        },
      },
      {
        picture: `
         #  #  #  #  *  #  *
         *  #  #  *  #  #  #
         S  #  1  1  1  #  *
         S [1][1] .  1  3  #
         S  *  1  .  1  *  *
         #  #  1  .  1  #  #`,
        pattern: 'hole',
        isUnaided: true,
        ask: spot({ es: 'un agujero', en: 'a hole' }),
        moral: {
          es: 'Un número metido en la pared merece siempre un vistazo.',
          en: 'A number set into the wall is always worth a look.',
        },
      },
      {
        picture: `
         #  *  2  #  #  #  #
         1  1  2  *  *  #  #
         .  .  1  2  #  #  *
         1  1 [1] #  #  *  #
         #  * [1] #  *  #  *
         #  S  S  S  #  #  #`,
        pattern: 'triangle',
        isUnaided: true,
        ask: spot({ es: 'un triángulo', en: 'a triangle' }),
        moral: {
          es: 'La mina está en una de las tres compartidas, y las tres del fondo son seguras.',
          en: 'The mine is in one of the three shared cells, and the three behind are safe.',
        },
      },
    ],
  },
];
