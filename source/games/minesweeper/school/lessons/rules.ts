/** The rules and the controls, for someone who has never played. */
import type { Lesson } from '../engine/lesson.js';

export const RULES: readonly Lesson[] = [
  {
    name: 'numbers',
    title: { es: 'Los números', en: 'The numbers' },
    summary: { es: 'Qué dice cada número', en: 'What each number tells you' },
    tasks: [
      {
        picture: `
         #  #  #  #  #  #
         #  S  #  #  #  #
         #  #  #  #  #  #
         #  #  #  *  #  #
         #  #  *  #  #  *`,
        control: 'open',
        example: { row: 2, column: 3 },
        ask: {
          es: 'Bajo algunas casillas hay minas. Ganas si abres todas las demás. La primera siempre es segura: abre la señalada.',
          en: 'Some cells hide mines. You win by opening all the others. The first is always safe: open the marked one.',
        },
        moral: {
          es: 'Cada número cuenta las minas de las 8 casillas que lo rodean: el 1 resaltado toca una. Una casilla vacía no toca ninguna, y abre sola sus vecinas.',
          en: 'Each number counts the mines in the 8 cells around it: the highlighted 1 touches one. An empty cell touches none, and opens its neighbours by itself.',
        },
      },
      {
        picture: `
         .  .  1  #  *  *
         .  .  1  *  4  *
         1  1  2  1  3  #
        [1] F  2  #  2  *
         S  S  #  *  #  #`,
        control: 'open',
        pattern: 'single',
        ask: {
          es: 'La bandera señala una mina. El 1 resaltado ya tiene la suya, así que sus otras dos vecinas son seguras. Ábrelas.',
          en: 'The flag marks a mine. The highlighted 1 already has its mine, so its other two neighbours are safe. Open them.',
        },
        moral: {
          es: 'Si un número ya tiene todas sus minas, el resto de sus vecinas son seguras.',
          en: 'Once a number has all its mines, the rest of its neighbours are safe.',
        },
      },
      {
        picture: `
         #  S  F  1  .  .
         #  S [2] 2  .  .
         *  S  F  1  .  .
         *  *  2  1  .  .
         #  #  1  .  .  .`,
        control: 'jump',
        pattern: 'single',
        ask: {
          es: 'Las diagonales también cuentan. El 2 resaltado toca dos banderas: abre sus otras tres vecinas.',
          en: 'Diagonals count too. The highlighted 2 touches two flags: open its other three neighbours.',
        },
        moral: {
          es: 'Ya sabes la primera de las dos reglas del juego. La segunda encuentra las minas.',
          en: 'That is the first of the two basic rules. The second one finds the mines.',
        },
      },
    ],
  },
  {
    name: 'flags',
    title: { es: 'Las banderas', en: 'Flags' },
    summary: { es: 'Encuentra las minas', en: 'Find the mines' },
    tasks: [
      {
        picture: `
         .  .  1  F  #  #
         .  .  1  2  *  *
         .  .  .  1  #  *
         .  . [1] 2  #  #
         .  .  1  M  *  #`,
        control: 'flag',
        pattern: 'single',
        ask: {
          es: 'El 1 resaltado solo toca una casilla tapada: ahí tiene que estar su mina. Ponle una bandera.',
          en: 'The highlighted 1 touches just one hidden cell: its mine has to be there. Flag it.',
        },
        moral: {
          es: 'Si a un número le quedan tantas casillas tapadas como minas, todas son minas.',
          en: 'When a number equals the hidden cells it touches, they are all mines.',
        },
      },
      {
        picture: `
         #  #  #  *  #  #
         #  #  1  1  2  F
         #  #  1  .  1  1
         *  *  3 [2] 1  .
         *  #  M  M  1  .`,
        control: 'flag',
        pattern: 'single',
        ask: {
          es: 'Ahora un 2. Cuenta las casillas tapadas que toca, y marca sus minas.',
          en: 'Now a 2. Count the hidden cells it touches, and flag its mines.',
        },
        moral: {
          es: 'Las banderas son tus apuntes: no hacen falta para ganar, pero ayudan a contar.',
          en: 'Flags are your own notes: you can win without them, but they help you count.',
        },
      },
      {
        picture: `
         .  .  .  .  1  *
         .  .  .  1  2  #
         .  .  1  2  *  #
         .  .  1  *  #  #
         .  .  1  #  *  #`,
        goal: 'clear',
        control: 'hint',
        ask: {
          es: 'Gana este tablero con las dos reglas. Empieza por un 1 que toque una sola casilla tapada.',
          en: 'Win this board with the two rules. Start from a 1 that touches a single hidden cell.',
        },
        moral: {
          es: 'Tu primer tablero. Marcar una mina completa otros números, y esos abren más casillas.',
          en: 'Your first win! Flagging a mine completes other numbers, and those open more cells.',
        },
      },
    ],
  },
  {
    name: 'chords',
    title: { es: 'El acorde', en: 'Chording' },
    summary: { es: 'Abre varias de una vez', en: 'Open several cells at once' },
    tasks: [
      {
        picture: `
         .  .  .  1  *  #
         .  .  1  2  #  *
         .  1  2  F  S  #
         .  1  F [2] S  *
         .  1  1  S  S  #`,
        goal: 'chord',
        control: 'chord',
        pattern: 'single',
        ask: {
          es: 'El 2 resaltado ya tiene sus dos banderas. Abre sus cuatro vecinas con una sola jugada sobre el número.',
          en: 'The highlighted 2 has both its flags. Open its four neighbours with one move on the number itself.',
        },
        moral: {
          es: 'Eso es un acorde. Solo funciona si el número tiene justo sus banderas.',
          en: 'That is a chord. It works only when the number has exactly that many flags around it.',
        },
      },
      {
        picture: `
         .  .  1  #  *  *
         .  .  1  *  4  *
         1  1  2  1  3  #
        [1] M  2  #  2  *
         X  S  #  *  #  #`,
        goal: 'chord',
        control: 'unflag',
        ask: {
          es: 'Un acorde se fía de tus banderas, y esta está mal. Quítala, ponla en la mina y haz el acorde en el 1.',
          en: 'A chord trusts your flags, and this one is wrong. Take it off, put it on the mine, and chord on the 1.',
        },
        moral: {
          es: 'Con la bandera mal puesta, el acorde habría abierto la mina. Marca solo lo que sepas.',
          en: 'With the flag in the wrong place, the chord would have opened the mine. Flag only what you know.',
        },
      },
      {
        picture: `
         .  .  .  .  .  .  .
         .  .  .  .  .  .  .
         2  2  1  .  1  1  1
         *  *  2  2  2  *  #
         #  #  *  #  *  #  #`,
        goal: 'clear',
        control: 'chord',
        ask: {
          es: 'Gana este tablero a tu ritmo: bandera, acorde, bandera, acorde.',
          en: 'Win this board at your own pace: flag, chord, flag, chord.',
        },
        moral: {
          es: 'Así se juega casi toda una partida. Para cuando te atasques, hay dos patrones.',
          en: 'Most of a game goes like that. When you get stuck, two patterns will help.',
        },
      },
    ],
  },
];
