import { count } from '../../../core/catalogue.js';

/** Wordle's names and labels, which every start loads. */
export const wordleLabels = {
  title: { es: 'Wordle', en: 'Wordle' },
  summary: {
    es: 'Adivina una palabra de 5 letras en 6 intentos',
    en: 'Guess a five-letter word in six tries',
  },
  autoplay: { es: 'El entrenador resuelve todas las palabras', en: 'The coach solves every answer' },
  setting: { es: 'Reglas de Wordle', en: 'Wordle rules' },
  rules: {
    standard: { es: 'Estándar', en: 'Standard' },
    hard: { es: 'Difícil', en: 'Hard' },
    classic: { es: 'Clásico', en: 'Classic' },
  },
  languages: { es: { es: 'en español', en: 'in Spanish' }, en: { es: 'en inglés', en: 'in English' } },
  inClass: { es: 'en clase', en: 'in class' },
  chart: { es: 'Victorias por intentos', en: 'Wins by guesses' },
  winsIn: {
    es: (wins: number, tries: number): string => `${count(wins, 'victoria')} en ${count(tries, 'intento')}`,
    en: (wins: number, tries: number): string => `${count(wins, 'win')} in ${count(tries, 'try', 'tries')}`,
  },
};

export const wordleRulesOption = {
  '--rules <RULES>': { es: 'reglas: standard, hard o classic', en: 'the rules: standard, hard or classic' },
};

export const wordleOptions = {
  ...wordleRulesOption,
  '--daily': { es: 'la palabra de hoy, igual para todos', en: "today's word, the same for everyone" },
  '--secret <WORD>': { es: 'la palabra de la primera partida', en: 'the word of the first game' },
  '--words <FILE>': {
    es: 'tu lista de palabras: un archivo o una carpeta',
    en: 'your own list of words: a file or a folder',
  },
  '--length <N>': {
    es: 'con --words, las palabras de N letras (de 3 a 12), o any para todas',
    en: 'with --words, its words of N letters (3 to 12), or any for all',
  },
};
