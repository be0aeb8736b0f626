/** Hints, odds and the review, in plain sentences. A cell is written `(row,column)`. */
import { catalogue, count, listOf } from '../../../core/catalogue.js';

/** Cells, already written out; `many` is how many there are, as a long list is cut short. */
export type Cells = { readonly names: readonly string[]; readonly many: number };

function names({ names: shown, many }: Cells, and: string, more: string): string {
  return listOf(many > shown.length ? [...shown, `${many - shown.length} ${more}`] : shown, and);
}

const es = (cells: Cells): string => names(cells, 'y', 'más');
const en = (cells: Cells): string => names(cells, 'and', 'more');

export const teachingText = catalogue(
  {
    number: (value: number, cell: string): string => `${value} de ${cell}`,
    whereOne: (number: string): string => `Fíjate en el ${number}.`,
    whereTwo: (first: string, second: string): string => `Compara el ${first} con el ${second}.`,
    whereSet: (numbers: Cells): string => `Mira juntos los números de ${es(numbers)}.`,
    whereCount: (numbers: Cells): string =>
      `Cuenta las minas que quedan y mira ${numbers.many === 1 ? 'el número' : 'los números'} de ${es(numbers)}.`,
    satisfied: (number: string): string => `El ${number} ya tiene todas sus minas`,
    empty: (number: string): string => `El ${number} no toca ninguna mina`,
    filled: (number: string, needs: number): string =>
      `Al ${number} le ${needs === 1 ? 'falta una mina y solo le queda una casilla' : `faltan ${needs} minas y solo le quedan ${needs} casillas`}`,
    pair: (first: string, needs: number, second: string, shared: number): string =>
      needs === shared
        ? `Lo que le falta al ${first} está en casillas que también toca el ${second}, y con eso este ya se completa`
        : `Al ${first} le faltan ${needs} minas, pero el ${second} solo admite ${shared} en las casillas que comparten`,
    set: (numbers: Cells): string =>
      `Los números de ${es(numbers)} solo se cumplen a la vez de una forma en lo marcado`,
    count: (left: number, numbers: Cells): string =>
      `${left === 1 ? 'Queda 1 mina' : `Quedan ${left} minas`} en total${numbers.many > 0 ? `, y con ${numbers.many === 1 ? 'el número' : 'los números'} de ${es(numbers)} la cuenta solo sale así` : ''}`,
    safe: (cells: Cells): string => `${es(cells)} ${cells.many === 1 ? 'es segura' : 'son seguras'}`,
    mines: (cells: Cells): string => `${es(cells)} ${cells.many === 1 ? 'es mina' : 'son minas'}`,
    guess: (cell: string, risk: string): string =>
      `Nada es seguro. La mejor apuesta es ${cell}, con un ${risk} de ser mina.`,
    notSafest: (lowest: string): string => `Hay otra con un ${lowest}, pero esta da más opciones de ganar.`,
    wrongFlags: (cells: Cells): string =>
      `Ojo: ${cells.many === 1 ? 'la bandera' : 'las banderas'} de ${es(cells)} ${cells.many === 1 ? 'está' : 'están'} mal.`,
    askWhy: (key: string): string => `${key} explica por qué`,
    askPlay: (key: string): string => `${key} para jugarla`,
    hintWord: '/pista',
    oddsAt: (cell: string, risk: string): string => `Probabilidad de mina en ${cell}: ${risk}`,
    oddsLegend: 'Cifras: % de mina · ok: segura · !!: mina',
    oddsElsewhere: (risk: string): string => `resto: ${risk}`,
    estimated: 'Las probabilidades son estimadas',
    reviewTitle: 'Revisión',
    moves: { reveal: 'Abres', flag: 'Bandera en', chord: 'Acorde en' },
    first: 'La primera jugada era segura.',
    certain: 'Jugada segura.',
    forced: (risk: string, lowest: string): string =>
      `Apuesta obligada: nada era seguro. Riesgo del ${risk}${risk === lowest ? ', el menor posible' : `; el menor era del ${lowest}`}.`,
    needless: (risk: string, safe: string | undefined): string =>
      `Riesgo innecesario del ${risk}${safe ? `: ${safe} era segura` : ': se podía saber que era mina'}.`,
    lostByMistake: 'Esta derrota fue un error.',
    lostByLuck: 'Esta derrota fue mala suerte.',
    badLuck: (risk: string): string => `Mala suerte: nada era seguro, y el riesgo era del ${risk}.`,
    mistake: (risk: string, safe: string | undefined): string =>
      `Fue un error: el riesgo era del ${risk}${safe ? ` y ${safe} era segura` : ''}.`,
    finished: 'No queda nada que abrir: todas las casillas tapadas son minas.',
    conflictNumber: (value: number, row: number, column: number): string =>
      `Posición imposible: el ${value} de la fila ${row}, columna ${column} no se puede cumplir.`,
    conflictCount: (mines: number): string =>
      `Posición imposible: los números no cuadran con un total de ${count(mines, 'mina')}.`,
  },
  {
    number: (value, cell) => `${value} at ${cell}`,
    whereOne: (number) => `Look at the ${number}.`,
    whereTwo: (first, second) => `Compare the ${first} with the ${second}.`,
    whereSet: (numbers) => `Look at the numbers at ${en(numbers)} together.`,
    whereCount: (numbers) =>
      `Count the mines left, and look at the ${numbers.many === 1 ? 'number' : 'numbers'} at ${en(numbers)}.`,
    satisfied: (number) => `The ${number} already has all its mines`,
    empty: (number) => `The ${number} touches no mine`,
    filled: (number, needs) =>
      `The ${number} still needs ${count(needs, 'mine')} and has only ${count(needs, 'cell')} left`,
    pair: (first, needs, second, shared) =>
      needs === shared
        ? `What the ${first} still needs lies in cells that the ${second} also touches, and that completes the second`
        : `The ${first} still needs ${needs} mines, but the ${second} allows only ${shared} in the cells they share`,
    set: (numbers) => `The numbers at ${en(numbers)} can all be met in only one way where marked`,
    count: (left, numbers) =>
      `${left === 1 ? 'There is 1 mine' : `There are ${left} mines`} left in all${numbers.many > 0 ? `, and with the ${numbers.many === 1 ? 'number' : 'numbers'} at ${en(numbers)} the count works out only this way` : ''}`,
    safe: (cells) => `${en(cells)} ${cells.many === 1 ? 'is' : 'are'} safe`,
    mines: (cells) => `${en(cells)} ${cells.many === 1 ? 'is a mine' : 'are mines'}`,
    guess: (cell, risk) => `Nothing is certain. The best guess is ${cell}, with a ${risk} chance of a mine.`,
    notSafest: (lowest) => `Another has ${lowest}, but this one gives a better chance of winning.`,
    wrongFlags: (cells) =>
      `Careful: the ${cells.many === 1 ? 'flag' : 'flags'} at ${en(cells)} ${cells.many === 1 ? 'is' : 'are'} wrong.`,
    askWhy: (key) => `${key} explains why`,
    askPlay: (key) => `${key} plays it`,
    hintWord: '/hint',
    oddsAt: (cell, risk) => `Chance of a mine at ${cell}: ${risk}`,
    oddsLegend: 'Numbers: % chance of a mine · ok: safe · !!: mine',
    oddsElsewhere: (risk) => `elsewhere: ${risk}`,
    estimated: 'The probabilities are estimates',
    reviewTitle: 'Review',
    moves: { reveal: 'You open', flag: 'Flag at', chord: 'Chord at' },
    first: 'The first move was safe.',
    certain: 'A certain move.',
    forced: (risk, lowest) =>
      `A forced guess: nothing was safe. The risk was ${risk}${risk === lowest ? ', the lowest there was' : `; the lowest was ${lowest}`}.`,
    needless: (risk, safe) =>
      `A needless risk of ${risk}${safe ? `: ${safe} was safe` : ': it could be known to be a mine'}.`,
    lostByMistake: 'This loss was a mistake.',
    lostByLuck: 'This loss was bad luck.',
    badLuck: (risk) => `Bad luck: nothing was safe, and the risk was ${risk}.`,
    mistake: (risk, safe) => `A mistake: the risk was ${risk}${safe ? `, and ${safe} was safe` : ''}.`,
    finished: 'There is nothing left to open: every hidden cell is a mine.',
    conflictNumber: (value, row, column) =>
      `Impossible position: the ${value} at row ${row}, column ${column} cannot be met.`,
    conflictCount: (mines) =>
      `Impossible position: the numbers do not fit a total of ${count(mines, 'mine')}.`,
  },
);
