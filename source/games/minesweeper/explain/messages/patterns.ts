/** Each pattern's heading, and its rule for any board. */
import { type Localized, catalogue } from '../../../../core/catalogue.js';
import type { Pattern } from '../patterns/step.js';

export const patternText = catalogue<Record<Pattern, { readonly name: string; readonly rule: string }>>(
  {
    single: {
      name: 'Un solo número',
      rule: 'Si un número ya tiene sus minas, sus demás casillas son seguras. Si le faltan tantas como casillas le quedan, todas son minas.',
    },
    '1-1': {
      name: 'Patrón 1-1',
      rule: 'Si todas las casillas de un 1 tocan también a otro 1, la misma mina sirve para los dos: las demás casillas son seguras.',
    },
    '1-2': {
      name: 'Patrón 1-2',
      rule: 'En las casillas que un 2 comparte con un 1 solo cabe una mina. Si al 2 le queda una sola casilla más, ahí está la otra.',
    },
    '1-2-1': {
      name: 'Patrón 1-2-1',
      rule: 'Es un 1-2 por cada lado: hay una mina frente a cada 1, y las demás casillas son seguras.',
    },
    '1-2-2-1': {
      name: 'Patrón 1-2-2-1',
      rule: 'Es un 1-2 por cada lado: hay una mina frente a cada 2, y las demás casillas son seguras.',
    },
    reduction: {
      name: 'Reducción',
      rule: 'Resta a cada número las minas que ya conoces, y aparece un patrón: un 2-3-2 puede ser un 1-2-1.',
    },
    hole: {
      name: 'Agujero',
      rule: 'El 1 de la entrada del agujero tiene su mina a un lado o al otro. Esa mina completa el 1 de dentro: sus demás casillas son seguras.',
    },
    triangle: {
      name: 'Triángulo',
      rule: 'Dos números comparten tres casillas. Las minas que uno necesita en ellas completan el otro: sus demás casillas son seguras.',
    },
    corner: {
      name: 'Esquina',
      rule: 'Tres números rodean una esquina. Los de los lados dicen cuántas minas comparten con el del medio, y eso decide la casilla que solo toca él.',
    },
    chain: {
      name: 'Cadena',
      rule: 'Cada número dice cuántas minas caben en las casillas que comparte con el siguiente, hasta que uno decide una casilla.',
    },
    count: {
      name: 'Contador de minas',
      rule: 'Cuando los números no bastan, compara las minas que necesitan con las que quedan en todo el tablero.',
    },
  },
  {
    single: {
      name: 'One number',
      rule: 'If a number has all its mines, its other cells are safe. If it needs as many as it has cells left, they are all mines.',
    },
    '1-1': {
      name: '1-1 pattern',
      rule: 'If all the cells of a 1 also touch another 1, the same mine serves both: the other cells are safe.',
    },
    '1-2': {
      name: '1-2 pattern',
      rule: 'Only one mine fits in the cells that a 2 shares with a 1. If the 2 has just one more cell, the other mine is there.',
    },
    '1-2-1': {
      name: '1-2-1 pattern',
      rule: 'It is a 1-2 from each side: there is a mine facing each 1, and the other cells are safe.',
    },
    '1-2-2-1': {
      name: '1-2-2-1 pattern',
      rule: 'It is a 1-2 from each side: there is a mine facing each 2, and the other cells are safe.',
    },
    reduction: {
      name: 'Reduction',
      rule: 'Subtract the mines that you know from each number, and a pattern appears: a 2-3-2 can be a 1-2-1.',
    },
    hole: {
      name: 'Hole',
      rule: 'The 1 at the mouth of the hole has its mine on one side or the other. That mine completes the 1 inside, so its other cells are safe.',
    },
    triangle: {
      name: 'Triangle',
      rule: 'Two numbers share three cells. The mines that one needs there complete the other, so its other cells are safe.',
    },
    corner: {
      name: 'Corner',
      rule: 'Three numbers go round a corner. The outer two tell how many mines they share with the middle one, and that decides the cell that only it touches.',
    },
    chain: {
      name: 'Chain',
      rule: 'Each number tells how many mines fit in the cells that it shares with the next, until one of them decides a cell.',
    },
    count: {
      name: 'Mine counter',
      rule: 'When the numbers are not enough, compare the mines that they need with those left on the whole board.',
    },
  },
);

/** Leads to the name of the pattern that would have saved a game. */
export const missedText: Localized = { es: 'La clave', en: 'The key' };
