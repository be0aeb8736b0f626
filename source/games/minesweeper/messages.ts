/** The names, options and keys of the two Minesweepers: what `--help`, the menu and the settings show. */
import { MAX_SIDE, MIN_SIDE } from './constants.js';

export const sizeOptions = {
  '--width <N>': {
    es: `columnas, de ${MIN_SIDE} a ${MAX_SIDE}`,
    en: `columns, from ${MIN_SIDE} to ${MAX_SIDE}`,
  },
  '--height <N>': { es: `filas, de ${MIN_SIDE} a ${MAX_SIDE}`, en: `rows, from ${MIN_SIDE} to ${MAX_SIDE}` },
};

export const boardOption = {
  '--board <BOARD>': {
    es: 'un archivo de tablero o de repetición, un ID de Tatham o un código',
    en: 'a board or replay file, a Tatham ID or a share code',
  },
};

export const dealOptions = {
  '--level <LEVEL>': {
    es: 'beginner, intermediate, expert o evil',
    en: 'beginner, intermediate, expert or evil',
  },
  ...sizeOptions,
  '--mines <N>': { es: 'minas de un tablero a medida', en: 'number of mines on a custom board' },
  '--deal <DEAL>': { es: 'no-guess, opening, safe o random', en: 'no-guess, opening, safe or random' },
  '--logic <LOGIC>': {
    es: 'lo que pide un tablero sin adivinar: simple, normal o deep',
    en: 'how hard a no-guess board is: simple, normal or deep',
  },
};

export const raceOption = {
  '--race <GAME>': {
    es: 'una carrera contra una partida del historial o una grabación',
    en: 'race a game from your history, or a replay file',
  },
};

export const dailyOption = {
  '--daily': { es: 'el tablero de hoy, igual para todos', en: "today's board, the same for everyone" },
};

export const toolLabels = {
  inspect: { es: 'Mide un tablero: minas, 3BV y aperturas', en: 'Measure a board: mines, 3BV and openings' },
  convert: { es: 'Pasa un tablero a otro formato', en: 'Write a board in another format' },
  generate: { es: 'Reparte tableros', en: 'Deal boards' },
  solve: {
    es: 'Resuelve una posición y explica el siguiente paso',
    en: 'Solve a position and explain the next step',
  },
  autoplay: { es: 'Juega muchas partidas de Buscaminas', en: 'Play many games of Minesweeper' },
  toText: { '--to <FORMAT>': { es: 'text, tatham o code', en: 'text, tatham or code' } },
  sameJson: {
    '--json': {
      es: 'no cambia nada: el formato lo decide --to',
      en: 'changes nothing: --to decides the format',
    },
  },
  count: { '--count <N>': { es: 'cuántos tableros', en: 'how many boards' } },
  games: { '--games <N>': { es: 'cuántas partidas', en: 'how many games' } },
  threads: {
    '--threads <N>': {
      es: 'cuántos núcleos usar; si no, todos',
      en: 'how many cores to use; all by default',
    },
  },
  start: {
    '--start <R,C>': { es: 'la primera casilla: fila y columna', en: 'the first cell: row and column' },
  },
};
