/** Mastermind's menu, its sign-in and its reverse game. */
import { catalogue, count, listOf } from '../../../core/catalogue.js';

export const menuText = catalogue(
  {
    play: 'Jugar',
    daily: 'Reto diario',
    dailyDetail: 'el mismo para todos',
    reverse: 'Al revés',
    reverseDetail: 'el programa adivina tu código',
    scores: 'Mejores puntuaciones',
    configuration: 'Configuración',
    rules: 'Reglas',
    nickIntro: 'Déjalo vacío para registrarte o jugar como invitado.',
    known: (nicks: string): string => `Jugadores: ${nicks}.`,
    skip: 'seguir',
    retry: 'Escribir el nick otra vez',
    retryPassword: 'Probar otra contraseña',
  },
  {
    play: 'Play',
    daily: 'Daily',
    dailyDetail: 'the same for everyone',
    reverse: 'Reverse',
    reverseDetail: 'the program guesses your code',
    scores: 'Best scores',
    configuration: 'Configuration',
    rules: 'Rules',
    nickIntro: 'Leave it empty to register or to play as a guest.',
    known: (nicks) => `Players: ${nicks}.`,
    skip: 'continue',
    retry: 'Type the nick again',
    retryPassword: 'Try another password',
  },
);

export const reverseText = catalogue(
  {
    title: 'Mastermind al revés',
    intro: 'Piensa un código y puntúa mis intentos.',
    black: 'Negras',
    white: 'Blancas',
    marks: 'marcas',
    correct: 'otra fila',
    guess: (row: number): string => `Intento ${row}:`,
    prompt: (row: number): string => `Negras y blancas de la fila ${row}: `,
    lineHelp: 'Escribe las negras y las blancas, como «1 2». Para corregir la fila 3, «3: 1 2».',
    tooMany: (pegs: number): string => `Entre negras y blancas no puede haber más de ${pegs}.`,
    impossible: (row: number): string => `Ningún código da las marcas de la fila ${row}. Corrígelas.`,
    conflict: (rows: string[]): string => `Las filas ${listOf(rows, 'es')} se contradicen. Corrige alguna.`,
    solved: (guesses: number): string => `¡Lo tengo! He necesitado ${count(guesses, 'intento')}.`,
    rules:
      'Al revés, tú piensas el código y das las marcas a cada intento del programa: primero las negras y luego las blancas. Si no cuadran, te dice qué filas se contradicen para que las corrijas. No da puntos ni se guarda.',
  },
  {
    title: 'Reverse Mastermind',
    intro: 'Think of a code and mark my guesses.',
    black: 'Black',
    white: 'White',
    marks: 'marks',
    correct: 'another row',
    guess: (row) => `Guess ${row}:`,
    prompt: (row) => `Black and white for row ${row}: `,
    lineHelp: 'Type the black and the white marks, such as "1 2". To correct row 3, "3: 1 2".',
    tooMany: (pegs) => `Black and white cannot add up to more than ${pegs}.`,
    impossible: (row) => `No code gives the marks of row ${row}. Correct them.`,
    conflict: (rows) => `Rows ${listOf(rows, 'en')} conflict. Correct one of them.`,
    solved: (guesses) => `Got it! It took me ${count(guesses, 'guess', 'guesses')}.`,
    rules:
      "In reverse, you think of the code and mark each of the program's guesses: black first, then white. If the marks do not add up, it says which rows conflict so that you can correct them. It earns no points and is not stored.",
  },
);
