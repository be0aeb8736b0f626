/** Mastermind's board, rules and coach. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import type { Config, ConfigProblem, Marks } from '../engine/rules.js';
import type { MastermindState } from '../reducer/reducer.js';
import { mastermindLabels } from './entry.js';

export const mastermindSpokenText = catalogue(
  {
    setup: ({ pegs, colors, repeats }: Config): string =>
      `Código de ${pegs} cifras, del 1 al ${colors === 10 ? '9 y el 0' : colors}, que ${repeats ? '' : 'no '}se pueden repetir.`,
    meaning: 'Una negra es una cifra en su sitio; una blanca, una cifra en otro sitio.',
    intro: '/estado repite cómo vas y /ayuda explica las reglas.',
    marks: ({ black, white }: Marks): string => `${count(black, 'negra')} y ${count(white, 'blanca')}.`,
    tries: (tries: number): string => `${tries === 1 ? 'Queda' : 'Quedan'} ${count(tries, 'intento')}.`,
    row: (row: number, code: string, marks: string): string => `Fila ${row}: ${code}, ${marks}`,
    guess: (code: string): string => `Pruebo ${code}.`,
  },
  {
    setup: ({ pegs, colors, repeats }) =>
      `A code of ${pegs} digits, from 1 to ${colors === 10 ? '9 and 0' : colors}, which may ${repeats ? '' : 'not '}repeat.`,
    meaning: 'Black means a right digit in the right place; white, a right digit in the wrong place.',
    intro: '/state describes the game so far, and /help explains the rules.',
    marks: ({ black, white }) => `${black} black and ${white} white.`,
    tries: (tries) => `${count(tries, 'try', 'tries')} left.`,
    row: (row, code, marks) => `Row ${row}: ${code}, ${marks}`,
    guess: (code) => `My guess is ${code}.`,
  },
);

/** The keys of the colours in play. */
function digits(colors: number): string {
  return colors === 10 ? '1-9, 0' : `1-${colors}`;
}

