/** What comes before and after Ahorcado's rounds. */
import { catalogue, count } from '../../../core/catalogue.js';
import { SECRET_LENGTH } from '../rules.js';

const { least, most } = SECRET_LENGTH;

export const hangmanPagesText = catalogue(
  {
    setWord: 'Una palabra o una frase',
    missed: (guess: string): string => `${guess} (no)`,
    authors: 'el equipo de buscaminas-ink',
    by: (authors: string): string => `Creado por ${authors}`,
    begin: 'empezar',
    goOn: 'continuar',
    finish: 'terminar',
    asLastTime: 'Jugar como la última vez',
    otherPlayer: 'Lo mismo, con otro jugador',
    chooseAfresh: 'Elegir otras opciones',
    nameTitle: '¿Cómo te llamas?',
    name: 'Tu nombre (o «invitado»): ',
    rulesTitle: 'Reglas',
    ownList: 'Tu lista',
    ways: {
      ownList: 'tus palabras, para ti o una clase',
      categories: 'sabes de qué categoría es',
      dictionary: 'cualquier palabra, sin categoría',
    },
    tries: (tries: number): string => count(tries, 'intento'),
    wordPoints: (points: number): string => `${points} puntos por palabra`,
    words: (words: number): string => count(words, 'palabra'),
    unnamed: 'sin categoría',
    secretIntro: (nick: string | undefined): string =>
      `Escribe una palabra o frase sin que mire ${nick ?? 'quien va a adivinarla'}. No se verá en la pantalla.`,
    secretAsks: 'Escribe una palabra o una frase.',
    secret: 'Palabra secreta: ',
    secretProblems: {
      empty: 'La palabra secreta no puede estar vacía.',
      tooShort: `La palabra secreta debe tener al menos ${least} letras.`,
      tooLong: `La palabra secreta no puede pasar de ${most} caracteres.`,
      notLetters:
        'La palabra secreta solo puede llevar letras de la a a la z (con tilde o sin ella), ñ y, entre ellas, espacios, guiones o apóstrofos.',
    },
    unusable: `hacen falta al menos ${least} letras del alfabeto español`,
    columnsNeedWords: '--columns dice cómo leer una lista: añade --words y su archivo.',
    noEasy:
      'Con las reglas categories solo hay dos niveles, normal y hard. Para jugar en easy, añade --rules dictionary.',
    noCategories: 'Con las reglas dictionary no hay categorías: quita --category o usa --rules categories.',
    rankingTitles: {
      lasting: 'Clasificación',
      list: 'Clasificación de esta lista',
      series: 'Clasificación de estas rondas',
    },
    headings: ['', 'Nombre', 'Palabras', 'Puntos', 'Nivel'],
    roundsHeading: 'Rondas',
    standing: (position: number, nick: string, points: number, words: number): string =>
      `Puesto ${position}: ${nick}, ${count(points, 'punto')}, ${count(words, 'palabra')}.`,
    firstOnly: 'Cada palabra cuenta solo la primera vez que la juegas.',
    nobody: 'Todavía no hay nadie en la clasificación.',
    guestTotal: (words: number, points: number): string =>
      `Has acertado ${count(words, 'palabra')} y sumado ${count(points, 'punto')}. Para entrar en la clasificación, juega con tu nombre.`,
    creditsTitle: 'Créditos',
    version: (version: string): string => `versión ${version}`,
    makers: 'Autores',
    developed: ['Fechas', 'Desarrollado en diciembre de 2026.'],
    credits: [
      [
        'Palabras',
        'Categorías propias. Diccionarios: wspanish (Debian), SCOWL y OpenSubtitles (OPUS, zxcvbn-ts; ODC-BY). Licencias en NOTICE.md.',
      ],
      ['Música', 'Tres melodías y efectos originales, sintetizados por el propio juego.'],
    ],
    thanks: '¡Gracias por jugar!',
  },
  {
    setWord: 'A word or a phrase',
    missed: (guess) => `${guess} (no)`,
    authors: 'the buscaminas-ink contributors',
    by: (authors) => `Made by ${authors}`,
    begin: 'begin',
    goOn: 'continue',
    finish: 'finish',
    asLastTime: 'Same as last time',
    otherPlayer: 'Same, with another player',
    chooseAfresh: 'Choose other options',
    nameTitle: 'What is your name?',
    name: 'Your name (or “guest”): ',
    rulesTitle: 'Rules',
    ownList: 'Your list',
    ways: {
      ownList: 'your words, for you or a class',
      categories: 'you are told the category',
      dictionary: 'any word, with no category',
    },
    tries: (tries) => count(tries, 'try', 'tries'),
    wordPoints: (points) => `${points} points a word`,
    words: (words) => count(words, 'word'),
    unnamed: 'no category',
    secretIntro: (nick) =>
      `Type a word or phrase while ${nick ?? 'the other player'} looks away. It stays hidden as you type.`,
    secretAsks: 'Type a word or a phrase.',
    secret: 'Secret word: ',
    secretProblems: {
      empty: 'The secret word cannot be empty.',
      tooShort: `The secret word must have at least ${least} letters.`,
      tooLong: `The secret word cannot be longer than ${most} characters.`,
      notLetters:
        'The secret word may only have letters from a to z (accented or not), ñ and, between them, spaces, hyphens or apostrophes.',
    },
    unusable: `it needs at least ${least} letters from a to z or ñ`,
    columnsNeedWords: '--columns says how to read a list: add --words and its file.',
    noEasy:
      'The categories rules have only two levels, normal and hard. To play on easy, add --rules dictionary.',
    noCategories: 'The dictionary rules have no categories: drop --category, or use --rules categories.',
    rankingTitles: { lasting: 'Ranking', list: 'Ranking for this list', series: 'Ranking for these rounds' },
    headings: ['', 'Name', 'Words', 'Points', 'Level'],
    roundsHeading: 'Rounds',
    standing: (position, nick, points, words) =>
      `Place ${position}: ${nick}, ${count(points, 'point')}, ${count(words, 'word')}.`,
    firstOnly: 'Each word counts only the first time that you play it.',
    nobody: 'Nobody is in the ranking yet.',
    guestTotal: (words, points) =>
      `You guessed ${count(words, 'word')} and scored ${count(points, 'point')}. To get into the ranking, play under your own name.`,
    creditsTitle: 'Credits',
    version: (version) => `version ${version}`,
    makers: 'Authors',
    developed: ['Dates', 'Developed in December 2026.'],
    credits: [
      [
        'Words',
        'Our own categories. Dictionaries: SCOWL, wspanish (Debian) and OpenSubtitles (OPUS, zxcvbn-ts; ODC-BY). Licences in NOTICE.md.',
      ],
      ['Music', 'Three original tunes and effects, synthesised by the game itself.'],
    ],
    thanks: 'Thanks for playing!',
  },
);
