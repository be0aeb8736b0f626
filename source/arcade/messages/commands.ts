/** What `--help` says of the common options, and of the commands that belong to no game. */
import { catalogue } from '../../core/catalogue.js';

export const outputOption = {
  '--output <FILE>': {
    es: 'escribe en ese archivo, o lo sustituye',
    en: 'write to that file, replacing it if it exists',
  },
};

export const outputText = catalogue(
  {
    isInput: (path: string): string => `--output borraría ${path}, que es lo que se lee. Elige otro nombre.`,
    tooMuch: (megabytes: number): string =>
      `--output escribe ${megabytes} MB como mucho. Pide menos, o redirige la salida con «>».`,
  },
  {
    isInput: (path) => `--output would wipe ${path}, which is being read. Choose another name.`,
    tooMuch: (megabytes) => `--output writes ${megabytes} MB at most. Ask for less, or redirect with ">".`,
  },
);

export const commonOptions = {
  '--lang <es|en>': { es: 'idioma; in English: --lang en', en: 'language; en español: --lang es' },
  '--player <NAME>': {
    es: 'juega con ese nombre; si es nuevo, se crea',
    en: 'play under that name, creating it if it is new',
  },
  '--seed <TEXT>': { es: 'la misma semilla da la misma partida', en: 'the same seed deals the same game' },
  '--plain': { es: 'modo de líneas, sin pantalla completa', en: 'line mode, with no full screen' },
  '--screen-reader': { es: 'frases cortas, sin dibujos', en: 'short sentences, with no drawings' },
  '--no-screen-reader': { es: 'con dibujos', en: 'turn screen reader mode off' },
  '--theme <NAME>': { es: 'dark, light o colorblind', en: 'dark, light or colorblind' },
  '--ascii': { es: 'para terminales sin Unicode', en: 'for terminals without Unicode' },
  '--color': { es: 'con color', en: 'with colour' },
  '--no-color': { es: 'sin color', en: 'turn colour off' },
  '--mouse': { es: 'con ratón', en: 'with the mouse' },
  '--no-mouse': { es: 'sin ratón', en: 'turn the mouse off' },
  '--sound': { es: 'con sonido', en: 'with sound' },
  '--no-sound': { es: 'sin sonido', en: 'turn sound off' },
  '--animations': { es: 'con animaciones', en: 'with animations' },
  '--no-animations': { es: 'sin animaciones', en: 'turn animations off' },
};

export const jsonOption = { '--json': { es: 'responde en JSON', en: 'print JSON' } };
export const dateOption = {
  '--date <YYYY-MM-DD>': {
    es: 'con --daily, el reto de un día pasado, como práctica',
    en: 'with --daily, play a past day as practice',
  },
};
export const gameOption = { '--game <NAME>': { es: 'solo ese juego', en: 'only that game' } };
export const lastOption = {
  '--last <N>': { es: 'solo las últimas N partidas', en: 'only the latest N games' },
};
export const timesOption = {
  '--times': { es: 'mejores tiempos en vez de puntos', en: 'best times, not points' },
};
/** They go wherever a list is read. */
export const columnOptions = {
  '--word-column <C>': {
    es: 'la columna de las palabras: su encabezado o su número, desde 1',
    en: 'the word column: its heading, or its number from 1',
  },
  '--clue-column <C>': { es: 'la de las definiciones, o none', en: 'the clue column, or none' },
  '--category-column <C>': { es: 'la de las categorías, o none', en: 'the category column, or none' },
};
export const tableOptions = {
  '--csv': { es: 'una tabla para Excel o LibreOffice', en: 'a table for Excel or LibreOffice' },
  '--separator <SIGN>': {
    es: 'con --csv, ";" o ","; sin esto, ";" en español y "," en inglés',
    en: 'with --csv, ";" or ","; by default ";" in Spanish and "," in English',
  },
  '--words <FILE>': {
    es: 'solo las rondas de esa lista, con sus palabras y sus puntos',
    en: "only that list's rounds, with their words and scores",
  },
  '--encoding <NAME>': {
    es: 'la codificación de esa lista, si se abrió con una',
    en: "that list's encoding, if it was opened with one",
  },
  '--columns <READING>': {
    es: 'con --words, el mismo valor con el que se jugó',
    en: 'with --words, the value that it was played with',
  },
  ...columnOptions,
};
export const levelOption = {
  '--level <NAME>': {
    es: 'solo ese nivel, o un tamaño como 20x10x35',
    en: 'only that level, or a size such as 20x10x35',
  },
};
export const toOption = {
  '--to <FORMAT>': {
    es: 'escribe una partida de buscaminas en este formato: rawvf',
    en: 'write a Minesweeper game in this format: rawvf',
  },
};
export const dayOption = { '--date <YYYY-MM-DD>': { es: 'los de ese día', en: 'only that day' } };
export const exportOption = { '--output <FILE>': { es: 'lo mismo que FILE', en: 'the same as FILE' } };
export const forceOption = {
  '--force': { es: 'sobrescribe el archivo si existe', en: 'overwrite the file if it exists' },
};