export const mastermindText = catalogue(
  {
    setCode: 'Un código de 3 a 8 cifras, como 1425',
    setup: ({ pegs, colors, tries, repeats }: Config): string =>
      `${pegs} fichas · ${colors} colores · ${tries} intentos${repeats ? '' : ' · sin repetir'}`,
    points: (points: number): string => count(points, 'punto'),
    hints: (hints: number): string => count(hints, 'pista'),
    newRank: (rank: string): string => `¡Subes de rango! Ahora eres ${rank}.`,
    colors: 'Colores',
    marks: ({ black, white }: Marks): string => `negras: ${black}, blancas: ${white}`,
    legend: { black: 'negra: en su sitio', white: 'blanca: en otro' },
    turn: (turn: number, tries: number): string => `Intento ${turn} de ${tries}`,
    code: 'código',
    clue: (clue: string): string => `Definición: ${clue}`,
    goOn: (next: string): string => `Ahora, ${next}. ¿Seguimos?`,
    howToFill: 'Pon las fichas con los números, las flechas o el ratón.',
    nothing: 'Ni un acierto: ninguno de esos colores está en el código.',
    won: (guesses: number): string => `¡Has descubierto el código en ${count(guesses, 'intento')}!`,
    lost: 'Se acabaron los intentos.',
    resigned: 'Te has rendido.',
    secretWas: 'El código era:',
    again: '¿Quieres jugar otra vez?',
    sure: (key: string): string => `Pulsa ${key} otra vez para rendirte y ver el código.`,
    prompt: (turn: number, tries: number): string => `Intento ${turn} de ${tries}: `,
    lineIntro: (example: string): string =>
      `Escribe cada intento con cifras, como ${example}. /ayuda explica las reglas.`,
    lineHelp:
      '/pista seguido de cifras dice si ese intento contradice alguna fila, y /rendirse descubre el código.',
    lineWords: '/estado repite cómo vas y, al acabar, /compartir copia el resultado.',
    lineReview: '/revisar compara cada intento con el mejor.',
    incomplete: 'Faltan fichas: completa la fila antes de probarla.',
    notDigits: 'Escribe solo cifras, una por ficha.',
    wrongLength: (pegs: number, length: number): string =>
      `Hacen falta ${pegs} cifras y has escrito ${length}.`,
    colorNotInPlay: (digit: string, colors: number): string =>
      `El color ${digit} no está en juego: usa ${digits(colors)}.`,
    repeatedColor: (digit: string): string => `El color ${digit} está repetido, y se juega sin repetir.`,
    outOfRange: (name: string, least: number, most: number): string => `${name}: de ${least} a ${most}.`,
    tooFewColors: (pegs: number, colors: number): string =>
      `Sin repetir, ${pegs} fichas necesitan al menos ${pegs} colores, y hay ${colors}.`,
    badSecret: (reason: string): string => `--secret no es válido. ${reason}`,
    remaining: (amount: number): string =>
      amount === 1 ? 'Queda 1 código posible.' : `Quedan ${amount.toLocaleString('es')} códigos posibles.`,
    advice: (isOptimal: boolean): string => (isOptimal ? 'Mejor jugada:' : 'Jugada recomendada:'),
    onlyInforms: '(solo para descartar)',
    contradicts: (row: number): string => `No puede ser el código: contradice la fila ${row}.`,
    consistent: 'Ese intento no contradice ninguna fila.',
    coach: 'Consejo',
    narrowed: (before: number, after: number): string =>
      `Códigos posibles: de ${before.toLocaleString('es')} a ${after.toLocaleString('es')}.`,
    averages: (own: string, best: string): string =>
      `Tu jugada deja ${own} códigos de media; la recomendada, ${best}.`,
    coachAim: 'La recomendada busca acabar pronto, no dejar menos códigos.',
    played: (games: number, guesses: number, mean: string, worst: number): string =>
      `${count(games, 'código')} en ${count(guesses, 'intento')}: ${mean} de media y ${worst} como mucho.`,
    sampled: (codes: number): string => `Es una muestra: hay ${codes.toLocaleString('es')} códigos posibles.`,
    rules: [
      'Descubre el código secreto, una fila de fichas de colores, antes de quedarte sin intentos. Cada color lleva su cifra; el décimo es el 0.',
      'Cada intento recibe una negra por cada ficha del color correcto en su sitio, y una blanca por cada una del color correcto en otro sitio. Las marcas no dicen a qué ficha se refieren, y cada ficha del código cuenta una sola vez.',
      'Si se juega sin repetir, ni el código ni los intentos pueden repetir un color. Un intento incompleto o no válido no cuenta.',
      'Ganar da más puntos cuanto más difícil es la configuración y menos intentos gastas. Con pistas no hay puntos, y rendirse es perder. Con 500 puntos pasas de Novato a SuperUsuario, y quien llega primero a 1000 es el Maestro.',
    ],
    mouse:
      'Con el ratón: clic en un color para ponerlo, en una ficha para elegirla y en Intro para probar la fila. El botón derecho fija una ficha (▼).',
  },
  {
    setCode: 'A code of 3 to 8 digits, such as 1425',
    setup: ({ pegs, colors, tries, repeats }) =>
      `${pegs} pegs · ${colors} colours · ${tries} tries${repeats ? '' : ' · no repeats'}`,
    points: (points) => count(points, 'point'),
    hints: (hints) => count(hints, 'hint'),
    newRank: (rank) => `A new rank! You are now ${rank}.`,
    colors: 'Colours',
    marks: ({ black, white }) => `black: ${black}, white: ${white}`,
    legend: { black: 'black: right place', white: 'white: wrong place' },
    turn: (turn, tries) => `Try ${turn} of ${tries}`,
    code: 'code',
    clue: (clue) => `Clue: ${clue}`,
    goOn: (next) => `Next: ${next}. Continue?`,
    howToFill: 'Place pegs with the digits, the arrows or the mouse.',
    nothing: 'No hits: none of those colours is in the code.',
    won: (guesses) => `You cracked the code in ${count(guesses, 'try', 'tries')}!`,
    lost: 'You have run out of tries.',
    resigned: 'You gave up.',
    secretWas: 'The code was:',
    again: 'Do you want to play again?',
    sure: (key) => `Press ${key} again to give up and see the code.`,
    prompt: (turn, tries) => `Try ${turn} of ${tries}: `,
    lineIntro: (example) => `Type each guess as digits, such as ${example}. /help explains the rules.`,
    lineHelp:
      '/hint followed by digits says whether that guess contradicts a row, and /resign shows the code.',
    lineWords: '/state describes the game so far and, at the end, /share copies the result.',
    lineReview: '/review compares each guess with the best one.',
    incomplete: 'Fill the whole row first.',
    notDigits: 'Type only digits, one for each peg.',
    wrongLength: (pegs, length) => `A guess needs ${pegs} digits, but you typed ${length}.`,
    colorNotInPlay: (digit, colors) => `Colour ${digit} is not in play: use ${digits(colors)}.`,
    repeatedColor: (digit) => `Colour ${digit} is repeated, and this game has no repeats.`,
    outOfRange: (name, least, most) => `${name}: from ${least} to ${most}.`,
    tooFewColors: (pegs, colors) =>
      `With no repeats, ${pegs} pegs need at least ${pegs} colours, and there are ${colors}.`,
    badSecret: (reason) => `--secret is not valid. ${reason}`,
    remaining: (amount) =>
      amount === 1 ? '1 possible code remains.' : `${amount.toLocaleString('en')} possible codes remain.`,
    advice: (isOptimal) => (isOptimal ? 'Best guess:' : 'Suggested guess:'),
    onlyInforms: '(just to narrow it down)',
    contradicts: (row) => `It cannot be the code: it contradicts row ${row}.`,
    consistent: 'That guess contradicts no row.',
    coach: 'Coach',
    narrowed: (before, after) =>
      `Possible codes: ${before.toLocaleString('en')}, down to ${after.toLocaleString('en')}.`,
    averages: (own, best) => `Your guess leaves ${own} codes on average; the coach's, ${best}.`,
    coachAim: 'The coach aims for the fewest guesses, not the fewest codes left.',
    played: (games, guesses, mean, worst) =>
      `${count(games, 'code')} in ${count(guesses, 'guess', 'guesses')}: ${mean} on average and ${worst} at most.`,
    sampled: (codes) => `This is a sample: there are ${codes.toLocaleString('en')} possible codes.`,
    rules: [
      'Find the secret code, a row of coloured pegs, before your tries run out. Every colour carries its digit; the tenth is 0.',
      'Each guess gets a black mark for every peg of the right colour in the right place, and a white one for every peg of the right colour in the wrong place. Marks do not say which peg they are for, and each peg of the code counts only once.',
      'With no repeats, neither the code nor a guess may repeat a colour. An incomplete or invalid guess costs nothing.',
      'A win earns more points for a harder configuration and for fewer guesses. Hints forfeit the points, and giving up is a loss. At 500 points a Novato becomes a SuperUsuario, and the first to reach 1000 is the Maestro.',
    ],
    mouse:
      'With the mouse: click a colour to place it, a peg to choose it, and Enter to try the row. The right button holds a peg (▼).',
  },
);

export function describeProblem(
  problem: ConfigProblem | NonNullable<MastermindState['problem']>,
  language: Language,
): string {
  const text = mastermindText[language];
  switch (problem.key) {
    case 'incomplete':
    case 'notDigits':
      return text[problem.key];
    case 'wrongLength':
      return text.wrongLength(problem.pegs, problem.length);
    case 'colorNotInPlay':
      return text.colorNotInPlay(problem.digit, problem.colors);
    case 'repeatedColor':
      return text.repeatedColor(problem.digit);
    case 'tooFewColors':
      return text.tooFewColors(problem.pegs, problem.colors);
    default: {
      const names = { pegsOutOfRange: 'pegs', colorsOutOfRange: 'colors', triesOutOfRange: 'tries' } as const;
      return text.outOfRange(mastermindLabels[names[problem.key]][language], problem.least, problem.most);
    }
  }
}
