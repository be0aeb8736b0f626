/** Ahorcado's names, options and keys: what `--help`, the menu and the settings show. */
import { classOptions, columnsOption } from '../../words/messages/entry.js';

const easy = { es: 'Fácil', en: 'Easy' };
const hard = { es: 'Difícil', en: 'Hard' };
const normal = { es: 'Normal', en: 'Normal' };

export const hangmanLabels = {
  title: { es: 'Ahorcado', en: 'Hangman' },
  summary: { es: 'Adivina la palabra letra a letra', en: 'Guess the word, one letter at a time' },
  ask: { es: 'preguntar', en: 'ask' },
  options: {
    rules: { es: 'Modo de juego', en: 'Mode' },
    level: { es: 'Nivel', en: 'Level' },
    category: { es: 'Categoría', en: 'Category' },
    music: { es: 'Música', en: 'Music' },
  },
  rules: {
    categories: { es: 'Categorías', en: 'Categories' },
    dictionary: { es: 'Diccionario', en: 'Dictionary' },
  },
  levels: {
    categories: { easy, normal, hard },
    dictionary: { easy, normal: { es: 'Intermedio', en: 'Intermediate' }, hard },
  },
  categories: {
    random: { es: 'al azar', en: 'random' },
    animals: { es: 'animales', en: 'animals' },
    fruits: { es: 'frutas', en: 'fruits' },
    geography: { es: 'geografía', en: 'geography' },
    countries: { es: 'países', en: 'countries' },
    objects: { es: 'objetos', en: 'objects' },
  },
  /** What `--category` takes for it. */
  anyCategory: { es: 'azar', en: 'random' },
  tracks: {
    0: { es: 'Sin música', en: 'No music' },
    1: { es: 'Paseo', en: 'Stroll' },
    2: { es: 'Nocturno', en: 'Nocturne' },
    3: { es: 'Recreo', en: 'Playground' },
  },
  sources: {
    secret: { es: 'palabra elegida', en: 'chosen word' },
    'two-players': { es: 'dos jugadores', en: 'two players' },
    list: { es: 'lista propia', en: 'own list' },
  },
  wordKey: {
    label: { es: 'resolver', en: 'solve' },
    help: { es: 'escribir la palabra entera', en: 'type the whole word' },
  },
};

export const hangmanOptions = {
  '--rules <RULES>': { es: 'categories o dictionary', en: 'categories or dictionary' },
  '--level <LEVEL>': {
    es: 'easy (solo con dictionary), normal o hard',
    en: 'easy (dictionary only), normal or hard',
  },
  '--category <NAME>': {
    es: 'animales, frutas, geografía, países, objetos, azar o una de tu lista',
    en: 'animals, fruits, geography, countries, objects, random or one from your list',
  },
  '--secret <TEXT>': { es: 'juega con esta palabra o frase', en: 'play this word or phrase' },
  '--words <FILE>': {
    es: 'tu lista de palabras: un archivo o una carpeta',
    en: 'your own word list: a file or a folder',
  },
  ...columnsOption,
  ...classOptions,
  '--two-players': {
    es: 'por turnos, uno escribe la palabra y el otro la adivina',
    en: 'take turns setting and guessing the word',
  },
  '--music <N>': { es: 'melodía de 1 a 3, o 0 para ninguna', en: 'tune from 1 to 3, or 0 for none' },
};
