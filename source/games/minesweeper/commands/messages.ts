import { catalogue } from '../../../core/catalogue.js';

export const toolsText = catalogue(
  {
    size: 'Tamaño',
    mines: 'Minas',
    openings: 'Aperturas',
    start: 'Primera casilla',
    none: 'ninguna',
    tooLarge: (cells: number): string => `solo hasta ${cells} casillas`,
    cannotDeal:
      'No se ha encontrado un tablero sin adivinar con esas minas desde esa casilla. Pon menos minas.',
    binaryOutput: 'El formato mbf es binario: guárdalo con «--output tablero.mbf» o con «> tablero.mbf».',
    won: (wins: number, games: number, rate: string, low: string, high: string): string =>
      `Ganadas ${wins} de ${games}: ${rate} % (intervalo del 95 %: de ${low} a ${high}).`,
  },
  {
    size: 'Size',
    mines: 'Mines',
    openings: 'Openings',
    start: 'First cell',
    none: 'none',
    tooLarge: (cells) => `only up to ${cells} cells`,
    cannotDeal: 'Could not deal a no-guess board with that many mines from that cell. Use fewer mines.',
    binaryOutput: 'The mbf format is binary: save it with "--output board.mbf" or "> board.mbf".',
    won: (wins, games, rate, low, high) =>
      `Won ${wins} of ${games}: ${rate}% (95% interval: ${low} to ${high}).`,
  },
);
