/** Wordle's sentences. The classic transcripts fix `wrongLength`, `lost` and `summary`. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { fold } from '../../../core/text.js';
import { parseYesOrNo } from '../../../ui/messages/common.js';
import { LENGTHS, type Length } from '../engine/rules.js';

const { least, most } = LENGTHS;

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** `a five-letter word`, or `an 8-letter word`. */
export function aWordOf(length: number, number = NUMBERS[length]): string {
  return `${length === 8 || length === 11 ? 'an' : 'a'} ${number}-letter word`;
}

export const transcriptText = catalogue(
  {
    prompt: (attempt: number, length: number): string =>
      `Intento ${attempt}/6 - Ingresá una palabra de ${length} letras: `,
    won: (tries: number): string => `¡Ganaste en ${tries} intento(s)!`,
    again: '¿Querés jugar otra partida? (si/no): ',
    yesOrNo: 'La respuesta debe ser si o no.',
  },
  {
    prompt: (attempt, length) => `Try ${attempt}/6 - Enter ${aWordOf(length, `${length}`)}: `,
    won: (tries) => `You won in ${count(tries, 'try', 'tries')}!`,
    again: 'Do you want to play another game? (yes/no): ',
    yesOrNo: 'The answer must be yes or no.',
  },
);

/** The answer to "another game?". In Spanish only `si`, `sí`, `s`, `no` and `n` are answers. */
export function parseAgain(typed: string, language: Language): boolean | undefined {
  return !TAKES_YES[language] && fold(typed.trim()).startsWith('y') ? undefined : parseYesOrNo(typed);
}

/** Whether an answer that starts with `y` can mean yes. */
const TAKES_YES: Readonly<Record<Language, boolean>> = { es: false, en: true };

export const reviewText = catalogue(
  {
    atStart: (answers: number): string => `Respuestas posibles al empezar: ${answers}`,
    headings: {
      guess: 'Tu jugada',
      left: 'Quedan',
      skill: 'Habilidad',
      luck: 'Suerte',
      coach: 'Entrenador',
      wouldLeave: 'Quedarían',
    },
    wins: 'acierta',
    brackets: 'Entre paréntesis, cuántas respuestas suele dejar esa jugada, sin contar la suerte.',
    scale: 'Habilidad 100 es jugar como el entrenador; suerte 50 es lo normal.',
    beaten:
      'Tu jugada descarta más que la del entrenador, que busca acabar pronto y solo usa palabras habituales.',
    rating: (skill: number, luck: number): string => `Habilidad: ${skill}. Suerte: ${luck}.`,
    remaining: (words: readonly string[]): string =>
      words.length === 1 ? `Solo quedaba ${words[0]}.` : `Quedaban ${words.length}: ${words.join(', ')}.`,
    many: (left: number): string => `Quedaban ${left} respuestas.`,
    averages: (own: string, word: string, best: string): string =>
      `De media, tu jugada deja ${own} respuestas; la del entrenador, ${word}, deja ${best}.`,
    onlyOne: (word: string): string => `Ya solo podía ser ${word}.`,
    agrees: 'El entrenador habría jugado lo mismo.',
  },
  {
    atStart: (answers) => `Possible answers at the start: ${answers}`,
    headings: {
      guess: 'Your guess',
      left: 'Left',
      skill: 'Skill',
      luck: 'Luck',
      coach: 'Coach',
      wouldLeave: 'Would leave',
    },
    wins: 'wins',
    brackets: 'In brackets, how many answers that guess leaves on average, luck aside.',
    scale: 'Skill 100 is as good as the coach; luck 50 is average.',
    beaten:
      'Yours leaves fewer on average. The coach aims to finish in the fewest guesses, and uses only common words.',
    rating: (skill, luck) => `Skill: ${skill}. Luck: ${luck}.`,
    remaining: (words) =>
      words.length === 1 ? `Only ${words[0]} was left.` : `${words.length} were left: ${words.join(', ')}.`,
    many: (left) => `${left} answers were left.`,
    averages: (own, word, best) =>
      `Your guess leaves ${own} answers on average; the coach's, ${word}, leaves ${best}.`,
    onlyOne: (word) => `It could only be ${word} by then.`,
    agrees: 'The coach would have played the same.',
  },
);