export const challengeOptions = {
  '--game <NAME>': {
    es: 'la última partida de ese juego, o el juego de --secret',
    en: 'the last game of that kind, or the game of --secret',
  },
  '--secret <TEXT>': { es: 'la palabra o el código que pones tú', en: 'a word or a code that you set' },
  '--clue <TEXT>': { es: 'su definición', en: 'its clue' },
};

export const summaries = {
  challenge: { es: 'El código para desafiar a alguien', en: 'Get a code to challenge someone' },
  play: { es: 'Juega el desafío que te han enviado', en: 'Play a challenge you were sent' },
  menu: {
    es: 'El menú, con todos los juegos y los retos de hoy',
    en: "The menu, with every game and today's dailies",
  },
  resume: { es: 'Continúa una partida guardada', en: 'Continue a saved game' },
  replay: {
    es: 'Revisa tu última partida, otra o un archivo',
    en: 'Review your last game, another one or a file',
  },
  history: { es: 'Las partidas terminadas', en: 'List finished games' },
  ranking: { es: 'La clasificación y los mejores tiempos', en: 'Rankings and best times' },
  stats: { es: 'Estadísticas y rachas', en: 'Statistics and streaks' },
  records: {
    es: 'Tus récords de Buscaminas, nivel por nivel',
    en: 'Your Minesweeper records, level by level',
  },
  dailies: {
    es: 'Los resultados de los retos de hoy en este ordenador',
    en: "The results of today's dailies on this machine",
  },
  progress: {
    es: 'Tu siguiente meta, y qué te ayudaría más',
    en: 'Your next goal, and what would help most',
  },
  calendar: { es: 'El calendario de retos diarios', en: 'The calendar of dailies' },
  players: { es: 'Lista, registra, edita y borra jugadores', en: 'List, register, edit and delete players' },
  playersShow: { es: 'Muestra un jugador', en: 'Look a player up' },
  playersAdd: {
    es: 'Registra un jugador y pide su contraseña',
    en: 'Register a player, asking for the password',
  },
  playersRename: { es: 'Cambia el nombre de un jugador', en: 'Change a player’s name' },
  playersPassword: {
    es: 'Cambia o quita una contraseña; con --player, quita la olvidada de otro',
    en: "Change or remove a password; with --player, clear another's forgotten one",
  },
  playersRestore: {
    es: 'Recupera a un jugador cuyo archivo está dañado',
    en: 'Restore a player whose file is damaged',
  },
  playersDelete: {
    es: 'Borra un jugador; con --player, en nombre de otro',
    en: 'Delete a player; with --player, as that other player',
  },
  config: { es: 'Muestra y cambia los ajustes', en: 'Show and change the settings' },
  configGet: { es: 'Muestra un ajuste', en: 'Show one setting' },
  configSet: { es: 'Cambia un ajuste', en: 'Change a setting' },
  configReset: { es: 'Devuelve un ajuste a su valor inicial', en: 'Reset a setting to its default' },
  export: {
    es: 'Exporta todos los datos a un archivo (- es la salida estándar)',
    en: 'Export all data to one file (- is standard output)',
  },
  import: {
    es: 'Importa exportaciones y repeticiones, sin duplicar',
    en: 'Import exports and replays, with no duplicates',
  },
  autoplay: {
    es: 'El programa juega solo y da sus cifras',
    en: 'Let the solver play, and print its results',
  },
};

export const serveSummary = {
  es: 'Abre una sala: amigos o una clase entran con un enlace o por SSH',
  en: 'Open a room that friends or a class join by a link or by SSH',
};

export const serveOptions = {
  '--lan': {
    es: 'la abre a tu red, y no solo a este ordenador',
    en: 'open it to your network, and not only to this computer',
  },
  '--listen <ADDRESS>': { es: 'la abre en esa dirección', en: 'open it on that address' },
  '--port <N>': {
    es: 'el puerto del navegador; 0 toma uno libre',
    en: "the browser's port; 0 takes a free one",
  },
  '--ssh-port <N>': { es: 'el puerto de SSH; 0 toma uno libre', en: "SSH's port; 0 takes a free one" },
  '--code <TEXT>': {
    es: 'el código de la sala, en vez de uno al azar',
    en: "the room's code, in place of a random one",
  },
  '--max <N>': { es: 'cuántos visitantes caben (60)', en: 'the most visitors (60)' },
  '--words <FILE>': { es: 'para una clase: su lista de palabras', en: 'for a class: its list of words' },
  '--pupils <FILE>': { es: 'la clase, un nombre por fila', en: 'the class, one name a row' },
  '--game <NAME>': {
    es: 'a qué juega la clase: hangman o wordle',
    en: 'what the class plays: hangman or wordle',
  },
  '--rounds <N>': { es: 'cuántas palabras juega cada alumno', en: 'how many words each pupil plays' },
};
