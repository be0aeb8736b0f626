/** Words that lessons and drills share. */
import { catalogue, listOf } from '../../../../core/catalogue.js';

export const schoolText = catalogue(
  {
    slips: { safe: 'Ahí hay una mina', mine: 'Ahí no hay mina' },
    undecided: 'Eso sería adivinar',
    yourMove: 'tu jugada',
    turns: { why: 'por qué', solution: 'solución', byLinks: 'paso a paso', more: 'más', again: 'otra vez' },
    pressFor: {
      why: (key: string): string => `Pulsa ${key} para saber por qué.`,
      solution: (key: string): string => `Pulsa ${key} para ver la solución.`,
      byLinks: (key: string): string => `Pulsa ${key} para verlo paso a paso.`,
    },
    pressEnter: 'Pulsa Intro para seguir.',
    hintAgain: 'Otra /pista explica por qué.',
    isDone: 'Este tablero ya está terminado.',
    part: (top: number, bottom: number, left: number, right: number): string =>
      `Filas ${top} a ${bottom}, columnas ${left} a ${right}.`,
    marked: (cells: string): string => `Resaltado: ${cells}.`,
    sides: { top: 'arriba', bottom: 'abajo', left: 'la izquierda', right: 'la derecha' },
    goesOn: (sides: readonly string[]): string => `El tablero sigue por ${listOf(sides, 'es')}.`,
    enterTo: (next: string): string => `Intro: ${next} `,
    signs:
      '# es una casilla tapada, . una vacía y F una bandera. = resalta un número, : sus casillas, + una segura, ! una mina y ? una dudosa.',
    lineHelp:
      '«2 3» abre la fila 2, columna 3, o dice que es segura; «f 2 3» marca una mina. /pista da una pista, /estado repite la posición, /volver deja este tablero y /salir sale.',
  },
  {
    slips: { safe: 'There is a mine there', mine: 'There is no mine there' },
    undecided: 'That would be a guess',
    yourMove: 'your move',
    turns: { why: 'why', solution: 'solution', byLinks: 'step by step', more: 'more', again: 'again' },
    pressFor: {
      why: (key) => `Press ${key} to see why.`,
      solution: (key) => `Press ${key} to see the solution.`,
      byLinks: (key) => `Press ${key} to see it step by step.`,
    },
    pressEnter: 'Press Enter to continue.',
    hintAgain: 'Another /hint explains why.',
    isDone: 'This board is finished.',
    part: (top, bottom, left, right) => `Rows ${top} to ${bottom}, columns ${left} to ${right}.`,
    marked: (cells) => `Highlighted: ${cells}.`,
    sides: { top: 'above', bottom: 'below', left: 'to the left', right: 'to the right' },
    goesOn: (sides) => `The board continues ${listOf(sides, 'en')}.`,
    enterTo: (next) => `Enter: ${next} `,
    signs:
      '# is a hidden cell, . an empty one and F a flag. = highlights a number, : its cells, + a safe one, ! a mine and ? one in doubt.',
    lineHelp:
      '"2 3" opens row 2, column 3, or says that it is safe; "f 2 3" marks a mine. /hint gives a hint, /state repeats the position, /back leaves this board and /quit quits.',
  },
);
