/** What is left when the patterns run out, and playing with fewer clicks. */
import type { Lesson } from '../engine/lesson.js';
import { spot } from '../messages/lessons.js';

export const MASTERY: readonly Lesson[] = [
  {
    name: 'count',
    title: { es: 'El contador', en: 'The mine counter' },
    summary: { es: 'Las minas que quedan', en: 'Counting the mines left' },
    tasks: [
      {
        picture: `
         .  .  .  .  .  .
         .  .  .  .  1  1
         .  .  1  2  4  F
         .  .  2  F  F  F
         .  .  2  F  S  S`,
        pattern: 'count',
        ask: {
          es: 'Ningún número toca las dos últimas casillas. Mira el contador de minas: dice cuántas minas quedan sin bandera.',
          en: 'No number touches the last two cells. Look at the mine counter: it shows how many mines are still unflagged.',
        },
        moral: {
          es: 'Con el contador a 0, todo lo que queda es seguro.',
          en: 'With the counter at 0, everything left is safe.',
        },
      },
      {
        picture: `
         S  S [1] .  .
         S  M  2  1  .
        [1] 2  F  1  .
         .  1  1  1  .`,
        pattern: 'count',
        ask: {
          es: 'Queda una sola mina, y tiene que servirles a los dos unos. ¿Dónde está? Abre las demás.',
          en: 'Just one mine is left, and it has to serve both 1s. Where is it? Open the other cells.',
        },
        moral: {
          es: 'Los números admitían una mina o dos. El contador decide.',
          en: 'The numbers allowed one mine or two. The counter decides.',
        },
      },
      {
        picture: `
         M  M [1] .  .
         M  S  2  1  .
        [1] 2  F  1  .
         .  1  1  1  .`,
        pattern: 'count',
        ask: {
          es: 'Los mismos números, pero ahora quedan tres minas. ¿Qué casilla se libra?',
          en: 'The same numbers, but now three mines are left. Which cell is safe?',
        },
        moral: {
          es: 'Al final de una partida, cuenta antes de adivinar.',
          en: 'At the end of a game, count before you guess.',
        },
      },
      {
        picture: `
         S  S  S  S  S  S
         #  #  *  #  #  *
         # [2] 1  1 [2] *
         *  1  .  .  1  #`,
        pattern: 'count',
        isUnaided: true,
        ask: spot({ es: 'un caso para el contador de minas', en: 'a case for the mine counter' }),
        moral: {
          es: 'Los dos doses no comparten casillas y se llevan las cuatro minas: el resto es seguro.',
          en: 'The two 2s share no cells, so they account for all four mines. The rest is safe.',
        },
      },
    ],
  },
  {
    name: 'guess',
    title: { es: 'Adivinar bien', en: 'Guessing well' },
    summary: { es: 'Cuando nada es seguro', en: 'When nothing is certain' },
    tasks: [
      {
        picture: `
         G  G  G  #  *  #
         G [1] G  * [3] #
         g  G  G  #  #  *`,
        goal: 'guess',
        ask: {
          es: 'A veces hay que apostar. El 1 tiene una mina entre 8 casillas, y el 3 tiene tres. Elige la mejor apuesta.',
          en: 'Sometimes you must guess. The 1 has one mine among 8 cells, and the 3 has three. Pick the best guess.',
        },
        moral: {
          es: 'El riesgo junto a un número es, más o menos, las minas que le faltan divididas entre sus casillas tapadas.',
          en: 'The risk beside a number is roughly the mines it needs, divided by its hidden cells.',
        },
      },
      {
        picture: `
         . [1] *  G  G  g  G
         . [1] #  G  G  G  G`,
        goal: 'guess',
        ask: {
          es: 'Junto a los unos es cara o cruz. La otra mina está en alguna de las 8 casillas del fondo. Elige.',
          en: 'Beside the 1s it is a coin toss. The other mine is in one of the 8 cells beyond. Take your pick.',
        },
        moral: {
          es: 'Lejos de los números suele haber menos riesgo. A igual riesgo elige una esquina, que abre más a menudo.',
          en: 'Far from the numbers the risk is often lower. At equal risk, pick a corner: it opens an area more often.',
        },
      },
      {
        picture: `
         #  #  #  2  *  #
         *  #  *  2  1  1
         *  *  S  1  .  .
         #  *  #  1  .  .
         #  #  *  1  .  .`,
        control: 'hint',
        ask: {
          es: 'Parece que toca apostar otra vez. ¿Seguro? Repasa los números de dos en dos.',
          en: 'It looks like another guess. Is it? Go over the numbers two at a time.',
        },
        moral: {
          es: 'Los dos doses funcionan como un 1-1. La mejor apuesta es la que no hace falta.',
          en: 'The two 2s worked like a 1-1. The best guess is the one you do not need.',
        },
      },
    ],
  },
  {
    name: 'efficiency',
    title: { es: '3BV y eficiencia', en: '3BV and efficiency' },
    summary: { es: 'Gana con menos clics', en: 'Win with fewer clicks' },
    endsPart: true,
    tasks: [
      {
        picture: `
         .  1  F  S  S  S
         .  1  1  2  S  S
         .  .  .  1  F  S
         .  .  .  1  1  1
         .  .  .  .  .  .`,
        mostClicks: 2,
        ask: {
          es: 'No quedan minas, y hay seis casillas por abrir. Ábrelas con 2 clics: busca una que no toque ninguna mina.',
          en: 'No mines are left, and six cells are still hidden. Open them in 2 clicks: look for one that touches no mines.',
        },
        moral: {
          es: 'El 3BV son los clics mínimos sin acordes: uno por zona vacía, y uno por número que no toque ninguna.',
          en: '3BV is the fewest clicks without chords: one for each empty area, and one for each number that touches none.',
        },
      },
      {
        picture: `
         *  S  S  M  1  .
         #  S [2] 2  1  .
         *  S  F  1  .  .
         *  #  3  2  .  .
         #  *  F  1  .  .`,
        mostClicks: 2,
        control: 'chord',
        ask: {
          es: 'El 2 resaltado da cuatro casillas seguras, que son 4 de 3BV. Ábrelas con solo 2 clics; la bandera cuenta como uno.',
          en: 'The highlighted 2 gives you four safe cells, which add 4 to the 3BV. Open them in just 2 clicks; a flag counts as one.',
        },
        moral: {
          es: 'La eficiencia es el 3BV dividido entre tus clics: aquí, un 200\u00a0%. Una bandera compensa si su acorde abre tres o más.',
          en: 'Efficiency is 3BV divided by your clicks: here, 200%. A flag pays when its chord opens three cells or more.',
        },
      },
      {
        picture: `
         #  #  #  #  #  #  #
         #  S  #  #  #  #  *
         #  #  #  #  #  #  #
         #  *  *  #  #  #  #
         #  *  #  *  #  #  #`,
        goal: 'clear',
        mostClicks: Infinity,
        ask: {
          es: 'Gana este tablero, de 3BV 5, con los menos clics que puedas. No marques las minas que no te hagan falta.',
          en: 'This board has a 3BV of 5. Win it in as few clicks as you can, and flag only the mines you need.',
        },
        moral: {
          es: 'Al acabar cada partida verás tu eficiencia y tu 3BV/s, que mide la velocidad sin la suerte del reparto.',
          en: 'Every game ends with your efficiency and your 3BV/s, which measures speed without the luck of the deal.',
        },
      },
    ],
  },
];
