/** Each pattern's heading, and its rule. A rule is shown beside lit numbers of any value, so it names none. */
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
      rule: 'Todas las casillas de un número tocan también a otro, al que le faltan las mismas minas. Lo completan: sus demás casillas son seguras.',
    },
    '1-2': {
      name: 'Patrón 1-2',
      rule: 'Un número necesita más minas de las que caben en las casillas que comparte con otro. Las que sobran llenan sus demás casillas.',
    },
    '1-2-1': {
      name: 'Patrón 1-2-1',
      rule: 'Es un 1-2 por cada lado: hay una mina frente al primer número y otra frente al último, y las demás casillas son seguras.',
    },
    '1-2-2-1': {
      name: 'Patrón 1-2-2-1',
      rule: 'Es un 1-2 por cada lado: hay una mina frente a cada número del medio, y las demás casillas son seguras.',
    },
    reduction: {
      name: 'Reducción',
      rule: 'Resta a cada número las minas que ya conoces, y aparece un patrón más sencillo.',
    },
    hole: {
      name: 'Agujero',
      rule: 'La mina que le falta a un número está en una de las dos casillas que comparte con otro. También completa a ese otro: sus demás casillas son seguras.',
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
      name: 'Single number',
      rule: 'If a number has all its mines, its other cells are safe. If it needs as many as it has cells left, they are all mines.',
    },
    '1-1': {
      name: '1-1 pattern',
      rule: 'Every hidden cell of one number also touches a second that needs just as many mines. They complete it, so its other cells are safe.',
    },
    '1-2': {
      name: '1-2 pattern',
      rule: 'One number needs more mines than fit in the cells it shares with another. The rest must be in its other cells.',
    },
    '1-2-1': {
      name: '1-2-1 pattern',
      rule: 'It is a 1-2 from each side: there is a mine facing the first number and the last, and the other cells are safe.',
    },
    '1-2-2-1': {
      name: '1-2-2-1 pattern',
      rule: 'It is a 1-2 from each side: there is a mine facing each middle number, and the other cells are safe.',
    },
    reduction: {
      name: 'Reduction',
      rule: 'Subtract the known mines from each number, and a simpler pattern appears.',
    },
    hole: {
      name: 'Hole',
      rule: 'The mine that one number still needs is in one of two cells that it shares with another. It completes that number too, whose other cells are safe.',
    },
    triangle: {
      name: 'Triangle',
      rule: 'Two numbers share three cells. The mines that one needs there complete the other, so its other cells are safe.',
    },
    corner: {
      name: 'Corner',
      rule: 'Three numbers go round a corner. The outer two limit how many mines they share with the middle one, which settles the cell that only it touches.',
    },
    chain: {
      name: 'Chain',
      rule: 'Each number limits the mines in the cells it shares with the next, until one of them settles a cell.',
    },
    count: {
      name: 'Mine counter',
      rule: 'When the numbers are not enough, compare the mines they need with those left on the whole board.',
    },
  },
);

/** Leads to the name of the pattern that would have saved a game. */
export const missedText: Localized = { es: 'La clave', en: 'The key' };
