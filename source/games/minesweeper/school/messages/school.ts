/** Words that lessons and drills share. */
import { catalogue } from '../../../../core/catalogue.js';

export const schoolText = catalogue(
  {
    slips: { safe: 'Ahí hay una mina', mine: 'Ahí no hay mina' },
    undecided: 'Eso sería adivinar',
    yourMove: 'tu jugada',
    more: 'más',
    again: 'otra vez',
    byLinks: 'paso a paso',
    moreWith: (key: string): string => `${key} sigue la explicación.`,
    pressEnter: 'Pulsa Intro para seguir.',
    hintAgain: 'Otra /pista explica por qué.',
    isDone: 'Este tablero ya está terminado.',
    minesLeft: (left: number): string => `Minas sin bandera: ${left}.`,
    part: (top: number, bottom: number, left: number, right: number): string =>
      `Filas ${top} a ${bottom}, columnas ${left} a ${right}.`,
    marked: (cells: string): string => `Lo marcado: ${cells}.`,
    enterTo: (next: string): string => `Intro: ${next} `,
    signs:
      '# es una casilla tapada, . una vacía y F una bandera. = señala un número, + una casilla segura y ! una mina.',
    lineHelp:
      '«2 3» abre la fila 2, columna 3, o dice que es segura; «f 2 3» marca una mina. /pista da una pista, /estado repite la posición, /volver deja este tablero y /salir sale.',
  },
  {
    slips: { safe: 'There is a mine there', mine: 'There is no mine there' },
    undecided: 'That would be a guess',
    yourMove: 'your move',
    more: 'more',
    again: 'again',
    byLinks: 'step by step',
    moreWith: (key) => `${key} goes on with the reason.`,
    pressEnter: 'Press Enter to go on.',
    hintAgain: 'Another /hint explains why.',
    isDone: 'This board is finished.',
    minesLeft: (left) => `Mines without a flag: ${left}.`,
    part: (top, bottom, left, right) => `Rows ${top} to ${bottom}, columns ${left} to ${right}.`,
    marked: (cells) => `Marked: ${cells}.`,
    enterTo: (next) => `Enter: ${next} `,
    signs:
      '# is a hidden cell, . an empty one and F a flag. = points at a number, + at a safe cell and ! at a mine.',
    lineHelp:
      '"2 3" opens row 2, column 3, or says that it is safe; "f 2 3" marks a mine. /hint gives a hint, /state repeats the position, /back leaves this board and /quit quits.',
  },
);
