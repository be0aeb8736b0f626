/** Hints, odds and the review, in plain sentences. A cell is written `(row,column)`. */
import { catalogue, count } from '../../../../core/catalogue.js';
import { capital } from '../../../../core/text.js';
import { type Called, type Cells, amountEn, amountEs, listEn, listEs } from './links/parts.js';

const either =
  (one: string, many: string) =>
  (amount: number): string =>
    amount === 1 ? one : many;

export const teachingText = catalogue(
  {
    reducedTo: (pattern: string): string => `Reducción a ${pattern}`,
    whereOne: (number: string): string => `Fíjate en ${number}.`,
    whereTwo: (first: string, second: string): string => `Compara ${first} con ${second}.`,
    whereSet: (numbers: string): string => `Mira juntos ${numbers}.`,
    whereCount: (numbers: string | undefined): string =>
      `Cuenta las minas que quedan${numbers ? ` y mira ${numbers}` : ''}.`,
    mustGuess: 'Hay que adivinar',
    guess: (cell: string | undefined, risk: string): string =>
      `Nada es seguro. La mejor apuesta es ${cell ?? 'esta casilla'}, con un ${risk} de ser mina.`,
    notSafest: (lowest: string): string => `Hay otra con un ${lowest}, pero esta da más opciones de ganar.`,
    wrongFlags: (cells: Cells): string =>
      cells.names.length > 0
        ? `Ojo: ${cells.many === 1 ? 'la bandera' : 'las banderas'} de ${listEs(cells)} ${cells.many === 1 ? 'está' : 'están'} mal.`
        : `Ojo: hay ${cells.many === 1 ? 'una bandera mal puesta' : `${amountEs(cells.many)} banderas mal puestas`}.`,
    legend: {
      mine: either('es una mina', 'son minas'),
      safe: either('es segura', 'son seguras'),
      supposedMine: either('sería una mina', 'serían minas'),
      supposedSafe: either('sería segura', 'serían seguras'),
      supposed: (): string => 'suposición',
      guess: (): string => 'mejor apuesta',
      undecided: (): string => 'no se sabe',
      wrongFlag: either('bandera mal puesta', 'banderas mal puestas'),
      shared: either('compartida', 'compartidas'),
    },
    cellIs: {
      safe: (cell?: string): string => (cell ? `${cell} es segura` : 'Segura'),
      mine: (cell?: string): string => (cell ? `${cell} es una mina` : 'Mina'),
      undecided: (cell?: string): string => (cell ? `De ${cell} aún no se sabe` : 'Aún no se sabe'),
      open: (cell?: string): string => (cell ? `${cell} ya está abierta` : 'Ya está abierta'),
    },
    meaning: (value: number): string =>
      `${value === 0 ? 'No hay ninguna mina' : `El ${value} dice que hay ${amountEs(value)} ${value === 1 ? 'mina' : 'minas'}`} en las casillas que la rodean. Pregunta por una casilla tapada.`,
    choice: ({ name, value, need }: Called, cells: Cells, isPast: boolean): string =>
      `${capital(name)} ${isPast ? 'tenía' : 'tiene'} ${amountEs(need)} ${need === 1 ? 'mina' : 'minas'}${need === value ? '' : ' más'} entre ${cells.names.length > 0 ? listEs(cells) : `${amountEs(cells.many)} casillas`}, y nada ${isPast ? 'decía' : 'dice'} en ${need === 1 ? 'cuál' : 'cuáles'}.`,
    noNumber: (isPast: boolean): string => `Ningún número ${isPast ? 'tocaba esa' : 'toca esta'} casilla.`,
    chance: (risk: string): string => `Contando todo el tablero, su riesgo es del ${risk}.`,
    anySafe: {
      yes: {
        title: 'Hay una casilla segura',
        text: 'No hace falta adivinar: al menos una se puede deducir.',
      },
      no: { title: 'Hay que adivinar', text: 'Ninguna casilla es segura del todo.' },
      unsure: {
        title: 'No se ve ninguna segura',
        text: 'La posición es demasiado grande para comprobarla entera.',
      },
    },
    next: {
      why: (key: string): string => `${key} explica por qué`,
      play: (key: string): string => `${key} para jugarla`,
    },
    hintWord: '/pista',
    oddsLegend: 'Cifras: % de mina · ok: segura · !!: mina',
    estimated: 'Las probabilidades son estimadas',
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
    mistake: (risk: string): string => `Fue un error: el riesgo era del ${risk}.`,
    verdicts: {
      certain: (): string => 'Jugada segura',
      forced: (isFatal: boolean): string => (isFatal ? 'Mala suerte' : 'Apuesta obligada'),
      needless: (isFatal: boolean): string => (isFatal ? 'Se podía evitar' : 'Riesgo innecesario'),
    },
    couldBeProved: 'Se podía saber que ahí no había mina.',
    noneWasSafe: (risk: string, lowest: string): string =>
      `Ninguna casilla era segura. El riesgo era del ${risk}${risk === lowest ? ', el menor posible' : `; el menor era del ${lowest}`}.`,
    riskWas: (risk: string): string => `El riesgo era del ${risk}.`,
    wrongChord: (flags: Cells, number: string): string =>
      `${flags.many === 1 ? 'La bandera' : 'Las banderas'} de ${listEs(flags)} ${flags.many === 1 ? 'estaba' : 'estaban'} mal, y por eso el acorde en ${number} abrió una mina.`,
    ignoredStart: (cell: string): string => `El tablero marcaba ${cell} como casilla segura para empezar.`,
    instead: (cell: string): string => `En cambio, se podía saber que ${cell} era segura.`,
    noDrill: (pattern: string): string =>
      `El patrón ${pattern} no ha salido en tableros de ese tamaño y con esas minas. Prueba con --level expert.`,
    finished: 'No queda nada que abrir: todas las casillas tapadas son minas.',
    conflictNumber: (value: number, row: number, column: number): string =>
      `Posición imposible: el ${value} de la fila ${row}, columna ${column} no se puede cumplir.`,
    conflictCount: (mines: number): string =>
      `Posición imposible: los números no cuadran con un total de ${count(mines, 'mina')}.`,
  },
  {
    reducedTo: (pattern) => `Reduction to ${pattern}`,
    whereOne: (number) => `Look at ${number}.`,
    whereTwo: (first, second) => `Compare ${first} with ${second}.`,
    whereSet: (numbers) => `Look at ${numbers} together.`,
    whereCount: (numbers) => `Count the mines left${numbers ? `, and look at ${numbers}` : ''}.`,
    mustGuess: 'You must guess',
    guess: (cell, risk) =>
      `Nothing is certain. The best guess is ${cell ?? 'this cell'}, with a ${risk} chance of a mine.`,
    notSafest: (lowest) => `Another cell is only ${lowest}, but this one gives a better chance of winning.`,
    wrongFlags: (cells) =>
      cells.names.length > 0
        ? `Careful: the ${cells.many === 1 ? 'flag' : 'flags'} at ${listEn(cells)} ${cells.many === 1 ? 'is' : 'are'} wrong.`
        : `Careful: ${amountEn(cells.many)} ${cells.many === 1 ? 'flag is' : 'flags are'} wrong.`,
    legend: {
      mine: either('is a mine', 'are mines'),
      safe: either('is safe', 'are safe'),
      supposedMine: either('would be a mine', 'would be mines'),
      supposedSafe: () => 'would be safe',
      supposed: () => 'assumption',
      guess: () => 'best guess',
      undecided: () => 'undecided',
      wrongFlag: either('wrong flag', 'wrong flags'),
      shared: () => 'shared',
    },
    cellIs: {
      safe: (cell) => (cell ? `${cell} is safe` : 'Safe'),
      mine: (cell) => (cell ? `${cell} is a mine` : 'Mine'),
      undecided: (cell) => (cell ? `${cell} is undecided` : 'Undecided'),
      open: (cell) => (cell ? `${cell} is already open` : 'Already open'),
    },
    meaning: (value) =>
      `${value === 0 ? 'There is no mine' : `The ${value} says that there ${value === 1 ? 'is one mine' : `are ${amountEn(value)} mines`}`} in the cells around it. Ask about a hidden cell.`,
    choice: ({ name, value, need }, cells, isPast) =>
      `${capital(name)} ${isPast ? 'had' : 'has'} ${amountEn(need)} ${need === value ? '' : 'more '}${need === 1 ? 'mine' : 'mines'} among ${cells.names.length > 0 ? listEn(cells) : `${amountEn(cells.many)} cells`}, with no way to tell which.`,
    noNumber: (isPast) => `No number ${isPast ? 'touched that' : 'touches this'} cell.`,
    chance: (risk) => `Counting the whole board, its risk is ${risk}.`,
    anySafe: {
      yes: { title: 'There is a safe cell', text: 'No need to guess: at least one can be worked out.' },
      no: { title: 'You must guess', text: 'No cell can be proved safe.' },
      unsure: { title: 'No safe cell in sight', text: 'The position is too large to check in full.' },
    },
    next: {
      why: (key) => `${key} explains why`,
      play: (key) => `${key} plays it`,
    },
    hintWord: '/hint',
    oddsLegend: 'Numbers: % chance of a mine · ok: safe · !!: mine',
    estimated: 'The probabilities are estimates',
    moves: { reveal: 'Opened', flag: 'Flag at', chord: 'Chord at' },
    first: 'The first move was safe.',
    certain: 'A certain move.',
    forced: (risk, lowest) =>
      `A forced guess: nothing was safe. The risk was ${risk}${risk === lowest ? ', the lowest there was' : `; the lowest was ${lowest}`}.`,
    needless: (risk, safe) =>
      `A needless risk of ${risk}${safe ? `: ${safe} was safe` : ': that cell was provably a mine'}.`,
    lostByMistake: 'This loss was avoidable.',
    lostByLuck: 'This loss was bad luck.',
    badLuck: (risk) => `Bad luck: nothing was safe, and the risk was ${risk}.`,
    mistake: (risk) => `A mistake: the risk was ${risk}.`,
    verdicts: {
      certain: () => 'A certain move',
      forced: (isFatal) => (isFatal ? 'Bad luck' : 'A forced guess'),
      needless: (isFatal) => (isFatal ? 'Avoidable' : 'Needless risk'),
    },
    couldBeProved: 'You could tell that no mine was there.',
    noneWasSafe: (risk, lowest) =>
      `No cell was safe. The risk was ${risk}${risk === lowest ? ', the lowest there was' : `; the lowest was ${lowest}`}.`,
    riskWas: (risk) => `The risk was ${risk}.`,
    wrongChord: (flags, number) =>
      `The ${flags.many === 1 ? 'flag' : 'flags'} at ${listEn(flags)} ${flags.many === 1 ? 'was' : 'were'} wrong, so the chord on ${number} opened a mine.`,
    ignoredStart: (cell) => `The board marked ${cell} as the safe cell to start from.`,
    instead: (cell) => `But you could tell that ${cell} was safe.`,
    noDrill: (pattern) =>
      `The pattern ${pattern} did not come up on boards of that size with that many mines. Try --level expert.`,
    finished: 'There is nothing left to open: every hidden cell is a mine.',
    conflictNumber: (value, row, column) =>
      `Impossible position: the ${value} at row ${row}, column ${column} cannot be satisfied.`,
    conflictCount: (mines) =>
      `Impossible position: the numbers do not fit a total of ${count(mines, 'mine')}.`,
  },
);