export const wordleText = catalogue(
  {
    setWord: 'Una palabra de 5 letras',
    badSetWord: 'La palabra secreta debe tener 5 letras, y solo letras.',
    prompt: (attempt: number): string => `Intento ${attempt} de 6: `,
    turn: (attempt: number): string => `Intento ${attempt} de 6`,
    invitation: (length: number): string => `Escribe una palabra de ${length} letras y pulsa Intro.`,
    clue: (clue: string): string => `Definición: ${clue}`,
    wrongLength: (length: number): string =>
      `La palabra debe tener exactamente ${length} letras. No se descuenta el intento.`,
    won: (tries: number): string => `¡Has ganado en ${count(tries, 'intento')}!`,
    lost: (secret: string): string => `Se acabaron los intentos. La palabra secreta era ${secret}.`,
    again: '¿Otra partida? (s/n): ',
    summary: (played: number, won: number): string[] => [
      '--- Resumen de la sesión ---',
      `Partidas jugadas: ${played}`,
      `Partidas ganadas: ${won}`,
    ],
    yesOrNo: 'Responde sí o no.',
    noTryLost: 'No se descuenta el intento.',
    notLetters: 'La palabra solo puede tener letras.',
    unknownWord: (word: string): string => `«${word}» no está en el diccionario.`,
    hardPosition: (letter: string, position: number): string =>
      `Modo difícil: la ${position}.ª letra debe ser ${letter}.`,
    hardLetter: (letter: string, times: number): string =>
      `Modo difícil: la palabra debe llevar la ${letter}${times > 1 ? ` ${times} veces` : ''}.`,
    answersLeft: (left: number): string =>
      left === 1 ? 'Queda 1 respuesta posible.' : `Quedan ${left} respuestas posibles.`,
    wordsLeft: (left: number): string =>
      `No es una palabra habitual: en el diccionario ${left === 1 ? 'encaja' : 'encajan'} ${left}.`,
    suggestion: (word: string): string => `Una buena jugada: ${word}.`,
    nothingFits: 'Ninguna palabra del diccionario encaja con lo que se sabe.',
    marks: { correct: 'en su sitio', present: 'en otro sitio', absent: 'no está' },
    enter: 'Intro',
    erase: 'Borrar',
    submit: 'probar',
    played: (played: number, won: number): string => `Jugadas: ${played} · Ganadas: ${won}`,
    streak: (now: number, best: number): string => `Racha: ${now} · Mejor racha: ${best}`,
    dailyStreak: (days: number): string => `Reto diario: ${count(days, 'día seguido', 'días seguidos')}`,
    hints: (hints: number): string => count(hints, 'pista'),
    lineWords: '/estado repite cómo vas y, al acabar, /compartir copia el resultado.',
    lineEnd: '/revisar compara tus jugadas con las del entrenador.',
    daily: 'Reto diario',
    dailyHard: 'Reto diario, en difícil',
    dailyDetail: 'el mismo para todos',
    details: {
      standard: 'palabras del diccionario',
      hard: 'obliga a usar lo descubierto',
      classic: 'cinco letras cualesquiera',
    },
    goal: (length: number): string =>
      `Adivina la palabra de ${length} letras en 6 intentos. Escribe una y pulsa Intro: cada letra te dice si está en su sitio, si está en otro o si no está. Las tildes no cuentan y la ñ es una letra más.`,
    rules: {
      standard:
        'Solo valen palabras del diccionario. Una letra repetida se marca tantas veces como aparezca en la palabra secreta.',
      hard: 'En difícil, además, las letras acertadas deben seguir en su sitio y las demás descubiertas, en la palabra.',
      classic:
        'Con las reglas clásicas valen cinco letras cualesquiera, y una letra se marca siempre que esté en la palabra secreta, aunque la repitas.',
    },
    rulesWithoutDictionary: {
      standard:
        'Con esta longitud valen letras cualesquiera. Una letra repetida se marca tantas veces como aparezca en la palabra secreta.',
      classic:
        'Con las reglas clásicas valen letras cualesquiera, y una letra se marca siempre que esté en la palabra secreta, aunque la repitas.',
    },
    scoring:
      'Ganar da 10 puntos, y 10 más por cada intento que sobre; en difícil, la mitad más, y en clásico, la mitad. Una pista dice cuántas respuestas quedan y propone una jugada, pero esa partida ya no puntúa.',
    badSecret: (word: string, length: Length): string =>
      `--secret debe ser una palabra de ${length === 'any' ? `${least} a ${most}` : length} letras, no «${word}».`,
    dailyNotClassic:
      '--daily no se puede usar con --rules classic: la palabra del día es la misma para todos y puede llevar tilde o ñ, que las reglas clásicas no usan.',
    unusable: (length: Length): string =>
      length === 'any'
        ? `Wordle necesita de ${least} a ${most} letras, de la a a la z o ñ`
        : `Wordle necesita ${length} letras, de la a a la z o ñ (de ${least} a ${most} con --length any)`,
    badLength: (typed: string): string =>
      `--length debe ser un número de ${least} a ${most}, o any; no «${typed}».`,
    ownList: 'Tu lista',
    ownListDetail: `tus palabras, de ${least} a ${most} letras`,
    solved: (games: number, mean: string, worst: number, seconds: string): string =>
      `${count(games, 'palabra')} en ${seconds} s: ${mean} intentos de media y ${worst} como máximo.`,
  },
  {
    setWord: 'A word of 5 letters',
    badSetWord: 'The secret word must have 5 letters, and only letters.',
    prompt: (attempt) => `Try ${attempt} of 6: `,
    turn: (attempt) => `Try ${attempt} of 6`,
    invitation: (length) => `Type ${aWordOf(length)} and press Enter.`,
    clue: (clue) => `Clue: ${clue}`,
    wrongLength: (length) => `The word must have exactly ${length} letters. No try is lost.`,
    won: (tries) => `You won in ${count(tries, 'try', 'tries')}!`,
    lost: (secret) => `No tries left. The secret word was ${secret}.`,
    again: 'Another game? (y/n): ',
    summary: (played, won) => ['--- Session summary ---', `Games played: ${played}`, `Games won: ${won}`],
    yesOrNo: 'Answer yes or no.',
    noTryLost: "That didn't cost a try.",
    notLetters: 'Use letters only.',
    unknownWord: (word) => `"${word}" is not in the dictionary.`,
    hardPosition: (letter, position) => `Hard mode: letter ${position} must be ${letter}.`,
    hardLetter: (letter, times) =>
      `Hard mode: the word must contain ${letter}${times > 1 ? ` ${times} times` : ''}.`,
    answersLeft: (left) => `${count(left, 'possible answer')} left.`,
    wordsLeft: (left) => `It's an uncommon word. ${count(left, 'word fits', 'words fit')} in the dictionary.`,
    suggestion: (word) => `A good guess: ${word}.`,
    nothingFits: 'No word in the dictionary fits what is known.',
    marks: { correct: 'in place', present: 'elsewhere', absent: 'not in the word' },
    enter: 'Enter',
    erase: 'Delete',
    submit: 'guess',
    played: (played, won) => `Played: ${played} · Won: ${won}`,
    streak: (now, best) => `Streak: ${now} · Best streak: ${best}`,
    dailyStreak: (days) => `Daily: ${count(days, 'day')} in a row`,
    hints: (hints) => count(hints, 'hint'),
    lineWords: '/state describes the game so far and, at the end, /share copies the result.',
    lineEnd: "/review compares your guesses with the coach's.",
    daily: 'Daily',
    dailyHard: 'Daily, hard',
    dailyDetail: 'the same for everyone',
    details: {
      standard: 'only dictionary words count',
      hard: 'revealed letters must be used',
      classic: 'any five letters will do',
    },
    goal: (length) =>
      `Guess the ${NUMBERS[length]}-letter word in six tries. Type one and press Enter: each letter tells you whether it is in place, elsewhere in the word, or not in it. Accents do not count.`,
    rules: {
      standard:
        'Only dictionary words count. A repeated letter is marked as many times as the secret word has it.',
      hard: 'In hard mode, letters found in place must also stay there, and the other revealed letters must be in the word.',
      classic:
        'Under the classic rules any five letters will do, and a letter is marked whenever the secret word has it, however often you repeat it.',
    },
    rulesWithoutDictionary: {
      standard:
        'At this length any letters will do. A repeated letter is marked as many times as the secret word has it.',
      classic:
        'Under the classic rules any letters will do, and a letter is marked whenever the secret word has it, however often you repeat it.',
    },
    scoring:
      'A win earns 10 points, and 10 more for each try to spare; half as much again in hard mode, and half in classic. A hint says how many answers remain and suggests a guess, but that game then earns no points.',
    badSecret: (word, length) =>
      `--secret must be a word of ${length === 'any' ? `${least} to ${most}` : length} letters, not "${word}".`,
    dailyNotClassic:
      '--daily cannot be used with --rules classic: the daily word is the same for everyone, and the classic rules have their own secrets and marks.',
    unusable: (length) =>
      length === 'any'
        ? `Wordle needs ${least} to ${most} letters, from a to z or ñ`
        : `Wordle needs ${length} letters, from a to z or ñ (${least} to ${most} with --length any)`,
    badLength: (typed) => `--length must be a number from ${least} to ${most}, or any; not "${typed}".`,
    ownList: 'Your list',
    ownListDetail: `your own words, of ${least} to ${most} letters`,
    solved: (games, mean, worst, seconds) =>
      `${count(games, 'word')} in ${seconds} s: ${mean} guesses on average, and ${worst} at most.`,
  },
);
